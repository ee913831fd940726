/* Pipes, scripts, options and replays, through the command line. */
#include "support/support.h"

#include <ctype.h>

#define PILLS_7 "pills", "--seed", "7"

static const char *json_of_script(const char *script)
{
    const Outcome outcome = run(script, ARGS(PILLS_7, "--script", "-", "--json"));
    assert_string_equal(outcome.err, "");
    return outcome.out;
}

TEST(piped_keys_and_a_script_play_the_same_game)
{
    static const char *const KEYS[] = {"hhx ll ", "\033[D\033ODk \033[Cl ", "h\nh\r\nx \nll \n",
                                       "\xEF\xBB\xBFhhx ll "};
    const char *expected = json_of_script("left*2 cw drop right*2 drop");
    assert_string_equal(json_field(expected, "moves"), "2");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        assert_string_equal(run_output(KEYS[i], ARGS(PILLS_7, "--json")), expected);
    assert_holds(run_output(KEYS[0], ARGS(PILLS_7)), "viruses");
}

TEST(a_script_reads_the_same_however_it_was_saved)
{
    const char *expected = json_of_script("left*2 wait 1.5s drop");
    assert_string_equal(json_of_script("\xEF\xBB\xBF# hi\r\n\r\n LEFT*2\tWait\r\n1500MS#x\r\nDrop"),
                        expected);
    assert_string_equal(json_of_script("key h key Left say \"a # \\\" b\" wait 1.5s key Space"),
                        expected);
}

static int tick_after(const char *script)
{
    return json_int(run_script(script, ARGS(PILLS_7)), "tick");
}

TEST(time_passes_only_as_the_input_says)
{
    const int start = tick_after("left");
    assert_int_equal(tick_after("left wait 1s"), start + 60);
    assert_int_equal(tick_after("left wait 8ms wait 9ms"), start + 1);
    assert_int_equal(tick_after("pace 50ms left*3"), start + 9);
    assert_int_equal(tick_after("left pause wait 5s left"), start);
}

TEST(moves_stops_the_run_without_ending_the_game)
{
    for (int i = 0; i < game_count(); i++) {
        const char *json = run_script("drop left*3 drop right*6 drop left drop",
                                      ARGS(game_at(i)->name, "--seed", "1", "--moves", "1"));
        assert_string_equal(json_field(json, "moves"), "1");
        assert_string_equal(json_field(json, "over"), "false");
    }
}

TEST(shots_print_screens_of_the_size_asked)
{
    const char *out = run_output("say \"\033hello\" shot",
                                 ARGS(PILLS_7, "--script", "-", "--screen", "40x23", "--ascii"));
    int lines = 0;
    for (const char *line = out; *line; line = strchr(line, '\n') + 1, lines++)
        assert_true(strcspn(line, "\n") <= 40);
    assert_int_equal(lines, 2 * 23);
    assert_holds(out, "?hello");
}

static const char *screen_after_a_chain(const char *script)
{
    return run_output(script, ARGS("blobs", "--practice", "--position",
                                   "G...../RG..../RGG.../RR....", "--script", "-"));
}

TEST(a_chain_can_be_stepped_through_in_practice)
{
    assert_holds(screen_after_a_chain("step-back"), "step 2 of 2 +320");
    assert_holds(screen_after_a_chain("step-back*5"), "step 1 of 2 +40");
    assert_holds(screen_after_a_chain("step-back step-on"), "space drop");
}

TEST(undo_takes_back_a_lost_game)
{
    const char *const *game =
        ARGS("blobs", "--practice", "--seed", "1", "--pieces", "RB RB RB RB RB RB");
    assert_string_equal(json_field(run_script("drop*6", game), "result"), "lost");
    assert_string_equal(json_field(run_script("drop*6 undo", game), "digest"),
                        json_field(run_script("drop*5", game), "digest"));
}

TEST(input_drives_the_menu_when_no_game_is_named)
{
    assert_holds(run_output("", ARGS("--seed", "7")), "Settings");
    assert_holds(run_output("\n\n", ARGS("--seed", "7")), "space drop");
    assert_holds(run_output("\n\n?", ARGS("--seed", "7")), "how to play pills");
    assert_holds(run_output("\n\np\n", ARGS("--seed", "7")), "paused");
    assert_holds(run_output("drop drop drop quit", ARGS("--script", "-")), "Settings");
}

