/* Saves, scores, replays and settings, as a player meets them. */
#include "support/console.h"

#include <signal.h>

/* A ranked game that is over in a few drops. */
#define SHORT_GAME "pills --level 20 --speed hi --seed 35208"

static void press_at_random(Pty *pty, Random *random, int milliseconds)
{
    static const char *const KEYS[] = {"h", "l", "x", "j", " "};
    for (const Instant end = clock_now() + milliseconds * MILLISECOND; clock_now() < end;) {
        pty_send(pty, KEYS[random_below(random, COUNT_OF(KEYS))]);
        pty_pass(pty, 15);
    }
}

static void play_until_saved(Pty *pty, Random *random)
{
    while (run("", ARGS("resume", "--json")).status != 0)
        press_at_random(pty, random, 100);
}

TEST(a_game_hung_up_or_killed_at_any_moment_resumes)
{
    Random random = {1};
    for (int i = 0; i < game_count(); i++) {
        const char *record = scratch_path("record");
        Pty pty = {};
        fresh_home();
        pty_play(&pty, formatted("%s --record %s", game_at(i)->name, record), "? help");
        play_until_saved(&pty, &random);
        press_at_random(&pty, &random, random_below(&random, 200));
        pty_hang_up(&pty);
        pty_await_exit(&pty);
        pty_close(&pty);
        const char *at_hang_up = run_output("", ARGS("resume", "--json"));
        assert_string_equal(at_hang_up, run_output("", ARGS("replay", record, "--json")));

        pty_play(&pty, "resume", "? help");
        press_at_random(&pty, &random, random_below(&random, 300));
        pty_close(&pty);
        const Outcome killed = run("", ARGS("resume", game_at(i)->name, "--json"));
        assert_int_equal(killed.status, 0);
        assert_true(json_int(killed.out, "moves") >= json_int(at_hang_up, "moves"));
    }
}

static void start_and_make_a_move(Pty *pty)
{
    pty_play(pty, STILL_GAME " --pieces 'RB YY'", "░░");
    pty_send(pty, " ");
    pty_await_gone(pty, "░░");
    pty_await(pty, "░░");
}

TEST(a_kill_and_a_torn_line_lose_only_the_piece_in_hand)
{
    Pty pty = {};
    fresh_home();
    start_and_make_a_move(&pty);
    pty_send(&pty, "h");
    pty_await_shadow(&pty, SPAWN_COLUMN - TILE);
    pty_close(&pty);
    shell_output("for save in " SAVES "/*; do printf '99 p1 dr' >> $save; done");
    pty_play(&pty, "resume", "░░");
    pty_send(&pty, " q");
    pty_await_exit(&pty);
    assert_string_equal(json_field(shell_output("ochige replay " SAVES "/* --json"), "position"),
                        "...y-y.../R..r-b...");
    pty_close(&pty);
}

static void assert_told_why(Pty *pty, const char *reason)
{
    assert_int_equal(pty_await_exit(pty), 128 + SIGTERM);
    assert_holds(pty->transcript, reason);
    pty_close(pty);
}

TEST(resume_takes_a_game_over_and_the_first_terminal_is_told)
{
    Pty first = {};
    Pty second = {};
    fresh_home();
    start_and_make_a_move(&first);
    pty_send(&first, "h");
    pty_await_shadow(&first, SPAWN_COLUMN - TILE);
    first.silent = true;
    pty_play(&second, "resume", "░░");
    pty_await_shadow(&second, SPAWN_COLUMN - TILE);
    assert_told_why(&first, "taken over in another terminal");
    pty_close(&second);
}

TEST(the_menu_asks_before_it_takes_or_gives_up_a_game_in_use)
{
    static const char *const WAYS[][3] = {{"\r", "Take it over", "taken over"},
                                          {"g", "Give it up", "given up"}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Pty first = {};
        Pty second = {};
        fresh_home();
        start_and_make_a_move(&first);
        pty_play(&second, "", "Continue pills");
        pty_await(&second, "▸ pills ◂");
        pty_send(&second, formatted("k%s", WAYS[i][0]));
        pty_await(&second, WAYS[i][1]);
        pty_send(&second, "\r");
        pty_await(&second, "Continue pills");
        pty_send(&first, "h");
        pty_await_shadow(&first, SPAWN_COLUMN - TILE);

        first.silent = true;
        pty_send(&second, formatted("k%sy", WAYS[i][0]));
        assert_told_why(&first, WAYS[i][2]);
        pty_close(&second);
    }
}

TEST(a_damaged_save_is_passed_over_and_can_be_set_aside)
{
    Pty pty = {};
    fresh_home();
    run_script("drop", ARGS("tens", "--practice", "--record", scratch_path("sound")));
    shell_output(formatted("mkdir -p " SAVES "; cd " SAVES
                           "; cp %s tens.replay; touch -d yesterday tens.replay; "
                           "sed 's/p1 drop/p1 left/' tens.replay > newer-tens.replay",
                           scratch_path("sound")));
    const Outcome outcome = run("", ARGS("resume", "--json"));
    assert_string_equal(json_field(outcome.out, "moves"), "1");
    assert_holds(outcome.err, "newer-tens.replay: line");

    pty_play(&pty, "", "Continue one of 2 games");
    pty_send(&pty, "\r\r");
    pty_await(&pty, "Set it aside");
    pty_send(&pty, "yq");
    pty_await(&pty, "Continue tens");
    assert_string_equal(shell_output("ls " SAVES " | wc -l"), "2\n");
    pty_close(&pty);
}

