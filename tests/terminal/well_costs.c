/* What drawing a well costs on the wire. */
#include "support/console.h"

/* One move each way. Many more would earn a ping, which is a write of its own. */
enum { MOVES = 2, SIDEWAYS_BYTES_MOST = 140 };

/* The most bytes that a sideways move took. Each took one write, and then the program slept. */
static size_t dearest_move(Size size, const char *arguments, const char *first_keys)
{
    Pty pty = {.silent = true};
    size_t most = 0;
    pty_start(&pty, size, formatted("exec ochige %s --practice", arguments));
    pty_await(&pty, "? help");
    pty_await_idle(&pty);
    pty_send(&pty, first_keys);
    pty_await_idle(&pty);
    for (int move = 0; move < MOVES; move++) {
        const long writes = process_count(pty.pid, "io", "syscw");
        const size_t before = pty.length;
        pty_send(&pty, move % 2 ? "l" : "h");
        pty_await_idle(&pty);
        const size_t bytes = pty.length - before;
        assert_true(bytes > 0);
        assert_int_equal(process_count(pty.pid, "io", "syscw") - writes, 1);
        most = bytes > most ? bytes : most;
    }
    pty_close(&pty);
    return most;
}

/* It costs most when its shadow moves to other rows as well. */
TEST(a_capsule_of_two_colours_moves_sideways_within_its_budget)
{
    static const char *const TURNS[] = {"", "x", "z"};
    static const char *const BOTTLES[] = {"R.......", "..Y...../..B...../..R...../..Y....."};
    for (int i = 0; i < COUNT_OF(TURNS) * COUNT_OF(BOTTLES); i++) {
        const char *game =
            formatted("pills --position %s --pieces RY", BOTTLES[i / COUNT_OF(TURNS)]);
        assert_in_range(dearest_move(USUAL_SIZE, game, TURNS[i % COUNT_OF(TURNS)]), 1,
                        SIDEWAYS_BYTES_MOST);
    }
}

TEST(large_tiles_move_in_one_write_too_and_rest_without_waking)
{
    static const char *const GAMES[] = {"pills", "blobs", "tens"};
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        assert_in_range(dearest_move((Size){120, 36}, formatted("%s --seed 7", GAMES[i]), ""), 1,
                        1200);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capsule_of_two_colours_moves_sideways_within_its_budget),
        cmocka_unit_test(large_tiles_move_in_one_write_too_and_rest_without_waking),
    };
    return RUN_TESTS(tests);
}
