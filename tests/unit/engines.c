/* Outside programs in a seat. */
#include "support/console.h"

#include "ochige/seats.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum { GENEROUS_MILLISECONDS = 20000 };

static Outcome play_against(const char *game, const char *command, const char *script)
{
    return run(script, ARGS(game, "--seed", "1", "--p2", formatted("engine:%s", command),
                            "--script", "-", "--json"));
}

/* A Gomocup engine that notes what it is told, and gives these answers in turn. */
static const char *gomocup_engine(const char *answers)
{
    return formatted("set -- %s; tee %s | while read -r word rest; do case $word in "
                     "START) echo MESSAGE hello; printf 'OK\\r\\n' ;; BEGIN | TURN | DONE | PLAY) "
                     "echo \"$1\"; shift ;; esac; done",
                     answers, scratch_path("told"));
}

/* The engine and all that it starts hold this FIFO open, so its end shows that they have gone. */
static int open_witness(const char *name)
{
    assert_int_equal(mkfifo(scratch_path(name), S_IRUSR | S_IWUSR), 0);
    return open(scratch_path(name), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

static const char *witnessed(const char *name, const char *command)
{
    return formatted("exec 7>%s; trap \"\" HUP INT TERM; sleep 600 >/dev/null & echo >&7; %s",
                     scratch_path(name), command);
}

static void await_witness(int witness, ssize_t bytes)
{
    assert_true(file_is_ready(witness, GENEROUS_MILLISECONDS));
    assert_int_equal(read(witness, &(char){}, 1), bytes);
}

static void await_and_advance(Session *session, const Seat *engine)
{
    Watches watches = {};
    while (engine->kind->is_thinking(engine)) {
        watches_clear(&watches);
        session_watch(session, &watches);
        watches_wait(&watches, NO_DEADLINE);
        session_poll(session);
    }
    session_advance(session, 1);
    watches_free(&watches);
}

TEST(the_example_bot_plays_and_its_game_replays)
{
    const char *record = scratch_path("bot.replay");
    const char *json = run_script("", ARGS("blobs", "--seed", "1", "--moves", "40", "--record",
                                           record, "--p1", "engine:python3 src/demos/bot.py"));
    assert_string_equal(json_field(json, "name"), "engine");
    assert_string_equal(json_field(json, "moves"), "40");
    assert_true(json_int(json, "best_chain_score") >= 40);
    assert_string_equal(run_output("", ARGS("replay", record, "--json")), json);
    json = run_script("", ARGS("pills", "--seed", "1", "--moves", "12", "--p1",
                               "engine:python3 src/demos/bot.py", "--p2",
                               "engine:python3 src/demos/bot.py"));
    assert_string_equal(json_field(json_seat(json, 0), "position"),
                        json_field(json_seat(json, 1), "position"));
}

TEST(an_engine_is_not_told_what_a_player_cannot_see)
{
    const char *told = scratch_path("told");
    run("",
        ARGS("blobs", "--puzzle", "1", "--json", "--p1", formatted("engine:head -n 1 >%s", told)));
    const char *json = file_content(told);
    assert_int_equal(strncmp(json, "{\"seat\":1,", strlen("{\"seat\":1,")), 0);
    assert_holds(json, "\"goal\"");
    assert_holds(json, "\"legal\":[\"1U\"");
    assert_null(strstr(json, "seed"));
    assert_null(strstr(json, "digest"));
    assert_null(strstr(json, "solution"));
}

TEST(game_time_stops_for_an_engine_in_a_scripted_run)
{
    const char *quick = play_against("tens", "yes 1U", "wait 3s").out;
    assert_string_equal(
        play_against("tens", "while read -r x; do sleep 0.05; printf '\\r\\n \"1u\" \\r\\n'; done",
                     "wait 3s")
            .out,
        quick);
    assert_string_not_equal(json_field(json_seat(quick, 1), "moves"), "0");
}

TEST(an_engine_that_misbehaves_loses_by_name)
{
    static const char *const CASES[][4] = {
        {"blobs", "exit 3", "died", "status 3"},
        {"blobs", "no-such-engine 2>/dev/null", "died", "not found"},
        {"blobs", "echo 1U", "died", "without answering"},
        {"blobs", "yes 9U", "illegal", "the columns are 1 to 6"},
        {"pills", "printf '\\033[2Jhello\\n'; cat", "illegal", "'?[2Jhello' is not a move"},
        {"tens", "tr '\\0' x </dev/zero", "illegal", "64 KiB"},
        {"tens", "yes ''", "illegal", "million lines"},
        {"gomoku", "echo ERROR too large; cat", "illegal", "ERROR too large"},
        {"gomoku", "echo OK; yes 7,7", "illegal", "h8"},
        {"gomoku", "echo OK; yes 15,0", "illegal", "a point on the board"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Outcome outcome = play_against(CASES[i][0], CASES[i][1], "drop wait 9s");
        assert_string_equal(json_field(json_seat(outcome.out, 0), "result"), "won");
        assert_string_equal(json_field(json_seat(outcome.out, 1), "forfeit"), CASES[i][2]);
        assert_refused(outcome, 0, CASES[i][3]);
    }
}

TEST(which_of_two_engines_is_quicker_changes_nothing)
{
    static const char SLOW[] = "engine:sleep 0.1";
    assert_string_equal(
        run_output("", ARGS("tens", "--seed", "1", "--p1", SLOW, "--p2", "engine:true", "--json")),
        run_output("", ARGS("tens", "--seed", "1", "--p1", "engine:true", "--p2", SLOW, "--json")));
}

/* In live play the clock runs on, and the first pair locks before its answer comes. */
TEST(an_answer_for_a_piece_that_has_locked_is_passed_over)
{
    const char *go = scratch_path("go");
    History match = match_of("blobs", 1, "p1=engine", nullptr, "RG BY");
    const EngineOptions options = {
        formatted("cat %s; read -r x; read -r x; echo 6U; cat >/dev/null", go), 20 * SECOND,
        .complaint = &(Fault){""}};
    assert_int_equal(mkfifo(go, S_IRUSR | S_IWUSR), 0);
    Seat *const seats[SEATS_MAX] = {engine_seat_open(match.sim.game, options)};
    Session *session = session_open(&match, seats, (SessionOptions){});
    while (sim_moves(session_sim(session)) < 1)
        session_advance(session, 1);
    shell_output(formatted("echo 1U >%s", go));
    while (sim_moves(session_sim(session)) < 2)
        await_and_advance(session, seats[0]);
    assert_string_equal(match_position(session_history(session), 0), "..G..Y/..R..B");
    session_close(session);
}

TEST(a_silent_engine_loses_and_is_not_left_running)
{
    const int witness = open_witness("silent");
    History match = match_of("fruit", 1, "p1=engine", nullptr, nullptr);
    Fault complaint;
    const EngineOptions options = {witnessed("silent", "sleep 600"), SECOND / 4,
                                   .complaint = &complaint};
    Seat *const seats[SEATS_MAX] = {engine_seat_open(match.sim.game, options)};
    Session *session = session_open(&match, seats, (SessionOptions){.waits_for_bots = true});
    await_witness(witness, 1);
    while (!session_has_stopped(session))
        await_and_advance(session, seats[0]);
    assert_int_equal(session_sim(session)->forfeit.reason, FORFEIT_SILENT);
    assert_holds(complaint.message, "the engine in seat 1 lost: it gave no move");
    await_witness(witness, 0);
    session_close(session);
    close(witness);
}

TEST(no_end_of_the_program_leaves_an_engine_running)
{
    static const int SIGNALS[] = {SIGKILL, SIGTERM, SIGHUP, 0};
    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        const char *name = formatted("witness%d", i);
        const int witness = open_witness(name);
        Pty pty = {};
        pty_exec(&pty, USUAL_SIZE,
                 ARGS(program_path(), "blobs", "--p2",
                      formatted("engine:%s", witnessed(name, "sleep 600"))));
        await_witness(witness, 1);
        pty_await(&pty, "engine");
        if (SIGNALS[i])
            kill(pty.pid, SIGNALS[i]);
        else
            pty_send(&pty, "q");
        pty_await_exit(&pty);
        await_witness(witness, 0);
        pty_close(&pty);
        close(witness);
    }
}

TEST(gomoku_is_spoken_in_the_gomocup_protocol)
{
    const Outcome outcome =
        play_against("gomoku", gomocup_engine("0,0 'SUGGEST 1,0' 1,0 2,0"), "h8 h9 undo j9");
    assert_string_equal(json_field(outcome.out, "position"), "h8a15j9c15");
    assert_string_equal(file_content(scratch_path("told")),
                        "START 15\nINFO timeout_turn 1000\nINFO timeout_match 0\nINFO rule 0\n"
                        "TURN 7,7\nTURN 7,6\nPLAY 1,0\nBOARD\n7,7,2\n0,0,1\n9,6,2\nDONE\nEND\n");
}

static const char *swap2_with(const char *seat, const char *answers, const char *script)
{
    return run_script(script, ARGS("gomoku", "--swap2", "--p2", "human", seat,
                                   formatted("engine:%s", gomocup_engine(answers))));
}

TEST(an_engine_plays_each_part_of_swap2)
{
    const char *json = swap2_with("--p1", "'7,7 8,7 9,9' 0,0", "white a1");
    assert_string_equal(json_field(json, "position"), "h8i8j6a1a15");
    json = swap2_with("--p2", "SWAP 0,0", "h8 i8 j6 a1");
    assert_string_equal(json_field(json, "position"), "h8i8j6a1a15");
    assert_holds(file_content(scratch_path("told")),
                 "SWAP2BOARD\n7,7\n8,7\n9,9\nDONE\nBOARD\n7,7,1\n");
    json = swap2_with("--p2", "0,0", "h8 i8 j6");
    assert_string_equal(json_field(json, "position"), "h8i8j6a15");
    json = swap2_with("--p2", "'0,0 1,0'", "h8 i8 j6");
    assert_string_equal(json_field(json, "position"), "h8i8j6a15b15");
    assert_string_equal(json_field(json, "choosing"), "true");
}

TEST(our_own_brain_can_be_the_engine)
{
    const char *json = shell_output(
        "ochige gomoku --position h8a1h9a3h10a5h11a7 --p1 'engine:ochige brain' --json");
    assert_string_equal(json_field(json, "result"), "won");
    assert_null(strstr(json, "forfeit"));
}

TEST(keys_do_not_wait_and_a_save_resumes_only_with_its_command)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "gomoku --p2 'engine:sleep 600'", "engine");
    pty_send(&pty, " p");
    pty_await(&pty, "aused");
    pty_send(&pty, "pq");
    assert_int_equal(pty_await_exit(&pty), 0);
    pty_close(&pty);
    assert_refused(run("", ARGS("resume")), 1, "ochige resume gomoku --p2 engine:COMMAND");
    assert_refused(run("", ARGS("resume", "--p1", "engine:true")), 1, "no engine in seat 1");
    assert_string_equal(json_field(run_output("", ARGS("resume", "--json")), "position"), "h8");
    const char *json =
        run_script("", ARGS("resume", "--p2", formatted("engine:%s", gomocup_engine("0,0"))));
    assert_string_equal(json_field(json, "position"), "h8a15");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_bot_plays_and_its_game_replays),
        cmocka_unit_test(an_engine_is_not_told_what_a_player_cannot_see),
        cmocka_unit_test(game_time_stops_for_an_engine_in_a_scripted_run),
        cmocka_unit_test(an_engine_that_misbehaves_loses_by_name),
        cmocka_unit_test(which_of_two_engines_is_quicker_changes_nothing),
        cmocka_unit_test(an_answer_for_a_piece_that_has_locked_is_passed_over),
        cmocka_unit_test(a_silent_engine_loses_and_is_not_left_running),
        cmocka_unit_test(no_end_of_the_program_leaves_an_engine_running),
        cmocka_unit_test(gomoku_is_spoken_in_the_gomocup_protocol),
        cmocka_unit_test(an_engine_plays_each_part_of_swap2),
        cmocka_unit_test(our_own_brain_can_be_the_engine),
        cmocka_unit_test(keys_do_not_wait_and_a_save_resumes_only_with_its_command),
    };
    return RUN_TESTS(tests);
}
