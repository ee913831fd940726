/* The script words that stage a demo or let a program play, and the JSON that it reads. */
#include "support/support.h"

#include <unistd.h>

#define SCRIPT(...) ARGS(__VA_ARGS__, "--script", "-")

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static const char *last_line(const char *text)
{
    const char *line = text + strlen(text) - 1;
    while (line > text && line[-1] != '\n')
        line--;
    return line;
}

TEST(a_move_is_made_in_every_game)
{
    assert_string_equal(
        json_field(run_script("move 1r MOVE 6D", ARGS("blobs", "--pieces", "RG BY")), "position"),
        ".....B/RG...Y");
    assert_string_equal(
        json_field(run_script("move 1R", ARGS("tens", "--pieces", "12")), "position"), "12.....");
    assert_string_equal(
        json_field(run_script("move 8L", ARGS("pills", "--pieces", "RB", "--position", "Y.......")),
                   "position"),
        "Y.....b-r");
    assert_holds(json_field(run_script("move 100", ARGS("fruit", "--pieces", "3")), "position"),
                 "3@");
    const char *json = run_script("move h8 move h9 move j9 move white move a1",
                                  ARGS("gomoku", "--swap2", "--p2", "human"));
    assert_string_equal(json_field(json, "position"), "h8h9j9a1");
    assert_string_equal(json_field(json_seat(json, 1), "colour"), "white");
}

TEST(a_move_that_is_not_legal_is_refused_by_its_line)
{
    assert_refused(run("move 1U\nmove 9U", SCRIPT("blobs")), 2, "line 2: '9U' is not a move");
    assert_refused(run("move h8 move h8", SCRIPT("gomoku")), 2, "h8");
    assert_refused(run("move 1U", SCRIPT("blobs", "--p1", "bot")), 2, "needs a human");
    assert_refused(run("move 1U", ARGS("--script", "-")), 2, "needs a game");
    assert_refused(run("speed 0", SCRIPT("blobs")), 2, "0.1 to 100");
}

/* Whatever `legal` lists can be steered to, under gravity and over overhangs. */
TEST(every_legal_move_lands_where_it_says)
{
    static const char TUCKED[] = "RB.Y..../......../......../Y..R...B";
    const char *const *pills =
        ARGS("pills", "--speed", "hi", "--position", TUCKED, "--pieces", "RY");
    char *legal = (char *)json_field(run_script("", pills), "legal");
    const char *seen = "";
    assert_holds(legal, "@");
    for (const char *move = strtok(legal, "[\",]"); move; move = strtok(nullptr, "[\",]")) {
        const char *position = formatted(
            "<%s>", json_field(run_script(formatted("move %s", move), pills), "position"));
        assert_null(strstr(seen, position));
        seen = formatted("%s%s", seen, position);
    }
}

TEST(state_waits_for_the_turn_and_a_program_can_answer_it)
{
    const char *out = shell_output(formatted(
        "cd %s && mkfifo to from && { ochige gomoku --seed 1 --script - --json <to >from & "
        "exec 3>to 4<from; for move in h8 a1; do echo state >&3; read -r line <&4; echo \"$line\"; "
        "echo move $move >&3; done; exec 3>&-; cat <&4; }",
        scratch_path("")));
    assert_int_equal(count_of(out, "\"turn\":1"), 3);
    assert_int_equal(count_of(out, "\"legal\""), 3);
    assert_string_equal(json_field(json_seat(last_line(out), 1), "moves"), "2");
    const char *over =
        run_script("drop*20 state",
                   ARGS("blobs", "--seed", "1", "--position",
                        "..O.../..O.../..O.../..O.../..O.../..O.../..O.../..O.../..O.../..O..."));
    assert_int_equal(count_of(over, "\"over\":true"), 2);
    assert_null(strstr(over, "legal"));
}

TEST(one_script_plays_both_seats)
{
    const char *json = run_script("seat 2 move 6U left drop seat 1 move 1U",
                                  ARGS("blobs", "--p2", "human", "--pieces", "RG BB"));
    assert_string_equal(json_field(json_seat(json, 0), "position"), "G...../R.....");
    assert_string_equal(json_field(json_seat(json, 1), "position"), ".B...G/.B...R");
    assert_refused(run("seat 2", SCRIPT("gomoku")), 2, "no human has seat 2");
    assert_refused(run("seat 2 move h8", SCRIPT("gomoku", "--p2", "human")), 2,
                   "not seat 2's move");
    assert_string_equal(
        json_field(run_script("seat 1 move h8", ARGS("gomoku", "--p2", "human")), "position"),
        "h8");
}

TEST(a_running_chain_is_foreseen_as_it_turns_out)
{
    const char *const *duel = ARGS("blobs", "--seed", "1", "--p2", "human", "--pieces", "RG",
                                   "--position", "G...../G...../RG..../RR...Y");
    assert_null(strstr(run_script("move 6U seat 2 state", duel), "foreseen"));
    const char *out = run_script("move 3U seat 2 state", duel);
    const char *foreseen = strstr(out, "\"foreseen\"");
    const char *after = last_line(out);
    assert_non_null(foreseen);
    assert_string_equal(json_field(foreseen, "position"), ".....Y");
    assert_string_equal(json_field(after, "position"), ".....Y");
    assert_string_equal(json_field(foreseen, "steps"), "2");
    assert_string_equal(json_field(foreseen, "sends"), "5");
    assert_string_equal(json_field(json_seat(after, 1), "incoming"), "5");
    /* The next pair comes six ticks after the chain has ended. */
    assert_int_equal(json_int(out, "tick") + json_int(foreseen, "ticks") + 6,
                     json_int(after, "tick"));
}

