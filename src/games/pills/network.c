/*
 * The value network. It predicts the ticks needed to clear a bottle, as the sum of what each of its
 * tiles will cost.
 *
 * A tile's cost comes from a network with one hidden layer. Each feature of its surroundings picks
 * a row of weights; the rows are added up, and pass through a ReLU.
 * Colours are seen only as the tile's own or another, so what is learnt of one holds for all.
 */
#include "bot.h"

#include <string.h>

enum { LOSS_TICKS = 6000, LOSS_TICKS_A_VIRUS = 250 };

/* A cell is a byte: a bit for each colour that it counts as, and these. */
enum { CELL_COLOURS = 7, CELL_VIRUS = 8, CELL_WALL = 16 };

enum { MARGIN = 4, PATCH_CELLS = 4, WALL_DEPTH = 3 * BOTTLE_HEIGHT };

/* Column by column, so that the compiler can work on a whole column at once. */
typedef struct {
    uint8_t cells[BOTTLE_WIDTH + 2 * MARGIN][BOTTLE_HEIGHT + 2 * MARGIN];
    /* How many tiles it would take to fill a cell from below. */
    uint8_t depths[BOTTLE_WIDTH + 2 * MARGIN][BOTTLE_HEIGHT];
    int heights[BOTTLE_WIDTH + 2];      /* column x is at x + 1 */
    int lowest_virus[BOTTLE_WIDTH + 2]; /* likewise */
} PaddedGrid;

/* Four cells near the tile, each of them empty, filled, or filled with what is sought. */
typedef struct {
    bool seeks_viruses; /* rather than the tile's colour */
    Point cells[PATCH_CELLS];
} Patch;

static const Patch PATCHES[] = {
    {false, {{0, 1}, {0, 2}, {0, 3}, {0, 4}}},       {false, {{0, -1}, {0, -2}, {0, -3}, {0, -4}}},
    {false, {{-1, -1}, {-1, 0}, {-1, 1}, {-1, 2}}},  {false, {{1, -1}, {1, 0}, {1, 1}, {1, 2}}},
    {false, {{-2, 0}, {-3, 0}, {-2, -1}, {-3, -1}}}, {false, {{2, 0}, {3, 0}, {2, -1}, {3, -1}}},
    {false, {{-2, 0}, {-1, 0}, {1, 0}, {2, 0}}},     {true, {{0, -3}, {0, -2}, {0, -1}, {0, 1}}},
    {true, {{-1, 0}, {1, 0}, {-1, -1}, {1, -1}}},
};

enum {
    FEATURE_PLACE = COUNT_OF(PATCHES),
    FEATURE_LEFT,
    FEATURE_RIGHT,
    FEATURE_SUPPORT,
    FEATURE_GAP,
    FEATURE_REACH,
    FEATURE_COVER,
    FEATURE_BENEATH,
};

static_assert(FEATURE_BENEATH + 1 == NETWORK_FEATURES, "every feature has its weights");

static void fill_column(const Grid *grid, int x, PaddedGrid *padded)
{
    static const uint8_t COLOURS[PILL_PAINT + 1] = {
        [PILL_YELLOW] = 1, [PILL_RED] = 2, [PILL_BLUE] = 4, [PILL_RAINBOW] = CELL_COLOURS};
    int height = 0;
    int depth = 0;
    unsigned viruses = 1U << BOTTLE_HEIGHT;
    for (int y = 0; y < BOTTLE_HEIGHT; y++) {
        const Tile tile = grid->tiles[y][x];
        const bool virus = tile.bond == BOND_ROOTED;
        depth = tile.kind ? 0 : depth + 1;
        height = y + 1 - depth;
        viruses |= (unsigned)virus << y;
        padded->cells[x + MARGIN][y + MARGIN] = (uint8_t)(COLOURS[tile.kind] | virus * CELL_VIRUS);
        padded->depths[x + MARGIN][y] = (uint8_t)depth;
    }
    padded->heights[x + 1] = height;
    padded->lowest_virus[x + 1] = __builtin_ctz(viruses);
}

static void pad_grid(const Grid *grid, PaddedGrid *padded)
{
    memset(padded->cells, CELL_WALL, sizeof padded->cells);
    memset(padded->depths, WALL_DEPTH, sizeof padded->depths);
    padded->heights[0] = padded->heights[BOTTLE_WIDTH + 1] = 0;
    padded->lowest_virus[0] = padded->lowest_virus[BOTTLE_WIDTH + 1] = BOTTLE_HEIGHT;
    for (int x = 0; x < BOTTLE_WIDTH; x++)
        fill_column(grid, x, padded);
}

