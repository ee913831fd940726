#include "support/support.h"

#include "support/fruit_stats.h"

#include "games/fruit/solver.h"

static const Pile *pile_of(const History *match)
{
    return &box_of(match->sim.state, 0)->pile;
}

static int settle(History *match)
{
    const int start = match->sim.tick;
    while (!match->sim.status.seats[0].calm && history_tick(match))
        continue;
    return match->sim.tick - start;
}

static void assert_sound(const PileStats *stats)
{
    assert_in_range(stats->longest_wait, 0, 10 * TICKS_PER_SECOND);
    assert_true(stats->overlap <= 2);
    assert_int_equal(stats->escapes, 0);
    assert_int_equal(stats->unmerged, 0);
    assert_int_equal(stats->balanced, 0);
}

/* Settles the match, checks the pile, and returns its first body. */
static Body sound_rest(History *match)
{
    PileStats stats = {.longest_wait = settle(match)};
    stats_add_rest(&stats, pile_of(match));
    assert_true(pile_of(match)->asleep);
    assert_sound(&stats);
    return pile_of(match)->bodies[0];
}

TEST(fixed_point_agrees_with_floating_point)
{
    Random random = {1};
    for (int degrees = 0; degrees < 360; degrees++) {
        const Vector heading = angle_heading(angle_of_degrees(degrees));
        assert_float_equal(units(heading.x), cos(degrees * M_PI / 180), 2e-5);
        assert_float_equal(units(heading.y), sin(degrees * M_PI / 180), 2e-5);
        assert_int_equal(angle_degrees(angle_of_degrees(degrees - 360)), degrees);
    }
    for (int i = 0; i < 2000; i++) {
        const int x = random_below(&random, FIXED(2000)) - FIXED(1000);
        const int y = random_below(&random, FIXED(2000)) >> i % 30;
        const int64_t square = (int64_t)y * y;
        assert_true(fabs(vector_length((Vector){x, y}) - hypot(x, y)) <= 1 + hypot(x, y) / 1e6);
        assert_int_equal(whole_root(square), y);
        assert_int_equal(whole_root(square - 1), max(y - 1, 0));
    }
    assert_int_equal(angle_degrees(angle_of_arc(FIXED(157), 100)), 90);
}

TEST(random_piles_of_either_set_come_to_a_sound_rest)
{
    for (FruitSetId set = 0; set < SET_COUNT; set++) {
        PileStats stats = {};
        for (uint32_t seed = 1; seed <= 3; seed++)
            stats_add_game(&stats, set, seed);
        assert_true(stats.drops > 150);
        assert_sound(&stats);
    }
}

TEST(the_stats_show_each_fault)
{
    PileStats stats = {};
    History match = match_of("fruit", 1, "", "1@100,17/1@130,17/5@300,45/2@300,111", nullptr);
    stats_add_rest(&stats, pile_of(&match));
    assert_float_equal(stats.overlap, 4, 0.01);
    assert_true(stats.unmerged > 0);
    assert_int_equal(stats.balanced, 1);
    history_free(&match);
}

TEST(a_fruit_falls_under_gravity_and_does_not_bounce)
{
    History match = match_of("fruit", 1, "", nullptr, "1");
    match_play(&match, 0, "at 100 drop");
    /* 543 units at 1400 a second squared take 52.8 ticks. */
    assert_int_equal(match_await(&match, 0), 53);
    while (history_tick(&match))
        assert_true(pile_of(&match)->bodies[0].centre.y < FIXED(18));
    assert_string_equal(match_position(&match, 0), "1@100,17");
    history_free(&match);
}

TEST(a_fast_fruit_passes_a_near_miss_untouched)
{
    History match = match_of("fruit", 1, "", "5@100,45", "1");
    match_play(&match, 0, "at 164 drop");
    settle(&match);
    assert_string_equal(match_position(&match, 0), "5@100,45/1@164,17");
    history_free(&match);
}

TEST(a_fruit_dropped_dead_centre_rolls_off_to_either_side)
{
    int rights = 0;
    for (uint32_t seed = 1; seed <= 16; seed++) {
        History match = match_of("fruit", seed, "", "6@224,56", formatted("%u", 1 + seed % 5));
        match_play(&match, 0, "drop");
        sound_rest(&match);
        const Body *body = &pile_of(&match)->bodies[1];
        assert_int_equal(fixed_round(body->centre.y), body->bounding_radius);
        assert_int_not_equal(angle_degrees(body->angle), 0);
        rights += body->centre.x > FIXED(224);
        history_free(&match);
    }
    assert_in_range(rights, 3, 13);
}

TEST(a_perfect_tower_falls)
{
    History match = match_of("fruit", 1, "", "6@224,56/5@224,157/4@224,237/3@224,301", nullptr);
    sound_rest(&match);
    for (int i = 0; i < 4; i++)
        assert_true(pile_of(&match)->bodies[i].centre.y < FIXED(57));
    history_free(&match);
}

TEST(a_banana_stood_on_end_topples_and_lies_down)
{
    History match = match_of("fruit", 1, "set=odd", "7@224,90,90", nullptr);
    const Body banana = sound_rest(&match);
    assert_in_range((angle_degrees(banana.angle) + 20) % 180, 0, 40);
    assert_true(banana.centre.y < FIXED(45));
    history_free(&match);
}

TEST(a_banana_cradles_a_pea)
{
    History match = match_of("fruit", 1, "set=odd", "7@224,39,0", "1");
    match_play(&match, 0, "at 230 drop");
    sound_rest(&match);
    assert_in_range(fixed_round(pile_of(&match)->bodies[1].centre.y), 55, 75);
    history_free(&match);
}