TEST(up_and_down_cross_the_rows_of_the_menu)
{
    assert_holds(run_output("llj", ARGS("--seed", "7")), "▸Replays");
    assert_holds(run_output("lljlk", ARGS("--seed", "7")), "▸ fruit ◂");
    assert_holds(run_output("lllll", ARGS("--seed", "7")), "▸Watch");
}

TEST(a_narrow_window_reminds_of_the_drop_key)
{
    for (int i = 0; i < game_count(); i++)
        assert_holds(run_output("h", ARGS(game_at(i)->name, "--screen", "40x23")), "space ");
}

TEST(a_puzzle_shows_its_goal_and_how_to_undo)
{
    const char *screen = run_output("h", ARGS("tens", "--puzzle", "30"));
    assert_holds(screen, "4-chain");
    assert_holds(screen, "u undo");
}

TEST(only_a_game_that_ranks_raises_the_best_score)
{
    assert_holds(run_output(" ", ARGS("blobs", "--seed", "1")), "best              11");
    assert_holds(run_output(" ", ARGS("blobs", "--seed", "1", "--practice")),
                 "best               0");
}

TEST(bad_options_are_refused_in_one_line)
{
    static const char *const BAD[][4] = {
        {"the games are pills", "pils"},
        {"level is a number from 0 to 20, not '21'", "pills", "--level", "21"},
        {"one of low, med, hi", "pills", "--speed=fast"},
        {"--speed", "pills", "--sped", "hi"},
        {"--seed needs a value", "pills", "--seed"},
        {"4294967295", "pills", "--seed", "4294967296"},
        {"'-1'", "pills", "--seed", "-1"},
        {"COLSxROWS", "pills", "--screen", "80"},
        {"bot:5", "pills", "--p1", "bot:6"},
        {"--json needs a game", "--json"},
        {"replay needs a file", "replay"},
        {"'?[2J'", "\033[2J"},
        {"takes no value", "pills", "--json=1"},
    };
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_refused(run("", ARGS(BAD[i][1], BAD[i][2], BAD[i][3])), 2, BAD[i][0]);
    assert_int_equal(run("", ARGS("--SEED", "0x10", "Pills", "--Speed", "HI")).status, 0);
}

TEST(bad_scripts_are_refused_with_their_line)
{
    static const char *const BAD[][2] = {
        {"left\n\nlefft", "line 3: unknown word 'lefft'"},
        {"left*100001", "100000"},
        {"wait 5", "line 1: '5' is not a time"},
        {"wait 86401s", "24 hours"},
        {"left\nwait", "line 2: wait needs a value"},
        {"say \"open", "never closed"},
        {"key Entre", "'Entre' is not a key"},
        {"undo", "needs --practice"},
        {"h8", "unknown word 'h8' in pills"},
        {"drop*99\nnonsense", "line 2"},
    };
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_refused(run(BAD[i][0], ARGS(PILLS_7, "--script", "-")), 2, BAD[i][1]);
        assert_refused(run("", ARGS(PILLS_7, "--script", scratch_file("bad", BAD[i][0]))), 2,
                       BAD[i][1]);
    }
    assert_refused(run("", ARGS(PILLS_7, "--script", scratch_path("none"))), 1, "No such file");
    assert_refused(run(formatted("%70000s", "left"), ARGS(PILLS_7, "--script", "-")), 2, "64 KiB");
}

TEST(a_day_of_game_time_ends_the_game)
{
    History match = match_of("pills", 1, "", nullptr, nullptr);
    match.sim.tick = MATCH_TICKS_MAX - 1;
    assert_true(history_tick(&match) && match.sim.status.over && !history_tick(&match));
    assert_int_equal(match.sim.status.seats[0].result, RESULT_DRAW);
    history_free(&match);
}

/* Not q, which would end the run at once, nor Tab or i, which start the deepest analysis. */
static char random_byte(Random *random, bool likely)
{
    static const char LIKELY[] = "hjkl x\n\033p?uU,.";
    const int byte = likely ? LIKELY[random_below(random, COUNT_OF(LIKELY) - 1)]
                            : random_below(random, UINT8_MAX + 1);
    return (char)(tolower(byte) == 'q' || tolower(byte) == 'i' || byte == '\t' ? 'z' : byte);
}

