/* Keys and the mouse as terminals really send them, and what a move costs. */
#include "support/console.h"

TEST(an_arrow_split_in_transit_is_one_key)
{
    Pty pty = {0};
    pty_play(&pty, STILL_GAME, "░░");
    pty_send(&pty, "\033[");
    pty_pass(&pty, 200);
    pty_send(&pty, "D");
    pty_await_shadow(&pty, SPAWN_COLUMN - TILE);
    pty_send(&pty, "\033");
    pty_await(&pty, "paused");
    pty_close(&pty);
}

TEST(pasted_text_and_over_long_sequences_are_not_keys)
{
    Pty pty = {0};
    pty_play(&pty, STILL_GAME, "░░");
    pty_send(&pty, "\033[200~hhh q\033[201~\033[");
    for (int i = 0; i < 200; i++)
        pty_send(&pty, "1;");
    pty_send(&pty, "1D\033]11;rgb:q hh\007l");
    pty_await_shadow(&pty, SPAWN_COLUMN + TILE);
    pty_close(&pty);
}

TEST(a_burst_of_drops_is_one_drop)
{
    Pty pty = {0};
    fresh_home();
    pty_play(&pty, "gomoku --p2 human", "? help");
    pty_send(&pty, " l l q");
    pty_await_exit(&pty);
    assert_string_equal(json_field(run("", ARGS("resume", "--json")).out, "position"), "h8");
    pty_close(&pty);
}

TEST(a_held_key_slides_on_through_a_turn_until_it_is_let_go)
{
    Pty pty = {.holds_keys = true};
    pty_play(&pty, STILL_GAME, "░░");
    assert_holds(pty.transcript, "\033[>11u");
    pty_send(&pty, "\033[1;1:1D\033[120u\033[120;1:3u");
    pty_await_shadow(&pty, SPAWN_COLUMN - 3 * TILE);
    pty_send(&pty, "\033[1;1:3D\033[108;129u\033[108;129:3u");
    pty_await_shadow(&pty, SPAWN_COLUMN - 2 * TILE);
    pty_pass(&pty, 400);
    assert_int_equal(pty_shadow_column(&pty), SPAWN_COLUMN - 2 * TILE);
    pty_send(&pty, "\033[47:63;2u");
    pty_await(&pty, "how to play");
    pty_send(&pty, "\033[99;5u");
    pty_await_exit(&pty);
    assert_left_clean(&pty);
    pty_close(&pty);
}

static void click_on(Pty *pty, const char *text)
{
    pty_await(pty, text);
    const Point cell = pty_find(pty, text);
    pty_send(pty, formatted("\033[<0;%d;%dM", cell.x + 1, cell.y + 1));
}

TEST(the_mouse_works_in_menus)
{
    Pty pty = {0};
    fresh_home();
    pty_play(&pty, "", "Settings");
    click_on(&pty, "pills ");
    click_on(&pty, "speed");
    pty_await(&pty, "med");
    click_on(&pty, "Play");
    pty_await(&pty, "score");
    pty_close(&pty);
}

TEST(a_move_is_one_write)
{
    enum { MOVES = 6 };
    Pty pty = {.silent = true};
    pty_play(&pty, STILL_GAME, "░░");
    pty_pass(&pty, 100);
    const long before = process_count(pty.pid, "io", "syscw");
    for (int move = 0; move < MOVES; move++) {
        pty_send(&pty, move % 2 ? "l" : "h");
        pty_await_shadow(&pty, move % 2 ? SPAWN_COLUMN : SPAWN_COLUMN - TILE);
    }
    pty_pass(&pty, 100);
    assert_int_equal(process_count(pty.pid, "io", "syscw") - before, MOVES);
    pty_close(&pty);
}

static void assert_asleep(Pty *pty)
{
    while (pty_pass(pty, 200) > 0)
        continue;
    const long before = process_count(pty->pid, "status", "voluntary_ctxt_switches");
    assert_int_equal(pty_pass(pty, 700), 0);
    assert_int_equal(process_count(pty->pid, "status", "voluntary_ctxt_switches"), before);
}

TEST(the_menu_and_the_pause_cost_nothing)
{
    Pty pty = {0};
    fresh_home();
    pty_play(&pty, "", "Settings");
    assert_asleep(&pty);
    pty_send(&pty, "\r\rp");
    pty_await(&pty, "paused");
    assert_asleep(&pty);
    pty_close(&pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrow_split_in_transit_is_one_key),
        cmocka_unit_test(pasted_text_and_over_long_sequences_are_not_keys),
        cmocka_unit_test(a_burst_of_drops_is_one_drop),
        cmocka_unit_test(a_held_key_slides_on_through_a_turn_until_it_is_let_go),
        cmocka_unit_test(the_mouse_works_in_menus),
        cmocka_unit_test(a_move_is_one_write),
        cmocka_unit_test(the_menu_and_the_pause_cost_nothing),
    };
    return RUN_TESTS(tests);
}
