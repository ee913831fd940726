#include "beam.h"

#include "../rules.h"

#include <assert.h>
#include <string.h>

enum {
    NUISANCE_POINTS = 140, /* the cost of one */
    TERMINAL_SCORE = 5000, /* a line ends with a chain as large as this */
    HASTY_MOVES = 6,
    HASTE_PERCENT = 25, /* the cost of firing at once, which fades over those moves */
    LARGE_ATTACK = 90,  /* nuisance that only a main chain sends */
    FATAL_NUISANCE = 2 * NUISANCE_AT_ONCE,
    NOISE_BITS = 9,
    INDEX_RANGE = 1 << 16,
};

int generate_placements(const Field *field, Pair pair, Placement *moves)
{
    const Skyline skyline = skyline_of(field);
    const uint8_t orders = pair.kinds[0] == pair.kinds[1] ? 1 : 2;
    int count = 0;
    for (uint8_t x = (uint8_t)skyline.first; x <= (uint8_t)skyline.last; x++) {
        for (uint8_t half = 0; half < orders; half++) {
            if (skyline.heights[x] < ROWS_IN_PLAY)
                moves[count++] = (Placement){{x, x}, half};
            if (x < skyline.last)
                moves[count++] = (Placement){{x, (uint8_t)(x + 1)}, half};
        }
    }
    return count;
}

static int coloured_count(const Field *field)
{
    return plane_count(field->planes[0] | (field->planes[1] ^ field->planes[2]));
}

static int nuisance_count(const Field *field)
{
    return plane_count(field->planes[1] & field->planes[2]);
}

static uint32_t hash_of(const Field *field, int owed)
{
    uint64_t hash = (uint64_t)owed;
    for (int i = 0; i < KIND_BITS; i++) {
        const PlaneHalves halves = (PlaneHalves)field->planes[i];
        hash = hash * 0xD6E8FEB86659FD93U + halves[0] + halves[1] * 0x9E3779B97F4A7C15U;
    }
    return (uint32_t)((hash ^ hash >> 32) * 0xD6E8FEB86659FD93U >> 40);
}

/* A field that is reached twice is evaluated once, and serves the first moves of both. */
static void add_candidate(BlobsBeam *beam, const Field *field, BeamPath path)
{
    const uint32_t hash = hash_of(field, path.owed);
    uint32_t slot = hash & beam->transposition_mask;
    for (; beam->transpositions[slot]; slot = (slot + 1) & beam->transposition_mask) {
        const int other = beam->transpositions[slot] - 1;
        if (fields_are_equal(field, &beam->fields[other]) && beam->paths[other].owed == path.owed) {
            beam->paths[other].roots |= path.roots;
            return;
        }
    }
    beam->fields[beam->count] = *field;
    beam->paths[beam->count] = path;
    beam->values[beam->count] =
        path.penalty + (int)(hash * beam->start->noise_seed >> (32 - NOISE_BITS));
    beam->transpositions[slot] = (uint16_t)++beam->count;
}

/* The odd ones are taken to land where they do most harm, starting at the entry. */
static void let_nuisance_fall(const PendingNuisance *nuisance, int ply, Field *field,
                              BeamPath *path)
{
    const int ready = path->owed - (ply + 1 < nuisance->due ? nuisance->held : 0);
    for (int i = 0; i < min(ready, NUISANCE_AT_ONCE); i++, path->owed--)
        field_drop(field, (SPAWN_COLUMN + i) % FIELD_WIDTH, BLOB_NUISANCE);
}

static bool is_blocked(const Field *field)
{
    return field_height(field, SPAWN_COLUMN) >= ROWS_IN_PLAY;
}

int beam_enough_score(const BeamRoot *start, int ply, int steps)
{
    const int lethal =
        start->has_opponent ? opponent_lethal_score(&start->opponent, ply, steps) : INT32_MAX;
    return min(start->fire_score, lethal) + start->nuisance.total * start->nuisance.price;
}

static bool is_enough(const BeamRoot *start, Chain chain, int ply)
{
    return chain.score >= beam_enough_score(start, ply, chain.steps);
}

/*
 * A chain that does not win the round is worth less for having to be fired soon, since whoever
 * fires second has longer to build. One that leaves a large attack uncancelled is worth nothing.
 */
