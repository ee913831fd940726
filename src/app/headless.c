#include "headless.h"

#include "../ui/screens/game.h"
#include "loop.h"

#include "ochige/cast.h"

/* Thirty frames a second are as many as a GIF or a web player shows. */
enum { FRAME_TICKS = 2 };

/* Sleeps only while an engine thinks. */
static void await_answers(Ui *ui)
{
    Watches watches = {};
    while (ui_is_waiting(ui)) {
        watches_clear(&watches);
        ui_watch(ui, &watches);
        if (watches.count > 0)
            watches_wait(&watches, NO_DEADLINE);
        ui_poll(ui);
    }
    watches_free(&watches);
}

void headless_run(ScriptRunner *runner, Fault *fault)
{
    while (runner_run(runner, NEVER, fault) == RUNNER_GOES_ON)
        await_answers(runner->player.ui);
}

/* What was fading or lighting up on the last screen goes on while it is held. */
static void hold_last_screen(CastWriter *cast, Ui *ui, int64_t start)
{
    Session *session = game_screen_session(ui);
    for (int ticks = 0; ticks < LAST_SCREEN_TICKS; ticks += FRAME_TICKS) {
        ui_draw(ui);
        cast_add_frame(cast, start + ticks * MILLISECONDS_PER_SECOND / TICKS_PER_SECOND,
                       &ui->canvas);
        if (!session || ui->canvas.still_for == NEVER)
            break;
        session_animate(session, FRAME_TICKS);
    }
    cast_end(cast, start + LAST_SCREEN_TICKS * MILLISECONDS_PER_SECOND / TICKS_PER_SECOND);
}

void headless_run_to_cast(ScriptRunner *runner, FILE *file, Fault *fault)
{
    Ui *ui = runner->player.ui;
    CastWriter cast;
    cast_begin(&cast, (Size){ui->canvas.width, ui->canvas.height}, file);
    for (int ticks = 0; runner_run(runner, ticks, fault) == RUNNER_GOES_ON && !ferror(file);) {
        ui_draw(ui);
        cast_add_frame(&cast, runner_milliseconds(runner), &ui->canvas);
        ticks = ui_is_waiting(ui) ? 0 : max(runner_until_change(runner), FRAME_TICKS);
        await_answers(ui);
    }
    hold_last_screen(&cast, ui, runner_milliseconds(runner));
}
