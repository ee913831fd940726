/*
 * Each feature through each interface, at a usual size and at ten times that.
 *
 *   features [WORD]     only the rows whose titles hold the word
 */
#include "support/console.h"
#include "support/measure.h"

#include "ochige/playback.h"
#include "ochige/store.h"

#include <unistd.h>

enum { REPEATS = 3, TENFOLD = 10, HALF_HOUR = 30 * SECONDS_PER_MINUTE * TICKS_PER_SECOND };

typedef double Timing(const Game *game, int size);

static const char *wanted = "";

static void report(const char *what, Timing *timing, const Game *game, int size)
{
    double medians[2];
    if (!strstr(what, wanted))
        return;
    for (int large = 0; large < 2; large++) {
        double samples[REPEATS];
        for (int i = 0; i < REPEATS; i++)
            samples[i] = timing(game, large ? size * TENFOLD : size);
        medians[large] = median_of(samples, REPEATS);
    }
    printf("%-7s%-30s%8d%10.3f%10.3f%7.1f\n", game->name, what, size, medians[0], medians[1],
           medians[1] / medians[0]);
}

static double time_command(const char *input, const char *const *arguments)
{
    const Instant start = clock_now();
    const Outcome outcome = run(input, arguments);
    assert_string_equal(outcome.err, "");
    return milliseconds_since(start);
}

static double piped_keys(const Game *game, int size)
{
    return time_command(repeated("hl", "", size / 2), ARGS(game->name, "--pace", "0", "--json"));
}

static double script_words(const Game *game, int size)
{
    return time_command(repeated("left right\n", "", size / 2),
                        ARGS(game->name, "--pace", "0", "--script", "-", "--json"));
}

static double protocol_lines(const Game *, int size)
{
    return time_command(repeated("START 15\nABOUT\n", "", size / 2), ARGS("brain"));
}

static double random_ticks(const Game *game, int size)
{
    Random random = {1};
    const Instant start = clock_now();
    for (uint32_t seed = 0; size > 0; seed++) {
        History match = match_of(game->name, seed, "", nullptr, nullptr);
        while (!match.sim.status.over && match.sim.tick < size)
            match_step_randomly(&match, &random);
        size -= match.sim.tick;
        history_free(&match);
    }
    return milliseconds_since(start);
}

static void store_save(const Game *game, int size)
{
    static Label saved_game;
    static int saved_size;
    if (!word_is(game->name, saved_game.text) || size != saved_size ||
        !*shell_output("ls $HOME/.local/state/ochige")) {
        History match = match_lasting(game->name, "", size);
        Save save = {};
        Fault fault;
        fresh_home();
        Profile profile;
        profile_open(&profile);
        assert_true(save_close(&profile, &save, &match, &fault));
        profile_close(&profile);
        history_free(&match);
    }
    saved_game = label_of("%s", game->name);
    saved_size = size;
}

static double resuming(const Game *game, int size)
{
    store_save(game, size);
    return time_command("", ARGS("resume", "--json"));
}

static double time_screen(const char *arguments, const char *text)
{
    Pty pty = {};
    const Instant start = clock_now();
    pty_play(&pty, arguments, text);
    const double taken = (double)(pty.last_read - start) / MILLISECOND;
    pty_close(&pty);
    return taken;
}

static double resuming_on_screen(const Game *game, int size)
{
    store_save(game, size);
    return time_screen("resume", "undo");
}

static double beginning_to_watch(const Game *game, int size)
{
    Pty player = {};
    store_save(game, size);
    const char *config = scratch_file("open.ini", "[settings]\nwatchable = on\n");
    pty_play(&player, formatted("resume --config %s", config), "undo");
    const char *listed = run_output("", ARGS("who"));
    const double taken =
        time_screen(formatted("watch %.*s", (int)strcspn(listed, " "), listed), "next");
    pty_close(&player);
    return taken;
}

