/* Bots on the worker thread. CI runs this under ThreadSanitizer too. */
#include "support/support.h"

#include "ochige/seats.h"

enum { MOVES = 8, PATIENCE_SECONDS = 120 };

static void await_answer(Session *session)
{
    Watches watches = {};
    session_watch(session, &watches);
    assert_true(watches_wait(&watches, clock_now() + PATIENCE_SECONDS * SECOND));
    watches_free(&watches);
    session_poll(session);
}

static Digest bot_game(const Game *game, bool threaded)
{
    History match = match_of(game->name, 5, game->seats > 1 ? "p1=bot:2 p2=bot:3" : "p1=bot:2",
                             nullptr, nullptr);
    Seat *seats[SEATS_MAX];
    Session *session = session_of(&match, (SessionOptions){threaded, true, MOVES}, seats);
    while (!session_has_stopped(session)) {
        if (session_is_waiting(session))
            await_answer(session);
        session_advance(session, TICKS_PER_SECOND);
    }
    const Digest checksum = sim_checksum(session_sim(session));
    assert_true(sim_moves(session_sim(session)) >= MOVES);
    session_close(session);
    return checksum;
}

TEST(a_scripted_bot_game_is_the_same_with_the_thread_as_without)
{
    for (int i = 0; i < game_count(); i++)
        assert_true(bot_game(game_at(i), true) == bot_game(game_at(i), false));
}

static void play_a_move(Session *session, Seat *keyboard)
{
    keyboard_seat_tap(keyboard, (Action){game_verb_named(session_sim(session)->game, "drop"), 0});
    session_poll(session);
    assert_int_equal(sim_moves(session_sim(session)), 1);
}

static bool shows_hint(const Session *session)
{
    Scene scene;
    session_describe(session, &scene);
    return scene.hint != nullptr;
}

TEST(a_hint_can_be_overtaken_by_a_move_an_undo_or_the_end)
{
    for (int i = 0; i < game_count(); i++) {
        History match = match_of(game_at(i)->name, 5, "practice=on", nullptr, nullptr);
        Seat *seats[SEATS_MAX];
        match_await(&match, 0);
        Session *session = session_of(&match, (SessionOptions){.threaded = true}, seats);
        assert_null(session_ask_hint(session));
        play_a_move(session, seats[0]);
        assert_false(shows_hint(session));

        assert_null(session_jump(session, ENTRY_UNDO));
        assert_null(session_ask_hint(session));
        while (!shows_hint(session))
            await_answer(session);
        assert_true(session_sim(session)->assisted);
        play_a_move(session, seats[0]);
        session_close(session);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scripted_bot_game_is_the_same_with_the_thread_as_without),
        cmocka_unit_test(a_hint_can_be_overtaken_by_a_move_an_undo_or_the_end),
    };
    return RUN_TESTS(tests);
}