static int worth_of(const BeamRoot *start, Chain chain, int ply, int nuisance_left)
{
    if (chain.score < start->limits.least_score)
        return 0;
    if (!start->has_opponent || is_enough(start, chain, ply))
        return chain.score;
    const int haste = chain.score * HASTE_PERCENT / 100 * max(HASTY_MOVES - ply, 0) / HASTY_MOVES;
    if (start->nuisance.total < LARGE_ATTACK)
        return chain.score - haste;
    return chain.score -
           (chain.score + haste) * min(nuisance_left, FATAL_NUISANCE) / FATAL_NUISANCE;
}

/* What a line has gained by ending here, for the first moves that lead to it. */
static void record_gain(BlobsBeam *beam, const Field *field, const BeamPath *path, Chain chain,
                        int ply)
{
    const BeamRoot *start = beam->start;
    const int nuisance_left = path->owed + nuisance_count(field);
    int gain = worth_of(start, chain, ply, nuisance_left);
    for (int wait = 0; wait < ply; wait++)
        gain = gain * start->limits.discount / DISCOUNT_ONE;
    gain -= NUISANCE_POINTS * nuisance_left;
    if (is_blocked(field)) {
        gain -= LOSS_PENALTY;
        chain = (Chain){};
    }
    const int decisive = is_enough(start, chain, ply) ? chain.score : 0;
    beam->best_score = max(beam->best_score, chain.score);
    for (uint32_t roots = path->roots; roots; roots &= roots - 1) {
        const int root = __builtin_ctz(roots);
        beam->gains[root] = max(beam->gains[root], gain);
        beam->scores[root] = max(beam->scores[root], decisive);
    }
}

static void try_move(BlobsBeam *beam, const Field *from, BeamPath path, Pair pair, Placement move,
                     int ply)
{
    const PendingNuisance *nuisance = &beam->start->nuisance;
    Field field = *from;
    field_drop(&field, move.columns[0], pair.kinds[move.first_half]);
    field_drop(&field, move.columns[1], pair.kinds[1 - move.first_half]);
    const Chain chain = beam->evaluator.engine->resolve(&field);
    if (chain.steps > 0) {
        path.penalty += beam->evaluator.weights[WEIGHT_WASTE] *
                        (coloured_count(from) + 2 - coloured_count(&field));
        path.owed = max(path.owed - chain.score / nuisance->price, 0);
    }
    let_nuisance_fall(nuisance, ply, &field, &path);
    if (chain.steps > 0 || ply == 0)
        record_gain(beam, &field, &path, chain, ply);
    if (chain.score < TERMINAL_SCORE && !is_blocked(&field))
        add_candidate(beam, &field, path);
}

/* Brings the `wanted` largest ranks to the front, in no order. No two are equal. */
static void select_largest(int64_t *ranks, int count, int wanted)
{
    while (wanted > 0 && wanted < count) {
        const int64_t pivot = ranks[wanted];
        int above = 0;
        ranks[wanted] = ranks[count - 1];
        for (int i = 0; i < count - 1; i++) {
            const int64_t rank = ranks[i];
            ranks[i] = ranks[above];
            ranks[above] = rank;
            above += rank > pivot;
        }
        ranks[count - 1] = ranks[above];
        ranks[above] = pivot;
        if (above >= wanted) {
            count = above;
        } else {
            ranks += above + 1;
            count -= above + 1;
            wanted -= above + 1;
        }
    }
}

static void keep_best(BlobsBeam *beam)
{
    for (int first = 0; first < beam->count; first += BATCH_MAX)
        evaluate_fields(&beam->evaluator, &beam->fields[first], min(BATCH_MAX, beam->count - first),
                        &beam->values[first]);
    for (int i = 0; i < beam->count; i++)
        beam->ranks[i] = (int64_t)beam->values[i] * INDEX_RANGE + i;
    beam->layer.count = min(beam->count, beam->start->limits.width);
    select_largest(beam->ranks, beam->count, beam->layer.count);
    for (int i = 0; i < beam->layer.count; i++) {
        const int index = (int)((uint64_t)beam->ranks[i] % INDEX_RANGE);
        beam->layer.fields[i] = beam->fields[index];
        beam->layer.paths[i] = beam->paths[index];
    }
}

