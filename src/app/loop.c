#include "loop.h"

#include "../ui/screens/game.h"
#include "../ui/together.h"
#include "arcade/visit_limits.h"
#include "presentation.h"

#include "ochige/terminal.h"

constexpr Instant LAST_SCREEN_HOLD = LAST_SCREEN_TICKS * SECOND / TICKS_PER_SECOND;
constexpr Instant OVERSLEPT = SECOND;

typedef struct {
    const Frontend *frontend;
    Ui *ui;
    ScriptRunner *runner;
    Fault *fault;
    Instant origin;
    int64_t ticks; /* since the origin, whether run or let go */
    Instant deadline;
    Instant closing; /* when a demo's last screen has been held long enough */
    bool frozen;     /* by a demo's viewer */
    bool urgent;
    bool done;
    bool hung_up;
} Loop;

static bool clock_runs(const Loop *loop)
{
    return !loop->frozen && loop->closing == NO_DEADLINE && ui_fits(loop->ui);
}

static void report_away(const Loop *loop)
{
    if (!loop->runner)
        ui_input(loop->ui, &(Input){.kind = INPUT_AWAY});
}

static int take_due_ticks(Loop *loop, Instant now)
{
    const int64_t total = (now - loop->origin) / 1000 * TICKS_PER_SECOND / (SECOND / 1000);
    const int64_t due = total - loop->ticks;
    loop->ticks = total;
    /* The machine slept, or the process was stopped: nobody saw that time go by. */
    if (loop->deadline != NO_DEADLINE && now - loop->deadline > OVERSLEPT) {
        report_away(loop);
        return 0;
    }
    return clamp(due, 0, MATCH_TICKS_MAX);
}

static void run_due_ticks(Loop *loop)
{
    Ui *ui = loop->ui;
    const Instant now = loop->frontend->now();
    const int due = take_due_ticks(loop, now);
    const int ticks = ui_is_waiting(ui) || loop->frontend->is_lagging() ? 0 : due;
    /* The last screen of a demo is held, but what was fading or lighting up on it goes on. */
    if (loop->closing != NO_DEADLINE && game_screen_session(ui))
        session_animate(game_screen_session(ui), due);
    if (clock_runs(loop) && !loop->runner)
        ui_advance(ui, ticks);
    together_poll(ui);
    if (loop->closing == NO_DEADLINE)
        ui_poll(ui);
    if (clock_runs(loop) && loop->runner &&
        runner_run(loop->runner, ticks, loop->fault) != RUNNER_GOES_ON)
        loop->closing = loop->runner->state == RUNNER_ENDED ? now + LAST_SCREEN_HOLD : now;
}

/* Whoever watches a demo can pause it or leave, and no more. */
static void take_viewer_key(Loop *loop, const UiEvent *event)
{
    if (event->pressed && event->nav == NAV_QUIT)
        loop->done = true;
    else if (event->pressed && (event_is_key(event, "p") || event_is_key(event, "Escape") ||
                                event_is_key(event, "Space")))
        loop->frozen = !loop->frozen;
}

static void take_input(Loop *loop, const Input *input)
{
    Ui *ui = loop->ui;
    const UiEvent event = event_of_input(input, ui->top->keymap);
    loop->urgent |= input->kind == INPUT_KEY;
    if (event.pressed)
        limits_note_input();
    if (input->kind == INPUT_HANG_UP)
        loop->done = loop->hung_up = true;
    else if (input->kind == INPUT_SUSPENDING)
        together_suspend(ui);
    else if (input->kind == INPUT_RESIZED)
        canvas_resize(&ui->canvas, loop->frontend->size());
    else if (loop->runner)
        take_viewer_key(loop, &event);
    else if (ui_fits(ui) || event.nav == NAV_QUIT)
        ui_input(ui, input);
    if (!ui_fits(ui))
        report_away(loop);
}

static void take_inputs(Loop *loop)
{
    Input input;
    loop->urgent = false;
    while (!loop->done && !(loop->ui->finished && !loop->runner) && loop->frontend->next(&input))
        take_input(loop, &input);
    loop->done |= loop->runner ? loop->frontend->now() >= loop->closing : loop->ui->finished;
}

static void draw(const Loop *loop)
{
    const Frontend *frontend = loop->frontend;
    Ui *ui = loop->ui;
    ui->canvas.style = frontend->style(wanted_style(&ui->profile->settings));
    language_follow(&ui->profile->settings, &ui->canvas.style);
    ui_draw(ui);
    if (loop->frozen)
        canvas_text_centred(&ui->canvas, canvas_bounds(&ui->canvas), 0,
                            (Pen){.bold = true, .reverse = true},
                            _(" paused: p goes on, q leaves "));
    if (!frontend->is_ready())
        return;
    frontend->show(&ui->canvas, loop->urgent);
    frontend->track_hover(!loop->runner && !ui->top->ignores_hover);
}

static Instant instant_after(const Loop *loop, int ticks)
{
    if (ticks == NEVER)
        return NO_DEADLINE;
    if (ticks == 0)
        return loop->frontend->now();
    return loop->origin + ((loop->ticks + ticks) * SECOND + MILLISECOND) / TICKS_PER_SECOND;
}

static Instant next_deadline(const Loop *loop)
{
    const Ui *ui = loop->ui;
    if (loop->closing != NO_DEADLINE)
        return earlier(loop->closing, instant_after(loop, ui->canvas.still_for));
    if (!clock_runs(loop))
        return NO_DEADLINE;
    return instant_after(loop,
                         loop->runner ? runner_until_change(loop->runner) : ui_until_change(ui));
}

static void sleep_until_needed(Loop *loop, Watches *watches)
{
    const ScriptRunner *runner = loop->runner;
    watches_clear(watches);
    if (loop->closing == NO_DEADLINE)
        ui_watch(loop->ui, watches);
    if (runner && runner->wants_input && runner->player.wait == 0 && clock_runs(loop) &&
        !ui_is_waiting(loop->ui))
        watches_add(watches, runner->reader.input.fd, POLLIN);
    together_watch(loop->ui, watches);
    loop->deadline = earlier(next_deadline(loop), together_deadline(loop->ui));
    loop->frontend->wait(watches_deadline(watches, loop->deadline), watches);
}

LoopEnd loop_run(const Frontend *frontend, Ui *ui, ScriptRunner *runner, Fault *fault)
{
    Loop loop = {frontend,
                 ui,
                 runner,
                 fault,
                 frontend->now(),
                 .deadline = NO_DEADLINE,
                 .closing = NO_DEADLINE};
    Watches watches = {};
    canvas_resize(&ui->canvas, frontend->size());
    if (!ui_fits(ui))
        report_away(&loop);
    run_due_ticks(&loop);
    loop.done = ui->finished && !runner;
    while (!loop.done) {
        draw(&loop);
        if (ui_persist(ui))
            draw(&loop);
        together_flush(ui);
        sleep_until_needed(&loop, &watches);
        run_due_ticks(&loop);
        take_inputs(&loop);
    }
    watches_free(&watches);
    return loop.hung_up ? LOOP_HUNG_UP : LOOP_FINISHED;
}
