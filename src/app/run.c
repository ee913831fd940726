/* Wires a profile, the screens, a script and the terminal together for one run. */
#include "run.h"

#include "../ui/guest.h"
#include "../ui/persistence.h"
#include "../ui/screens/game.h"
#include "../ui/screens/menu.h"
#include "../ui/together.h"
#include "arcade/visit_limits.h"
#include "first_screen.h"
#include "headless.h"
#include "loop.h"
#include "meeting.h"
#include "outputs.h"
#include "player.h"
#include "presentation.h"
#include "print.h"
#include "subcommands.h"

#include "ochige/daily.h"
#include "ochige/terminal.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const RunPolicy LIVE_PLAY = {.has_screen = true, .guards_player = true, .keeps = true};
static const RunPolicy DEMO = {.has_screen = true, .waits_for_bots = true, .one_player = true};
static const RunPolicy HEADLESS = {.waits_for_bots = true, .one_player = true};

static const Frontend TERMINAL = {
    clock_now,     terminal_size,        terminal_style, terminal_is_ready, terminal_is_lagging,
    terminal_show, terminal_track_hover, terminal_wait,  terminal_next};

typedef struct {
    const Arguments *arguments;
    Profile stored; /* the player's own; a scripted run only reads a save from it */
    Profile empty;
    Ui ui;
    Together together;
    ScriptRunner *runner; /* null if the run takes no steps */
    bool has_begun;       /* nothing is written for a run that was refused at its start */
    char *farewell;
} App;

/* ---- The end of a game ---- */

static void write_record(App *app, const History *history)
{
    const char *path = app->arguments->record;
    MemoryFile text;
    /* What a refused script got through is no reason to lose a good replay. */
    if (app->runner && app->runner->state == RUNNER_FAULTED && access(path, F_OK) == 0)
        return;
    memory_file_open(&text);
    replay_write(text.stream, history);
    memory_file_close(&text);
    app->ui.failed |= !file_replace(path, text.bytes, text.size, &app->ui.fault);
    free(text.bytes);
}

static void game_closed(void *context, const History *history)
{
    App *app = context;
    if (app->arguments->record && app->has_begun)
        write_record(app, history);
    free(app->farewell);
    app->farewell =
        history->opening.series == SERIES_DAILY
            ? memory_copy_string(daily_share(&app->ui.profile->scores, daily_today()).text)
            : farewell_of(history);
}

/* ---- Beginning ---- */

/* The command line overrules the settings for this run, and they overrule NO_COLOR. */
static void overrule_settings(Settings *settings, const Arguments *arguments,
                              const RunPolicy *policy)
{
    const char *no_colour = getenv("NO_COLOR");
    const bool asks_for_colour = arguments->ansi || arguments->cast;
    if (no_colour && *no_colour && !settings->given[SETTING_THEME] && !asks_for_colour)
        settings->values[SETTING_THEME] = THEME_MONO;
    if (!policy->keeps) /* A scripted run must be repeatable. */
        settings->values[SETTING_LANGUAGE] = LANGUAGE_ENGLISH;
    if (arguments->guest && !settings->given[SETTING_WATCHABLE])
        settings->values[SETTING_WATCHABLE] = true;
    settings_overrule(settings, arguments);
}

static bool takes_steps(const App *app)
{
    const Arguments *arguments = app->arguments;
    const bool only_reports =
        arguments->run == RUN_REPLAY || (arguments->run == RUN_RESUME && arguments->json);
    return app->ui.policy != &LIVE_PLAY && (arguments->script || arguments->cast || !only_reports);
}

