/* Game.moves, in every well. */
#include "support/wells.h"

#include <ctype.h>

static const char *const GAMES[] = {"pills", "blobs", "tens"};

static Move move_named(const Wells *wells, int seat, const char *word)
{
    Fault fault;
    Move move = {};
    if (!wells_read_move(wells, seat, word, &move, &fault))
        fail_msg("%s", fault.message);
    return move;
}

static const char *position_after(Wells wells, const char *word)
{
    Text text = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    wells_play_move(&wells, 0, move_named(&wells, 0, word));
    wells_position(&wells, 0, &text);
    return formatted("%s", text.bytes);
}

static const char *respelled(const Wells *wells, const char *word)
{
    return formatted("%s", wells_write_move(wells, 0, move_named(wells, 0, word)).text);
}

static const char *listed(const Wells *wells)
{
    Move moves[MOVES_MAX];
    Text text = TEXT_OF_SIZE(1024);
    const int count = wells_list_moves(wells, 0, moves);
    for (int i = 0; i < count; i++)
        text_add_item(&text, " ", wells_write_move(wells, 0, moves[i]).text);
    return formatted("%s", text.bytes);
}

static void assert_move_refused(const Wells *wells, const char *word, const char *cause)
{
    Fault fault;
    Move move;
    assert_false(wells_read_move(wells, 0, word, &move, &fault));
    assert_holds(fault.message, cause);
}

TEST(a_move_names_the_first_half_and_the_side_of_the_other)
{
    static const char *const CASES[][4] = {
        {"pills", "RB", "3U", "..b:...../..r....."}, {"pills", "RB", "1R", "r-b......"},
        {"pills", "RB", "4D", "...r:..../...b...."}, {"pills", "RB", "8L", "......b-r"},
        {"blobs", "RB", "3U", "..B.../..R..."},      {"blobs", "RB", "1R", "RB...."},
        {"blobs", "RB", "4D", "...R../...B.."},      {"blobs", "RB", "6L", "....BR"},
        {"tens", "12", "7D", "......1/......2"},     {"tens", "12", "2l", "21....."},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Wells wells = wells_at_first_move(CASES[i][0], 1, "", "", CASES[i][1]);
        assert_string_equal(position_after(wells, CASES[i][2]), CASES[i][3]);
    }
}

TEST(moves_are_listed_once_from_left_to_right)
{
    const Wells mixed = wells_at_first_move("blobs", 1, "", "", "RB");
    const Wells alike = wells_at_first_move("blobs", 1, "", "", "RR");
    assert_string_equal(listed(&mixed),
                        "1U 1R 1D 2U 2R 2D 2L 3U 3R 3D 3L 4U 4R 4D 4L 5U 5R 5D 5L 6U 6D 6L");
    assert_string_equal(listed(&alike), "1U 1R 2U 2R 3U 3R 4U 4R 5U 5R 6U");
}

TEST(a_tuck_has_its_row_and_other_spellings_are_read)
{
    const Wells wells = wells_at_first_move("pills", 1, "", "Y......./......../........", "RR");
    assert_holds(listed(&wells), "1U 1U@1 1R 1R@1 2U ");
    assert_string_equal(position_after(wells, "1R@1"), "Y......./......../r-r......");
    assert_string_equal(position_after(wells, "1R"), "r-r....../Y......./......../........");
    assert_string_equal(respelled(&wells, "3d"), "3U");
    assert_string_equal(respelled(&wells, "4L"), "3R");
    assert_string_equal(respelled(&wells, "1D@2"), "1U@1");
    assert_string_equal(respelled(&wells, "2l@1"), "1R@1");
    assert_string_equal(respelled(&wells, "1R@4"), "1R");
}

TEST(a_blob_stuck_at_the_top_makes_no_tuck)
{
    Wells wells = wells_at_first_move("blobs", 1, "", "", "RB");
    wells.wells[0].grid.tiles[wells.wells[0].rules->rows - 1][0].kind = 1;
    assert_string_equal(respelled(&wells, "1U@1"), "1U");
    assert_string_equal(respelled(&wells, "1U"), "1U");
}

TEST(what_is_no_legal_move_is_refused_with_the_cause)
{
    static const char *const MALFORMED[] = {"",    "3",    "U",     "U3",  "3X",  "3UU",
                                            "3U@", "3U@x", "3U@1@", "-3U", "3 U", "99999999999U"};
    Wells wells = wells_at_first_move("pills", 1, "", "YB....../..Y.....", "RB");
    for (int i = 0; i < COUNT_OF(MALFORMED); i++)
        assert_move_refused(&wells, MALFORMED[i], "is not a move: write a column");
    assert_move_refused(&wells, "0U", "columns are 1 to 8");
    assert_move_refused(&wells, "9U", "columns are 1 to 8");
    assert_move_refused(&wells, "1L", "wall");
    assert_move_refused(&wells, "8R", "wall");
    assert_move_refused(&wells, "4U@0", "rows are 1 to");
    assert_move_refused(&wells, "4U@257", "rows are 1 to");
    assert_move_refused(&wells, "4D@1", "no room");
    assert_move_refused(&wells, "3U@1", "no room");
    assert_move_refused(&wells, "4U@5", "would not rest");
    assert_move_refused(&wells, "1R@1", "cannot get there");
    assert_string_equal(respelled(&wells, "1R"), "1R");
    wells.wells[0].piece.y = 0;
    assert_move_refused(&wells, "1R", "cannot get there");
}

