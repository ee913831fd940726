/* What a player meets: the view, the mouse, the hint and the bots. */
#include "support/support.h"

#include "games/fruit/bot/bot.h"
#include "games/fruit/view.h"

#define ALL_KINDS                                                                              \
    "11@125,125/9@361,87/10@339,290/8@78,330/7@210,420/1@260,17/6@56,470/5@400,440/4@310,460/" \
    "3@190,290/2@255,170"

static History match_at_rest(const char *settings, const char *position, const char *pieces)
{
    History match = match_of("fruit", 1, settings, position, pieces);
    match_await(&match, 0);
    return match;
}

TEST(dots_join_within_a_colour_and_compete_between_colours)
{
    Canvas canvas = {};
    canvas_resize(&canvas, (Size){3, 1});
    Braille braille = braille_open(&canvas, (Rect){0, 0, 2, 1});
    braille_dot(&braille, (Point){0, 0}, PEN(COLOUR_ALARM), 1);
    braille_dot(&braille, (Point){1, 3}, PEN(COLOUR_ALARM), 1);
    braille_dot(&braille, (Point){2, 0}, PEN(COLOUR_ALARM), 1);
    braille_dot(&braille, (Point){3, 1}, PEN(COLOUR_ACCENT), 2);
    braille_dot(&braille, (Point){4, 0}, PEN(COLOUR_ALARM), 1);
    braille_dot(&braille, (Point){-1, 1}, PEN(COLOUR_ALARM), 1);
    braille_close(&braille);
    assert_int_equal(canvas_get(&canvas, 0, 0).glyph, L'⢁');
    assert_int_equal(canvas_get(&canvas, 1, 0).glyph, L'⠐');
    assert_int_equal(canvas_get(&canvas, 2, 0).glyph, L' ');
    canvas_free(&canvas);
}

/* A cell so many rows above a body's centre, in a box that is drawn alone at 80x24's size. */
static Cell cell_over(const Canvas *canvas, const Body *body, int rows)
{
    return canvas_get(canvas, 1 + body->centre.x / FIXED(14),
                      21 - body->centre.y / FIXED(28) - rows);
}

/* The middle of a large body is its face. */
static Hue hue_of_body(const Canvas *canvas, const Body *body)
{
    Colour ink = COLOUR_NONE;
    for (int rows = 0; rows >= -2 && ink == COLOUR_NONE; rows--)
        ink = cell_over(canvas, body, rows).pen.ink;
    return (Hue)(ink / SHADE_COUNT);
}

TEST(every_kind_shows_its_colour_or_else_its_number)
{
    static const Style STYLES[] = {
        {.theme = THEME_AUTO}, {.theme = THEME_MONO}, {THEME_MONO, .ascii = true}};
    History match = match_at_rest("", ALL_KINDS, nullptr);
    const Scene scene = match_scene(&match, (Size){34, 24});
    const Fruit *fruit = match.sim.state;
    assert_int_equal(fruit->pile.count, 11);
    for (int i = 0; i < COUNT_OF(STYLES); i++) {
        Canvas canvas = {.style = STYLES[i]};
        canvas_resize(&canvas, (Size){34, 23});
        box_draw(&(FruitView){&canvas, &scene, fruit, 0, {1, 0, 32, 22}, FIXED_RATIO(1, 7), false});
        for (const Body *body = fruit->pile.bodies; body < fruit->pile.bodies + 11; body++) {
            const Cell cell = cell_over(&canvas, body, 0);
            if (i == 0)
                assert_int_equal(hue_of_body(&canvas, body),
                                 skin_of(fruit->pile.set, body->kind)->hue);
            else
                assert_non_null(strchr(formatted("%d", body->kind + 1), (int)cell.glyph));
        }
        canvas_free(&canvas);
    }
    history_free(&match);
}

TEST(a_pile_at_rest_asks_for_no_frames)
{
    Canvas canvas = {};
    History match = match_at_rest("", ALL_KINDS, nullptr);
    const Scene scene = match_scene(&match, (Size){80, 24});
    canvas_resize(&canvas, (Size){80, 23});
    fruit_draw(match.sim.state, &scene, &canvas);
    assert_int_equal(canvas.still_for, NEVER);
    assert_int_equal(sim_until_change(&match.sim), NEVER);
    canvas_free(&canvas);
    history_free(&match);
}

