/* The keyboard's and the script's seats, through a session. */
#include "support/support.h"

#include "ochige/seats.h"

static int actions_of(const Session *session, int seat, const char *verb)
{
    const History *match = session_history(session);
    int count = 0;
    for (const Entry *entry = match->log.entries; entry < match->log.entries + match->log.count;
         entry++)
        count += entry->kind == ENTRY_ACTION && entry->seat == seat &&
                 entry->action.verb == game_verb_named(match->sim.game, verb);
    return count;
}

static void hold(const Session *session, Seat *seat, int code, const char *name)
{
    const Game *game = session_sim(session)->game;
    const int verb = game_verb_named(game, name);
    keyboard_seat_hold(seat, code, (Action){verb, 0}, game->verbs[verb].kind);
}

TEST(the_later_of_two_held_directions_repeats_and_two_players_do_not_block_each_other)
{
    History match = match_of("pills", 1, "p2=human practice=on", nullptr, nullptr);
    const Repeat repeat = match.sim.game->repeat;
    Seat *seats[SEATS_MAX];
    match_await(&match, 0);
    Session *session = session_of(&match, (SessionOptions){}, seats);
    hold(session, seats[0], 'a', "left");
    hold(session, seats[1], 'l', "right");
    session_advance(session, repeat.delay - 1);
    assert_int_equal(session_history(session)->log.count, 0);
    session_advance(session, 1);
    assert_int_equal(actions_of(session, 0, "left"), 1);
    assert_int_equal(actions_of(session, 1, "right"), 1);

    keyboard_seat_release(seats[1], 'l');
    hold(session, seats[0], 'd', "right");
    session_advance(session, repeat.delay);
    assert_int_equal(actions_of(session, 0, "left"), 1);
    assert_int_equal(actions_of(session, 0, "right"), 1);
    keyboard_seat_release(seats[0], 'd');
    assert_int_equal(session_until_change(session), repeat.interval);
    keyboard_seat_release(seats[0], 'a');
    assert_int_equal(session_until_change(session), NEVER);
    session_close(session);
}

TEST(a_key_held_down_sinks_only_the_piece_that_it_was_pressed_for)
{
    History match = match_of("blobs", 1, "practice=on", nullptr, nullptr);
    Seat *seats[SEATS_MAX];
    match_await(&match, 0);
    Session *session = session_of(&match, (SessionOptions){}, seats);
    hold(session, seats[0], 'j', "down");
    session_advance(session, 20 * TICKS_PER_SECOND);
    assert_int_equal(sim_moves(session_sim(session)), 1);
    session_close(session);
}

TEST(a_script_seat_plays_its_actions_and_says_when_it_has_no_more)
{
    History match = match_of("pills", 1, "practice=on", "R.......", "RB");
    Seat *const seats[SEATS_MAX] = {script_seat_open("right*2 drop", 10)};
    Session *session = session_open(&match, seats, (SessionOptions){});
    session_advance(session, 10 * TICKS_PER_SECOND);
    assert_string_equal(match_position(session_history(session), 0), "R....r-b.");
    assert_true(script_seat_has_run_out(seats[0]));
    session_close(session);
}

TEST(the_cursor_is_not_logged)
{
    const char *record = scratch_path("record");
    run_script("left*3 up drop", ARGS("gomoku", "--p2", "human", "--record", record));
    assert_holds(file_content(record), "black\n0 p1 play 180\n0 check ");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_later_of_two_held_directions_repeats_and_two_players_do_not_block_each_other),
        cmocka_unit_test(a_key_held_down_sinks_only_the_piece_that_it_was_pressed_for),
        cmocka_unit_test(a_script_seat_plays_its_actions_and_says_when_it_has_no_more),
        cmocka_unit_test(the_cursor_is_not_logged),
    };
    return RUN_TESTS(tests);
}
