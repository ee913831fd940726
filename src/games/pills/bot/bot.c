/*
 * Expectimax over the capsule in hand, the previewed one and up to three unseen ones, with fewer
 * places of the first at each greater depth. Costs are in ticks.
 *
 * A capsule is placed with the next one in sight. So a chance node is not one bottle but a beam of
 * them, and the choice between those is made only after the next capsule has been dealt.
 */
#include "bot.h"

#include "beam.h"

enum {
    DEPTHS = 5,
    PREVIEW_WIDTH = 6,
    CHANCE_WIDTH = 3,
    FORECAST_CHANCE_WIDTH = 2,
    BEAM_MARGIN = 90,
    IDLE_CLEARANCE = 5,
};

typedef struct {
    int noise;          /* the most random ticks added to the cost of a first move */
    int idle_rows;      /* rows that it lets a capsule fall before touching it, if there is room */
    bool tucks;         /* it slides capsules under others */
    bool attacks;       /* it goes out of its way to make two lines */
    int widths[DEPTHS]; /* first moves that are kept after each capsule; the last is 1 */
} PillsLevel;

static const PillsLevel LEVELS[BOT_STRONGEST + 1] = {
    [1] = {.noise = 460, .idle_rows = 3, .widths = {1}},
    [2] = {.noise = 300, .idle_rows = 1, .widths = {1}},
    [3] = {.noise = 150, .tucks = true, .attacks = true, .widths = {1}},
    [4] = {.noise = 50, .tucks = true, .attacks = true, .widths = {4, 1}},
    [5] = {.noise = 1, .tucks = true, .attacks = true, .widths = {16, 8, 4, 2, 1}},
};

/* A first move that is more ticks than this behind the best, after each capsule, is dropped. */
static const int MARGINS[DEPTHS] = {400, 150, 65, 25, 0};

typedef struct {
    PillsCosts costs;
    int chance_width; /* places of an unseen capsule that are followed further */
    const atomic_bool *stop;
} PillsSearch;

static PillsCosts costs_of(const Well *well, bool attacks)
{
    return (PillsCosts){well->rules, well->versus && attacks};
}

static int expected_cost(const PillsSearch *search, const PillsBeam *beam, int unseen);

/* With `pair` played on the beam's bottles, of which the `width` best results are followed. */
static int cost_with(const PillsSearch *search, const PillsBeam *beam, Pair pair, int width,
                     int unseen)
{
    PillsBeam deeper;
    pills_beam_reset(&deeper, unseen > 0 ? width : 1);
    for (int i = 0; i < beam->count; i++)
        pills_beam_expand(&deeper, &search->costs, &beam->nodes[i], pair);
    pills_beam_prune(&deeper, BEAM_MARGIN);
    return expected_cost(search, &deeper, unseen);
}

/* A capsule of two colours is dealt either way round, and so twice as often. */
static int expected_cost(const PillsSearch *search, const PillsBeam *beam, int unseen)
{
    if (unseen == 0 || atomic_load(search->stop))
        return beam->nodes[0].cost;
    int sum = 0;
    for (int left = PILL_YELLOW; left <= PILL_BLUE; left++) {
        for (int right = left; right <= PILL_BLUE; right++) {
            const Pair pair = {{(uint8_t)left, (uint8_t)right}};
            sum += cost_with(search, beam, pair, search->chance_width, unseen - 1) *
                   (left == right ? 1 : 2);
        }
    }
    return sum / (PILL_COLOURS * PILL_COLOURS);
}

static PillsBeam beam_of(const PillsNode *node)
{
    return (PillsBeam){1, 1, {*node}};
}

static bool is_tuck(const Well *well, const Piece *piece)
{
    Piece raised = *piece;
    while (piece_shift(well->rules, &well->grid, &raised, 0, 1))
        continue;
    return raised.y < well->piece.y;
}