TEST(scenes_follow_one_another_and_the_last_is_reported)
{
    static const char SCENES[] =
        "\xEF\xBB\xBFGame tens --seed 3 --moves 1 # one move\r\nmove 1U move 2U state\r\n\r\n"
        "game gomoku --p2 human --position 'a1 b1 a2 b2 a3 b3 a4 b4'\r\na5 a6 wait 1s state "
        "quit\r\n"
        "game blobs --seed=5 --position \"RG.... BY....\"\r\nmove 6U";
    const Outcome outcome = run("", ARGS("--script", scratch_file("scenes", SCENES), "--json"));
    assert_string_equal(outcome.err, "");
    assert_string_equal(json_field(outcome.out, "moves"), "1");
    assert_string_equal(json_field(strchr(outcome.out, '\n'), "result"), "won");
    assert_string_equal(
        last_line(outcome.out),
        run_script("move 6U", ARGS("blobs", "--seed", "5", "--position", "RG..../BY....")));
    assert_refused(run("say hello", ARGS("--script", "-", "--json")), 2, "needs a game");
}

TEST(a_slip_in_a_later_scene_is_found_before_the_first_begins)
{
    static const char *const SLIPS[][2] = {
        {"game fruit\nccw", "line 3: unknown word 'ccw' in fruit"},
        {"game blobs --position X", "line 2: position"},
        {"game", "line 2: game needs"},
        {"game blobs --p2 friend", "only humans and bots"},
        {"game scores", "line 2: game needs"},
        {"game pills --pieces 'RB", "not closed"}};
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        const char *script = scratch_file("slip", formatted("shot\n%s", SLIPS[i][0]));
        const Outcome outcome = run("", ARGS("pills", "--script", script));
        assert_refused(outcome, 2, SLIPS[i][1]);
        assert_string_equal(outcome.out, "");
    }
}

TEST(a_replay_is_cut_where_play_would_have_stopped)
{
    const char *path = scratch_path("whole.replay");
    for (int i = 0; i < game_count(); i++) {
        const char *game = game_at(i)->name;
        run_script("",
                   ARGS(game, "--seed", "4", "--p1", "bot:1", "--moves", "5", "--record", path));
        const char *stopped =
            run_script("", ARGS(game, "--seed", "4", "--p1", "bot:1", "--moves", "3"));
        assert_string_equal(run_output("", ARGS("replay", path, "--moves", "3", "--json")),
                            stopped);
        const char *out =
            run_output("state wait 9999s", SCRIPT("replay", path, "--moves", "3", "--json"));
        assert_string_equal(json_field(out, "moves"), "0");
        assert_string_equal(last_line(out), stopped);
    }
    assert_holds(run_output("say \"Watch this\" shot say \"\"", SCRIPT("replay", path)),
                 "Watch this");
    assert_refused(run("drop", SCRIPT("replay", path)), 2, "a replay takes only");
    assert_refused(run("game pills", SCRIPT("replay", path)), 2, "a replay takes only");
}

TEST(no_script_replay_or_save_runs_a_command_or_touches_a_file)
{
    static const char *const LINES[] = {"pills --p2 'engine:touch FILE'",
                                        "pills --p1=ENGINE:'touch FILE'",
                                        "pills --p2 engine",
                                        "pills --sound='touch FILE'",
                                        "pills --record FILE",
                                        "pills --cast FILE",
                                        "pills --script FILE",
                                        "pills --config FILE",
                                        "pills --player ann",
                                        "replay FILE",
                                        "resume",
                                        "brain",
                                        "pills --pieces \"$(touch FILE)\"",
                                        "pills ; touch FILE",
                                        "pills > FILE"};
    const char *folder = scratch_path("empty");
    shell_output(formatted("mkdir %s", folder));
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        const char *script = scratch_file("forged", formatted("game %s\n", LINES[i]));
        assert_refused(run_shell(formatted("cd %s && ochige --script %s", folder, script)), 2,
                       "line 1");
    }
    fresh_home();
    const char *replay = scratch_path("engine.replay");
    shell_output(formatted(
        "cd %s && ochige blobs --p1 'engine:touch ran; yes 3U' --moves 2 --record %s && rm ran",
        folder, replay));
    assert_null(strstr(file_content(replay), "touch"));
    shell_output(formatted("cd %s && ochige replay %s && ochige replay %s --cast -", folder, replay,
                           replay));
    const char *forge = formatted("cd %s && sed 's/^p1 engine/&:touch ran/' %s", folder, replay);
    assert_refused(run_shell(formatted("%s > ../forged && ochige replay ../forged", forge)), 1,
                   "p1");
    assert_int_equal(
        run_shell(
            formatted("d=$HOME/.local/state/ochige; mkdir -p $d; %s > $d/a.replay; ochige resume",
                      forge))
            .status,
        1);
    assert_int_equal(rmdir(folder), 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_made_in_every_game),
        cmocka_unit_test(a_move_that_is_not_legal_is_refused_by_its_line),
        cmocka_unit_test(every_legal_move_lands_where_it_says),
        cmocka_unit_test(state_waits_for_the_turn_and_a_program_can_answer_it),
        cmocka_unit_test(one_script_plays_both_seats),
        cmocka_unit_test(a_running_chain_is_foreseen_as_it_turns_out),
        cmocka_unit_test(scenes_follow_one_another_and_the_last_is_reported),
        cmocka_unit_test(a_slip_in_a_later_scene_is_found_before_the_first_begins),
        cmocka_unit_test(a_replay_is_cut_where_play_would_have_stopped),
        cmocka_unit_test(no_script_replay_or_save_runs_a_command_or_touches_a_file),
    };
    return RUN_TESTS(tests);
}