TEST(continue_counts_and_reaches_every_save)
{
    Pty pty = {};
    fresh_home();
    run_script("drop", ARGS("tens", "--practice", "--record", scratch_path("one")));
    shell_output(formatted("mkdir -p " SAVES "; for n in $(seq 150); do cp %s " SAVES
                           "/$n-tens.replay; done",
                           scratch_path("one")));
    pty_play(&pty, "", "Continue one of 150 games");
    pty_send(&pty, "\rh");
    pty_await(&pty, "page 10 of 10");
    pty_close(&pty);
}

/* Plays a script, leaves the game among the saves, and has a live run store its result. */
static const char *score_line_of(const char *script, const char *const *arguments,
                                 const char *result)
{
    Pty pty = {};
    fresh_home();
    run_script(script, arguments);
    shell_output(formatted("mkdir -p " SAVES "; cp %s " SAVES "/%s.replay", scratch_path("game"),
                           arguments[0]));
    pty_play(&pty, "resume", result);
    pty_quit(&pty);
    return shell_output("tail -n 1 " DATA "/scores");
}

TEST(help_earns_no_rank_and_wipes_out_no_loss)
{
    const char *record = scratch_path("game");
    assert_holds(score_line_of("bot 2 drop*40", ARGS("tens", "--seed", "1", "--record", record),
                               "game over"),
                 " tens unranked lost ");
    assert_holds(
        score_line_of("drop*40", ARGS("tens", "--seed", "1", "--record", record), "game over"),
        " tens level=1 lost ");
    assert_holds(score_line_of("drop*3 hint drop*90",
                               ARGS("tens", "--seed", "1", "--p2", "bot:3", "--record", record),
                               "Abby wins"),
                 " tens against=bot:3 lost ");
}

TEST(the_command_printed_on_leaving_plays_the_same_game)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, STILL_GAME " --seed 3 --pieces 'RB YY'", "░░");
    pty_send(&pty, "q");
    pty_await_exit(&pty);
    assert_holds(pty.transcript,
                 "ochige pills --seed 3 --practice --position 'R.......' --pieces 'RB YY'");
    pty_close(&pty);
    pty_play(&pty, "gomoku --p2 human", "? help");
    pty_send(&pty, " q");
    pty_await_exit(&pty);
    assert_holds(pty.transcript, "gomoku, 1 move: ");
    pty_close(&pty);
}

TEST(a_new_game_leaves_the_old_one_and_giving_up_keeps_its_replay)
{
    Pty pty = {};
    fresh_home();
    start_and_make_a_move(&pty);
    pty_send(&pty, "pr");
    pty_await_gone(&pty, "░░");
    pty_await(&pty, "░░");
    pty_send(&pty, "hpmk");
    pty_await(&pty, "Continue one of 2 games");
    pty_send(&pty, "\rg");
    pty_await(&pty, "unfinished games");
    pty_send(&pty, "qq");
    assert_int_equal(pty_await_exit(&pty), 0);
    assert_string_equal(shell_output("ls " SAVES " | wc -l; ls " DATA "/replays | wc -l"),
                        "1\n1\n");
    pty_close(&pty);
}

TEST(twenty_games_ending_at_once_record_twenty_scores)
{
    enum { PLAYERS = 20 };
    Pty ptys[PLAYERS] = {{}};
    fresh_home();
    for (int i = 0; i < PLAYERS; i++)
        pty_play(&ptys[i], SHORT_GAME, "viruses");
    for (int playing = PLAYERS; playing > 0;) {
        playing = 0;
        for (Pty *pty = ptys; pty < ptys + PLAYERS; pty++) {
            pty_read(pty, 1);
            if (strstr(pty_screen(pty), "game over"))
                continue;
            pty_send(pty, " ");
            playing++;
        }
    }
    /* A result and its rank are shown before they are written. */
    for (int i = 0; i < PLAYERS; i++)
        pty_await(&ptys[i], "rank");
    for (Pty *pty = ptys; pty < ptys + PLAYERS; pty++)
        pty_await_idle(pty);
    assert_string_equal(shell_output("grep -c ' lost ' " DATA "/scores"), "20\n");
    assert_string_equal(shell_output("ls " DATA "/replays | wc -l; ls " SAVES " | wc -l"),
                        "20\n0\n");
    assert_holds(shell_output("ochige scores"), "pills: level 20, speed hi");
    for (int i = 0; i < PLAYERS; i++)
        pty_close(&ptys[i]);
}

