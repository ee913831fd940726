/* Two players and a watcher, each the real program on a terminal of its own. */
#include "support/console.h"

#include <signal.h>
#include <unistd.h>

/* Stands in for ssh: it drops the host's name, and runs the rest here. */
#define OVER_SSH "OCHIGE_SSH='sh -c '\\''echo motd; shift; exec \"$@\"'\\'' ssh' exec ochige "

static void put_stone(Pty *mover, Pty *other, const char *keys, const char *point)
{
    pty_send(mover, formatted("%s ", keys));
    pty_await_beside(other, mover, point);
    pty_await_idle(mover);
    pty_await_idle(other);
}

/* One that was stopped has yet to show that it missed the other, so it must catch up. */
static void await_reunion(Pty *one, Pty *two)
{
    pty_await_gone(two, "is missing");
    pty_await_idle(two);
    pty_await_idle(one);
    pty_await_gone(one, "is missing");
}

static void resign(Pty *loser, Pty *winner)
{
    /* A stall of the machine may have paused the match already. */
    if (!strstr(pty_screen(loser), "Resign"))
        pty_send(loser, "p");
    pty_await_beside(loser, winner, "Resign");
    pty_send(loser, "rr");
    pty_await_beside(winner, loser, "you win");
    pty_await_beside(loser, winner, "resigned");
}

static const char *report_of_replay(const char *path)
{
    return run_output("", ARGS("replay", path, "--json"));
}

TEST(a_match_over_a_relay_is_watched_and_leaves_one_replay)
{
    Pty ann = {};
    Pty bob = {};
    Pty cy = {};
    const char *first = scratch_path("ann.replay");
    const char *second = scratch_path("bob.replay");
    fresh_home();
    pty_play(&ann,
             formatted("gomoku --p2 friend --player ann --record %s --config %s", first,
                       scratch_file("open.ini", "[settings]\nwatchable = on\n")),
             "Waiting for a friend");
    assert_holds(run_output("", ARGS("who", "--json")),
                 "{\"players\":[{\"name\":\"ann\",\"game\":\"gomoku\",\"waiting\":true,");
    pty_start(&bob, USUAL_SIZE,
              formatted(OVER_SSH "join --host far --player bob --record %s", second));
    pty_await(&bob, "ann");
    pty_await(&ann, "bob");
    put_stone(&ann, &bob, "\033[A", "h9");
    pty_play(&cy, "watch ann", "h9");
    pty_send(&cy, "?");
    pty_await(&cy, "how to play gomoku");
    put_stone(&bob, &ann, "\033[C", "i9");
    pty_send(&cy, " ");
    pty_await(&cy, "i9");
    pty_await_idle(&cy);
    pty_send(&ann, "u");
    pty_await(&bob, "ann asks for an undo");
    pty_send(&bob, "u");
    pty_await_gone(&cy, "i9");
    resign(&bob, &ann);
    pty_await(&cy, "ann wins");
    pty_await(&bob, "Study");
    pty_send(&bob, "y");
    pty_await(&bob, "main line");
    pty_send(&bob, "q");
    pty_await(&bob, "Rematch");
    pty_quit(&bob);
    pty_await(&ann, "bob has left");
    pty_quit(&ann);
    pty_quit(&cy);
    assert_string_equal(file_content(first), file_content(second));
    assert_string_equal(json_field(json_seat(report_of_replay(first), 1), "name"), "bob");
    assert_holds(run_output("", ARGS("scores", "--player", "ann")), "gomoku against bob: won 1");
}

TEST(a_match_goes_on_after_a_kill_and_after_both_have_left)
{
    Pty one = {};
    Pty two = {};
    fresh_home();
    pty_play(&one, "gomoku --p2 friend", "Waiting for a friend");
    pty_play(&two, "join", "-2");
    pty_await(&one, "-2");
    put_stone(&one, &two, "\033[A", "h9");
    pty_close(&two);
    pty_await(&one, "-2 is missing");
    pty_play(&two, "resume", "h9");
    await_reunion(&one, &two);
    put_stone(&two, &one, "\033[C", "i9");
    pty_quit(&one);
    pty_await(&two, "is missing");
    pty_quit(&two);
    pty_play(&one, "join", "is missing");
    pty_play(&two, "join", "i9");
    await_reunion(&one, &two);
    kill(one.pid, SIGSTOP);
    pty_quit(&two);
    pty_play(&two, "resume", "is missing");
    pty_await_read(&two);
    kill(one.pid, SIGCONT);
    await_reunion(&one, &two);
    resign(&one, &two);
    pty_quit(&one);
    pty_quit(&two);
    assert_refused(run("", ARGS("resume")), 1, "no unfinished game");
}

