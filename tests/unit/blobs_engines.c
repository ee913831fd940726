/* Every engine against the rules done the slow and obvious way. */
#include "support/support.h"

#include "games/blobs/rules.h"

enum { FIELDS = 4000, BATCHES = 60 };

static const Point STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static int kind_in_play(const Grid *grid, Point cell)
{
    const bool inside = rect_holds((Rect){0, 0, FIELD_WIDTH, ROWS_IN_PLAY}, cell);
    return inside ? grid->tiles[cell.y][cell.x].kind : KIND_EMPTY;
}

/* Marks a group, and the nuisance beside it, and returns the size of the group. */
static int flood(const Grid *grid, Point cell, int colour, Marks *marks)
{
    const int kind = kind_in_play(grid, cell);
    if ((kind != colour && kind != BLOB_NUISANCE) || marks_hold(marks, cell.x, cell.y))
        return 0;
    marks_add(marks, cell.x, cell.y);
    int size = kind == colour;
    for (int i = 0; kind == colour && i < COUNT_OF(STEPS); i++)
        size += flood(grid, (Point){cell.x + STEPS[i].x, cell.y + STEPS[i].y}, colour, marks);
    return size;
}

static int slow_step(Grid *grid, int number)
{
    static const int FOR_COLOURS[] = {0, 0, 3, 6, 12, 24};
    Marks gone = {};
    unsigned colours = 0;
    int blobs = 0;
    int bonus = number < 4 ? 8 * (number - 1) : 32 * (number - 3);
    for (int i = 0; i < FIELD_WIDTH * ROWS_IN_PLAY; i++) {
        const Point cell = {i % FIELD_WIDTH, i / FIELD_WIDTH};
        const int kind = kind_in_play(grid, cell);
        Marks group = {};
        if (!kind || kind == BLOB_NUISANCE || marks_hold(&gone, cell.x, cell.y))
            continue;
        const int size = flood(grid, cell, kind, &group);
        if (size < GROUP_LEAST)
            continue;
        flood(grid, cell, kind, &gone);
        blobs += size;
        colours |= 1U << kind;
        if (size > GROUP_LEAST)
            bonus += size > 10 ? 10 : size - 3;
    }
    grid_remove_marked(grid, &gone);
    while (grid_fall(&BLOBS_RULES, grid))
        continue;
    return 10 * blobs * max(bonus + FOR_COLOURS[__builtin_popcount(colours)], 1);
}

static Chain slow_resolve(Grid *grid)
{
    Chain chain = {0, 0};
    for (int points = slow_step(grid, 1); points > 0; points = slow_step(grid, chain.steps + 1))
        chain = (Chain){chain.steps + 1, chain.score + points};
    return chain;
}

static Grid random_grid(Random *random)
{
    Grid grid = {};
    const int kinds = 2 + random_below(random, BLOB_NUISANCE - 1);
    const int first = 1 + random_below(random, BLOB_NUISANCE - kinds + 1);
    for (int x = 0; x < FIELD_WIDTH; x++)
        for (int y = min(random_below(random, 18), FIELD_ROWS) - 1; y >= 0; y--)
            grid.tiles[y][x].kind = (uint8_t)(first + random_below(random, kinds));
    return grid;
}

static void assert_field_is(const Field *field, const Grid *grid)
{
    const Field expected = field_of_grid(grid);
    assert_memory_equal(field, &expected, sizeof expected);
}

TEST(every_engine_resolves_as_a_flood_fill_does)
{
    Random random = {1};
    int longest = 0;
    for (int i = 0; i < FIELDS; i++) {
        Grid grid = random_grid(&random);
        const Field start = field_of_grid(&grid);
        const Chain expected = slow_resolve(&grid);
        longest = max(longest, expected.steps);
        for (int index = 0; engine_at(index); index++) {
            Field field = start;
            const Chain chain = engine_at(index)->resolve(&field);
            assert_int_equal(chain.steps, expected.steps);
            assert_int_equal(chain.score, expected.score);
            assert_field_is(&field, &grid);
        }
    }
    assert_true(longest >= 5);
}

/* Looks for the trigger of one colour in one column, and says whether there should be one. */
static bool check_trigger(const Triggers *triggers, const Grid *start, int field, int x, int colour)
{
    const Field planes = field_of_grid(start);
    const int height = field_height(&planes, x);
    Grid grid = *start;
    for (int blobs = 1; blobs <= TRIGGER_BLOBS_MAX && height + blobs <= ROWS_IN_PLAY; blobs++) {
        grid.tiles[height + blobs - 1][x].kind = (uint8_t)colour;
        const int steps = slow_resolve(&grid).steps;
        if (steps == 0)
            continue;
        const Trigger expected = {(uint8_t)field, (uint8_t)x, (uint8_t)blobs, (uint8_t)steps};
        const Field remains = field_of_grid(&grid);
        for (int i = 0; i < triggers->count; i++)
            if (memcmp(&triggers->list[i], &expected, sizeof expected) == 0 &&
                fields_are_equal(&triggers->remains[i], &remains))
                return true;
        fail_msg("no trigger of colour %d in column %d", colour, x + 1);
    }
    return false;
}

TEST(every_engine_finds_every_trigger_and_no_other)
{
    static Triggers triggers;
    Random random = {2};
    for (int batch = 0; batch < BATCHES; batch++) {
        const int count = 1 + batch % 9;
        Grid grids[BATCH_MAX];
        Field fields[BATCH_MAX];
        for (int i = 0; i < count; i++) {
            grids[i] = random_grid(&random);
            slow_resolve(&grids[i]);
            fields[i] = field_of_grid(&grids[i]);
        }
        for (int index = 0; engine_at(index); index++) {
            int expected = 0;
            engine_at(index)->try_triggers(fields, count, COLOURS_MAX, &triggers);
            for (int i = 0; i < count * TRIGGERS_MAX; i++)
                expected += check_trigger(&triggers, &grids[i / TRIGGERS_MAX], i / TRIGGERS_MAX,
                                          i % FIELD_WIDTH, 1 + i / FIELD_WIDTH % COLOURS_MAX);
            assert_int_equal(triggers.count, expected);
        }
    }
}

TEST(joints_are_counted_between_colours_only)
{
    Grid grid;
    Fault fault;
    assert_true(grid_read(&BLOBS_RULES, "R....O/RRGBBO/YYGPOO", &grid, &fault));
    const Field field = field_of_grid(&grid);
    for (int index = 0; engine_at(index); index++) {
        JointCounts counts;
        engine_at(index)->count_joints(&field, 1, &counts);
        assert_memory_equal(&counts, &((JointCounts){2, 3, 1, 14, 4}), sizeof counts);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_engine_resolves_as_a_flood_fill_does),
        cmocka_unit_test(every_engine_finds_every_trigger_and_no_other),
        cmocka_unit_test(joints_are_counted_between_colours_only),
    };
    return RUN_TESTS(tests);
}
