/*
 * Each feature is worked out for two rows at once, in vectors. Colours are seen only as the tile's
 * own or another, so what is learnt of one holds for all.
 */
#include "features.h"

#include "ochige/lanes.h"

#include <string.h>

/* A cell is a byte: a bit for each colour that it counts as, and these. */
enum { CELL_COLOURS = 7, CELL_VIRUS = 8, CELL_WALL = 16 };

enum { PATCH_CELLS = 4, MARGIN = (PATCH_CELLS + 2) * BOTTLE_WIDTH, WALL_DEPTH = 3 * BOTTLE_HEIGHT };

typedef uint8_t OneRow [[gnu::vector_size(BOTTLE_WIDTH)]];

/* C has no conditional operator for vectors. */
#define CHOOSE(mask, yes, no) (((typeof(no))(mask) & (yes)) | (~(typeof(no))(mask) & (no)))

static const TwoRows COLUMN = {0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7};
static const TwoRows UPPER_ROW = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1};

/* A byte for each cell, with room to read past the floor and the top. */
typedef struct {
    alignas(TwoRows) uint8_t bytes[MARGIN + BOTTLE_CELLS + MARGIN];
} CellMap;

/* What is known of each cell, in the rows from just under the floor to just over `height`. */
typedef struct {
    int height; /* of the pile, rounded up to a whole band */
    CellMap cells, bonds;
    /* Of the cell and those under it: */
    CellMap depth; /* how many tiles it would take to fill the cell */
    CellMap top_tile, second_tile, top_virus;
    /* Of the cell and those over it: */
    CellMap rise; /* how many rows there are to the top of the column */
    CellMap tiles, colour_changes, viruses;
} BottleSurvey;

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

static_assert(FEATURE_BENEATH + 1 == TILE_FEATURES, "every feature has its weights");

/* ---- Vectors ---- */

INLINE int row_start(int y)
{
    return MARGIN + y * BOTTLE_WIDTH;
}

INLINE OneRow row_at(const CellMap *map, int y)
{
    OneRow row;
    memcpy(&row, &map->bytes[row_start(y)], sizeof row);
    return row;
}

INLINE void set_row(CellMap *map, int y, OneRow row)
{
    memcpy(&map->bytes[row_start(y)], &row, sizeof row);
}

INLINE TwoRows band_at(const CellMap *map, int y)
{
    TwoRows band;
    memcpy(&band, &map->bytes[row_start(y)], sizeof band);
    return band;
}

INLINE void set_band(CellMap *map, int y, TwoRows band)
{
    memcpy(&map->bytes[row_start(y)], &band, sizeof band);
}

/* The cells that lie `step` columns to the right of a band's, or `wall` beyond the sides. */
INLINE TwoRows band_beside(const CellMap *map, int y, int step, uint8_t wall)
{
    TwoRows band;
    memcpy(&band, &map->bytes[row_start(y) + step], sizeof band);
    return CHOOSE(COLUMN + (uint8_t)step >= BOTTLE_WIDTH, wall, band);
}

INLINE TwoRows lesser(TwoRows first, TwoRows second)
{
    return CHOOSE(first < second, first, second);
}

INLINE TwoRows at_most(TwoRows values, uint8_t most)
{
    return lesser(values, (TwoRows){} + most);
}

INLINE bool is_all_zero(TwoRows values)
{
    uint64_t rows[2];
    memcpy(rows, &values, sizeof rows);
    return (rows[0] | rows[1]) == 0;
}

/* 1 for each value but 0. */
INLINE TwoRows is_set(TwoRows values)
{
    return (TwoRows)(values == 0) + 1;
}

/* 0 for an empty cell, 2 for one with any of the bits sought, and 1 for the rest. */
INLINE TwoRows likeness(TwoRows cells, TwoRows sought)
{
    return is_set(cells) + is_set(cells & sought);
}

/* ---- The survey ---- */

static_assert(sizeof(Tile[WELL_WIDTH_MAX]) == sizeof(TwoRows), "a row of tiles is one vector");
static_assert(PILL_YELLOW == 1 && PILL_RED == 2 && PILL_BLUE + 1 == 4, "a kind is nearly its bit");

