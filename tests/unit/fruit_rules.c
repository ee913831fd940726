#include "support/support.h"

#include "games/fruit/boxes.h"

/* Large fruit zigzags up the box, and the last stands above the line. */
#define TALL_PILE "11@125,125/10@339,220/9@87,334/8@370,404/11@182,523"

static const Fruit *fruit_of(const History *match)
{
    return match->sim.state;
}

static const char *after(const char *position, const char *pieces, const char *script)
{
    return run_script(script,
                      ARGS("fruit", "--seed", "1", "--position", position, "--pieces", pieces));
}

/* The kinds in a JSON report's position, oldest first. */
static const char *kinds_in(const char *json)
{
    Text kinds = TEXT_OF_SIZE(256);
    const char *position = json_field(json, "position");
    for (const char *word = position; *word; word += strcspn(word, "/"), word += *word == '/')
        text_add_item(&kinds, " ", formatted("%ld", strtol(word, nullptr, 10)));
    return formatted("%s", kinds.bytes);
}

TEST(the_dropper_steps_nudges_and_stops_at_the_walls)
{
    static const char *const CASES[][3] = {
        {"1", "", "224"},
        {"1", "left", "210"},
        {"1", "right*2 nudge-left", "250"},
        {"1", "nudge-right", "226"},
        {"1", "left*30", "17"},
        {"5", "at 448", "403"},
        {"1 5", "at 0 drop", "45"},
        {"5 1", "at 0 drop", "45"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(json_field(after("", CASES[i][0], CASES[i][1]), "dropper"),
                            CASES[i][2]);
}

TEST(given_pieces_come_first_and_then_the_seeds_own_evenly)
{
    int counts[KINDS_MAX] = {};
    for (uint32_t seed = 0; seed < 500; seed++) {
        History plain = match_of("fruit", seed, "", nullptr, nullptr);
        History given = match_of("fruit", seed, "", nullptr, "\xEF\xBB\xBF 11\r\n");
        assert_int_equal(fruit_of(&given)->held, 10);
        assert_int_equal(fruit_of(&given)->next, fruit_of(&plain)->held);
        counts[fruit_of(&plain)->held]++;
        counts[fruit_of(&plain)->next]++;
        history_free(&plain);
        history_free(&given);
    }
    for (int kind = 0; kind < KINDS_MAX; kind++)
        assert_in_range(counts[kind], kind < 5 ? 160 : 0, kind < 5 ? 240 : 0);
}

TEST(a_wall_is_nothing_to_land_on)
{
    History match = match_of("fruit", 1, "overflow=sudden", nullptr, "1");
    match_play(&match, 0, "at 0 drop");
    assert_int_equal(match_await(&match, 0), 53);
    assert_false(match.sim.status.over);
    history_free(&match);
}

TEST(two_of_each_kind_become_the_next_at_their_midpoint)
{
    static const int RADII[] = {17, 21, 29, 35, 45, 56, 65, 78, 87, 109};
    static const int POINTS[] = {1, 3, 6, 10, 15, 21, 28, 36, 45, 55};
    for (int kind = 0; kind < COUNT_OF(RADII); kind++) {
        const int r = RADII[kind];
        const char *json = after(
            formatted("%d@%d,%d/%d@%d,%d", kind + 1, 224 - r, r, kind + 1, 224 + r, r), "1", "");
        assert_string_equal(json_field(json, "position"),
                            formatted("%d@224,%d", kind + 2, kind < 9 ? RADII[kind + 1] : 125));
        assert_string_equal(json_field(json, "score"), formatted("%d", POINTS[kind]));
    }
}

TEST(a_gap_of_one_unit_is_no_touch)
{
    assert_string_equal(kinds_in(after("1@100,17/1@135,17", "1", "")), "1 1");
}

TEST(a_fruit_merges_only_once)
{
    const char *json = after("1@100,17/1@134,17/1@168,17", "1", "");
    assert_string_equal(kinds_in(json), "1 2");
    assert_string_equal(json_field(json, "score"), "1");
}

TEST(fruit_born_touching_merges_and_counts_as_a_chain)
{
    const char *json = after("1@17,17/2@55,21", "1 4 5", "at 0 drop");
    assert_string_equal(kinds_in(after("1@100,17/1@134,17/2@117,51", "1", "")), "3");
    assert_string_equal(kinds_in(json), "3");
    assert_string_equal(json_field(json, "best_chain"), "2");
    assert_string_equal(json_field(json, "best_chain_score"), "4");
    assert_string_equal(json_field(json, "piece"), "4");
    assert_holds(json, "\"next\":[\"5\"]");
}

TEST(two_watermelons_vanish_and_two_pumpkins_stay)
{
    const char *json = after("11@125,125/11@323,277", "1", "at 100 drop");
    assert_string_equal(json_field(json, "position"), "1@100,17");
    assert_string_equal(json_field(json, "score"), "66");
    json = run_script("", ARGS("fruit", "--set", "odd", "--position", "12@130,104,0/12@300,280,0"));
    assert_string_equal(kinds_in(json), "12 12");
}

TEST(a_drop_reports_its_release_its_landing_and_each_merge)
{
    static const Event EXPECTED[] = {{EVENT_RELEASED, .count = 0},
                                     {EVENT_LANDED, .count = 0},
                                     {EVENT_MERGED, .count = 1, .points = 1},
                                     {EVENT_MERGED, .count = 2, .points = 3}};
    History match = match_of("fruit", 1, "", "1@17,17/2@55,21", "1");
    match_play(&match, 0, "at 0 drop");
    while (history_tick(&match))
        continue;
    assert_int_equal(match.events.count, COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        assert_int_equal(match.events.list[i].kind, EXPECTED[i].kind);
        assert_int_equal(match.events.list[i].count, EXPECTED[i].count);
        assert_int_equal(match.events.list[i].points, EXPECTED[i].points);
    }
    assert_int_equal(match.sim.status.seats[0].moves_judged, 1);
    history_free(&match);
}

/* Ticks to the end, or to rest, and returns how many of them had a fruit in danger. */
static int ticks_in_danger(History *match)
{
    int ticks = 0;
    while (history_tick(match))
        ticks += pile_is_overflowing(&fruit_of(match)->pile);
    return ticks;
}

TEST(the_gauge_ends_the_game_after_exactly_180_ticks_even_asleep)
{
    static const char *const MODES[] = {"", "practice=on", "overflow=sudden"};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        History match = match_of("fruit", 1, MODES[i], TALL_PILE, nullptr);
        assert_int_equal(ticks_in_danger(&match), i < 2 ? 180 : 1);
        assert_int_equal(match.sim.status.seats[0].result, RESULT_LOST);
        assert_int_equal(match.events.list[match.events.count - 1].kind, EVENT_LOST);
        assert_int_equal(fruit_of(&match)->pile.asleep, i < 2);
        history_free(&match);
    }
}

TEST(a_moment_above_the_line_in_mid_chain_is_forgiven)
{
    History match = match_of("fruit", 1, "", "3@195,700/3@253,700/4@224,35", nullptr);
    while (history_tick(&match) && pile_is_overflowing(&fruit_of(&match)->pile))
        assert_int_equal(fruit_of(&match)->gauge, match.sim.tick);
    const int peak = match.sim.tick - 1;
    assert_in_range(peak, 20, 60);
    while (match.sim.status.seats[0].danger)
        history_tick(&match);
    assert_int_equal(match.sim.tick, 2 * peak);
    assert_int_equal(ticks_in_danger(&match), 0);
    assert_false(match.sim.status.over);
    assert_int_equal(match.sim.status.seats[0].score, 16);
    history_free(&match);
}

TEST(a_merge_at_the_moment_of_losing_is_scored_and_the_game_ends)
{
    const char *json = run_script(
        "drop", ARGS("fruit", "--overflow", "sudden", "--position", "2@100,600/2@142,600"));
    assert_string_equal(json_field(json, "result"), "lost");
    assert_string_equal(json_field(json, "score"), "3");
    assert_string_equal(json_field(json, "tick"), "1");
    assert_string_equal(json_field(json, "piece"), "null");
}

TEST(a_restart_keeps_nothing)
{
    const Outcome fresh = run("drop", ARGS("fruit", "--seed", "5", "--script", "-"));
    const Outcome again =
        run("at 30 drop*9 pause key r drop wait 3s", ARGS("fruit", "--seed", "5", "--script", "-"));
    assert_holds(fresh.out, "dropped");
    assert_string_equal(again.out, fresh.out);
}

TEST(moves_stops_once_that_drop_is_at_rest)
{
    const char *json = run_script("at 100 drop at 300 drop at 200 drop",
                                  ARGS("fruit", "--pieces", "1 2 3", "--moves", "2"));
    assert_string_equal(json_field(json, "position"), "1@100,17/2@300,21");
}

TEST(the_music_rises_with_each_of_the_four_largest)
{
    for (int kind = 6; kind <= 11; kind++) {
        History match = match_of("fruit", 1, "", formatted("%d@224,125", kind), nullptr);
        assert_int_equal(match.sim.status.stage, max(kind - 7, 0));
        history_free(&match);
    }
}

TEST(a_position_may_be_spaced_in_any_way)
{
    assert_string_equal(
        json_field(after("\xEF\xBB\xBF 1 @ 100, 17\r\n3@300,29,90 / ", "1", ""), "position"),
        "1@100,17/3@300,29");
}

TEST(bad_input_is_refused_with_its_cause)
{
    Text crowd = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    Text mountain = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    for (int i = 0; i <= PILE_CAPACITY; i++) {
        text_add(&crowd, "1@100,100/");
        text_add(&mountain, "11@224,500/");
    }
    const char *const cases[][3] = {
        {"--position", "1@100,17/2@5,21", "fruit 2: the strawberry is outside the box"},
        {"--position", "1@440,17", "outside the box"},
        {"--position", "1@100,-17", "outside the box"},
        {"--position", "1@100,99999999999999", "outside the box"},
        {"--position", "12@224,200", "kinds are 1 to 11"},
        {"--position", "0@224,200", "kinds are 1 to 11"},
        {"--position", "1@100", "'1@100' is not KIND@X,Y"},
        {"--position", "1@100,17.5", "whole numbers"},
        {"--position", "1@100,17,400", "degrees"},
        {"--position", crowd.bytes, "capacity of 100"},
        {"--position", mountain.bytes, "fruit 10: the box has no capacity"},
        {"--pieces", "1 2 pear", "piece 3, 'pear'"},
        {"--pieces", "12", "from 1 to 11"},
        {"--rounds", "2", "no rounds"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused(run("", ARGS("fruit", cases[i][0], cases[i][1])), 2, cases[i][2]);
    assert_refused(run("at 449", ARGS("fruit", "--script", "-")), 2, "448");
}

TEST(one_fruit_more_than_the_capacity_ends_the_game)
{
    Text headline = TEXT_OF_SIZE(64);
    History match = match_of("fruit", 1, "", nullptr, "5");
    Pile *pile = &((Fruit *)match.sim.state)->pile;
    for (int i = 0; i < PILE_CAPACITY; i++) {
        const Vector centre = {FIXED(20 + i % 10 * 44), FIXED(20 + i / 10 * 54)};
        pile_add(pile, body_of(pile->set, 0, centre, 0));
        pile->bodies[i].landed = true;
    }
    match_play(&match, 0, "drop");
    match_await(&match, 0);
    assert_int_equal(pile->count, BODIES_MAX);
    assert_true(match.sim.status.over);
    Fact facts[SUMMARY_FACTS_MAX];
    match.sim.game->view.summary(match.sim.state, 0, &headline, facts);
    assert_string_equal(headline.bytes, "The box is full");
    history_free(&match);
}

/* The same from gcc and clang, at -O0 and -O2, in 32 bits and in 64. */
TEST(recorded_games_end_in_their_known_digests)
{
    static const char *const GAMES[][3] = {{"round", "1021", "3d9f24eb9e7fd033"},
                                           {"odd", "1177", "7bd5859af08cdb5e"}};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        const char *json = run_script(file_content("tests/cases/fruit-game.txt"),
                                      ARGS("fruit", "--seed", "2027", "--set", GAMES[i][0]));
        assert_string_equal(json_field(json, "result"), "lost");
        assert_string_equal(json_field(json, "score"), GAMES[i][1]);
        assert_string_equal(json_field(json, "digest"), GAMES[i][2]);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dropper_steps_nudges_and_stops_at_the_walls),
        cmocka_unit_test(given_pieces_come_first_and_then_the_seeds_own_evenly),
        cmocka_unit_test(a_wall_is_nothing_to_land_on),
        cmocka_unit_test(two_of_each_kind_become_the_next_at_their_midpoint),
        cmocka_unit_test(a_gap_of_one_unit_is_no_touch),
        cmocka_unit_test(a_fruit_merges_only_once),
        cmocka_unit_test(fruit_born_touching_merges_and_counts_as_a_chain),
        cmocka_unit_test(two_watermelons_vanish_and_two_pumpkins_stay),
        cmocka_unit_test(a_drop_reports_its_release_its_landing_and_each_merge),
        cmocka_unit_test(the_gauge_ends_the_game_after_exactly_180_ticks_even_asleep),
        cmocka_unit_test(a_moment_above_the_line_in_mid_chain_is_forgiven),
        cmocka_unit_test(a_merge_at_the_moment_of_losing_is_scored_and_the_game_ends),
        cmocka_unit_test(a_restart_keeps_nothing),
        cmocka_unit_test(moves_stops_once_that_drop_is_at_rest),
        cmocka_unit_test(the_music_rises_with_each_of_the_four_largest),
        cmocka_unit_test(a_position_may_be_spaced_in_any_way),
        cmocka_unit_test(bad_input_is_refused_with_its_cause),
        cmocka_unit_test(one_fruit_more_than_the_capacity_ends_the_game),
        cmocka_unit_test(recorded_games_end_in_their_known_digests),
    };
    return RUN_TESTS(tests);
}
