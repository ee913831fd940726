#include "rules.h"

#include "../well/orbit.h"
#include "link_goal.h"

static const struct {
    int pairs_a_level;
    int entry_ticks;
    int versus_gravity;
    uint8_t gravity[BLOBS_LEVEL_MAX];
} PACE = {
    .pairs_a_level = 30,
    .entry_ticks = 6,
    .versus_gravity = 16,
    .gravity = {32, 28, 24, 21, 18, 16, 14, 12, 11, 10, 9, 8, 7, 6, 5, 4, 4, 3, 3, 2},
};

static void fill(Well *well)
{
    well->level = well->options[BLOBS_LEVEL];
    blobs_shuffle(&well->dealer, well->options[BLOBS_COLOURS]);
}

static int gravity(const Well *well)
{
    return well->versus ? PACE.versus_gravity : PACE.gravity[well->level - 1];
}

static int entry_delay(const Well *)
{
    return PACE.entry_ticks;
}

static ChainStep find_step(const Grid *grid, int number, Marks *marks)
{
    const Field field = field_of_grid(grid);
    Plane gone;
    const ChainStep step = engine_at(0)->step(&field, number, &gone);
    *marks = (Marks){};
    for (int x = 0; x < FIELD_WIDTH; x++)
        for (unsigned rows = gone[x]; rows; rows &= rows - 1)
            marks_add(marks, x, __builtin_ctz(rows));
    return step;
}

static bool mark(const Grid *grid, Marks *marks)
{
    return find_step(grid, 1, marks).blobs > 0;
}

static int marked_colour(const Well *well)
{
    int colour = BLOB_NUISANCE;
    for (int y = 0; y < ROWS_IN_PLAY; y++)
        for (int x = 0; x < FIELD_WIDTH; x++)
            if (marks_hold(&well->marks, x, y))
                colour = min(colour, well->grid.tiles[y][x].kind);
    return colour;
}

Popped blobs_popped(const Event *step)
{
    return (Popped){step->detail / BLOB_NUISANCE, step->detail % BLOB_NUISANCE};
}

static void score(Well *well, Event *event)
{
    const ChainStep step = find_step(&well->grid, well->chain, &well->marks);
    event->points = POINTS_A_BLOB * step.blobs * step.multiplier;
    event->detail = step.blobs * BLOB_NUISANCE + marked_colour(well);
    if (well->versus)
        nuisance_attack(well, event->points);
    well->own[BLOBS_ALL_CLEAR] = false;
}

static void reward_all_clear(Well *well, Events *events)
{
    const Field field = field_of_grid(&well->grid);
    if (!plane_is_empty(field_occupied(&field)))
        return;
    well->score += ALL_CLEAR_POINTS;
    well->own[BLOBS_ALL_CLEAR] = true;
    events_add(events, (Event){EVENT_BONUS, well->seat, .points = ALL_CLEAR_POINTS});
}

static void come_to_rest(Well *well, Events *events)
{
    if (well->chain > 0)
        reward_all_clear(well, events);
    const int earned = well->options[BLOBS_LEVEL] + well->moves / PACE.pairs_a_level;
    if (!well->versus && well->level < min(earned, BLOBS_LEVEL_MAX))
        events_add(events, (Event){EVENT_LEVEL, well->seat, .count = ++well->level});
}

/* A half that has come to rest above the field, beside a full column, still falls. */
static void place_from_above(const WellRules *rules, Grid *grid, const Piece *piece)
{
    piece_place(rules, grid, piece);
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(rules, piece, half);
        Tile *top = &grid->tiles[FIELD_ROWS - 1][cell.x];
        if (cell.y >= FIELD_ROWS && !top->kind)
            *top = grid->tiles[cell.y][cell.x];
    }
}

static void score_for_goal(Well *well, Event *event)
{
    score(well, event);
    if (well->goal.kind == GOAL_OWN)
        link_goal_note_step(well);
}

static void judge_goal(Well *well, Events *events)
{
    come_to_rest(well, events);
    if (well->goal.kind == GOAL_OWN)
        link_goal_judge(well);
}

static bool has_met_goal(const Well *well)
{
    return well->own[BLOBS_GOAL_MET];
}

#define SHARED_RULES                                                                   \
    .width = FIELD_WIDTH, .falling_rows = FIELD_ROWS, .previews = 2,                   \
    .spawn = {SPAWN_COLUMN, ROWS_IN_PLAY - 1}, .shape = ORBIT_SHAPE, .drop_points = 1, \
    .versus_rounds = 2,                                                                \
    .timings = {.land = 8, .fall = 2, .flash = 50, .lock_delay = 32, .kick_limit = 8}, \
    .symbols = "RGBYPO", .piece_symbols = "RGBYP", .fill = fill, .deal = blobs_deal,   \
    .turn = orbit_turn, .gravity = gravity, .entry_delay = entry_delay, .mark = mark,  \
    .send = nuisance_send

const WellRules BLOBS_RULES = {
    SHARED_RULES,   .rows = BLOBS_ROWS,           .ceiling = BLOBS_ROWS,
    .score = score, .come_to_rest = come_to_rest, .receive = nuisance_receive,
};

const WellRules BLOBS_LINK_RULES = {
    SHARED_RULES,
    .rows = FIELD_ROWS,
    .ceiling = WELL_HEIGHT_MAX,
    .climbs = true,
    .score = score_for_goal,
    .place = place_from_above,
    .come_to_rest = judge_goal,
    .receive = nuisance_receive_given,
    .has_met_goal = has_met_goal,
    .goal_title = link_goal_title,
};

bool blobs_start(void *state, const Setup *setup, Fault *fault)
{
    if (setup->position && text_is_link(setup->position))
        return link_start(state, setup, fault);
    return wells_start(state, &BLOBS_RULES, setup, fault);
}

void blobs_report(const void *state, int seat, json_t *json)
{
    wells_report(state, seat, json);
    if (seat == WHOLE_GAME)
        return;
    Text link = TEXT_OF_SIZE(128);
    link_write_field(state, seat, &link);
    json_object_set_new(json, "link", json_string(link.bytes));
}