static ExitStatus begin(App *app, Fault *fault)
{
    const Arguments *arguments = app->arguments;
    Ui *ui = &app->ui;
    if (!profile_load_settings(ui->profile, arguments->config, &BINDING_SYNTAX, fault) ||
        !outputs_check(arguments, &app->stored, fault))
        return EXIT_FAILED;
    overrule_settings(&ui->profile->settings, arguments, ui->policy);
    if (arguments->run != RUN_MENU)
        persistence_load_scores(ui);
    canvas_resize(&ui->canvas, arguments->screen);
    canvas_take_style(&ui->canvas, &ui->profile->settings, arguments);
    memcpy((void *)ui->engines, (const void *)arguments->engines, sizeof ui->engines);
    ui->shows_engine_errors = !ui->policy->has_screen || !isatty(STDERR_FILENO);
    ui->only_reports = !ui->policy->has_screen && !takes_steps(app);
    if (ui->policy == &LIVE_PLAY) {
        app->together.lobby = meeting_open_lobby(arguments, &ui->profile->name, fault);
        if (!app->together.lobby)
            return EXIT_FAILED;
        app->together.own_options = arguments->own_options;
        ui->together = &app->together;
    }
    const ExitStatus status =
        first_screen_open(ui, arguments, &app->stored, takes_steps(app), fault);
    if (status == EXIT_DONE && ui->policy->keeps)
        guest_greet(ui);
    if (status != EXIT_DONE || !takes_steps(app))
        return status;
    app->runner = memory_zeroed(sizeof *app->runner);
    return runner_open(app->runner, ui, arguments, fault);
}

/* ---- Running ---- */

static void end_play(App *app)
{
    Ui *ui = &app->ui;
    ui_close(ui);
    if (ui->together)
        lobby_close(ui->together->lobby);
    ui->together = nullptr;
    const char *trouble = audio_close(&ui->audio);
    if (trouble)
        fault_set(&ui->warning, "%s", trouble);
}

static void take_warning(Ui *ui)
{
    print_warning(ui->warning.message);
    ui->warning = (Fault){""};
}

/* A script that is refused leaves the file as it was. */
static bool run_to_cast_file(App *app, Fault *fault)
{
    MemoryFile cast;
    memory_file_open(&cast);
    headless_run_to_cast(app->runner, cast.stream, fault);
    memory_file_close(&cast);
    const bool sound = app->runner->state == RUNNER_FAULTED ||
                       file_replace(app->arguments->cast, cast.bytes, cast.size, fault);
    free(cast.bytes);
    return sound;
}

static ExitStatus run_headless(App *app, Fault *fault)
{
    const Arguments *arguments = app->arguments;
    Ui *ui = &app->ui;
    if (cast_goes_to_stdout(arguments))
        headless_run_to_cast(app->runner, stdout, fault);
    else if (arguments->cast && !run_to_cast_file(app, fault))
        return EXIT_FAILED;
    else if (!arguments->cast && app->runner)
        headless_run(app->runner, fault);
    if (app->runner && app->runner->state == RUNNER_FAULTED)
        return runner_failure(app->runner);
    if (arguments->json && !sim_on_show(ui)) {
        fault_set(fault, "--json needs a game, named here or in the script");
        return EXIT_MISUSED;
    }
    if (arguments->json)
        print_report(sim_on_show(ui));
    else if (!cast_goes_to_stdout(arguments))
        print_screen(ui, arguments->ansi ? PRINT_IN_256_COLOURS : PRINT_PLAIN);
    return EXIT_DONE;
}

static void leave_in_scrollback(Ui *ui)
{
    if (!canvas_has_colour(&ui->canvas))
        print_screen(ui, PRINT_PLAIN);
    else
        print_screen(ui, terminal_has_palette() ? PRINT_IN_256_COLOURS : PRINT_IN_8_COLOURS);
}

static void give_terminal_back()
{
    terminal_close();
}

