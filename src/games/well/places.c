/* A breadth-first search over the moves of the real game, with its clocks running. */
#include "places.h"

#include <assert.h>
#include <stdlib.h>

enum { NODES_MAX = 4096, NO_STEP = -1, SLACK_FLOOR = 1024, COLUMN_WEIGHT = 4 };

/* A moment at which the player is free to act. */
typedef struct {
    ActivePiece active;
    int ticks;
    int first_step;
} PlaceNode;

typedef struct {
    const WellRules *rules;
    const Grid *grid;
    int interval;
    bool has_overhang;   /* without one, a lower piece can do nothing that a higher one cannot */
    const Piece *target; /* ends the search when reached; may be null */
    bool arrived;
    Places *places;
    int node_count;
    /* The most that any node has had in each position, or 0. */
    int16_t slack[WELL_HEIGHT_MAX][WELL_WIDTH_MAX][TURNS][2];
    Marks locked[TURNS];
    Marks dropped[TURNS]; /* positions that a drop has started from or passed through */
    PlaceNode *nodes;
} PlaceSearch;

static bool has_overhang(const WellRules *rules, const Grid *grid)
{
    for (int y = 1; y < rules->rows; y++)
        for (int x = 0; x < rules->width; x++)
            if (grid->tiles[y][x].kind && !grid->tiles[y - 1][x].kind)
                return true;
    return false;
}

static int cell_distance(Point first, Point second)
{
    return COLUMN_WEIGHT * abs(first.x - second.x) + abs(first.y - second.y);
}

int places_distance(const WellRules *rules, const Piece *first, const Piece *second)
{
    int straight = 0;
    int crossed = 0;
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(rules, first, half);
        straight += cell_distance(cell, piece_cell(rules, second, half));
        crossed += cell_distance(cell, piece_cell(rules, second, 1 - half));
    }
    return pair_is_double(first->pair) ? min(straight, crossed) : straight;
}

static void add_place(PlaceSearch *search, const PlaceNode *node)
{
    const Piece *piece = &node->active.piece;
    Places *places = search->places;
    if (marks_hold(&search->locked[piece->turn], piece->x, piece->y))
        return;
    marks_add(&search->locked[piece->turn], piece->x, piece->y);
    for (int i = 0; pair_is_double(piece->pair) && i < places->count; i++)
        if (places_distance(search->rules, piece, &places->list[i].piece) == 0)
            return;
    if (places->count < PLACES_MAX)
        places->list[places->count++] = (Landing){*piece, node->ticks, node->first_step};
    if (search->target && places_distance(search->rules, search->target, piece) == 0)
        search->arrived = true;
}

/* A position is worth coming back to only with more time left before the piece locks. */
static void add_node(PlaceSearch *search, const PlaceNode *node)
{
    const ActivePiece *active = &node->active;
    const Piece *piece = &active->piece;
    const int row = search->has_overhang ? piece->y : 0;
    const int slack =
        SLACK_FLOOR + piece->y * max(active->gravity, 1) + active->timer - active->rest;
    int16_t *most = &search->slack[row][piece->x][piece->turn][piece->primed];
    if (slack <= *most || search->node_count == NODES_MAX)
        return;
    *most = (int16_t)slack;
    search->nodes[search->node_count++] = *node;
}

static void pass_time(PlaceSearch *search, PlaceNode *node, int ticks)
{
    node->ticks += ticks;
    if (active_piece_wait(search->rules, search->grid, &node->active, ticks))
        add_place(search, node);
    else
        add_node(search, node);
}

static void take_step(PlaceSearch *search, PlaceNode node, int step)
{
    if (node.first_step == NO_STEP)
        node.first_step = step;
    if (step == STEP_WAIT)
        pass_time(search, &node,
                  active_piece_until_change(search->rules, search->grid, &node.active));
    else if (active_piece_act(search->rules, search->grid, &node.active, (WellVerb)step))
        add_place(search, &node);
    else
        pass_time(search, &node, search->interval);
}

/* A drop that joins the path of an earlier one can find no new place. */
static void try_drop(PlaceSearch *search, const PlaceNode *node)
{
    const Piece *piece = &node->active.piece;
    Marks *dropped = &search->dropped[piece->turn];
    for (Piece falling = *piece; !marks_hold(dropped, falling.x, falling.y);) {
        marks_add(dropped, falling.x, falling.y);
        if (!piece_shift(search->rules, search->grid, &falling, 0, -1))
            take_step(search, *node, WELL_DROP);
    }
}

static void expand(PlaceSearch *search, const PlaceNode *node)
{
    static const WellVerb ALWAYS[] = {WELL_CW, WELL_CCW, WELL_LEFT, WELL_RIGHT};
    try_drop(search, node);
    for (int i = 0; i < COUNT_OF(ALWAYS); i++)
        take_step(search, *node, (int)ALWAYS[i]);
    if (search->has_overhang)
        take_step(search, *node, WELL_DOWN);
    if (search->has_overhang && node->active.gravity > 0)
        take_step(search, *node, STEP_WAIT);
}

static void find(const WellRules *rules, const Grid *grid, ActivePiece active, Pace pace,
                 const Piece *target, Places *places)
{
    PlaceNode nodes[NODES_MAX];
    PlaceSearch search = {.rules = rules,
                          .grid = grid,
                          .interval = max(pace.interval, BOT_INTERVAL_MIN),
                          .has_overhang = has_overhang(rules, grid),
                          .target = target,
                          .places = places,
                          .nodes = nodes};
    places->count = 0;
    if (!piece_fits(rules, grid, &active.piece))
        return;
    pass_time(&search, &(PlaceNode){active, 0, NO_STEP}, pace.delay);
    for (int next = 0; next < search.node_count && !search.arrived; next++)
        expand(&search, &nodes[next]);
}

void places_find_ahead(const Well *well, const Grid *grid, Pair pair, Pace pace, Places *places)
{
    Well later = *well;
    later.pieces++;
    const int gravity = well_active_piece(&later).gravity;
    find(well->rules, grid, (ActivePiece){piece_entering(well->rules, pair), gravity, gravity, 0},
         pace, nullptr, places);
}

void places_find(const Well *well, Pace pace, Places *places)
{
    if (well->phase == PHASE_CONTROL) {
        find(well->rules, &well->grid, well_active_piece(well), pace, nullptr, places);
    } else {
        pace.delay = max(pace.delay - well->timer, 0);
        places_find_ahead(well, &well->grid, well->next[0], pace, places);
    }
}

Landing places_find_nearest(const Well *well, Pace pace, const Piece *target)
{
    Places places;
    assert(well->phase == PHASE_CONTROL);
    find(well->rules, &well->grid, well_active_piece(well), pace, target, &places);
    assert(places.count > 0);
    int nearest = 0;
    int least = INT32_MAX;
    for (int i = 0; i < places.count; i++) {
        const int distance = places_distance(well->rules, target, &places.list[i].piece);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return places.list[nearest];
}