static void expand_root(const PillsCosts *costs, const Well *well, const Places *places,
                        const SearchRequest *request, PillsBeam *beam)
{
    const PillsLevel *strength = &LEVELS[request->level];
    Random random = request->random;
    const PillsNode start = {bottle_of_well(well), .spent = 0};
    PillsEvaluation evaluation;
    pills_evaluate(&PILLS_WEIGHTS, &start.bottle, &evaluation);
    pills_beam_reset(beam, strength->widths[0]);
    for (const Landing *place = places->list; place < places->list + places->count; place++) {
        if (!strength->tucks && beam->count > 0 && is_tuck(well, &place->piece))
            continue;
        PillsNode node = pills_child(costs, &start, &evaluation, place);
        const int noise = random_below(&random, strength->noise);
        node.spent += noise;
        node.cost += noise;
        pills_beam_insert(beam, &node);
    }
}

static Piece choose(const Well *well, const Places *places, const SearchRequest *request)
{
    const PillsLevel *strength = &LEVELS[request->level];
    const PillsSearch search = {costs_of(well, strength->attacks), CHANCE_WIDTH, request->stop};
    const Pair previewed = well->next[0];
    PillsBeam firsts;
    expand_root(&search.costs, well, places, request, &firsts);
    for (int unseen = 0; previewed.kinds[0]; unseen++) {
        pills_beam_prune(&firsts, MARGINS[unseen]);
        if (firsts.count == 1)
            break;
        PillsBeam deeper;
        pills_beam_reset(&deeper, strength->widths[unseen + 1]);
        for (PillsNode *node = firsts.nodes; node < firsts.nodes + firsts.count; node++) {
            const PillsBeam alone = beam_of(node);
            node->cost = cost_with(&search, &alone, previewed, PREVIEW_WIDTH, unseen);
            pills_beam_insert(&deeper, node);
        }
        firsts = deeper;
    }
    return firsts.nodes[0].last;
}

static Pace pace_of(const Well *well, int level)
{
    const Piece landed = piece_dropped(well->rules, &well->grid, well->piece);
    const int rows = clamp(well->piece.y - landed.y - IDLE_CLEARANCE, 0, LEVELS[level].idle_rows);
    Pace pace = well_pace(level);
    pace.delay += rows * well_active_piece(well).gravity;
    return pace;
}

Plan pills_think(const void *visible, const SearchRequest *request)
{
    const Well *well = &((const Wells *)visible)->wells[request->seat];
    const Pace pace = pace_of(well, request->level);
    Piece move;
    if (!well_solve(well, request, &move)) {
        Places places;
        places_find(well, pace, &places);
        move = choose(well, &places, request);
    }
    return well_plan(&move, pace);
}

PillsForecast pills_forecast(const Well *well, const Landing *place, PillsReach reach,
                             const atomic_bool *stop)
{
    const PillsSearch search = {costs_of(well, true), FORECAST_CHANCE_WIDTH, stop};
    const PillsNode start = {bottle_of_well(well), .spent = 0};
    PillsEvaluation evaluation;
    pills_evaluate(&PILLS_WEIGHTS, &start.bottle, &evaluation);
    const PillsNode node = pills_child(&search.costs, &start, &evaluation, place);
    PillsForecast best = {node.cost, .loses = node.bottle.lost};
    const Pair previewed = well->next[0];
    if (node.bottle.won || node.bottle.lost || !previewed.kinds[0])
        return best;
    PillsBeam seconds;
    pills_beam_reset(&seconds, reach.width);
    pills_beam_expand(&seconds, &search.costs, &node, previewed);
    for (const PillsNode *second = seconds.nodes; second < seconds.nodes + seconds.count;
         second++) {
        const PillsBeam alone = beam_of(second);
        const int cost = expected_cost(&search, &alone, reach.unseen);
        if (second == seconds.nodes || cost < best.ticks)
            best = (PillsForecast){cost, second->bottle.lost, second->last};
    }
    return best;
}
