#include "run.h"

#include "loop.h"
#include "report.h"

#include "ochige/replay.h"
#include "ochige/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void print_outcome(App *app)
{
    if (app->arguments->json)
        report_print(&app->play.session.match);
    else
        app_print(app);
}

static ExitStatus run_unseen(App *app, Director *director, Fault *fault)
{
    while (director_run(director, app, NEVER, fault) == RUN_GOES_ON)
        continue;
    if (director->progress == RUN_FAULTED)
        return director_failure(director);
    print_outcome(app);
    return EXIT_DONE;
}

static ExitStatus check_replay(App *app, const char *path, Fault *fault)
{
    Recording recording;
    Match match;
    FILE *file = fopen(path, "re");
    const bool read = file ? recording_read(&recording, file, READ_WHOLE, fault)
                           : fault_set(fault, "%s", strerror(errno));
    const bool played = read && recording_play(&recording, &match, fault);
    if (file)
        fclose(file);
    if (read)
        recording_free(&recording);
    if (!played) {
        fault_prefix(fault, "%s", path);
        return EXIT_FAILED;
    }
    app_adopt_match(app, &match);
    print_outcome(app);
    return EXIT_DONE;
}

/* Found out now, not after an hour's play. Whatever the file holds stays until the game ends. */
static bool can_record(const char *path, Fault *fault)
{
    const bool existed = access(path, F_OK) == 0;
    FILE *file = existed ? NULL : fopen(path, "ae");
    if (existed ? access(path, W_OK) == 0 : file != NULL)
        return existed || (fclose(file) == 0 && unlink(path) == 0);
    fault_set(fault, "%s", strerror(errno));
    return fault_prefix(fault, "cannot write %s", path);
}

static ExitStatus begin(App *app, Fault *fault)
{
    const Arguments *arguments = app->arguments;
    if (arguments->record && !can_record(arguments->record, fault))
        return EXIT_FAILED;
    if (arguments->run == RUN_MENU) {
        menu_show(app);
        return EXIT_DONE;
    }
    app->game = arguments->game;
    app->setup = arguments->setup;
    app->setup.seed = app_next_seed(app);
    return app_start_game(app, fault) ? EXIT_DONE : EXIT_MISUSED;
}

static ExitStatus run_app(App *app, Director *director, Fault *fault)
{
    if (app->arguments->run == RUN_REPLAY)
        return check_replay(app, app->arguments->replay, fault);
    ExitStatus status = begin(app, fault);
    if (status == EXIT_DONE && app->scripted)
        status = director_open(director, app, fault);
    if (status != EXIT_DONE)
        return status;
    app->has_begun = true;
    if (app->on_terminal)
        return loop_run(app, app->scripted ? director : NULL, fault);
    return run_unseen(app, director, fault);
}

ExitStatus run_play(const Arguments *arguments, Fault *fault)
{
    App *app = memory_zeroed(sizeof *app);
    Director *director = memory_zeroed(sizeof *director);
    app->arguments = arguments;
    app->on_terminal = isatty(STDOUT_FILENO) && !arguments->json;
    app->scripted = !isatty(STDIN_FILENO) || arguments->script || !app->on_terminal;
    app->wake_fd = app->on_terminal ? terminal_wake_fd() : NO_THREAD;
    settings_init(&app->settings);
    canvas_resize(&app->canvas, arguments->screen);
    app->canvas.style = app_style(app);

    ExitStatus status = run_app(app, director, fault);
    app_free(app);
    if (status == EXIT_DONE && app->failed) {
        *fault = app->fault;
        status = EXIT_FAILED;
    }
    free(director);
    free(app);
    return status;
}
