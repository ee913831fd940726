#include "script_runner.h"

#include "../ui/screens/game.h"
#include "print.h"

#include "ochige/mode.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

constexpr int64_t TICK_PARTS = 1000000;

/* ---- Opening ---- */

static ExitStatus open_script(ScriptRunner *runner, LineWaiting waiting, Fault *fault)
{
    ScriptPlayer *player = &runner->player;
    struct stat about;
    const int fd = open(runner->name, O_RDONLY | O_CLOEXEC);
    if (fd < 0 || fstat(fd, &about) != 0) {
        fault_set(fault, "%s", system_error(errno));
        fault_prefix(fault, "cannot read %s", runner->name);
        return EXIT_FAILED;
    }
    steps_open(&runner->reader, fd, true, waiting);
    if (!S_ISREG(about.st_mode))
        return EXIT_DONE;
    /* A demo should not fail halfway through for a slip on its last line. */
    if (!script_check_all(&runner->reader, script_player_subject(player), &player->has_scenes,
                          fault)) {
        fault_prefix(fault, "%s", runner->name);
        return runner_failure(runner);
    }
    lseek(fd, 0, SEEK_SET);
    steps_open(&runner->reader, fd, true, waiting);
    return EXIT_DONE;
}

ExitStatus runner_open(ScriptRunner *runner, Ui *ui, const Arguments *arguments, Fault *fault)
{
    const char *path = arguments->script;
    const bool from_file = path && strcmp(path, "-") != 0;
    const LineWaiting waiting = ui->policy->has_screen ? LINES_NEVER_WAIT : LINES_WAIT;
    script_player_open(&runner->player, ui, arguments);
    runner->name = from_file ? path : "stdin";
    if (from_file)
        return open_script(runner, waiting, fault);
    const ScriptSubject subject = script_player_subject(&runner->player);
    const bool takes_keys = !subject.is_replay && !(subject.setup && !setup_humans(subject.setup));
    const bool reads = !isatty(STDIN_FILENO) && (path || takes_keys);
    steps_open(&runner->reader, reads ? STDIN_FILENO : NO_FILE, path != nullptr, waiting);
    if (reads && !path && waiting == LINES_WAIT &&
        !file_is_ready(STDIN_FILENO, MILLISECONDS_PER_SECOND))
        print_warning(_("waiting for keys on stdin; to play over SSH, use ssh -t"));
    return EXIT_DONE;
}

ExitStatus runner_failure(const ScriptRunner *runner)
{
    return runner->reader.unreadable ? EXIT_FAILED : EXIT_MISUSED;
}

/* ---- Steps ---- */

/* Between scenes, time goes on after a game has ended, so that its end can be seen. */
static bool has_nothing_to_show(const ScriptPlayer *player)
{
    return !player->has_scenes && script_player_has_ended(player);
}

static bool wants_no_more(const ScriptRunner *runner)
{
    const ScriptPlayer *player = &runner->player;
    if (runner->reader.is_script || !script_player_has_ended(player))
        return false;
    const Setup *setup = script_player_subject(player).setup;
    return player->ui->finished || player->only_checking || !setup || !mode_of(setup)->allows_undo;
}

static StepsResult take_step(ScriptRunner *runner, Fault *fault)
{
    ScriptPlayer *player = &runner->player;
    if (player->step.kind != SCRIPT_NONE)
        return STEPS_READY;
    const StepsResult result =
        wants_no_more(runner) ? STEPS_ENDED : steps_next(&runner->reader, &player->step, fault);
    if (result != STEPS_READY)
        player->step.kind = SCRIPT_NONE;
    player->held = false;
    /* A demo does not outlast its game for the sake of a pipe that stays open. */
    return result == STEPS_NOT_YET && has_nothing_to_show(player) ? STEPS_ENDED : result;
}

/* Does the next thing, and returns how many ticks should pass before the one after. */
static int run_step(ScriptRunner *runner, Fault *fault)
{
    ScriptPlayer *player = &runner->player;
    const StepsResult result = take_step(runner, fault);
    runner->wants_input = result == STEPS_NOT_YET;
    if (result == STEPS_NOT_YET)
        return NEVER;
    if (result == STEPS_ENDED && script_player_plays_out(player))
        return 1;
    const StepOutcome outcome =
        result == STEPS_READY ? script_player_perform(player, fault) : STEP_DONE;
    if (outcome == STEP_REFUSED)
        fault_prefix(fault, "line %d", player->step.line);
    if (result != STEPS_READY || outcome == STEP_REFUSED) {
        runner->state = result == STEPS_ENDED ? RUNNER_ENDED : RUNNER_FAULTED;
        if (runner->state == RUNNER_FAULTED)
            fault_prefix(fault, "%s", runner->name);
        return 0;
    }
    player->held = outcome == STEP_HELD;
    if (outcome == STEP_PACED)
        player->wait = player->pace;
    if (outcome != STEP_HELD && --player->step.repeats <= 0)
        player->step.kind = SCRIPT_NONE;
    return outcome == STEP_HELD;
}

/* ---- Time ---- */

/* How long the viewer sees one tick of the game. */
static int64_t tick_length(const ScriptRunner *runner)
{
    return TICK_PARTS * SPEED_NORMAL / runner->player.speed;
}

static int pass_time(Ui *ui, int ticks)
{
    if (!ui->finished)
        return ui_advance(ui, ticks);
    if (game_screen_session(ui))
        session_animate(game_screen_session(ui), ticks);
    return ticks;
}

RunnerState runner_run(ScriptRunner *runner, int ticks, Fault *fault)
{
    ScriptPlayer *player = &runner->player;
    runner->credit += ticks * TICK_PARTS;
    while (runner->state == RUNNER_GOES_ON && !ui_is_waiting(player->ui)) {
        if (has_nothing_to_show(player))
            player->wait = 0;
        const int wanted = player->wait > 0 ? player->wait : run_step(runner, fault);
        if (wanted == 0)
            continue;
        const int64_t length = tick_length(runner);
        if (runner->credit < length)
            break;
        const int passed = pass_time(player->ui, (int)earlier(wanted, runner->credit / length));
        runner->credit -= passed * length;
        runner->elapsed += passed * length;
        player->wait = max(player->wait - passed, 0);
    }
    /* Time spent waiting for a bot is not made up for. */
    runner->credit %= tick_length(runner);
    return runner->state;
}

int runner_until_change(const ScriptRunner *runner)
{
    const ScriptPlayer *player = &runner->player;
    int ticks = ui_until_change(player->ui);
    if (player->wait > 0 && !ui_is_waiting(player->ui))
        ticks = min(ticks, player->wait);
    if (ticks == 0 || ticks == NEVER)
        return ticks;
    return (int)((ticks * tick_length(runner) - runner->credit + TICK_PARTS - 1) / TICK_PARTS);
}

int64_t runner_milliseconds(const ScriptRunner *runner)
{
    return runner->elapsed / TICKS_PER_SECOND * MILLISECONDS_PER_SECOND / TICK_PARTS;
}
