/* Rainbow and paint capsules. */
#include "support/support.h"

#include "games/pills/rules.h"

static void assert_play(const char *before, const char *pieces, const char *script,
                        const char *after)
{
    const char *json = run_script(
        script, ARGS("pills", "--rules", "party", "--position", before, "--pieces", pieces));
    assert_string_equal(json_field(json, "position"), after);
}

static int lines_in(const char *position)
{
    Fault fault;
    Grid grid;
    Marks marks;
    assert_true(grid_read(&PILLS_PARTY, position, &grid, &fault));
    return pills_mark_lines(&grid, &marks).count;
}

TEST(a_rainbow_half_completes_lines_of_two_colours_at_once)
{
    assert_play("RRR.BBBY", "WW", "cw drop", "...w...Y");
    assert_play("RRR...../...B..../...B..../...B...Y", "ww", "cw drop", ".......Y");
}

TEST(a_rainbow_half_does_not_join_two_colours_into_one_line)
{
    assert_play("RR..BB..", "WW", "left cw drop", "..w:...../RRw.BB..");
    assert_int_equal(lines_in("RRwBB..."), 0);
    assert_int_equal(lines_in("RwRwR..."), 1);
    assert_int_equal(lines_in("RRwwBB.."), 2);
    assert_int_equal(lines_in("wwww...."), PILL_COLOURS);
}

TEST(paint_turns_the_halves_in_its_columns_and_never_a_virus)
{
    assert_play("..b-yw.../..YBY.../..rb-yy../..RYBR..", "R!", "drop",
                "...r-r.../..b-rr.../..YBY.../..rr-ry../..RYBR..");
    assert_play("...yy.../...BY...", "R!", "cw drop", "...r:..../...r..../...ry.../...BY...");
}

TEST(paint_makes_lines)
{
    assert_play("...b..../...y..../B..R....", "R!", "drop", "B...r...");
}

TEST(about_one_capsule_in_twelve_is_special_and_the_rest_are_classic)
{
    History match = match_of("pills", 6, "rules=party", nullptr, nullptr);
    Dealer party = ((const Wells *)match.sim.state)->wells[0].dealer;
    Dealer classic = party;
    int counts[PILL_PAINT + 1] = {};
    for (int i = 0; i < 24000; i++) {
        const Pair pair = pills_deal_party(&party);
        const Pair usual = pills_deal_capsule(&classic);
        counts[pair.kinds[1]]++;
        if (pair.kinds[1] <= PILL_BLUE)
            assert_memory_equal(&pair, &usual, sizeof pair);
    }
    assert_in_range(counts[PILL_RAINBOW], 900, 1100);
    assert_in_range(counts[PILL_PAINT], 900, 1100);
    history_free(&match);
}

TEST(special_capsules_are_reported_and_shown)
{
    const char *json = run_script("", ARGS("pills", "--rules", "party", "--pieces", "b! WW"));
    assert_string_equal(json_field(json, "piece"), "B!");
    assert_holds(json, "\"next\":[\"WW\"]");
    const Outcome shown = run("", ARGS("pills", "--rules", "party", "--pieces", "WW R!"));
    assert_holds(shown.out, "(**)");
    assert_holds(shown.out, "r!r!");
}

TEST(specials_that_are_never_dealt_are_refused)
{
    static const char *const BAD[] = {"WR", "RW", "!R", "!!", "W!"};
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_refused(
            run("", ARGS("pills", "--rules", "party", "--pieces", formatted("RB %s", BAD[i]))), 2,
            formatted("piece 2, '%s'", BAD[i]));
    assert_refused(run("", ARGS("pills", "--pieces", "WW")), 2, "need --rules party");
    assert_refused(run("", ARGS("pills", "--pieces", "QQ")), 2, "not two of YRB");
    assert_refused(run("", ARGS("pills", "--position", "w.......")), 2, "need --rules party");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rainbow_half_completes_lines_of_two_colours_at_once),
        cmocka_unit_test(a_rainbow_half_does_not_join_two_colours_into_one_line),
        cmocka_unit_test(paint_turns_the_halves_in_its_columns_and_never_a_virus),
        cmocka_unit_test(paint_makes_lines),
        cmocka_unit_test(about_one_capsule_in_twelve_is_special_and_the_rest_are_classic),
        cmocka_unit_test(special_capsules_are_reported_and_shown),
        cmocka_unit_test(specials_that_are_never_dealt_are_refused),
    };
    return RUN_TESTS(tests);
}