TEST(random_bytes_never_crash_it)
{
    Random random = {1};
    char bytes[2000];
    for (int round = 0; round < 4 * game_count(); round++) {
        for (int i = 0; i < COUNT_OF(bytes); i++)
            bytes[i] = random_byte(&random, round % 2);
        const char *game = game_at(round / 4)->name;
        assert_int_equal(run_with_bytes(bytes, sizeof bytes, ARGS(game, "--seed", "1")).status, 0);
        assert_int_equal(run_with_bytes(bytes, 60, ARGS("--seed", "1")).status, 0);
    }
}

static Outcome replay_through(const char *filter)
{
    return run_shell(formatted("%s < %s > %s && ochige replay %s --json", filter,
                               scratch_path("game"), scratch_path("edit"), scratch_path("edit")));
}

TEST(a_replay_reads_the_same_however_it_was_saved_and_a_damaged_one_is_refused)
{
    static const char *const HARMLESS[] = {"cat",
                                           "sed 's/$/\\r/'",
                                           "sed '1s/^/\\xEF\\xBB\\xBF/'",
                                           "sed 's/ /  /g; s/^/ /; G'",
                                           "head -c -1",
                                           "tr a-z A-Z",
                                           "tr '\\n' '\\r'"};
    static const char *const HARMFUL[][2] = {
        {"sed 's/seed 7/seed 6/'", "digest does not match"},
        {"sed 's/p1 cw/p1 ccw/'", "digest does not match"},
        {"sed '/p1 right/d'", "digest does not match"},
        {"sed '$d'", "cut short"},
        {"sed 's/p1 drop/p1 jump/'", "no action 'jump'"},
        {"sed 's/replay 1/replay 2/'", "line 1: version 2"},
        {"sed 's/pills 1/pills 2/'", "line 2: version 2"},
        {"sed 1d", "not an ochige replay"},
        {"head -c 0", "empty"},
    };
    const char *json =
        run_script("left cw drop right drop", ARGS(PILLS_7, "--record", scratch_path("game")));
    for (int i = 0; i < COUNT_OF(HARMLESS); i++)
        assert_string_equal(replay_through(HARMLESS[i]).out, json);
    for (int i = 0; i < COUNT_OF(HARMFUL); i++)
        assert_refused(replay_through(HARMFUL[i][0]), 1, HARMFUL[i][1]);
}

TEST(a_refused_run_leaves_the_record_file_alone)
{
    const char *record = scratch_file("precious", "keep");
    assert_int_equal(run("", ARGS("pills", "--position", "x", "--record", record)).status, 2);
    assert_string_equal(file_content(record), "keep");
    assert_refused(run("", ARGS("pills", "--record", scratch_path("no/such"))), 1, "cannot write");
}

TEST(a_record_never_takes_the_place_of_something_good)
{
    const char *script = scratch_file("script", "drop");
    const char *config = scratch_file("config", "theme = dark");
    const char *record = scratch_file("good", "keep");
    assert_refused(run("", ARGS("pills", "--script", script, "--record", script)), 1, "the script");
    assert_refused(run_shell(formatted("ochige pills --script - --record %s < %s", script, script)),
                   1, "the script");
    assert_refused(run("", ARGS("pills", "--config", config, "--record", config)), 1,
                   "the settings");
    assert_refused(run("nonsense", ARGS("pills", "--script", "-", "--record", record)), 2,
                   "nonsense");
    assert_string_equal(file_content(script), "drop");
    assert_string_equal(file_content(config), "theme = dark");
    assert_string_equal(file_content(record), "keep");
}

TEST(a_shot_reaches_a_pipe_while_the_script_is_still_open)
{
    const char *fifo = scratch_path("fifo");
    const Outcome outcome =
        run_shell(formatted("mkfifo %s; { echo shot; cat %s; } | ochige pills --script - | { "
                            "timeout 20 grep -m 1 viruses; : > %s; }",
                            fifo, fifo, fifo));
    assert_holds(outcome.out, "viruses");
}

TEST(capitals_and_keypad_digits_act_unless_they_are_bound)
{
    const char *expected = run_output("hhx ll ", ARGS(PILLS_7, "--json"));
    assert_string_equal(run_output("HHX LL ", ARGS(PILLS_7, "--json")), expected);
    assert_string_equal(run_output("448 66 ", ARGS(PILLS_7, "--json")), expected);
    assert_string_equal(json_field(run_output("H", ARGS("fruit", "--json")), "dropper"), "222");
    assert_holds(run_output("LL", ARGS("--seed", "7")), "▸ tens ◂");
}