TEST(play_goes_on_when_nothing_can_be_saved)
{
    static const char *const TROUBLES[] = {"unset HOME", "HOME=/dev/null", "ulimit -f 0"};
    for (int i = 0; i < COUNT_OF(TROUBLES); i++) {
        Pty pty = {};
        fresh_home();
        pty_start(&pty, USUAL_SIZE, formatted("%s; exec ochige " STILL_GAME, TROUBLES[i]));
        pty_await(&pty, "░░");
        pty_send(&pty, " ");
        pty_await(&pty, "cannot save");
        pty_send(&pty, "q");
        assert_int_equal(pty_await_exit(&pty), 0);
        assert_refused(run("", ARGS("resume", "--json")), 1, "no unfinished game");
        pty_close(&pty);
    }
}

TEST(damaged_and_newer_files_are_named_and_left_alone)
{
    Pty pty = {};
    fresh_home();
    shell_output("mkdir -p " SAVES " " DATA "; echo 'ochige replay 2' > " SAVES "/pills.replay; "
                 "printf 'ochige scores 2\\nnonsense\\n' > " DATA "/scores");
    pty_start(&pty, USUAL_SIZE, "exec ochige resume");
    assert_int_equal(pty_await_exit(&pty), 1);
    assert_holds(pty.transcript,
                 "pills.replay: line 1: version 2 of the file format needs a newer");
    pty_close(&pty);
    assert_refused(run("", ARGS("scores")), 1, "scores: line 1: version 2");
    pty_play(&pty, "pills --position '...RR...' --pieces RR --rounds 1", "░░");
    pty_send(&pty, "ll ");
    pty_await(&pty, "cannot save");
    assert_string_equal(shell_output("cat " SAVES "/pills.replay " DATA "/scores"),
                        "ochige replay 2\nochige scores 2\nnonsense\n");
    pty_close(&pty);
}

TEST(the_settings_screen_keeps_what_the_player_wrote)
{
    Pty pty = {};
    fresh_home();
    shell_output(
        "mkdir -p $HOME/.config/ochige; printf '# mine\\r\\n[Settings]\\r\\n  Theme = dark ; "
        "why\\r\\n\\r\\n[keys]\\r\\ndrop = d' > " CONFIG);
    pty_play(&pty, "", "Settings");
    pty_send(&pty, "hh\rljjlkkk\r\r;qqq");
    assert_int_equal(pty_await_exit(&pty), 0);
    assert_string_equal(shell_output("cat " CONFIG),
                        "# mine\r\n[Settings]\r\ntheme = light ; why\r\nshadow = off\r\n\r\n"
                        "[keys]\r\ndrop = d\r\nleft = Semicolon\r\n");
    assert_string_equal(
        json_field(
            shell_output(
                "printf ';d' | ochige pills --position '' --pieces RB --json --config " CONFIG),
            "position"),
        "..r-b....");
    pty_close(&pty);
}

TEST(the_viewer_seeks_both_ways_and_can_be_taken_over)
{
    const char *record = scratch_path("viewed");
    Pty pty = {};
    fresh_home();
    run_script("left drop wait 2s right*2 wait 1s",
               ARGS("pills", "--position", "R.......", "--pieces", "RB YY", "--record", record));
    pty_play(&pty, formatted("replay %s", record), "take over");
    pty_send(&pty, " \033[F");
    pty_await(&pty, "0:03/0:03 paused");
    pty_send(&pty, "\033[H>");
    pty_await(&pty, "0:00/0:03 paused");
    pty_send(&pty, "t");
    pty_await(&pty, "░░");
    pty_send(&pty, "q");
    pty_await_exit(&pty);
    assert_holds(pty.transcript, "position: R.r-b....");
    assert_string_equal(json_field(shell_output("ochige resume --json"), "piece"), "YY");
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_hung_up_or_killed_at_any_moment_resumes),
        cmocka_unit_test(a_kill_and_a_torn_line_lose_only_the_piece_in_hand),
        cmocka_unit_test(resume_takes_a_game_over_and_the_first_terminal_is_told),
        cmocka_unit_test(the_menu_asks_before_it_takes_or_gives_up_a_game_in_use),
        cmocka_unit_test(a_damaged_save_is_passed_over_and_can_be_set_aside),
        cmocka_unit_test(continue_counts_and_reaches_every_save),
        cmocka_unit_test(help_earns_no_rank_and_wipes_out_no_loss),
        cmocka_unit_test(the_command_printed_on_leaving_plays_the_same_game),
        cmocka_unit_test(a_new_game_leaves_the_old_one_and_giving_up_keeps_its_replay),
        cmocka_unit_test(twenty_games_ending_at_once_record_twenty_scores),
        cmocka_unit_test(play_goes_on_when_nothing_can_be_saved),
        cmocka_unit_test(damaged_and_newer_files_are_named_and_left_alone),
        cmocka_unit_test(the_settings_screen_keeps_what_the_player_wrote),
        cmocka_unit_test(the_viewer_seeks_both_ways_and_can_be_taken_over),
    };
    return RUN_TESTS(tests);
}