TEST(overlapping_bodies_are_pushed_apart)
{
    static const char *const CASES[][2] = {
        {"", "5@224,100/6@224,100"},
        {"", "11@125,125/1@20,20/2@125,125/10@339,125"},
        {"", "3@29,29/4@35,35/5@45,45/6@56,56/7@65,65/8@78,78"},
        {"set=odd", "7@224,100,0/5@224,100,90/9@224,110,45"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        History match = match_of("fruit", 1, CASES[i][0], CASES[i][1], nullptr);
        const int count = pile_of(&match)->count;
        sound_rest(&match);
        assert_int_equal(pile_of(&match)->count, count);
        history_free(&match);
    }
}

TEST(a_full_box_heaped_on_one_spot_sorts_itself_out)
{
    Text heap = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    for (int i = 0; i < PILE_CAPACITY; i++)
        text_add(&heap, "%d@224,50/", 1 + i % 4);
    History match = match_of("fruit", 1, "", heap.bytes, nullptr);
    sound_rest(&match);
    history_free(&match);
}

/* Counts the whole points inside each shape. */
TEST(each_shape_has_its_stated_area_and_centre_of_mass)
{
    const FruitSet *set = &FRUIT_SETS[SET_ODD];
    int long_shapes = 0;
    for (const FruitShape *shape = set->shapes; shape < set->shapes + set->kinds; shape++) {
        const int bounding_radius = shape_bounding_radius(shape);
        double area = 0;
        Point moment = {};
        for (int i = 0; i < 4 * bounding_radius * bounding_radius; i++) {
            const Point at = {i % (2 * bounding_radius) - bounding_radius,
                              i / (2 * bounding_radius) - bounding_radius};
            bool inside = false;
            for (const Circle *c = shape->circles; c < shape->circles + shape->circle_count; c++)
                inside |= hypot(at.x - c->x, at.y - c->y) < c->radius;
            area += inside;
            moment = (Point){moment.x + inside * at.x, moment.y + inside * at.y};
        }
        if (fabs(sqrt(area / M_PI) - shape->radius) > 1 || hypot(moment.x, moment.y) > 1.5 * area)
            fail_msg("%s: radius %.1f, centre %.1f,%.1f", shape->name, sqrt(area / M_PI),
                     moment.x / area, moment.y / area);
        assert_true(shape == set->shapes || shape->radius > shape[-1].radius);
        long_shapes += 10 * bounding_radius >= 12 * shape->radius;
    }
    assert_in_range(long_shapes, 4, 12);
}

static void assert_engines_agree(const Pile *pile)
{
    static ContactSolver one;
    static ContactSolver other;
    constraints_find(&one, pile, 1);
    constraints_find(&other, pile, 1);
    substeps_portable(&one, &FRUIT_PHYSICS.step);
    substeps_fastest()(&other, &FRUIT_PHYSICS.step);
    for (int i = 0; i < pile->count; i++) {
        assert_memory_equal(&one.bodies[i].velocity, &other.bodies[i].velocity, sizeof(Motion));
        assert_memory_equal(&one.bodies[i].displacement, &other.bodies[i].displacement,
                            sizeof(Motion));
    }
    for (int i = 0; i < one.constraint_count; i++) {
        const Contact *contacts[] = {&one.constraints[i].contact, &other.constraints[i].contact};
        assert_int_equal(one.constraints[i].touches, other.constraints[i].touches);
        assert_int_equal(contacts[0]->normal_force, contacts[1]->normal_force);
        assert_int_equal(contacts[0]->tangent_force, contacts[1]->tangent_force);
    }
}

/* Bodies are thrown in anywhere, so that some overlap deeply, and some are static. */
TEST(the_fastest_engine_gives_the_same_bits_as_the_portable_one)
{
    Random random = {1};
    for (FruitSetId set = 0; set < SET_COUNT; set++) {
        Pile pile = {.set = &FRUIT_SETS[set]};
        for (int tick = 0; tick < 600; tick++) {
            const Vector place = {random_below(&random, FIXED(BOX_WIDTH)),
                                  random_below(&random, FIXED(DROP_HEIGHT))};
            Body body = body_of(pile.set, random_below(&random, KINDS_DEALT), place, 0);
            body.is_static = tick % 100 == 0;
            if (tick % 10 == 0)
                pile_add(&pile, body);
            assert_engines_agree(&pile);
            pile_step(&pile, &FRUIT_PHYSICS.step, &(Merges){});
        }
        assert_true(pile.contact_count > 20);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_point_agrees_with_floating_point),
        cmocka_unit_test(random_piles_of_either_set_come_to_a_sound_rest),
        cmocka_unit_test(the_stats_show_each_fault),
        cmocka_unit_test(a_fruit_falls_under_gravity_and_does_not_bounce),
        cmocka_unit_test(a_fast_fruit_passes_a_near_miss_untouched),
        cmocka_unit_test(a_fruit_dropped_dead_centre_rolls_off_to_either_side),
        cmocka_unit_test(a_perfect_tower_falls),
        cmocka_unit_test(a_banana_stood_on_end_topples_and_lies_down),
        cmocka_unit_test(a_banana_cradles_a_pea),
        cmocka_unit_test(overlapping_bodies_are_pushed_apart),
        cmocka_unit_test(a_full_box_heaped_on_one_spot_sorts_itself_out),
        cmocka_unit_test(each_shape_has_its_stated_area_and_centre_of_mass),
        cmocka_unit_test(the_fastest_engine_gives_the_same_bits_as_the_portable_one),
    };
    return RUN_TESTS(tests);
}
