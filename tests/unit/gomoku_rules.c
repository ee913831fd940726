/* The rules of gomoku, through the command line where a player would meet them. */
#include "support/support.h"

#include "games/gomoku/rules.h"

#define DUEL(script, ...) run_script((script), ARGS("gomoku", "--p2", "human", __VA_ARGS__))

static const char *result_of(const char *json, int seat)
{
    return json_field(json_seat(json, seat), "result");
}

static Outcome try_position(const char *position, const char *rules)
{
    return run("",
               ARGS("gomoku", "--json", "--p2", "human", "--rules", rules, "--position", position));
}

static Outcome try_script(const char *script, const char *option, const char *value)
{
    return run(script, ARGS("gomoku", "--json", "--p2", "human", "--script", "-", option, value));
}

static void check_forbidden(const CaseRow *row)
{
    static const char *const REASONS[] = {"", "ol", "44", "33"};
    History match =
        match_of("gomoku", 1, "p2=human rules=renju", case_field(row, "moves"), nullptr);
    const Gomoku *game = match.sim.state;
    Text expected = TEXT_OF_SIZE(1024);
    json_t *json = json_object();
    for (char *rest = (char *)formatted("%s", case_field(row, "forbidden")); *rest;) {
        const char *name = text_take_word(&rest);
        Point point;
        text_add_item(&expected, ",", formatted("\"%s\"", name));
        assert_true(gomoku_read_point(&name, &point));
        const Foul foul = goban_foul(&game->goban, spot_at(point), BLACK);
        assert_holds(case_field(row, "reasons"),
                     formatted("%s:%s", gomoku_name_of(spot_at(point)).text, REASONS[foul]));
    }
    gomoku_report(game, 0, json);
    char *forbidden = json_dumps(json_object_get(json, "forbidden"), JSON_COMPACT);
    assert_string_equal(forbidden, formatted("[%s]", expected.bytes));
    free(forbidden);
    json_decref(json);
    history_free(&match);
}

TEST(every_forbidden_point_is_found_and_no_other)
{
    assert_int_equal(each_case("gomoku-forbidden.tsv", check_forbidden), 200);
}

TEST(five_wins_in_every_direction)
{
    static const char *const SCRIPTS[] = {
        "a1 h8 b1 h10 c1 h12 e1 k3 d1", "o15 h8 o14 h10 o13 h12 o12 k3 o11",
        "k11 h8 l12 h10 m13 h12 n14 k3 o15", "k5 h8 l4 h10 m3 h12 n2 k3 o1"};
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        const char *json = DUEL(SCRIPTS[i], "--seed", "1");
        assert_string_equal(result_of(json, 0), "won");
        assert_string_equal(result_of(json, 1), "lost");
    }
    assert_holds(DUEL(SCRIPTS[0], "--seed", "1"), "\"five\":[\"d1\",\"e1\",\"c1\",\"b1\",\"a1\"]");
}

static bool has_five_by_counting(const Goban *goban, Point point, Side side)
{
    static const Point WAYS[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        int run = -1;
        for (int sign = -1; sign <= 1; sign += 2)
            for (Point at = point;
                 goban_holds(goban, at) && goban_stone(goban, spot_at(at)) == side;
                 at = (Point){at.x + sign * WAYS[way].x, at.y + sign * WAYS[way].y})
                run++;
        if (run == FIVE || (run > FIVE && five_rule_of(goban->rules, side) != FIVE_EXACTLY))
            return true;
    }
    return false;
}

TEST(no_line_wraps_on_a_board_of_any_size)
{
    Random random = {1};
    Goban goban;
    for (int trial = 0; trial < 6 * (BOARD_SIZE_MAX - BOARD_SIZE_MIN + 1); trial++) {
        const int size = BOARD_SIZE_MIN + trial / 6;
        goban_clear(&goban, size, (RuleSet)(trial % 3));
        for (int i = 0; i < size * size; i++)
            goban_put(&goban, spot_at((Point){i % size, i / size}),
                      (Side)((random_below(&random, 4) == 0) ^ trial % 2));
        for (int i = 0; i < size * size; i++) {
            const Point point = {i % size, i / size};
            const Side side = goban_stone(&goban, spot_at(point));
            assert_int_equal(goban_makes_five(&goban, spot_at(point), side),
                             has_five_by_counting(&goban, point, side));
        }
    }
}

TEST(six_wins_or_does_nothing_or_is_forbidden)
{
    static const char BLACK_SIX[] = "a1 h8 b1 h10 c1 h12 e1 k3 f1 k5 d1";
    static const char WHITE_SIX[] = "o15 a1 h8 b1 h10 c1 h12 e1 k3 f1 k5 d1";
    assert_string_equal(result_of(DUEL(BLACK_SIX, "--rules", "freestyle"), 0), "won");
    assert_string_equal(json_field(DUEL(BLACK_SIX, "--rules", "standard"), "over"), "false");
    assert_string_equal(json_field(DUEL(WHITE_SIX, "--rules", "standard"), "over"), "false");
    assert_refused(try_script(BLACK_SIX, "--rules", "renju"), 2, "d1: forbidden to black: six");
    assert_string_equal(result_of(DUEL(WHITE_SIX, "--rules", "renju"), 1), "won");
}

