#include "simulate.h"

Bottle bottle_of_well(const Well *well)
{
    return (Bottle){well->grid, pills_viruses(&well->grid, KIND_EMPTY),
                    .gravity = well_active_piece(well).gravity};
}

void bottle_play(const WellRules *rules, const Bottle *now, const Landing *place, Bottle *after)
{
    Grid *grid = &after->grid;
    Marks marks;
    *after = (Bottle){now->grid, now->viruses, now->gravity, .ticks = place->ticks};
    piece_lock(rules, grid, &place->piece);
    for (int lines; (lines = pills_mark_lines(grid, &marks).count) > 0;) {
        after->lines += lines;
        after->ticks += rules->timings.flash;
        after->viruses -= pills_marked_viruses(grid, &marks, KIND_EMPTY);
        grid_remove_marked(grid, &marks);
        after->won = now->viruses > 0 && after->viruses == 0;
        if (after->won)
            return;
        while (grid_fall(rules, grid))
            after->ticks += rules->timings.fall;
    }
    const Piece next = piece_entering(rules, place->piece.pair);
    after->lost = !piece_fits(rules, grid, &next);
    after->ticks += pills_ticks_after_lock(place->piece.y) + THROW_TICKS;
}

/* A bit for each row. Column x is at x + 1, between two walls. */
typedef struct {
    unsigned filled[BOTTLE_WIDTH + 2];
    unsigned sky[BOTTLE_WIDTH + 2]; /* the cells that a capsule can fall to from the entry */
} Columns;

static int height_of(unsigned filled)
{
    return filled ? 32 - __builtin_clz(filled) : 0;
}

static Columns columns_of(const Bottle *bottle)
{
    Columns columns = {.filled = {[0] = ~0U, [BOTTLE_WIDTH + 1] = ~0U}};
    for (int y = 0; y < BOTTLE_HEIGHT; y++)
        for (int x = 0; x < BOTTLE_WIDTH; x++)
            columns.filled[x + 1] |= (unsigned)(bottle->grid.tiles[y][x].kind != KIND_EMPTY) << y;
    for (int step = -1; step <= 1; step += 2) {
        for (int x = BOTTLE_ENTRY_COLUMN; x >= 0 && x < BOTTLE_WIDTH; x += step) {
            const int height = height_of(columns.filled[x + 1]);
            const int row = bottle_arrival_row(bottle, x);
            if (height > row)
                break;
            columns.sky[x + 1] = (2U << row) - (1U << height);
        }
    }
    return columns;
}

/* `piece` says the column and the turn. */
static void add_places(const Columns *columns, Piece piece, Places *places)
{
    static const int TURNS_NEEDED[TURNS] = {0, 1, 2, 1};
    const unsigned *filled = &columns->filled[piece.x + 1];
    const unsigned *sky = &columns->sky[piece.x + 1];
    const bool flat = piece.turn % 2 == 0;
    const unsigned fits = ~(filled[0] | (flat ? filled[1] : filled[0] >> 1));
    const unsigned dropped = flat ? sky[0] & sky[1] : sky[0];
    const unsigned tucked = sky[1] | (flat ? sky[0] : sky[-1]);
    const int actions = abs(piece.x - BOTTLE_ENTRY_COLUMN) + TURNS_NEEDED[piece.turn];
    for (unsigned rows = fits & ~(fits << 1) & (dropped | tucked);
         rows && places->count < PLACES_MAX; rows &= rows - 1) {
        piece.y = (int8_t)__builtin_ctz(rows);
        const int extra = dropped >> piece.y & 1 ? 0 : BOTTLE_HEIGHT - piece.y;
        places->list[places->count++] =
            (Landing){piece, .ticks = (actions + extra) * BOT_INTERVAL_MIN};
    }
}

void bottle_places(const Bottle *now, Pair pair, Places *places)
{
    const Columns columns = columns_of(now);
    const bool two_colours = pair.kinds[0] != pair.kinds[1] && pair.kinds[1] != PILL_PAINT;
    places->count = 0;
    for (int turn = 0; turn < (two_colours ? TURNS : 2); turn++)
        for (int x = 0; x < BOTTLE_WIDTH; x++)
            add_places(&columns, (Piece){pair, (int8_t)x, .turn = (int8_t)turn}, places);
}
