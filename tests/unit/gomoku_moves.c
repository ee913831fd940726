/* Gomoku's whole moves: listed, read, written and played. */
#include "support/support.h"

#include "games/gomoku/rules.h"

#include <ctype.h>

static Gomoku state_of(const char *settings, const char *position)
{
    History match = match_of("gomoku", 1, settings, position, nullptr);
    const Gomoku state = *(const Gomoku *)match.sim.state;
    history_free(&match);
    return state;
}

/* The legal moves, with a space on each side of each. */
static const char *listed(const char *settings, const char *position)
{
    const Gomoku state = state_of(settings, position);
    const int seat = gomoku_seat_to_act(&state);
    Move moves[MOVES_MAX];
    Text text = TEXT_OF_SIZE(4096);
    const int count = game_called("gomoku")->moves.list(&state, seat, moves);
    for (int i = 0; i < count; i++)
        text_add(&text, " %s", game_called("gomoku")->moves.write(&state, seat, moves[i]).text);
    return formatted("%s ", text.bytes);
}

static const char *refusal_of(const char *settings, const char *position, const char *word)
{
    const Gomoku state = state_of(settings, position);
    Move move;
    Fault fault;
    assert_false(
        game_called("gomoku")->moves.read(&state, gomoku_seat_to_act(&state), word, &move, &fault));
    return formatted("%s", fault.message);
}

TEST(the_moves_are_the_empty_points_less_the_forbidden_ones)
{
    static const char TWO_THREES_AT_H8[] = "g8a1i8a3h7a5h9a7";
    assert_string_equal(listed("size=5", "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5"),
                        " b5 d5 e5 ");
    assert_holds(listed("", TWO_THREES_AT_H8), " h6 h8 h10 ");
    assert_holds(listed("rules=renju", TWO_THREES_AT_H8), " h6 h10 ");
    assert_holds(listed("size=22", ""), " v21 v22 ");
}

TEST(swap2s_choices_are_moves)
{
    assert_string_equal(listed("swap2=on", "h8h9j8"), " black white add ");
    assert_string_equal(listed("swap2=on", "h8h9j8a1a2"), " black white ");
}

TEST(an_illegal_move_is_refused_with_its_cause)
{
    assert_string_equal(refusal_of("", "h8", "h8"), "h8: that point is taken");
    assert_string_equal(refusal_of("", "", "p1"), "p1: that point is off the board");
    assert_string_equal(refusal_of("size=22", "", "w1"), "w1: that point is off the board");
    assert_string_equal(refusal_of("", "", "h8i9"), "expected a point such as h8, not 'h8i9'");
    assert_string_equal(refusal_of("", "", "drop"), "expected a point such as h8, not 'drop'");
    assert_holds(refusal_of("", "", ""), "expected a point");
    assert_holds(refusal_of("", "", "white"), "no colour to choose");
    assert_holds(refusal_of("rules=renju", "g8a1i8a3h7a5h9a7", "h8"), "two threes");
    assert_holds(refusal_of("swap2=on", "h8h9j8", "a1"), "choose a colour first");
    assert_holds(refusal_of("swap2=on", "h8h9j8", "red"), "expected a choice");
    assert_holds(refusal_of("swap2=on", "h8h9j8a1a2", "add"), "add: ");
    assert_null(strchr(refusal_of("", "", "\033[2J"), '\033'));
}

static void assert_reads_back_in_capitals(const Gomoku *state, int seat, Move move)
{
    Label word = game_called("gomoku")->moves.write(state, seat, move);
    Move read;
    for (char *letter = word.text; *letter; letter++)
        *letter = (char)toupper(*letter);
    assert_true(game_called("gomoku")->moves.read(state, seat, word.text, &read, &(Fault){}));
    assert_memory_equal(&read, &move, sizeof move);
}

TEST(random_moves_read_back_and_give_the_game_that_their_script_gives)
{
    Random random = {1};
    for (int trial = 0; trial < 12; trial++) {
        Gomoku state = state_of("p2=human size=7 rules=renju swap2=on", nullptr);
        Text script = TEXT_OF_SIZE(512);
        Text position = TEXT_OF_SIZE(512);
        while (!gomoku_status(&state).over) {
            const int seat = gomoku_seat_to_act(&state);
            Move moves[MOVES_MAX];
            const int count = game_called("gomoku")->moves.list(&state, seat, moves);
            const Move move = moves[random_below(&random, count)];
            assert_reads_back_in_capitals(&state, seat, move);
            text_add_item(&script, " ",
                          game_called("gomoku")->moves.write(&state, seat, move).text);
            game_called("gomoku")->moves.play(&state, seat, move);
        }
        const char *json = run_script(script.bytes, ARGS("gomoku", "--p2", "human", "--size", "7",
                                                         "--rules", "renju", "--swap2"));
        gomoku_position(&state, 0, &position);
        assert_string_equal(json_field(json, "over"), "true");
        assert_string_equal(json_field(json, "position"), position.bytes);
        assert_string_equal(json_field(json_seat(json, 0), "colour"),
                            GOMOKU_SIDE_NAMES[gomoku_side_of_seat(&state, 0)]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moves_are_the_empty_points_less_the_forbidden_ones),
        cmocka_unit_test(swap2s_choices_are_moves),
        cmocka_unit_test(an_illegal_move_is_refused_with_its_cause),
        cmocka_unit_test(random_moves_read_back_and_give_the_game_that_their_script_gives),
    };
    return RUN_TESTS(tests);
}