static uint8_t min_byte(uint8_t first, uint8_t second)
{
    return first < second ? first : second;
}

static void read_patch(const PaddedGrid *padded, int x, const Patch *patch, uint8_t *values)
{
    const uint8_t *own = &padded->cells[x + MARGIN][MARGIN];
    const uint8_t own_part = patch->seeks_viruses ? 0 : CELL_COLOURS;
    const uint8_t fixed_part = patch->seeks_viruses ? CELL_VIRUS : 0;
    uint8_t sums[BOTTLE_HEIGHT] = {};
    for (int i = 0; i < PATCH_CELLS; i++) {
        const Point step = patch->cells[i];
        const uint8_t *near = &padded->cells[x + MARGIN + step.x][MARGIN + step.y];
        for (int y = 0; y < BOTTLE_HEIGHT; y++) {
            const uint8_t found = near[y] & ((own[y] & own_part) | fixed_part);
            sums[y] = (uint8_t)(3 * sums[y] + (near[y] != 0) + (found != 0));
        }
    }
    memcpy(values, sums, sizeof sums);
}

/* How deep the hole beside each cell is, and how far the column there rises above it. */
static void read_side(const PaddedGrid *padded, int side, uint8_t *restrict values)
{
    const uint8_t *depths = padded->depths[side + MARGIN];
    const uint8_t height = (uint8_t)padded->heights[side + 1];
    for (int y = 0; y < BOTTLE_HEIGHT; y++) {
        const uint8_t rise = (uint8_t)(height - min_byte(height, (uint8_t)y));
        values[y] = (uint8_t)(5 * min_byte(depths[y], 15) + min_byte(rise, 4));
    }
}

/* The fewest tiles that would have to be piled up for a flat line through each cell. */
static void read_support(const PaddedGrid *padded, int x, uint8_t *restrict values)
{
    memset(values, WALL_DEPTH, BOTTLE_HEIGHT);
    for (int first = x - LINE_LENGTH + 1; first <= x; first++) {
        const uint8_t (*depths)[BOTTLE_HEIGHT] = &padded->depths[first + MARGIN];
        for (int y = 0; y < BOTTLE_HEIGHT; y++)
            values[y] = min_byte(
                values[y], (uint8_t)(depths[0][y] + depths[1][y] + depths[2][y] + depths[3][y]));
    }
}

/* How far above each cell a capsule can still arrive: the sides close as gravity quickens. */
static void read_reach(const Bottle *bottle, int x, uint8_t *values)
{
    enum { QUICKEST = 5, SLOWEST = 13 };
    const int pace = bottle->gravity > 0 ? clamp(bottle->gravity, QUICKEST, SLOWEST) : SLOWEST;
    const uint8_t above = (uint8_t)max(bottle_arrival_row(bottle, x) + 1, 0);
    for (int y = 0; y < BOTTLE_HEIGHT; y++) {
        const uint8_t spare = (uint8_t)(above - min_byte(above, (uint8_t)y));
        values[y] = (uint8_t)(9 * (pace - QUICKEST) + min_byte(spare, 8));
    }
}

/* How far a tile would fall, and whether onto its own colour. */
static int gap_under(const PaddedGrid *padded, int x, int y)
{
    const uint8_t *cell = &padded->cells[x + MARGIN][y + MARGIN];
    const int gap = y > 0 ? padded->depths[x + MARGIN][y - 1] : 0;
    const int colours = *cell & CELL_COLOURS;
    return 4 * gap + 2 * ((cell[-gap - 1] & colours) != 0) + ((cell[-gap - 2] & colours) != 0);
}

/* Over each cell: how many tiles, how many changes of colour, and whether a virus. */
static void read_cover(const PaddedGrid *padded, int x, uint8_t *values)
{
    const uint8_t *column = &padded->cells[x + MARGIN][MARGIN];
    int tiles = 0;
    int changes = 0;
    int seen = 0;
    int last = CELL_COLOURS;
    for (int y = padded->heights[x + 1] - 1; y >= 0; y--) {
        if (!column[y])
            continue;
        changes += !(column[y] & last & CELL_COLOURS);
        values[y] = (uint8_t)(10 * min(tiles, 7) + 2 * min(changes, 4) + (seen >= CELL_VIRUS));
        tiles++;
        seen |= column[y];
        last = column[y];
    }
}