TEST(points_from_merges_at_or_near_one_place_do_not_touch)
{
    History match = match_at_rest("", "9@87,87", nullptr);
    for (int gap = 0; gap < 80; gap += 7) {
        Effects effects = {};
        Canvas canvas = {};
        Scene scene = match_scene(&match, (Size){80, 24});
        scene.effects = &effects;
        Events merges = {{{EVENT_MERGED, .x = 300, .y = 100, .points = 70},
                          {EVENT_MERGED, .x = 300 + gap, .y = 100, .points = 75}},
                         2};
        effects_absorb(&effects, &merges);
        canvas_resize(&canvas, (Size){80, 23});
        fruit_draw(match.sim.state, &scene, &canvas);
        int shown = 0;
        for (const Cell *cell = canvas.cells; cell + 3 < canvas.cells + 80 * 23; cell++)
            shown += cell[0].glyph == L'+' && cell[1].glyph == L'7' && cell[3].glyph != L'+';
        assert_int_equal(shown, 2);
        canvas_free(&canvas);
    }
    history_free(&match);
}

static const char *screen_after(const char *script, const char *position, const char *size)
{
    return run_output(script, ARGS("fruit", "--seed", "4000000000", "--script", "-", "--position",
                                   position, "--pieces", "5 3", "--screen", size));
}

TEST(the_screen_shows_the_score_the_seed_and_a_merges_points)
{
    static const char *const SIZES[] = {"40x23", "80x24", "200x60"};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        const char *screen = screen_after("drop wait 800ms shot", "5@224,45", SIZES[i]);
        assert_holds(screen, "+15");
        assert_holds(screen, " 15");
        assert_holds(screen, "best");
        assert_holds(screen, "4000000000");
        assert_null(strstr(screen, "too high"));
    }
}

TEST(the_gauge_counts_the_seconds_down)
{
    assert_holds(screen_after("wait 1s shot", "11@125,125/10@339,220/9@87,334/8@370,404/11@182,523",
                              "80x24"),
                 " 2.0 ");
}

TEST(the_dropper_follows_the_mouse_and_a_click_over_the_box_drops)
{
    Action actions[2];
    History match = match_at_rest("", nullptr, "1");
    const Scene scene = match_scene(&match, (Size){80, 24});
    assert_int_equal(fruit_point(match.sim.state, &scene, (Point){32, 9}, true, actions), 2);
    assert_int_equal(actions[0].argument, 119);
    assert_int_equal(actions[1].verb, FRUIT_DROP);
    assert_int_equal(fruit_point(match.sim.state, &scene, (Point){79, 9}, true, actions), 1);
    assert_int_equal(actions[0].argument, BOX_WIDTH);
    match_play(&match, 0, "at 448");
    assert_int_equal(fruit_point(match.sim.state, &scene, (Point){70, 9}, false, actions), 0);
    history_free(&match);
}

TEST(the_hint_is_drawn)
{
    const char *plain = screen_after("", "5@60,45", "80x24");
    const char *hinted = screen_after("hint wait 100ms", "5@60,45", "80x24");
    assert_true(strncmp(plain, hinted, strlen(plain) / 2) != 0);
}

TEST(the_strongest_bot_finds_a_chain_in_either_set)
{
    const char *json = run_script(
        "bot 1", ARGS("fruit", "--seed", "1", "--pieces", "4 1", "--position", "5@45,45/4@124,35"));
    assert_string_equal(json_field(json, "score"), "25");
    json = run_script("bot 1", ARGS("fruit", "--seed", "1", "--set", "odd", "--pieces", "5 1",
                                    "--position", "5@380,24,0"));
    assert_string_equal(json_field(json, "score"), "15");
}

TEST(a_bot_plays_the_same_game_each_time_and_beats_chance)
{
    const char *const *arguments = ARGS("fruit", "--seed", "8", "--p1", "bot:4");
    const char *json = run_script("", arguments);
    assert_string_equal(run_script("", arguments), json);
    assert_true(json_int(json, "score") > 1000);
}

TEST(a_bot_sees_nothing_of_the_deal)
{
    History one = match_of("fruit", 1, "", nullptr, "1 2 3");
    History other = match_of("fruit", 2, "", nullptr, "1 2 4 5");
    boxes_conceal(one.sim.state, 0);
    boxes_conceal(other.sim.state, 0);
    assert_true(match_digest(&one) == match_digest(&other));
    history_free(&one);
    history_free(&other);
}

TEST(a_rollout_leaves_an_undisturbed_pile_alone_and_sees_a_merge)
{
    History match = match_at_rest("", "9@87,87/3@419,29", nullptr);
    for (Fidelity fidelity = FIDELITY_FINE; fidelity <= FIDELITY_COARSE; fidelity++) {
        Pile pile = box_of(match.sim.state, 0)->pile;
        rollout_drop(&pile, 2, BOX_WIDTH, fidelity);
        assert_int_equal(pile.count, 2);
        assert_int_equal(fixed_round(pile.bodies[0].centre.x), 87);
        assert_int_equal(pile.bodies[1].kind, 3);
        assert_in_range(fixed_round(pile.bodies[1].centre.y), 34, 35);
    }
    history_free(&match);
}

