/* Whole moves: listing, reading, writing and playing them. */
#include "support/support.h"

#include "games/fruit/moves.h"

#define OVER_THE_LINE "11@125,125/10@339,220/9@87,334/8@370,404/11@182,523"

static Move move_to(int x)
{
    return (Move){.place.x = x};
}

TEST(the_moves_are_the_places_where_the_dropper_can_stop)
{
    static const char *const SETS[] = {"set=round", "set=odd"};
    for (int i = 0; i < COUNT_OF(SETS) * KINDS_DEALT; i++) {
        History match = match_of("fruit", 1, SETS[i % 2], nullptr, formatted("%d", 1 + i / 2));
        Fruit *fruit = match.sim.state;
        Move moves[MOVES_MAX];
        const int count = match.sim.game->moves.list(fruit, 0, moves);
        int reached = 0;
        for (int x = 0; x <= BOX_WIDTH; x++) {
            Move move;
            Fault fault;
            fruit_act(fruit, (Action){FRUIT_AT, x}, nullptr);
            const bool read =
                match.sim.game->moves.read(fruit, 0, formatted("%d", x), &move, &fault);
            assert_int_equal(read, fruit->dropper == x);
            if (!read)
                continue;
            assert_memory_equal(&move, &moves[reached++], sizeof move);
            assert_string_equal(match.sim.game->moves.write(fruit, 0, move).text,
                                formatted("%d", x));
        }
        assert_int_equal(count, reached);
        history_free(&match);
    }
}

TEST(a_bad_move_is_refused_with_the_places_that_fit)
{
    static const char *const WORDS[] = {
        "", "16", "432", "-20", "224.5", "224x", "left", "2 24", "99999999999999999999"};
    History match = match_of("fruit", 1, "", nullptr, "1");
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        Move move;
        Fault fault;
        assert_false(fruit_read_move(match.sim.state, 0, WORDS[i], &move, &fault));
        assert_string_equal(
            fault.message,
            formatted("'%s' is not a place for the cherry, which fits from 17 to 431", WORDS[i]));
    }
    history_free(&match);
}

TEST(playing_a_move_runs_its_chain_to_the_end)
{
    History match = match_of("fruit", 1, "", "1@17,17/2@55,21", "1 4 5");
    match_await(&match, 0);
    match.sim.game->moves.play(match.sim.state, 0, move_to(17));
    const SeatStatus status = boxes_status(match.sim.state).seats[0];
    assert_int_equal(status.score, 4);
    assert_int_equal(status.moves_judged, 1);
    assert_true(status.calm && status.can_act);
    history_free(&match);
}

TEST(played_moves_give_the_game_that_single_actions_give)
{
    History played = match_of("fruit", 5, "", nullptr, nullptr);
    History acted = match_of("fruit", 5, "", nullptr, nullptr);
    Fruit *fruit = acted.sim.state;
    Random random = {5};
    for (int i = 0; i < 30; i++) {
        Move moves[MOVES_MAX];
        const Move move = moves[random_below(&random, fruit_list_moves(fruit, 0, moves))];
        fruit_play_move(played.sim.state, 0, move);
        fruit_act(fruit, (Action){FRUIT_AT, move.place.x}, nullptr);
        fruit_act(fruit, (Action){FRUIT_DROP, 0}, nullptr);
        while (!fruit->pile.asleep)
            fruit_tick(fruit, nullptr);
        assert_true(boxes_digest(played.sim.state) == fruit_digest(fruit));
    }
    history_free(&played);
    history_free(&acted);
}

TEST(a_move_waits_for_a_rolling_pile_as_a_bot_does)
{
    History match = match_of("fruit", 1, "", "6@224,56", "1 2 3");
    match_await(&match, 0);
    match_play(&match, 0, "drop");
    match_await(&match, 0);
    FruitBoxes rolling = *(const FruitBoxes *)match.sim.state;
    FruitBoxes resting = rolling;
    assert_false(box_of(&rolling, 0)->pile.asleep);
    boxes_settle(&resting);
    fruit_play_move(&rolling, 0, move_to(100));
    fruit_play_move(&resting, 0, move_to(100));
    assert_true(boxes_digest(&rolling) == boxes_digest(&resting));
    history_free(&match);
}

TEST(moves_on_an_overflowing_pile_end_with_the_game)
{
    History match = match_of("fruit", 1, "", OVER_THE_LINE, "1 2 3 4 5");
    match_await(&match, 0);
    const Fruit *fruit = match.sim.state;
    for (int i = 0; i < 5 && !fruit_is_over(fruit); i++)
        fruit_play_move(match.sim.state, 0, move_to(400));
    assert_true(fruit_is_over(fruit));
    assert_int_equal(fruit->gauge, GAUGE_TICKS);
    history_free(&match);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_moves_are_the_places_where_the_dropper_can_stop),
        cmocka_unit_test(a_bad_move_is_refused_with_the_places_that_fit),
        cmocka_unit_test(playing_a_move_runs_its_chain_to_the_end),
        cmocka_unit_test(played_moves_give_the_game_that_single_actions_give),
        cmocka_unit_test(a_move_waits_for_a_rolling_pile_as_a_bot_does),
        cmocka_unit_test(moves_on_an_overflowing_pile_end_with_the_game),
    };
    return RUN_TESTS(tests);
}