/* Whether each cell is in a virus's way, whether it is held from the side, and the game's stage. */
static void read_beneath(const PaddedGrid *padded, const Bottle *bottle, int x, uint8_t *values)
{
    const uint8_t *column = &padded->cells[x + MARGIN][MARGIN];
    const int stage = min(31 - __builtin_clz((unsigned)bottle->viruses | 1), 5);
    const int lowest_beside = min(padded->lowest_virus[x], padded->lowest_virus[x + 2]);
    int virus = 0;
    for (int y = 0; y < padded->heights[x + 1]; y++) {
        const TileBond bond = bottle->grid.tiles[y][x].bond;
        const int below = (virus != 0) + ((virus & column[y] & CELL_COLOURS) != 0);
        values[y] = (uint8_t)(12 * stage + 4 * below + 2 * (lowest_beside <= y) +
                              (bond == BOND_LEFT || bond == BOND_RIGHT));
        virus = column[y] & CELL_VIRUS ? column[y] : virus;
    }
}

/* Viruses and capsule halves have weights of their own. */
static void extract_column(const PaddedGrid *padded, const Bottle *bottle, int x,
                           PillsFeatures *features)
{
    uint8_t values[NETWORK_FEATURES][BOTTLE_HEIGHT];
    for (int i = 0; i < COUNT_OF(PATCHES); i++)
        read_patch(padded, x, &PATCHES[i], values[i]);
    read_side(padded, x - 1, values[FEATURE_LEFT]);
    read_side(padded, x + 1, values[FEATURE_RIGHT]);
    read_support(padded, x, values[FEATURE_SUPPORT]);
    read_reach(bottle, x, values[FEATURE_REACH]);
    read_cover(padded, x, values[FEATURE_COVER]);
    read_beneath(padded, bottle, x, values[FEATURE_BENEATH]);
    for (int y = 0; y < padded->heights[x + 1]; y++) {
        const uint8_t cell = padded->cells[x + MARGIN][y + MARGIN];
        if (!cell)
            continue;
        values[FEATURE_PLACE][y] = (uint8_t)(4 * y + min(x, BOTTLE_WIDTH - 1 - x));
        values[FEATURE_GAP][y] = (uint8_t)gap_under(padded, x, y);
        const int first = cell & CELL_VIRUS ? 0 : NETWORK_FEATURES * FEATURE_VALUES;
        uint16_t *rows = features->rows[features->count++];
#pragma GCC unroll 32
        for (int i = 0; i < NETWORK_FEATURES; i++)
            rows[i] = (uint16_t)(first + i * FEATURE_VALUES + values[i][y]);
    }
}

void pills_extract_features(const Bottle *bottle, PillsFeatures *features)
{
    PaddedGrid padded;
    pad_grid(&bottle->grid, &padded);
    features->count = 0;
    for (int x = 0; x < BOTTLE_WIDTH; x++)
        if (padded.heights[x + 1] > 0)
            extract_column(&padded, bottle, x, features);
}

/* Spelt out in vectors, since compilers otherwise keep the sums in memory. */
void pills_hidden_layer(const PillsWeights *weights, const uint16_t *rows, int16_t *units)
{
    typedef int16_t Lanes __attribute__((vector_size(16)));
    enum { LANES = sizeof(Lanes) / sizeof(int16_t), PARTS = HIDDEN_UNITS / LANES };
#pragma GCC unroll 4
    for (int part = 0; part < PARTS; part++) {
        Lanes sum = {};
#pragma GCC unroll 32
        for (int i = 0; i < NETWORK_FEATURES; i++) {
            Lanes row;
            memcpy(&row, &weights->rows[rows[i]][part * LANES], sizeof row);
            sum += row;
        }
        sum &= sum > 0;
        memcpy(&units[part * LANES], &sum, sizeof sum);
    }
}

int pills_evaluate(const PillsWeights *weights, const Bottle *bottle)
{
    if (bottle->won)
        return 0;
    if (bottle->lost)
        return LOSS_TICKS + LOSS_TICKS_A_VIRUS * bottle->viruses;
    PillsFeatures features;
    int32_t sums[HIDDEN_UNITS] = {};
    pills_extract_features(bottle, &features);
    for (int tile = 0; tile < features.count; tile++) {
        int16_t units[HIDDEN_UNITS];
        pills_hidden_layer(weights, features.rows[tile], units);
        for (int unit = 0; unit < HIDDEN_UNITS; unit++)
            sums[unit] += units[unit];
    }
    int total = 0;
    for (int unit = 0; unit < HIDDEN_UNITS / 2; unit++)
        total += sums[unit] - sums[unit + HIDDEN_UNITS / 2];
    return total / WEIGHT_SCALE;
}