TEST(play_sends_garbage_and_leaves_the_other_piece_where_it_is)
{
    Wells wells =
        wells_at_first_move("pills", 2, "p2=human", "rb....../rb....../rb...YY.", "RB RB");
    const Piece before = wells.wells[0].piece;
    wells_play_move(&wells, 1, move_named(&wells, 1, "1R"));
    assert_int_equal(wells.wells[0].incoming, 2);
    assert_int_equal(wells.wells[0].piece.y, before.y);
    assert_true(wells_status(&wells).seats[1].can_act);
}

TEST(play_ends_a_game_or_goes_on_to_the_next_round)
{
    Wells last = wells_at_first_move("pills", 2, "", "RR......", "RR");
    Wells first = wells_at_first_move("pills", 2, "rounds=2", "RR......", "RR");
    wells_play_move(&last, 0, move_named(&last, 0, "3R"));
    wells_play_move(&first, 0, move_named(&first, 0, "3R"));
    assert_int_equal(wells_status(&last).seats[0].result, RESULT_WON);
    assert_int_equal(wells_status(&first).seats[0].wins, 1);
    assert_true(wells_status(&first).seats[0].can_act);
}

/* ---- Properties ---- */

/* Returns whether it is a tuck. */
static bool check_move(const Moves *moves, const Wells *wells, Move move)
{
    const Pace pace = well_pace(BOT_STRONGEST);
    Label word = moves->write(wells, 0, move);
    word.text[1] = (char)tolower(word.text[1]);
    Fault fault;
    Move read;
    assert_true(moves->read(wells, 0, word.text, &read, &fault));
    assert_memory_equal(&read, &move, sizeof move);
    Wells played = *wells;
    moves->play(&played, 0, move);
    Wells real = *wells;
    wells_follow_plan(&real, &(Plan){move, pace.delay, pace.interval}, 0);
    while (!real.over && real.wells[0].phase != PHASE_CONTROL)
        wells_tick(&real, nullptr);
    assert_memory_equal(&real.wells[0].grid, &played.wells[0].grid, sizeof(Grid));
    assert_int_equal(real.over, played.over);
    return strchr(word.text, '@') != nullptr;
}

/* Every word with a row: each listed move must be read from one of them, or two if a double. */
static void check_nothing_else_is_read(const Moves *moves, const Wells *wells, int count)
{
    const Well *well = &wells->wells[0];
    int accepted = 0;
    for (int column = 1; column <= well->rules->width; column++) {
        for (int row = 1; row <= well->rules->ceiling; row++) {
            for (const char *side = "URDL"; *side; side++) {
                Fault fault;
                Move move;
                const Label word = label_of("%d%c@%d", column, *side, row);
                accepted += moves->read(wells, 0, word.text, &move, &fault);
            }
        }
    }
    assert_int_equal(accepted, pair_is_double(well->piece.pair) ? 2 * count : count);
}

/* Someone may have fiddled with the piece before asking for its moves. */
static void disturb(Wells *wells, Random *random)
{
    static const WellVerb VERBS[] = {WELL_LEFT, WELL_RIGHT, WELL_CW, WELL_DOWN};
    Wells later = *wells;
    for (int steps = random_below(random, 8); steps > 0; steps--) {
        well_act(&later.wells[0], VERBS[random_below(random, COUNT_OF(VERBS))], nullptr);
        well_tick(&later.wells[0], nullptr);
        if (later.wells[0].phase != PHASE_CONTROL)
            return;
        *wells = later;
    }
}

/* Plays at random, under a gravity that grows with the seed. Returns the tucks that it checked. */
static int check_game(const char *game, const char *settings, uint32_t seed)
{
    const Moves *moves = &game_called(game)->moves;
    Wells wells = wells_at_first_move(game, seed, settings, nullptr, nullptr);
    Random random = {seed};
    int tucks = 0;
    wells.wells[0].pieces = (int)seed * 60;
    while (!wells.over && wells.wells[0].moves < 40) {
        Move list[MOVES_MAX];
        disturb(&wells, &random);
        const int count = moves->list(&wells, 0, list);
        assert_true(count > 0);
        if (random_below(&random, 3) == 0) {
            check_nothing_else_is_read(moves, &wells, count);
            for (int i = 0; i < count; i++)
                tucks += check_move(moves, &wells, list[i]);
        }
        moves->play(&wells, 0, list[random_below(&random, count)]);
    }
    return tucks;
}

TEST(every_listed_move_reads_back_and_steering_agrees_with_play)
{
    int tucks = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        for (int i = 0; i < COUNT_OF(GAMES); i++) {
            tucks += check_game(GAMES[i], label_of("level=%u", 1 + 2 * seed).text, seed);
            tucks += check_game(GAMES[i], "practice=on", seed);
        }
        tucks += check_game("pills", "rules=party level=5", seed);
    }
    assert_true(tucks > 100);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_names_the_first_half_and_the_side_of_the_other),
        cmocka_unit_test(moves_are_listed_once_from_left_to_right),
        cmocka_unit_test(a_tuck_has_its_row_and_other_spellings_are_read),
        cmocka_unit_test(a_blob_stuck_at_the_top_makes_no_tuck),
        cmocka_unit_test(what_is_no_legal_move_is_refused_with_the_cause),
        cmocka_unit_test(play_sends_garbage_and_leaves_the_other_piece_where_it_is),
        cmocka_unit_test(play_ends_a_game_or_goes_on_to_the_next_round),
        cmocka_unit_test(every_listed_move_reads_back_and_steering_agrees_with_play),
    };
    return RUN_TESTS(tests);
}