static double seeking(const Game *game, int size)
{
    History played = match_lasting(game->name, "", size);
    Playback playback;
    playback_open(&playback, &played);
    const Instant start = clock_now();
    for (int part = TENFOLD; part > 0; part--)
        playback_seek(&playback, playback.length / TENFOLD * part);
    const double taken = milliseconds_since(start) / (double)TENFOLD;
    playback_close(&playback);
    history_free(&played);
    return taken;
}

static double undoing(const Game *game, int size)
{
    History match = match_of(game->name, 1, "practice=on", "", nullptr);
    Random random = {1};
    while (match.log.count < size * TENFOLD) {
        match_step_randomly(&match, &random);
        if (match.sim.status.over)
            history_enter(&match, (Entry){.kind = ENTRY_UNDO});
    }
    const Instant start = clock_now();
    history_enter(&match, (Entry){.kind = ENTRY_UNDO});
    const double taken = milliseconds_since(start);
    history_free(&match);
    return taken;
}

/* Ten times the cells of 80x24 is about 250x70. */
static double drawing(const Game *game, int size)
{
    enum { FRAMES = 50 };
    const Size cells = size > 80 * 24 ? (Size){250, 70} : USUAL_SIZE;
    History match = match_of(game->name, 1, "", nullptr, nullptr);
    Random random = {1};
    Canvas canvas = {};
    while (sim_moves(&match.sim) < TENFOLD && !match.sim.status.over)
        match_step_randomly(&match, &random);
    canvas_resize(&canvas, cells);
    Scene scene = match_scene(&match, cells);
    scene.glow = true;
    const Instant start = clock_now();
    for (int frame = 0; frame < FRAMES; frame++) {
        canvas_clear(&canvas);
        game->view.draw(match.sim.state, &scene, &canvas);
    }
    const double taken = milliseconds_since(start) / (double)FRAMES;
    canvas_free(&canvas);
    history_free(&match);
    return taken;
}

static void store_scores(const Game *game, int count)
{
    fresh_home();
    run_shell(formatted(
        "d=$HOME/.local/share/ochige; mkdir -p $d; { echo ochige scores 1; seq %d | awk '{ print "
        "\"2027-01-02T10:00:00Z %s level=\" $1 %% 20, \"lost\", $1 * 7919 %% 99991, $1, $1 "
        "\".replay\" }'; } > "
        "$d/scores",
        count, game->name));
}

static double printing_scores(const Game *game, int size)
{
    store_scores(game, size);
    return time_command("", ARGS("scores"));
}

/* As they are once each replay has been measured. */
static double printing_stats(const Game *game, int size)
{
    store_scores(game, size);
    run_shell(formatted(
        "seq %d | sed 's/$/.replay 200 18000 5/' > $HOME/.local/share/ochige/measures", size));
    return time_command("", ARGS("stats"));
}

static double opening_the_menu(const Game *game, int size)
{
    store_scores(game, size);
    return time_screen("", "Settings");
}

static double opening_the_journey(const Game *game, int size)
{
    store_scores(game, size);
    return time_screen("journey", "Back");
}

static double opening_the_daily(const Game *game, int size)
{
    store_scores(game, size);
    return time_screen("daily", "gomoku");
}

/* Of fifty players. It is timed until the next table is shown. */
static double turning_score_tables(const Game *game, int size)
{
    Pty pty = {};
    store_scores(game, size);
    run_shell("cd $HOME/.local/share/ochige; awk 'NR > 1 { $7 = \"p\" NR % 50 \" \" $7 } 1' scores "
              "> named; mv named scores");
    pty_play(&pty, "", "Settings");
    pty_click_on(&pty, "Scores");
    pty_await(&pty, "table 1 of");
    const Instant start = clock_now();
    pty_send(&pty, "l");
    pty_await(&pty, "table 2 of");
    const double taken = (double)(pty.last_read - start) / MILLISECOND;
    pty_close(&pty);
    return taken;
}

static const char *record_of(const Game *game, int moves)
{
    const char *path = scratch_path(formatted("%s-%d.replay", game->name, moves));
    if (access(path, F_OK) != 0)
        run("", ARGS(game->name, "--seed", "1", "--p1", "bot:2", "--moves", formatted("%d", moves),
                     "--record", path, "--json"));
    return path;
}