INLINE void read_grid(const Grid *grid, BottleSurvey *survey, FeatureMap *occupants)
{
    memset(&survey->cells, CELL_WALL, sizeof survey->cells);
    survey->height = 0;
    for (int y = 0; y < BOTTLE_HEIGHT; y += 2) {
        TwoRows lower;
        TwoRows upper;
        memcpy(&lower, grid->tiles[y], sizeof lower);
        memcpy(&upper, grid->tiles[y + 1], sizeof upper);
        const TwoRows kinds = __builtin_shufflevector(lower, upper, 0, 2, 4, 6, 8, 10, 12, 14, 16,
                                                      18, 20, 22, 24, 26, 28, 30);
        const TwoRows bonds = __builtin_shufflevector(lower, upper, 1, 3, 5, 7, 9, 11, 13, 15, 17,
                                                      19, 21, 23, 25, 27, 29, 31);
        const TwoRows is_virus = (TwoRows)(bonds == (uint8_t)BOND_ROOTED);
        const TwoRows colours = CHOOSE(kinds == PILL_RAINBOW, CELL_COLOURS,
                                       kinds + ((TwoRows)(kinds == PILL_BLUE) & 1));
        set_band(&survey->cells, y, colours | (is_virus & CELL_VIRUS));
        set_band(&survey->bonds, y, bonds);
        occupants->bands[y / 2] = CHOOSE(is_virus, OCCUPANT_VIRUS, OCCUPANT_HALF * is_set(kinds));
        if (!is_all_zero(kinds))
            survey->height = y + 2;
    }
}

INLINE void survey_upwards(BottleSurvey *survey)
{
    OneRow depth = {};
    OneRow top = {};
    OneRow second = {};
    OneRow virus = {};
    for (int y = -1; y < survey->height; y++) {
        const OneRow cells = row_at(&survey->cells, y);
        const OneRow is_empty = (OneRow)(cells == 0);
        set_row(&survey->depth, y, depth = (depth + 1) & is_empty);
        set_row(&survey->second_tile, y, second = CHOOSE(is_empty, second, top));
        set_row(&survey->top_tile, y, top = CHOOSE(is_empty, top, cells));
        set_row(&survey->top_virus, y, virus = CHOOSE((cells & CELL_VIRUS) == 0, virus, cells));
    }
}

INLINE void survey_downwards(BottleSurvey *survey)
{
    OneRow lowest = {};
    OneRow rise = {};
    OneRow tiles = {};
    OneRow changes = {};
    OneRow viruses = {};
    for (int y = survey->height; y >= 0; y--) {
        const OneRow cells = y < survey->height ? row_at(&survey->cells, y) : (OneRow){};
        const OneRow filled = (OneRow)(cells != 0) & 1;
        const OneRow differs = (OneRow)((lowest != 0) & ((cells & lowest & CELL_COLOURS) == 0));
        lowest = CHOOSE(cells == 0, lowest, cells);
        set_row(&survey->rise, y, rise += (OneRow)(lowest != 0) & 1);
        set_row(&survey->tiles, y, tiles += filled);
        set_row(&survey->colour_changes, y, changes += filled & differs);
        set_row(&survey->viruses, y, viruses |= cells & CELL_VIRUS);
    }
}

/* ---- The features of the band that starts at row `y` ---- */

INLINE TwoRows own_colours(const BottleSurvey *survey, int y)
{
    return band_at(&survey->cells, y) & CELL_COLOURS;
}

INLINE TwoRows read_patch(const BottleSurvey *survey, int y, const Patch *patch)
{
    const TwoRows sought = patch->seeks_viruses ? (TwoRows){} + CELL_VIRUS : own_colours(survey, y);
    TwoRows sum = {};
#pragma GCC unroll 4
    for (int i = 0; i < PATCH_CELLS; i++) {
        const Point step = patch->cells[i];
        sum += sum + sum +
               likeness(band_beside(&survey->cells, y + step.y, step.x, CELL_WALL), sought);
    }
    return sum;
}

INLINE TwoRows depth_beside(const BottleSurvey *survey, int y, int step)
{
    return band_beside(&survey->depth, y, step, WALL_DEPTH);
}

/* How deep the hole beside each cell is, and how far the column there rises above it. */
INLINE TwoRows read_side(const BottleSurvey *survey, int y, int step)
{
    return 5 * at_most(depth_beside(survey, y, step), 15) +
           at_most(band_beside(&survey->rise, y, step, 0), 4);
}

/* The fewest tiles that would have to be piled up for a flat line through each cell. */
INLINE TwoRows read_support(const BottleSurvey *survey, int y)
{
    TwoRows fewest = (TwoRows){} + WALL_DEPTH;
#pragma GCC unroll 4
    for (int first = 1 - LINE_LENGTH; first <= 0; first++)
        fewest = lesser(
            fewest, depth_beside(survey, y, first) + depth_beside(survey, y, first + 1) +
                        depth_beside(survey, y, first + 2) + depth_beside(survey, y, first + 3));
    return fewest;
}

