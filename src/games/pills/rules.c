#include "rules.h"

const char *const PILLS_SPEED_NAMES[] = {
    [SPEED_LOW] = "low", [SPEED_MEDIUM] = "med", [SPEED_HIGH] = "hi", nullptr};
const char *const PILLS_SPEED_TITLES[] = {N_("low"), N_("medium"), N_("high"), nullptr};
const char *const PILLS_RULES_NAMES[] = {
    [RULES_CLASSIC] = "classic", [RULES_PARTY] = "party", nullptr};

/* A capsule's place is its bottom-left cell, whichever way it is turned. */
static const Point SHAPE[TURNS][2] = {
    {{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, {{1, 0}, {0, 0}}, {{0, 1}, {0, 0}}};

enum {
    LAND_TICKS = 1,
    ENTRY_TICKS_AT_FLOOR = 25,
    ENTRY_TICKS_LEAST = 13,
    CAPSULES_PER_SPEED_UP = 10,
    SPEED_UPS_MAX = 49,
    VIRUS_POINTS = 100,
    DOUBLINGS_MAX = 5,
};

static const int SPEED_FACTORS[] = {[SPEED_LOW] = 1, [SPEED_MEDIUM] = 2, [SPEED_HIGH] = 3};

static void fill(Well *well)
{
    const int levels_won = well->versus ? 0 : well->round;
    well->level = min(well->options[PILLS_LEVEL] + levels_won, LEVEL_LAST);
    well->dealer.random = random_stream(well->dealer.seed, STREAM_PIECES);
    pills_deal_level(well);
}

/* Lying down, a capsule that is blocked on the right tries one column to the left. */
static void turn(const WellRules *rules, const Grid *grid, Piece *piece, int direction)
{
    const int8_t before = piece->turn;
    piece->turn = (int8_t)wrap(before - direction, TURNS);
    const bool flat = piece->turn % 2 == 0;
    if (!piece_fits(rules, grid, piece) && !(flat && piece_shift(rules, grid, piece, -1, 0)))
        piece->turn = before;
}

static int gravity(const Well *well)
{
    static const int FIRST_INDEX[] = {[SPEED_LOW] = 0, [SPEED_MEDIUM] = 10, [SPEED_HIGH] = 16};
    static const uint8_t TICKS_A_ROW[] = {
        40, 38, 36, 34, 32, 30, 28, 26, 24, 22, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 10,
        9,  9,  8,  8,  7,  7,  6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  6,  5,  5,  5,  5,
        5,  4,  4,  4,  4,  4,  3,  3,  3,  3,  3,  2,  2,  2,  2,  2,  2,  2,  2,  2,  2,  1};
    /* The previewed capsule counts, so the first speed-up comes with the ninth. */
    const int speed_ups = min((well->pieces + 1) / CAPSULES_PER_SPEED_UP, SPEED_UPS_MAX);
    return TICKS_A_ROW[FIRST_INDEX[well->options[PILLS_SPEED]] + speed_ups];
}

int pills_ticks_after_lock(int row)
{
    return max(ENTRY_TICKS_LEAST, ENTRY_TICKS_AT_FLOOR - row);
}

static int entry_delay(const Well *well)
{
    return pills_ticks_after_lock(well->piece.y) - LAND_TICKS + (well->versus ? 0 : THROW_TICKS);
}

static bool mark(const Grid *grid, Marks *marks)
{
    return pills_mark_lines(grid, marks).count > 0;
}

static bool is_virus(Tile tile, int colour)
{
    return tile.bond == BOND_ROOTED && (colour == KIND_EMPTY || tile.kind == colour);
}

int pills_viruses(const Grid *grid, int colour)
{
    int count = 0;
    for (int y = 0; y < BOTTLE_HEIGHT; y++)
        for (int x = 0; x < BOTTLE_WIDTH; x++)
            count += is_virus(grid->tiles[y][x], colour);
    return count;
}

int pills_marked_viruses(const Grid *grid, const Marks *marks, int colour)
{
    int count = 0;
    for (int y = 0; y < BOTTLE_HEIGHT; y++)
        for (int x = 0; marks->rows[y] >> x; x++)
            count += marks_hold(marks, x, y) && is_virus(grid->tiles[y][x], colour);
    return count;
}

static void score(Well *well, Event *step)
{
    const Lines lines = lines_joined((Lines){well->own[OWN_LINES], well->own[OWN_LINE_COLOURS]},
                                     pills_mark_lines(&well->grid, &well->marks));
    well->own[OWN_LINES] = lines.count;
    well->own[OWN_LINE_COLOURS] = lines.colours;
    step->detail = lines.count << DETAIL_LINES_SHIFT;
    for (int colour = PILL_YELLOW; colour <= PILL_BLUE; colour++) {
        for (int left = pills_marked_viruses(&well->grid, &well->marks, colour); left > 0; left--) {
            const int doublings = clamp(well->own[OWN_VIRUSES_HIT]++, 0, DOUBLINGS_MAX);
            step->points += (VIRUS_POINTS << doublings) * SPEED_FACTORS[well->options[PILLS_SPEED]];
            step->detail |= 1 << colour;
        }
    }
}

/* A position that never had a virus is not won by its first clear. */
static bool has_won(const Well *well)
{
    return well->own[OWN_VIRUSES_HIT] > 0 && pills_viruses(&well->grid, KIND_EMPTY) == 0;
}

/* Only a capsule attacks: lines made by garbage or by a set position do not. */
static void come_to_rest(Well *well, Events *)
{
    if (well->versus && well->owes_garbage_turn && well->own[OWN_LINES] >= ATTACK_LEAST) {
        well->outgoing = well->own[OWN_LINES];
        well->own[OWN_OUTGOING_COLOURS] = well->own[OWN_LINE_COLOURS];
    }
    well->own[OWN_VIRUSES_HIT] = well->own[OWN_LINES] = well->own[OWN_LINE_COLOURS] = 0;
}

/* clang-format off */
#define COMMON_RULES                                              \
    .width = BOTTLE_WIDTH,                                        \
    .rows = BOTTLE_HEIGHT,                                        \
    .ceiling = BOTTLE_HEIGHT + 1,                                 \
    .falling_rows = BOTTLE_HEIGHT,                                \
    .previews = 1,                                                \
    .spawn = {BOTTLE_ENTRY_COLUMN, BOTTLE_HEIGHT - 1},            \
    .shape = SHAPE,                                               \
    .jointed = true,                                              \
    .versus_rounds = 3,                                           \
    .timings = {.land = LAND_TICKS, .fall = 16, .flash = 20},     \
    .rooted_symbols = "YRB",                                      \
    .fill = fill,                                                 \
    .turn = turn,                                                 \
    .gravity = gravity,                                           \
    .entry_delay = entry_delay,                                   \
    .mark = mark,                                                 \
    .score = score,                                               \
    .has_won = has_won,                                           \
    .come_to_rest = come_to_rest,                                 \
    .receive = pills_receive,                                     \
    .send = pills_send
/* clang-format on */

const WellRules PILLS_CLASSIC = {
    COMMON_RULES,
    .symbols = "yrb",
    .piece_symbols = "YRB",
    .deal = pills_deal_capsule,
};

const WellRules PILLS_PARTY = {
    COMMON_RULES,
    .symbols = "yrbw",
    .piece_symbols = "YRBW!",
    .deal = pills_deal_party,
    .place = pills_place_party,
};

static bool start_party(Wells *wells, const Setup *setup, Fault *fault)
{
    return wells_start(wells, &PILLS_PARTY, setup, fault) &&
           pills_check_party(&wells->wells[0].dealer, fault);
}

bool pills_start(void *state, const Setup *setup, Fault *fault)
{
    if (setup->options[PILLS_RULES] == RULES_PARTY)
        return start_party(state, setup, fault);
    if (wells_start(state, &PILLS_CLASSIC, setup, fault))
        return true;
    if (start_party(state, setup, &(Fault){""}))
        fault_set(fault, "rainbow and paint capsules need --rules party");
    return false;
}