static double measuring_replays(const Game *game, int size)
{
    store_scores(game, size);
    run_shell(formatted("cd $HOME/.local/share/ochige; mkdir replays; for n in $(seq %d); do "
                        "ln -s %s replays/$n.replay; done",
                        size, record_of(game, 100)));
    return time_command("", ARGS("stats"));
}

static double analysing(const Game *game, int size)
{
    return time_command("", ARGS("analyse", record_of(game, size), "--json"));
}

static double reviewing(const Game *game, int size)
{
    return time_command("", ARGS("review", record_of(game, size), "--json"));
}

static double exporting(const Game *game, int size)
{
    return time_command("", ARGS("export", record_of(game, size), "--as", "sgf"));
}

static double casting(const Game *game, int size)
{
    return time_command("", ARGS("export", record_of(game, size), "--as", "cast"));
}

static double studying(const Game *game, int size)
{
    return time_screen(formatted("study %s", record_of(game, size)), "main line");
}

static double engine_moves(const Game *game, int size)
{
    return time_command("",
                        ARGS(game->name, "--seed", "1", "--json", "--moves", formatted("%d", size),
                             "--p1", "engine:yes '1U 2U 4U 5U 6U' | head -n 20 | tr ' ' '\\n'"));
}

/* A hint is worked out only if a screen shows it. What the moves take alone is left out. */
static double hints(const Game *game, int size)
{
    const char *const *words = ARGS(game->name, "--seed", "1", "--script", "-");
    const double with_hints = time_command(repeated("hint shot bot 1", " ", size), words);
    return (with_hints - time_command(repeated("shot bot 1", " ", size), words)) / size;
}

static void report_commands_and_screens()
{
    const Game *blobs = game_called("blobs");
    report("a key on scores, by games", turning_score_tables, game_at(0), 10000);
    report("stats, by unread replays", measuring_replays, blobs, 100);
    report("the journey, by games", opening_the_journey, game_at(0), 1000);
    report("the daily five, by games", opening_the_daily, game_at(0), 1000);
    report("watching, by ticks so far", beginning_to_watch, blobs, HALF_HOUR / TENFOLD);
    report("an engine, by moves", engine_moves, blobs, 3);
    report("analyse, by moves", analysing, blobs, 10);
    report("review, by moves", reviewing, blobs, 2);
    report("export as SGF, by moves", exporting, blobs, 50);
    report("export as a cast, by moves", casting, blobs, 50);
    report("opening a study, by moves", studying, blobs, 50);
}

int main(int count, char **words)
{
    support_begin();
    wanted = count > 1 ? words[1] : "";
    printf("%-37s%8s%10s%10s%7s\n", "milliseconds", "size", "usual", "tenfold", "ratio");
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        report("a frame, by cells", drawing, game, 80 * 24);
        report("piped keys", piped_keys, game, 10000);
        report("script words", script_words, game, 10000);
        if (strstr("a hint", wanted))
            printf("%-7s%-38s%10.3f\n", game->name, "a hint", hints(game, 4));
        if (game->takes_turns) {
            report("protocol lines", protocol_lines, game, 1000);
            continue;
        }
        report("ticks of random play", random_ticks, game, 2 * HALF_HOUR / TENFOLD);
        report("resume or check, by ticks", resuming, game, HALF_HOUR / TENFOLD);
        report("resume on screen, by ticks", resuming_on_screen, game, HALF_HOUR / TENFOLD);
        report("a seek, by ticks", seeking, game, HALF_HOUR / TENFOLD / TENFOLD);
    }
    report("an undo, by moves", undoing, game_at(0), 1000);
    report("ochige scores, by games", printing_scores, game_at(0), 1000);
    report("ochige stats, by games", printing_stats, game_at(0), 1000);
    report("the menu, by games", opening_the_menu, game_at(0), 1000);
    report_commands_and_screens();
    return 0;
}