void beam_begin(BlobsBeam *beam, const BeamRoot *start)
{
    assert(start->first_count <= FIRST_MOVES_MAX && start->limits.width <= BEAM_WIDTH_MAX);
    beam->start = start;
    beam->transposition_mask = TRANSPOSITION_SLOTS_MAX - 1;
    while ((int)beam->transposition_mask > 4 * MOVES_A_PAIR * max(start->limits.width, 2))
        beam->transposition_mask /= 2;
    for (int root = 0; root < start->first_count; root++)
        beam->gains[root] = INT32_MIN;
}

/* Records what each move gains, and makes the candidates for the next layer. */
static void expand(BlobsBeam *beam, Pair pair, int ply)
{
    const BeamRoot *start = beam->start;
    const BeamLayer *layer = &beam->layer;
    evaluator_taper(&beam->evaluator, plane_count(field_occupied(&start->field)) + 2 * (ply + 1));
    beam->count = beam->best_score = 0;
    memset(beam->transpositions, 0,
           (beam->transposition_mask + 1) * sizeof beam->transpositions[0]);
    memset(beam->scores, 0, sizeof beam->scores);
    for (int root = 0; ply == 0 && root < start->first_count; root++)
        try_move(beam, &start->field, (BeamPath){1U << root, 0, start->nuisance.total}, pair,
                 start->first_moves[root], ply);
    for (int i = 0; ply > 0 && i < layer->count; i++) {
        Placement moves[MOVES_A_PAIR];
        const int count = generate_placements(&layer->fields[i], pair, moves);
        for (int move = 0; move < count; move++)
            try_move(beam, &layer->fields[i], layer->paths[i], pair, moves[move], ply);
    }
}

void beam_advance(BlobsBeam *beam, Pair pair, int ply)
{
    expand(beam, pair, ply);
    keep_best(beam);
}

static void record_known_ply(const BlobsBeam *beam, int ply, RootMove *results)
{
    for (int root = 0; root < beam->start->first_count; root++)
        results[root].certain[ply] = beam->scores[root];
    for (int i = 0; i < beam->count; i++) {
        for (uint32_t roots = beam->paths[i].roots; roots; roots &= roots - 1) {
            RootMove *result = &results[__builtin_ctz(roots)];
            if (result->plies_survived <= ply || beam->values[i] > result->value)
                result->value = beam->values[i];
            result->plies_survived = ply + 1;
        }
    }
}

/*
 * Each rollout cycles through all the colours, in an order of its own. With four colours,
 * the six rollouts start with the six mixed pairs.
 */
Pair rollout_pair(int colours, int rollout, int index)
{
    static const uint8_t ORDERS[][COLOURS_MAX] = {{1, 2, 3, 4, 5}, {3, 4, 5, 1, 2},
                                                  {1, 3, 5, 2, 4}, {2, 4, 1, 5, 3},
                                                  {5, 1, 4, 2, 3}, {2, 3, 1, 4, 5}};
    uint8_t order[COLOURS_MAX] = {};
    int count = 0;
    for (int i = 0; i < COLOURS_MAX; i++)
        if (ORDERS[rollout][i] <= colours)
            order[count++] = ORDERS[rollout][i];
    return (Pair){{order[2 * index % colours], order[(2 * index + 1) % colours]}};
}

void beam_search(BlobsBeam *beam, const BeamRoot *start, const atomic_bool *stop, RootMove *results)
{
    const BeamLimits *limits = &start->limits;
    const int known = min(start->known_count, limits->depth);
    int known_gains[FIRST_MOVES_MAX];
    memset(results, 0, (size_t)start->first_count * sizeof *results);
    beam_begin(beam, start);
    for (int ply = 0; ply < known; ply++) {
        beam_advance(beam, start->known[ply], ply);
        record_known_ply(beam, ply, results);
    }
    beam->known = beam->layer;
    memcpy(known_gains, beam->gains, sizeof known_gains);
    for (int rollout = 0; rollout < limits->rollouts; rollout++) {
        beam->layer = beam->known;
        memcpy(beam->gains, known_gains, sizeof known_gains);
        for (int ply = known; ply < limits->depth && !atomic_load(stop); ply++) {
            expand(beam, rollout_pair(beam->evaluator.colours, rollout, ply - known), ply);
            /* Nothing follows from the last ply's fields, so they need no values. */
            if (ply + 1 < limits->depth)
                keep_best(beam);
        }
        for (int root = 0; root < start->first_count; root++)
            results[root].mean_gain += beam->gains[root] / limits->rollouts;
    }
}
