/* Keys and the mouse as terminals really send them, and what a move costs. */
#include "support/console.h"

#include <signal.h>

TEST(an_arrow_split_in_transit_is_one_key)
{
    Pty pty = {};
    pty_play(&pty, STILL_GAME, "░░");
    pty_await_idle(&pty); /* or a reply might be sent between the halves */
    pty_send(&pty, "\033[");
    pty_await_read(&pty);
    pty_send(&pty, "D");
    pty_await_shadow(&pty, SPAWN_COLUMN - TILE);
    pty_send(&pty, "\033");
    pty_await(&pty, "paused");
    pty_close(&pty);
}

TEST(an_input_method_still_moves_the_piece_and_is_asked_to_go)
{
    Pty pty = {};
    pty_play(&pty, STILL_GAME, "░░");
    pty_send(&pty, "ｌあ");
    pty_await(&pty, "input method");
    pty_await_shadow(&pty, SPAWN_COLUMN + TILE);
    pty_close(&pty);
}

TEST(pasted_text_and_over_long_sequences_are_not_keys)
{
    Pty pty = {};
    pty_play(&pty, STILL_GAME, "░░");
    pty_send(&pty, "\033[200~hhh q\033[201~\033[");
    for (int i = 0; i < 200; i++)
        pty_send(&pty, "1;");
    pty_send(&pty, "1D\033]11;rgb:q hh\007l");
    pty_await_idle(&pty);
    assert_int_equal(pty_shadow_column(&pty), SPAWN_COLUMN + TILE);
    pty_close(&pty);
}

static const char *position_after_burst(const char *game, const char *ready, const char *keys)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, game, ready);
    pty_send(&pty, keys);
    pty_await_exit(&pty);
    pty_close(&pty);
    return run_output("", ARGS("resume", "--json"));
}

TEST(a_burst_of_drops_is_one_drop_unless_the_turn_passes_to_a_person)
{
    const char *pills = position_after_burst(STILL_GAME, "░░", " l l q");
    assert_string_equal(json_field(pills, "moves"), "1");
    const char *gomoku = position_after_burst("gomoku --p2 human", "? help", " j q");
    assert_string_equal(json_field(gomoku, "position"), "h8h7");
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
    pty_await_idle(&pty);
    assert_int_equal(pty_shadow_column(&pty), SPAWN_COLUMN - 2 * TILE);
    pty_send(&pty, "\033[47:63;2u");
    pty_await(&pty, "how to play");
    pty_send(&pty, "\033[99;5u");
    pty_await_exit(&pty);
    assert_left_clean(&pty);
    pty_close(&pty);
}

TEST(every_keyboard_can_move_left_and_no_click_drops)
{
    static const char *const LEFT[] = {
        "\033[104;65u\033[104;65:3u",         /* h under Caps Lock */
        "\033[1088::104u\033[1088::104;1:3u", /* the same key on a Russian layout */
        "р",                                  /* and without the kitty protocol */
        "\033[57417;130u\033[57417;129:3u",   /* the keypad's arrow under Num Lock */
        "\033[M 0%\033[M#0%h",                /* after an old-style click */
    };
    Pty pty = {};
    pty_play(&pty, STILL_GAME, "░░");
    pty_await_idle(&pty);
    const char *start = formatted("%s", pty_screen(&pty));
    for (int i = 0; i < COUNT_OF(LEFT); i++) {
        pty_send(&pty, LEFT[i]);
        pty_await_shadow(&pty, SPAWN_COLUMN - TILE);
        pty_send(&pty, "l");
        pty_await_idle(&pty);
        assert_string_equal(pty_screen(&pty), start);
    }
    pty_send(&pty, "\033[1089::99;5u");
    assert_int_equal(pty_await_exit(&pty), 128 + SIGINT);
    pty_close(&pty);
}

TEST(over_ssh_the_keyboard_is_left_as_a_shell_needs_it_unless_asked)
{
    static const struct {
        const char *environment;
        bool held;
    } CASES[] = {{"SSH_TTY=/dev/pts/9", false},
                 {"SSH_CONNECTION='::1 50000 ::1 22'", false},
                 {"SSH_TTY=/dev/pts/9 OCHIGE_HOLD_KEYS=1", true},
                 {"SSH_TTY=", true}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Pty pty = {.holds_keys = true};
        pty_start(&pty, USUAL_SIZE, formatted("%s exec ochige " STILL_GAME, CASES[i].environment));
        pty_await(&pty, "░░");
        pty_await_idle(&pty);
        assert_int_equal(strstr(pty.transcript, "\033[>") != nullptr, CASES[i].held);
        assert_int_equal(strstr(pty.transcript, "\033[=") != nullptr, CASES[i].held);
        pty_close(&pty);
    }
}

TEST(the_mouse_works_in_menus)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "", "Settings");
    pty_click_on(&pty, "pills ");
    pty_click_on(&pty, "speed");
    pty_await(&pty, "med");
    pty_click_on(&pty, "Play");
    pty_await(&pty, "score");
    pty_close(&pty);
}

TEST(a_move_is_one_write)
{
    enum { MOVES = 6 };
    Pty pty = {.silent = true};
    pty_play(&pty, STILL_GAME, "░░");
    pty_await_idle(&pty);
    const long before = process_count(pty.pid, "io", "syscw");
    for (int move = 0; move < MOVES; move++) {
        pty_send(&pty, move % 2 ? "l" : "h");
        pty_await_shadow(&pty, move % 2 ? SPAWN_COLUMN : SPAWN_COLUMN - TILE);
    }
    pty_await_idle(&pty);
    assert_int_equal(process_count(pty.pid, "io", "syscw") - before, MOVES);
    pty_close(&pty);
}

TEST(the_menu_and_the_pause_sleep_until_a_key_comes)
{
    Pty pty = {};
    fresh_home();
    pty_play(&pty, "", "Settings");
    pty_await_idle(&pty);
    pty_send(&pty, "\r\rp");
    pty_await(&pty, "paused");
    pty_await_idle(&pty);
    pty_close(&pty);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arrow_split_in_transit_is_one_key),
        cmocka_unit_test(an_input_method_still_moves_the_piece_and_is_asked_to_go),
        cmocka_unit_test(pasted_text_and_over_long_sequences_are_not_keys),
        cmocka_unit_test(a_burst_of_drops_is_one_drop_unless_the_turn_passes_to_a_person),
        cmocka_unit_test(a_held_key_slides_on_through_a_turn_until_it_is_let_go),
        cmocka_unit_test(every_keyboard_can_move_left_and_no_click_drops),
        cmocka_unit_test(over_ssh_the_keyboard_is_left_as_a_shell_needs_it_unless_asked),
        cmocka_unit_test(the_mouse_works_in_menus),
        cmocka_unit_test(a_move_is_one_write),
        cmocka_unit_test(the_menu_and_the_pause_sleep_until_a_key_comes),
    };
    return RUN_TESTS(tests);
}