/* How far a tile would fall, and whether onto its own colour. */
INLINE TwoRows read_gap(const BottleSurvey *survey, int y)
{
    const TwoRows own = own_colours(survey, y);
    return 4 * band_at(&survey->depth, y - 1) +
           2 * is_set(band_at(&survey->top_tile, y - 1) & own) +
           is_set(band_at(&survey->second_tile, y - 1) & own);
}

/* How far above each cell a capsule can still arrive: the sides close as gravity quickens. */
INLINE TwoRows read_reach(const Bottle *bottle, TwoRows open_rows, TwoRows rows)
{
    enum { QUICKEST = 5, SLOWEST = 13 };
    const int pace = bottle->gravity > 0 ? clamp(bottle->gravity, QUICKEST, SLOWEST) : SLOWEST;
    return (uint8_t)(9 * (pace - QUICKEST)) + at_most(open_rows - lesser(open_rows, rows), 8);
}

/* Over each cell: how many tiles, how many changes of colour, and whether a virus. */
INLINE TwoRows read_cover(const BottleSurvey *survey, int y)
{
    return 10 * at_most(band_at(&survey->tiles, y + 1), 7) +
           2 * at_most(band_at(&survey->colour_changes, y), 4) +
           is_set(band_at(&survey->viruses, y + 1));
}

/* The game's stage, whether each cell is in a virus's way, and whether it is held from the side. */
INLINE TwoRows read_beneath(const BottleSurvey *survey, int y, const Bottle *bottle)
{
    const int stage = min(31 - __builtin_clz((unsigned)bottle->viruses | 1), 5);
    const TwoRows under = likeness(band_at(&survey->top_virus, y - 1), own_colours(survey, y));
    const TwoRows beside =
        band_beside(&survey->top_virus, y, -1, 0) | band_beside(&survey->top_virus, y, 1, 0);
    const TwoRows bonds = band_at(&survey->bonds, y);
    const TwoRows held = (TwoRows)((bonds == (uint8_t)BOND_LEFT) | (bonds == (uint8_t)BOND_RIGHT));
    return (uint8_t)(12 * stage) + 4 * under + 2 * is_set(beside) + (held & 1);
}

/* How many rows of each column a capsule can arrive in. */
INLINE TwoRows open_rows_of(const Bottle *bottle)
{
    OneRow rows = {};
#pragma GCC unroll 8
    for (int x = 0; x < BOTTLE_WIDTH; x++)
        rows[x] = (uint8_t)max(bottle_arrival_row(bottle, x) + 1, 0);
    return __builtin_shufflevector(rows, rows, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7);
}

INLINE void extract(const Bottle *bottle, PillsFeatures *features)
{
    BottleSurvey survey;
    read_grid(&bottle->grid, &survey, &features->occupants);
    survey_upwards(&survey);
    survey_downwards(&survey);
    const TwoRows open_rows = open_rows_of(bottle);
    FeatureMap *values = features->values;
    features->bands = survey.height / 2;
    for (int band = 0; band < features->bands; band++) {
        const int y = 2 * band;
        const TwoRows rows = UPPER_ROW + (uint8_t)y;
#pragma GCC unroll 16
        for (int i = 0; i < COUNT_OF(PATCHES); i++)
            values[i].bands[band] = read_patch(&survey, y, &PATCHES[i]);
        values[FEATURE_PLACE].bands[band] = 4 * rows + lesser(COLUMN, BOTTLE_WIDTH - 1 - COLUMN);
        values[FEATURE_LEFT].bands[band] = read_side(&survey, y, -1);
        values[FEATURE_RIGHT].bands[band] = read_side(&survey, y, 1);
        values[FEATURE_SUPPORT].bands[band] = read_support(&survey, y);
        values[FEATURE_GAP].bands[band] = read_gap(&survey, y);
        values[FEATURE_REACH].bands[band] = read_reach(bottle, open_rows, rows);
        values[FEATURE_COVER].bands[band] = read_cover(&survey, y);
        values[FEATURE_BENEATH].bands[band] = read_beneath(&survey, y, bottle);
    }
}

WIDEST(pills_extract_features, extract, (const Bottle *bottle, PillsFeatures *features),
       (bottle, features))
