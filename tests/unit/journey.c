/* The journey: that it can be finished, how it opens, and its stars. */
#include "support/stages.h"

#include "ochige/journey.h"
#include "ochige/mode.h"

enum { MOVES_MOST = 60 };

TEST(a_bot_wins_every_stage_and_its_replay_earns_the_same_stars)
{
    for (const Stage *stage = STAGES; stage < STAGES + STAGE_COUNT; stage++) {
        const Setup setup = stage_setup(stage);
        History played = played_by_bot(&setup, stage->proof, MOVES_MOST);
        if (stage_stars(&played) == 0)
            fail_msg("bot:%d does not win %s; `journey_curve %s` tries other seeds", stage->proof,
                     stage->name, stage->name);
        History copy = match_replayed(&played);
        assert_int_equal(stage_stars(&copy), stage_stars(&played));
        assert_string_equal(table_of_setup(&copy.sim.setup).text,
                            formatted("stage=%s", stage->name));
        history_free(&copy);
        history_free(&played);
    }
}

TEST(each_stage_is_what_its_row_says)
{
    for (const Stage *stage = STAGES; stage < STAGES + STAGE_COUNT; stage++) {
        const Setup setup = stage_setup(stage);
        Setup parsed = setup_initial(setup.game, 0);
        assert_true(setup_parse_list(setup.game, &parsed, stage->settings, &(Fault){""}));
        assert_ptr_equal(stage_named(stage->name), stage);
        assert_int_equal(mode_of(&setup)->sequel, SEQUEL_STAGE);
        assert_int_equal(stage->kind == STAGE_DUEL, setup_seats(&setup) > 1 && !setup.puzzle);
        assert_true(setup.puzzle || stage->pars[0] > stage->pars[1]);
    }
}

static Progress progress_avoiding(int avoided)
{
    Progress progress = {};
    for (int round = 0; round < STAGE_COUNT; round++) {
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            if (stage == avoided || progress.stars[stage] > 0 || !stage_is_open(&progress, stage))
                continue;
            progress.stars[stage] = 1;
            progress.won++;
        }
    }
    return progress;
}

TEST(no_one_stage_blocks_another)
{
    assert_true(stage_is_open(&(Progress){}, 1));
    assert_false(stage_is_open(&(Progress){}, 2));
    assert_false(stage_is_open(&(Progress){}, LANDS[1].first));
    for (int avoided = 0; avoided < STAGE_COUNT; avoided++)
        assert_int_equal(progress_avoiding(avoided).won, STAGE_COUNT - 1);
}

static int stars_after(const char *name, const char *before, EntryKind help, const char *after)
{
    const Setup setup = stage_setup(stage_named(name));
    History match;
    assert_true(history_start(&match, &setup, &(Fault){""}));
    match_play(&match, 0, before);
    while (history_tick(&match))
        continue;
    if (help != ENTRY_ACTION)
        assert_null(history_enter(&match, (Entry){.kind = help}));
    match_play(&match, 0, after);
    while (history_tick(&match))
        continue;
    const int stars = stage_stars(&match);
    history_free(&match);
    return stars;
}

TEST(help_and_extra_moves_cost_stars)
{
    assert_int_equal(stars_after("pills-row", "", ENTRY_ACTION, "left drop"), 3);
    assert_int_equal(stars_after("pills-row", "drop", ENTRY_UNDO, "left drop"), 2);
    assert_int_equal(stars_after("pills-row", "", ENTRY_HINT, "left drop"), 1);
    assert_int_equal(stars_after("pills-row", "", ENTRY_ACTION, "drop"), 0);
    assert_int_equal(stars_after("fruit-merge", "", ENTRY_ACTION, "at 120 drop"), 3);
    assert_int_equal(stars_after("fruit-merge", "at 400 drop", ENTRY_ACTION, "at 120 drop"), 2);
    assert_int_equal(stars_after("fruit-merge", "", ENTRY_HINT, "at 120 drop"), 1);
}

TEST(each_fruit_lesson_can_be_done_in_one_drop)
{
    assert_int_equal(stars_after("fruit-ladder", "", ENTRY_ACTION, "at 70 drop"), 3);
    assert_int_equal(stars_after("fruit-chain-3", "", ENTRY_ACTION, "at 112 drop"), 3);
}

TEST(the_map_plays_open_stages_only_and_is_returned_to)
{
    const char *const *words = ARGS("journey", "--script", "-", "--screen", "40x23");
    assert_holds(run_output("", words), "1. Four in a row");
    assert_holds(run_output("\nh ", ARGS("journey", "--screen", "40x23")), "★★★");
    assert_holds(run_output("drop left drop wait 2s drop", words), "Bottle Bay");
    assert_holds(run_output("drop quit", words), "Bottle Bay");
    assert_holds(run_output("right right drop", words), "Win either of the two stages");
    assert_holds(run_output("up", words), "Win 24 more stages");
    assert_holds(run_output("jj\n", ARGS("--seed", "1")), "Bottle Bay");
    assert_refused(run("", ARGS("journey", "--json")), 2, "--json is not for journey");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_wins_every_stage_and_its_replay_earns_the_same_stars),
        cmocka_unit_test(each_stage_is_what_its_row_says),
        cmocka_unit_test(no_one_stage_blocks_another),
        cmocka_unit_test(help_and_extra_moves_cost_stars),
        cmocka_unit_test(each_fruit_lesson_can_be_done_in_one_drop),
        cmocka_unit_test(the_map_plays_open_stages_only_and_is_returned_to),
    };
    return RUN_TESTS(tests);
}