static ExitStatus run_on_terminal(App *app, Fault *fault)
{
    const int keys = isatty(STDIN_FILENO) ? STDIN_FILENO : open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (!terminal_open(keys < 0 ? NO_FILE : keys, fault))
        return EXIT_FAILED;
    memory_set_cleanup(give_terminal_back);
    const LoopEnd end = loop_run(&TERMINAL, &app->ui, app->runner, fault);
    const bool faulted = app->runner && app->runner->state == RUNNER_FAULTED;
    /* First, since leaving a terminal on a dead link can take long, or never end. */
    if (!app->runner)
        ui_close(&app->ui);
    memory_set_cleanup(nullptr);
    const bool present = terminal_close();
    if (present && app->runner && !faulted && end == LOOP_FINISHED)
        leave_in_scrollback(&app->ui);
    end_play(app);
    if (present && !faulted && app->farewell)
        puts(app->farewell);
    fflush(stdout);
    if (present && end == LOOP_HUNG_UP)
        take_warning(&app->ui);
    if (!limits_reached())
        terminal_pass_on_signal();
    if (faulted)
        return runner_failure(app->runner);
    if (!present)
        fault_set(fault, "the terminal has gone");
    return present ? EXIT_DONE : EXIT_FAILED;
}

static const RunPolicy *policy_of(const Arguments *arguments)
{
    if (!isatty(STDOUT_FILENO) || arguments->json || arguments->cast)
        return &HEADLESS;
    const bool has_piped_keys = !isatty(STDIN_FILENO) && arguments->run != RUN_REPLAY;
    return has_piped_keys || arguments->script ? &DEMO : &LIVE_PLAY;
}

ExitStatus run_play(const Arguments *arguments, Fault *fault)
{
    const RunPolicy *policy = policy_of(arguments);
    App *app = memory_zeroed(sizeof *app);
    Ui *ui = &app->ui;
    app->arguments = arguments;
    player_open_profile(&app->stored, arguments);
    profile_open_empty(&app->empty);
    app->empty.name = app->stored.name;
    *ui = (Ui){policy,
               policy->keeps ? &app->stored : &app->empty,
               arguments_seeds(arguments),
               arguments->moves,
               .audio = {arguments->sound_command, .live = policy->has_screen,
                         .forbidden = arguments->guest != nullptr},
               .guest = arguments->guest,
               .open_home = menu_open,
               .open_series = menu_open_series,
               .play = game_screen_play,
               .play_on = game_screen_play_on,
               .game_closed = game_closed,
               .context = app};

    ExitStatus status = begin(app, fault);
    app->has_begun = status == EXIT_DONE;
    if (app->has_begun) {
        audio_update(&ui->audio, &ui->profile->settings);
        status = policy->has_screen ? run_on_terminal(app, fault) : run_headless(app, fault);
    }
    end_play(app);
    if (ui->failed && status != EXIT_MISUSED) {
        *fault = ui->fault;
        status = EXIT_FAILED;
    }
    if (status == EXIT_DONE)
        take_warning(ui);

    canvas_free(&ui->canvas);
    profile_close(&app->stored);
    profile_close(&app->empty);
    free(app->farewell);
    free(app->runner);
    free(app);
    return status;
}

bool run_is_live(const Arguments *arguments)
{
    const Subcommand *command = &SUBCOMMANDS[arguments->run];
    const bool plays =
        command->run == run_play || (command->series != SERIES_NONE && !arguments->share);
    return plays && policy_of(arguments) == &LIVE_PLAY && !arguments->help && !arguments->version;
}

ExitStatus run_one_screen(const Arguments *arguments, void (*open)(Ui *ui), void *context,
                          Fault *fault)
{
    App *app = memory_zeroed(sizeof *app);
    app->arguments = arguments;
    app->ui = (Ui){&LIVE_PLAY, &app->empty, .guest = arguments->guest, .context = context};
    profile_open_empty(&app->empty);
    overrule_settings(&app->empty.settings, arguments, &LIVE_PLAY);
    open(&app->ui);
    ui_settle(&app->ui);
    const ExitStatus status = run_on_terminal(app, fault);
    canvas_free(&app->ui.canvas);
    profile_close(&app->empty);
    free(app);
    return status;
}
