/* Fruit with two boxes: stones, the limit on holding, and rounds. */
#include "support/support.h"

#include "games/fruit/boxes.h"

static Fruit *box(History *match, int seat)
{
    return &((FruitBoxes *)match->sim.state)->boxes[seat];
}

static History duel(const char *position, const char *pieces)
{
    History match = match_of("fruit", 3, "p2=human practice=on", position, pieces);
    match_await(&match, 0);
    return match;
}

static void play_and_rest(History *match, int seat, const char *actions)
{
    match_play(match, seat, actions);
    while (history_tick(match))
        continue;
}

static int stones_in(History *match, int seat)
{
    return pile_count_of(&box(match, seat)->pile, KIND_STONE);
}

static void pass(History *match, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        assert_true(history_tick(match));
}

TEST(small_merges_send_nothing_and_large_ones_send_by_size)
{
    static const int SENT[] = {0, 0, 0, 0, 1, 2, 3, 5, 7, 10, 15};
    for (int kind = 1; kind <= COUNT_OF(SENT); kind++) {
        History match = duel(formatted("%d@224,125", kind), formatted("%d", kind));
        play_and_rest(&match, 0, "drop");
        assert_int_equal(box(&match, 1)->tray.incoming, SENT[kind - 1]);
        assert_int_equal(box(&match, 0)->tray.incoming, 0);
        history_free(&match);
    }
    assert_int_equal(stones_for_merge(0, 3), 1);
}

TEST(stones_wait_for_one_whole_drop_and_fall_five_at_a_time)
{
    History match = duel("9@87,87", "9 1 2 3 4");
    play_and_rest(&match, 0, "at 87 drop");
    assert_int_equal(box(&match, 1)->tray.due, 0);
    play_and_rest(&match, 1, "at 448 drop");
    assert_int_equal(stones_in(&match, 1), 0);
    assert_int_equal(box(&match, 1)->tray.due, 5);
    play_and_rest(&match, 1, "drop");
    assert_int_equal(stones_in(&match, 1), 5);
    play_and_rest(&match, 1, "at 0 drop");
    assert_int_equal(stones_in(&match, 1), 7);
    assert_int_equal(box(&match, 1)->tray.incoming, 0);
    history_free(&match);
}

TEST(a_merge_cancels_stones_that_are_due)
{
    History match = duel("7@65,65", "1 7 2");
    play_and_rest(&match, 0, "at 448 drop at 65 drop");
    play_and_rest(&match, 1, "at 448 drop");
    assert_int_equal(box(&match, 1)->tray.due, 3);
    play_and_rest(&match, 1, "at 65 drop");
    assert_int_equal(stones_in(&match, 1), 0);
    assert_int_equal(box(&match, 1)->tray.incoming + box(&match, 0)->tray.incoming, 0);
    history_free(&match);
}

TEST(a_merge_breaks_only_the_stones_beside_it_and_stones_never_merge)
{
    History match = duel("s@26,26/4@87,35/S@370,26/S@422,26", "4");
    assert_int_equal(stones_in(&match, 0), 3);
    play_and_rest(&match, 0, "at 87 drop");
    assert_int_equal(stones_in(&match, 0), 2);
    assert_holds(match_position(&match, 0), "S@370,26/S@422,26/5@");
    history_free(&match);
}

TEST(a_fruit_held_for_six_seconds_drops_but_not_in_practice)
{
    History match = match_of("fruit", 3, "p2=human", nullptr, nullptr);
    History practice = duel(nullptr, nullptr);
    pass(&match, HOLD_TICKS - 1);
    assert_int_equal(sim_moves(&match.sim), 0);
    pass(&match, 1);
    assert_int_equal(sim_moves(&match.sim), 2);
    assert_int_equal(sim_until_change(&practice.sim), NEVER);
    history_free(&practice);
    history_free(&match);
}

TEST(the_same_play_in_both_seats_gives_the_same_boxes_and_a_drawn_round)
{
    History match =
        match_of("fruit", 5, "p2=human overflow=sudden", "11@125,125/10@339,250", nullptr);
    const FruitBoxes *boxes = match.sim.state;
    while (boxes->round == 0) {
        for (int seat = 0; seat < SEATS_MAX && match.sim.status.seats[seat].can_act; seat++)
            match_play(&match, seat, "drop");
        pass(&match, 1);
        assert_true(fruit_digest(box(&match, 0)) == fruit_digest(box(&match, 1)));
    }
    assert_true(box(&match, 0)->tray.sent > 0);
    assert_int_equal(boxes->wins[0] + boxes->wins[1], 0);
    assert_string_equal(match_position(&match, 0), "");
    history_free(&match);
}

TEST(an_overflow_gives_the_round_to_the_other_seat)
{
    const char *json =
        run_script("seat 2 at 224 drop*3 wait 5s",
                   ARGS("fruit", "--p2", "human", "--rounds", "1", "--overflow", "sudden",
                        "--position", "11@125,125/10@339,216/9@87,380", "--pieces", "11 10 8"));
    assert_string_equal(json_field(json_seat(json, 0), "result"), "won");
    assert_string_equal(json_field(json_seat(json, 1), "result"), "lost");
}

TEST(the_report_tells_of_stones_and_of_the_time_left)
{
    const char *json = run_script("at 65 drop wait 2s", ARGS("fruit", "--p2", "human", "--position",
                                                             "7@65,65", "--pieces", "7"));
    assert_string_equal(json_field(json_seat(json, 0), "sent"), "3");
    assert_string_equal(json_field(json_seat(json, 1), "incoming"), "3");
    assert_string_equal(json_field(json_seat(json, 1), "drops_in"), "240");
}

TEST(a_bot_breaks_stones_when_it_can)
{
    const char *json =
        run_script("bot 1", ARGS("fruit", "--position", "3@29,29/S@340,26/3@393,29/S@422,70",
                                 "--pieces", "3 1"));
    assert_null(strchr(json_field(json, "position"), 'S'));
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_merges_send_nothing_and_large_ones_send_by_size),
        cmocka_unit_test(stones_wait_for_one_whole_drop_and_fall_five_at_a_time),
        cmocka_unit_test(a_merge_cancels_stones_that_are_due),
        cmocka_unit_test(a_merge_breaks_only_the_stones_beside_it_and_stones_never_merge),
        cmocka_unit_test(a_fruit_held_for_six_seconds_drops_but_not_in_practice),
        cmocka_unit_test(the_same_play_in_both_seats_gives_the_same_boxes_and_a_drawn_round),
        cmocka_unit_test(an_overflow_gives_the_round_to_the_other_seat),
        cmocka_unit_test(the_report_tells_of_stones_and_of_the_time_left),
        cmocka_unit_test(a_bot_breaks_stones_when_it_can),
    };
    return RUN_TESTS(tests);
}