TEST(help_gives_a_key_only_the_meaning_that_it_has)
{
    const char *config = scratch_file("ini", "[keys]\ndrop = x");
    const char *help = run_output("?", ARGS(PILLS_7, "--config", config));
    assert_holds(help, "turn right");
    assert_null(strstr(strstr(help, " x ") + 1, " x "));
    const char *rebound = run_output("hh\nk\n\nvj\nv", ARGS("--seed", "7"));
    assert_holds(rebound, "v no longer means move left");
}

TEST(reminders_in_ascii_name_only_keys_that_work)
{
    assert_holds(run_output("h", ARGS(PILLS_7, "--ascii")), "left right move");
}

TEST(going_back_returns_to_the_item_that_was_left)
{
    assert_holds(run_output("jl\nq", ARGS("--seed", "7")), "▸Scores");
    assert_holds(run_output("hh\nk\nq", ARGS("--seed", "7")), "▸ keys");
    assert_holds(run_output("ll\nj\nq", ARGS("--seed", "7")), "▸ Puzzles");
}

TEST(settings_read_the_same_however_they_were_saved)
{
    static const char *const FILES[] = {"[keys]\nleft = a\n",
                                        "\xEF\xBB\xBF[ Keys ]\r\n\r\n  LEFT=a",
                                        "# mine\r[keys]\rleft = \"a b\" ; both\r"};
    const char *expected = run_output("hh ", ARGS(PILLS_7, "--json"));
    for (int i = 0; i < COUNT_OF(FILES); i++)
        assert_string_equal(
            run_output("aa ", ARGS(PILLS_7, "--json", "--config", scratch_file("ini", FILES[i]))),
            expected);
}

TEST(an_error_in_the_settings_names_its_line)
{
    static const char *const BAD[][2] = {
        {"[settings]\n\ntheme = pink", "line 3: theme is one of"},
        {"[keys]\nlefft = a", "line 2: 'lefft' is not an action"},
        {"[keys]\nleft = Lefty", "line 2: 'Lefty' is not a key"},
        {"[pills]\nlevel = 99", "line 2: level is a number"},
        {"[pils]\nlevel = 1", "line 2: [pils]"},
        {"theme dark", "line 1: this is not"},
    };
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_refused(run("", ARGS("pills", "--config", scratch_file("ini", BAD[i][0]))), 1,
                       BAD[i][1]);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(piped_keys_and_a_script_play_the_same_game),
        cmocka_unit_test(a_script_reads_the_same_however_it_was_saved),
        cmocka_unit_test(time_passes_only_as_the_input_says),
        cmocka_unit_test(moves_stops_the_run_without_ending_the_game),
        cmocka_unit_test(shots_print_screens_of_the_size_asked),
        cmocka_unit_test(a_chain_can_be_stepped_through_in_practice),
        cmocka_unit_test(undo_takes_back_a_lost_game),
        cmocka_unit_test(input_drives_the_menu_when_no_game_is_named),
        cmocka_unit_test(up_and_down_cross_the_rows_of_the_menu),
        cmocka_unit_test(a_narrow_window_reminds_of_the_drop_key),
        cmocka_unit_test(a_puzzle_shows_its_goal_and_how_to_undo),
        cmocka_unit_test(only_a_game_that_ranks_raises_the_best_score),
        cmocka_unit_test(bad_options_are_refused_in_one_line),
        cmocka_unit_test(bad_scripts_are_refused_with_their_line),
        cmocka_unit_test(a_day_of_game_time_ends_the_game),
        cmocka_unit_test(random_bytes_never_crash_it),
        cmocka_unit_test(a_replay_reads_the_same_however_it_was_saved_and_a_damaged_one_is_refused),
        cmocka_unit_test(a_refused_run_leaves_the_record_file_alone),
        cmocka_unit_test(a_record_never_takes_the_place_of_something_good),
        cmocka_unit_test(a_shot_reaches_a_pipe_while_the_script_is_still_open),
        cmocka_unit_test(capitals_and_keypad_digits_act_unless_they_are_bound),
        cmocka_unit_test(help_gives_a_key_only_the_meaning_that_it_has),
        cmocka_unit_test(reminders_in_ascii_name_only_keys_that_work),
        cmocka_unit_test(going_back_returns_to_the_item_that_was_left),
        cmocka_unit_test(settings_read_the_same_however_they_were_saved),
        cmocka_unit_test(an_error_in_the_settings_names_its_line),
    };
    return RUN_TESTS(tests);
}
