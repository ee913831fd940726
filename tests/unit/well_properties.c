/* What holds in every well, tick by tick, through games with clears and garbage in them. */
#include "support/wells.h"

enum { SEEDS = 8, TICKS = 12000, KINDS = 16 };

typedef struct {
    int total;
    int kinds[KINDS];
} KindCounts;

typedef struct {
    int steps, garbage;
} Seen;

static KindCounts count_kinds(const Grid *grid)
{
    KindCounts counts = {};
    for (int y = 0; y < WELL_HEIGHT_MAX; y++) {
        for (int x = 0; x < WELL_WIDTH_MAX; x++) {
            counts.total += grid->tiles[y][x].kind != KIND_EMPTY;
            counts.kinds[grid->tiles[y][x].kind]++;
        }
    }
    return counts;
}

static void assert_supported(const Well *well, Point cell)
{
    const Tile tile = well->grid.tiles[cell.y][cell.x];
    const Point partner = grid_partner(&well->grid, cell);
    const Point back = grid_partner(&well->grid, partner);
    assert_true(back.x == cell.x && back.y == cell.y);
    assert_true(tile.kind || tile.bond == BOND_NONE);
    if (tile.kind && tile.bond != BOND_ROOTED && cell.y > 0 && cell.y < well->rules->falling_rows)
        assert_true(well->grid.tiles[cell.y - 1][cell.x].kind ||
                    well->grid.tiles[cell.y - 1][partner.x].kind);
}

static void assert_at_rest(const Well *well)
{
    Marks marks = {};
    assert_false(well->rules->mark(&well->grid, &marks));
    for (int y = 0; y < well->rules->rows; y++)
        for (int x = 0; x < well->rules->width; x++)
            assert_supported(well, (Point){x, y});
}

/* Scores where it can and otherwise keeps low, with enough chance in it to tell the seats apart. */
static Piece greedy_move(const Well *well, Random *random)
{
    Places places;
    places_find(well, well_pace(BOT_STRONGEST), &places);
    Piece best = well->piece;
    int most = INT32_MIN;
    for (int i = 0; i < places.count; i++) {
        Well after = *well;
        well_play(&after, &places.list[i].piece);
        const int worth =
            random_below(random, 6) - places.list[i].piece.y - 4 * count_kinds(&after.grid).total;
        if (worth > most) {
            most = worth;
            best = places.list[i].piece;
        }
    }
    return best;
}

static void make_move(Well *well, Random *random)
{
    assert_at_rest(well);
    int expected = count_kinds(&well->grid).total;
    well->piece = greedy_move(well, random);
    for (int half = 0; half < 2; half++)
        expected += piece_cell(well->rules, &well->piece, half).y < well->rules->rows;
    well_act(well, WELL_DROP, nullptr);
    assert_int_equal(count_kinds(&well->grid).total, expected);
}

static void assert_conserved(const Well *before, const Well *after, const Events *events,
                             Seen *seen)
{
    bool garbage = false;
    for (int i = 0; i < events->count; i++)
        garbage |= events->list[i].seat == after->seat && events->list[i].kind == EVENT_GARBAGE;
    Grid left = before->grid;
    if (before->phase == PHASE_FLASH && before->timer == 1) {
        grid_remove_marked(&left, &before->marks);
        seen->steps++;
    }
    const KindCounts expected = count_kinds(&left);
    const KindCounts found = count_kinds(&after->grid);
    seen->garbage += garbage;
    if (garbage)
        assert_true(found.total >= expected.total);
    else if (after->round == before->round)
        assert_memory_equal(&found, &expected, sizeof found);
}

static void check_game(const Game *game, const char *settings, uint32_t seed, Seen *seen)
{
    History match = match_of(game->name, seed, settings, nullptr, nullptr);
    Wells *wells = match.sim.state;
    Random random = {seed};
    for (int tick = 0; tick < TICKS && !wells->over; tick++) {
        for (int seat = 0; seat < wells->seats; seat++)
            if (wells->wells[seat].phase == PHASE_CONTROL)
                make_move(&wells->wells[seat], &random);
        const Wells before = *wells;
        Events events = {};
        wells_tick(wells, &events);
        for (int seat = 0; seat < wells->seats; seat++)
            assert_conserved(&before.wells[seat], &wells->wells[seat], &events, seen);
    }
    history_free(&match);
}

static void check_mode(const Game *game, const char *settings)
{
    Seen seen = {};
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        check_game(game, formatted("%s %s", settings, seed % 4 ? "p2=human" : ""), 2 * seed, &seen);
    assert_true(seen.steps > 100 && seen.garbage > 5);
}

TEST(tiles_are_conserved_and_nothing_floats_or_matches_at_rest)
{
    for (int i = 0; i < game_count(); i++)
        if (is_well(game_at(i)))
            check_mode(game_at(i), "");
    check_mode(game_called("pills"), "rules=party level=10");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_conserved_and_nothing_floats_or_matches_at_rest),
    };
    return RUN_TESTS(tests);
}