static int value_of(const char *position, int next)
{
    static FruitActivations activations;
    PileCircles circles;
    History match = match_at_rest("", position, nullptr);
    circles_of_pile(&box_of(match.sim.state, 0)->pile, &circles);
    history_free(&match);
    fruit_evaluate(&FRUIT_NETWORK, &circles, &activations);
    return activations.values[next];
}

TEST(the_network_values_big_fruit_in_either_corner)
{
    const int left = value_of("10@109,109/5@403,45", 0);
    assert_int_equal(value_of("10@339,109/5@45,45", 0), left);
    assert_true(value_of("10@224,109/5@403,45", 0) < left);
}

TEST(the_networks_sums_saturate)
{
    static FruitNetwork largest;
    static FruitActivations activations;
    const PileCircles heap = {
        3, NETWORK_KINDS, {{400, 45, 45, 4}, {420, 115, 29, 2}, {400, 160, 22, 1}}};
    for (int i = 0; i < FRUIT_WEIGHT_COUNT; i++)
        largest.all[i] = INT16_MAX;
    fruit_evaluate(&largest, &heap, &activations);
    for (int body = 0; body < heap.count; body++)
        assert_int_equal(activations.body_hidden[body][0], INT16_MAX);
}

/* Random play leaves far more bodies than the self-play that the network learnt from. */
TEST(a_box_filled_at_random_has_little_room)
{
    enum { BOXES = 6 };
    static FruitActivations activations;
    const int empty = value_of("1@17,17", 0);
    Random random = random_stream(1, STREAM_BOTS);
    for (int box = 0; box < BOXES; box++) {
        Pile pile = {&FRUIT_SETS[box % 2 ? SET_ODD : SET_ROUND], .asleep = true};
        PileCircles circles;
        while (!pile_is_overflowing(&pile) && pile.count < PILE_CAPACITY) {
            const int kind = random_below(&random, KINDS_DEALT);
            rollout_drop_exactly(&pile, kind, random_below(&random, BOX_WIDTH + 1), 1);
        }
        circles_of_pile(&pile, &circles);
        fruit_evaluate(&FRUIT_NETWORK, &circles, &activations);
        assert_true(activations.values[0] < empty / 2);
    }
}

TEST(a_rest_over_the_line_loses_unless_overflow_is_allowed)
{
    static DropList list;
    History match =
        match_at_rest("", "11@125,125/10@339,220/9@87,334/8@370,404/7@225,385", nullptr);
    const Pile *pile = &box_of(match.sim.state, 0)->pile;
    for (int allow_overflow = 0; allow_overflow < 2; allow_overflow++) {
        int kept = 0;
        drops_generate(&list, &FRUIT_NETWORK, pile, 4,
                       (DropSampling){9, FIDELITY_FINE, .allow_overflow = allow_overflow});
        for (const Drop *drop = list.drops; drop < list.drops + list.count; drop++)
            kept += pile_is_overflowing(&drop->pile) && drop->values[0] > VALUE_OF_LOSS;
        assert_int_equal(kept > 0, allow_overflow);
    }
    history_free(&match);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dots_join_within_a_colour_and_compete_between_colours),
        cmocka_unit_test(every_kind_shows_its_colour_or_else_its_number),
        cmocka_unit_test(a_pile_at_rest_asks_for_no_frames),
        cmocka_unit_test(points_from_merges_at_or_near_one_place_do_not_touch),
        cmocka_unit_test(the_screen_shows_the_score_the_seed_and_a_merges_points),
        cmocka_unit_test(the_gauge_counts_the_seconds_down),
        cmocka_unit_test(the_dropper_follows_the_mouse_and_a_click_over_the_box_drops),
        cmocka_unit_test(the_hint_is_drawn),
        cmocka_unit_test(the_strongest_bot_finds_a_chain_in_either_set),
        cmocka_unit_test(a_bot_plays_the_same_game_each_time_and_beats_chance),
        cmocka_unit_test(a_bot_sees_nothing_of_the_deal),
        cmocka_unit_test(a_rollout_leaves_an_undisturbed_pile_alone_and_sees_a_merge),
        cmocka_unit_test(the_networks_sums_saturate),
        cmocka_unit_test(a_box_filled_at_random_has_little_room),
        cmocka_unit_test(the_network_values_big_fruit_in_either_corner),
        cmocka_unit_test(a_rest_over_the_line_loses_unless_overflow_is_allowed),
    };
    return RUN_TESTS(tests);
}