TEST(nobody_moves_after_a_five)
{
    const char *json = DUEL("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "--seed", "1");
    assert_string_equal(json_field(json, "position"), "a1a2b1b2c1c2d1d2e1");
    assert_refused(try_position("a1a2b1b2c1c2d1d2e1e2", "freestyle"), 2,
                   "move 10, e2: the game is already over");
}

TEST(a_full_board_is_a_draw)
{
    const char *json =
        DUEL("e5", "--size", "5", "--position", "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5");
    assert_string_equal(result_of(json, 0), "draw");
    assert_string_equal(result_of(json, 1), "draw");
}

TEST(an_illegal_position_is_refused_with_its_move_named)
{
    assert_refused(try_position("h8i9h8", "freestyle"), 2, "move 3, h8: that point is taken");
    assert_refused(try_position("h8p1", "freestyle"), 2, "move 2, p1: that point is off");
    assert_refused(try_position("h0", "freestyle"), 2, "move 1, h0: that point is off");
    assert_refused(try_position("h99999999999999", "freestyle"), 2, "off the board");
    assert_refused(try_position("h8 9i", "freestyle"), 2, "move 2: expected a point");
    assert_refused(try_position("g8a1i8a3h7a5h9a7h8", "renju"), 2,
                   "move 9, h8: forbidden to black: two threes");
}

TEST(a_position_is_read_in_any_case_and_spacing)
{
    assert_string_equal(
        json_field(try_position("\xEF\xBB\xBF H8\r\n I10  g9 ", "renju").out, "position"),
        "h8i10g9");
}

TEST(illegal_points_and_options_are_refused)
{
    assert_refused(try_script("h8 h8", "--size", "15"), 2, "h8: that point is taken");
    assert_refused(try_script("f1", "--size", "5"), 2, "f1: that point is off the board");
    assert_refused(try_script("w1", "--size", "22"), 2, "w1: that point is off the board");
    assert_refused(try_script("white", "--size", "15"), 2, "no colour to choose");
    assert_refused(try_script("", "--rounds", "2"), 2, "--rounds");
    assert_refused(try_script("", "--pieces", "RB"), 2, "no pieces");
    assert_refused(run("", ARGS("gomoku", "--first", "white", "--rules", "renju")), 2,
                   "black moves first in renju");
    assert_refused(run("", ARGS("gomoku", "--first", "white", "--swap2")), 2,
                   "black moves first in swap2");
}

TEST(player_one_starts_with_either_colour)
{
    const char *json = DUEL("", "--first", "white", "--position", "h8");
    assert_string_equal(json_field(json_seat(json, 0), "colour"), "white");
    assert_string_equal(json_field(json, "turn"), "2");
}

TEST(the_cursor_stops_at_the_edges_and_is_not_digested)
{
    const char *keys = DUEL("drop left*30 up*30 drop right down drop", "--seed", "1");
    assert_string_equal(json_field(keys, "position"), "h8a15b14");
    assert_string_equal(json_field(keys, "digest"),
                        json_field(DUEL("h8 a15 b14 down", "--seed", "1"), "digest"));
}

TEST(swap2_gives_each_choice_its_colours_and_white_the_move)
{
    static const char *const CASES[][3] = {
        {"", "null", "2"},
        {"black", "white", "1"},
        {"white", "black", "2"},
        {"add a1", "null", "2"},
        {"add a1 a2", "null", "1"},
        {"add a1 a2 black", "black", "2"},
        {"add a1 a2 white", "white", "1"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *json = DUEL(formatted("h8 h9 j8 %s", CASES[i][0]), "--swap2");
        assert_string_equal(json_field(json_seat(json, 0), "colour"), CASES[i][1]);
        assert_string_equal(json_field(json, "turn"), CASES[i][2]);
    }
    assert_refused(try_script("h8 h9 j8 a1", "--swap2", nullptr), 2, "choose a colour first");
    assert_refused(try_script("h8 h9 j8 add a1 a2 add", "--swap2", nullptr), 2, "add:");
    assert_string_equal(result_of(DUEL("h8 a1 i8 black a2 j8 a3 k8 a4 l8", "--swap2"), 1), "won");
}

TEST(undo_goes_back_to_the_humans_turn)
{
    const char *const *arguments = ARGS("gomoku", "--seed", "3");
    const char *once = json_field(run_script("h8", arguments), "position");
    assert_string_equal(json_field(run_script("h8 a1 undo", arguments), "position"), once);
    assert_string_equal(json_field(run_script("h8 undo redo", arguments), "position"), once);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_forbidden_point_is_found_and_no_other),
        cmocka_unit_test(five_wins_in_every_direction),
        cmocka_unit_test(no_line_wraps_on_a_board_of_any_size),
        cmocka_unit_test(six_wins_or_does_nothing_or_is_forbidden),
        cmocka_unit_test(nobody_moves_after_a_five),
        cmocka_unit_test(a_full_board_is_a_draw),
        cmocka_unit_test(an_illegal_position_is_refused_with_its_move_named),
        cmocka_unit_test(a_position_is_read_in_any_case_and_spacing),
        cmocka_unit_test(illegal_points_and_options_are_refused),
        cmocka_unit_test(player_one_starts_with_either_colour),
        cmocka_unit_test(the_cursor_stops_at_the_edges_and_is_not_digested),
        cmocka_unit_test(swap2_gives_each_choice_its_colours_and_white_the_move),
        cmocka_unit_test(undo_goes_back_to_the_humans_turn),
    };
    return RUN_TESTS(tests);
}