TEST(a_stopped_player_is_named_and_the_match_counts_in_again)
{
    Pty ann = {};
    Pty bob = {};
    fresh_home();
    pty_play(&ann, "--player ann", "Friends");
    pty_click_on(&ann, "Friends");
    pty_click_on(&ann, "Open a table");
    pty_await(&ann, "Waiting for a friend");
    pty_play(&bob, "--player bob", "Friends");
    pty_click_on(&bob, "Friends");
    pty_click_on(&bob, "seat free");
    pty_await_gone(&bob, "seat free");
    pty_await(&bob, "Sit down");
    pty_send(&bob, "\r");
    pty_await_beside(&ann, &bob, "You are ann");
    pty_await_beside(&bob, &ann, "You are bob");
    kill(bob.pid, SIGSTOP);
    pty_await_beside(&ann, &bob, "bob is missing");
    kill(bob.pid, SIGCONT);
    pty_await_beside(&bob, &ann, "Go on");
    pty_await_beside(&ann, &bob, "bob has paused");
    resign(&ann, &bob);
    pty_send(&ann, "r");
    pty_await_beside(&bob, &ann, "ann would like a rematch");
    pty_send(&bob, "r");
    pty_await_beside(&ann, &bob, "You are ann");
    pty_await_beside(&bob, &ann, "You are bob");
    pty_close(&ann);
    pty_close(&bob);
}

TEST(a_solo_game_is_private_unless_its_player_says_otherwise)
{
    Pty player = {};
    Pty watcher = {};
    fresh_home();
    pty_play(&player, STILL_GAME " --player ann", "pills");
    assert_string_equal(run_output("", ARGS("who", "--json")), "{\"players\":[]}\n");
    pty_play(&watcher, "watch ann", "does not let others watch");
    assert_int_equal(pty_await_exit(&watcher), 1);
    pty_close(&watcher);
    pty_close(&player);
}

TEST(a_watcher_who_names_nobody_is_offered_someone_to_watch)
{
    Pty players[2] = {};
    Pty watcher = {};
    const char *config = scratch_file("open.ini", "[settings]\nwatchable = on\n");
    fresh_home();
    for (int i = 0; i < COUNT_OF(players); i++) {
        pty_play(&players[i], formatted(STILL_GAME " --player p%d --config %s", i, config), "░░");
        pty_await_idle(&players[i]);
    }
    pty_play(&watcher, "watch", "Watch their games.");
    pty_send(&watcher, "\r");
    pty_await(&watcher, "watching p");
    pty_close(&watcher);
    for (int i = 0; i < COUNT_OF(players); i++)
        pty_close(&players[i]);
}

TEST(a_match_that_was_taken_over_for_practice_is_not_one_to_join)
{
    History match = match_of("gomoku", 1, "p2=friend", nullptr, nullptr);
    Pty pty = {};
    match_play(&match, 0, "h8");
    const char *record = scratch_file("match.replay", replay_text(&match));
    history_free(&match);
    fresh_home();
    pty_play(&pty, formatted("replay %s", record), "take over");
    pty_send(&pty, "t");
    pty_await(&pty, "undo");
    pty_send(&pty, "l ");
    pty_quit(&pty);
    assert_holds(shell_output("cat " SAVES "/*.replay"), "p2 friend");
    pty_play(&pty, "join", "nobody has a table open");
    assert_int_equal(pty_await_exit(&pty), 1);
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_over_a_relay_is_watched_and_leaves_one_replay),
        cmocka_unit_test(a_match_goes_on_after_a_kill_and_after_both_have_left),
        cmocka_unit_test(a_stopped_player_is_named_and_the_match_counts_in_again),
        cmocka_unit_test(a_solo_game_is_private_unless_its_player_says_otherwise),
        cmocka_unit_test(a_watcher_who_names_nobody_is_offered_someone_to_watch),
        cmocka_unit_test(a_match_that_was_taken_over_for_practice_is_not_one_to_join),
    };
    return RUN_TESTS(tests);
}
