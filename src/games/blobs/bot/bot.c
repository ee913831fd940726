/* What to search for, and when to fire. */
#include "bot.h"

#include "../../well/bot.h"
#include "../rules.h"

typedef struct {
    BeamLimits limits;
    int fire_score;     /* a chain that is fired as soon as it is certain */
    int opponent_width; /* of the search of the other well; 0 for none */
} BlobsLevel;

static const BlobsLevel LEVELS[BOT_STRONGEST + 1] = {
    [1] = {{1, 1, 1, 900, 0}, 40, 0},          [2] = {{10, 4, 1, 900, 1000}, 2000, 0},
    [3] = {{16, 7, 4, 980, 4000}, 16000, 4},   [4] = {{40, 10, 6, 1000, 0}, 55000, 6},
    [5] = {{220, 14, 6, 1000, 0}, 150000, 20},
};

enum {
    ACTIONS_A_MOVE = 3, /* before the drop, at most as a rule */
    SETTLING_TICKS = 20,
    CRAMPED_BLOBS = 54,       /* with this many, chains of any size count */
    DUEL_DISCOUNT_BONUS = 15, /* added, since whoever fires second has longer to build */
    ANSWER_ROLLOUTS = 2,
    ANSWER_PERCENT = 130, /* a good player finds more than a narrow search does */
};

Placement blobs_placement(const Piece *piece)
{
    const Point axis = piece_cell(&BLOBS_RULES, piece, 0);
    const Point child = piece_cell(&BLOBS_RULES, piece, 1);
    return (Placement){{(uint8_t)axis.x, (uint8_t)child.x}, child.y < axis.y};
}

static BeamRoot root_of(const Well *well, BeamLimits limits)
{
    BeamRoot start = {.field = field_of_grid(&well->grid),
                      .known = {well->piece.pair},
                      .known_count = 1,
                      .nuisance = {.price = nuisance_price(well)},
                      .limits = limits};
    for (int i = 0; i < PREVIEWS_MAX && well->next[i].kinds[0]; i++)
        start.known[start.known_count++] = well->next[i];
    if (plane_count(field_occupied(&start.field)) >= CRAMPED_BLOBS)
        start.limits.least_score = 0;
    return start;
}

/* `opponent` is the opponent once their chain is over, which takes `ticks`. */
static PendingNuisance pending_nuisance(const Well *well, const Well *opponent, int ticks,
                                        Pace pace)
{
    const int a_move = pace.delay + ACTIONS_A_MOVE * pace.interval + SETTLING_TICKS;
    return (PendingNuisance){well->incoming + opponent->outgoing,
                             well->own[BLOBS_HELD] + opponent->outgoing, 1 + ticks / a_move,
                             nuisance_price(well)};
}

/* Adds a share of the best chain that each number of moves allows. */
static void add_answers(BlobsBeam *beam, const BeamRoot *start, int rollout, int *answers)
{
    int best = 0;
    beam_begin(beam, start);
    for (int ply = 0; ply < ANSWER_MOVES; ply++) {
        const int unknown = ply - start->known_count;
        beam_advance(beam,
                     unknown < 0 ? start->known[ply]
                                 : rollout_pair(beam->evaluator.colours, rollout, unknown),
                     ply);
        best = max(best, beam->best_score);
        answers[ply + 1] += best * ANSWER_PERCENT / 100 / ANSWER_ROLLOUTS;
    }
}

/* `other` is their well once their chain is over. */
static BlobsOpponent read_opponent(BlobsBeam *beam, const Well *well, const Well *other, int width)
{
    BeamRoot start = root_of(other, (BeamLimits){width, .discount = DISCOUNT_ONE});
    start.nuisance.total = other->incoming;
    start.first_count = generate_placements(&start.field, other->piece.pair, start.first_moves);
    const int cells = FIELD_WIDTH * (ROWS_IN_PLAY - field_height(&start.field, SPAWN_COLUMN));
    const int wanted = cells + nuisance_for(other, 0) - nuisance_for(well, 0);
    BlobsOpponent opponent = {.room = max(wanted, 1) * nuisance_price(well)};
    for (int rollout = 0; rollout < ANSWER_ROLLOUTS; rollout++)
        add_answers(beam, &start, rollout, opponent.answers);
    return opponent;
}

static bool is_better(const RootMove *one, const RootMove *other)
{
    if (one->mean_gain != other->mean_gain)
        return one->mean_gain > other->mean_gain;
    return one->plies_survived != other->plies_survived
               ? one->plies_survived > other->plies_survived
               : one->value > other->value;
}

int blobs_choose(const BeamRoot *start, const RootMove *results)
{
    int best = 0;
    for (int ply = 0; ply < start->known_count; ply++) {
        for (int root = 0; root < start->first_count; root++)
            if (results[root].certain[ply] > results[best].certain[ply])
                best = root;
        if (results[best].certain[ply] > 0)
            return best;
    }
    for (int root = 0; root < start->first_count; root++)
        if (is_better(&results[root], &results[best]))
            best = root;
    return best;
}

static void prepare_duel(const Wells *wells, const SearchRequest *request, BeamRoot *start)
{
    const int width = LEVELS[request->level].opponent_width;
    const Well *well = &wells->wells[request->seat];
    Well other = wells->wells[1 - request->seat];
    well_skip(&other);
    const int busy_ticks = other.ticks - wells->wells[1 - request->seat].ticks;
    start->nuisance = pending_nuisance(well, &other, busy_ticks, well_pace(request->level));
    start->limits.discount += DUEL_DISCOUNT_BONUS;
    start->noise_seed = (uint32_t)request->random.state | 1;
    start->has_opponent = width > 0 && other.phase == PHASE_CONTROL;
    if (start->has_opponent)
        start->opponent = read_opponent(request->memory, well, &other, width);
    start->opponent.busy_ticks = busy_ticks;
}

void blobs_prepare(const Wells *wells, const SearchRequest *request, BeamRoot *start)
{
    const Well *well = &wells->wells[request->seat];
    const BlobsLevel *strength = &LEVELS[request->level];
    BlobsBeam *beam = request->memory;
    beam->evaluator.engine = engine_at(0);
    beam->evaluator.ends = BLOBS_WEIGHTS;
    beam->evaluator.colours = well->options[BLOBS_COLOURS];
    *start = root_of(well, strength->limits);
    start->fire_score = strength->fire_score;
    if (well->versus)
        prepare_duel(wells, request, start);
}

/* Ties go to whichever comes first, so the order is left to chance. */
static void shuffle(Places *places, Random random)
{
    for (int i = places->count - 1; i > 0; i--) {
        const int other = random_below(&random, i + 1);
        const Landing held = places->list[i];
        places->list[i] = places->list[other];
        places->list[other] = held;
    }
}

Plan blobs_think(const void *visible, const SearchRequest *request)
{
    const Wells *wells = visible;
    const Well *well = &wells->wells[request->seat];
    const Pace pace = well_pace(request->level);
    Piece solving;
    if (well_solve(well, request, &solving))
        return well_plan(&solving, pace);

    BeamRoot start;
    blobs_prepare(wells, request, &start);
    Places places;
    places_find(well, pace, &places);
    places.count = min(places.count, FIRST_MOVES_MAX);
    shuffle(&places, request->random);
    for (; start.first_count < places.count; start.first_count++)
        start.first_moves[start.first_count] =
            blobs_placement(&places.list[start.first_count].piece);
    RootMove results[FIRST_MOVES_MAX];
    beam_search(request->memory, &start, request->stop, results);
    return well_plan(&places.list[blobs_choose(&start, results)].piece, pace);
}
