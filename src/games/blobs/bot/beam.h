/*
 * A beam search over fields. It plays the known pairs, then several rollouts with fixed sequences
 * of pairs, and reports what each first move led to.
 */
#pragma once

#include "evaluate.h"
#include "opponent.h"

enum {
    BEAM_WIDTH_MAX = 512,
    FIRST_MOVES_MAX = 32,
    MOVES_A_PAIR = 4 * FIELD_WIDTH - 2,
    KNOWN_MAX = 1 + PREVIEWS_MAX,
    CANDIDATES_MAX = BEAM_WIDTH_MAX * MOVES_A_PAIR,
    TRANSPOSITION_SLOTS_MAX = 64 * BEAM_WIDTH_MAX,
    DISCOUNT_ONE = 1024,
    LOSS_PENALTY = 1000000, /* in points */
};

/* Where the two blobs of a pair fall, in the order that they land. */
typedef struct {
    uint8_t columns[2];
    uint8_t first_half;
} Placement;

/* Nuisance on its way. What is `held` starts to fall after move number `due`, from 1. */
typedef struct {
    int total, held, due;
    int price; /* in points */
} PendingNuisance;

typedef struct {
    int width, depth, rollouts;
    int discount; /* the factor on a chain's score for each move of waiting, out of DISCOUNT_ONE */
    int least_score; /* chains that score less count only for the nuisance they remove */
} BeamLimits;

typedef struct {
    Field field;
    Pair known[KNOWN_MAX];
    int known_count;
    Placement first_moves[FIRST_MOVES_MAX];
    int first_count;
    PendingNuisance nuisance;
    BeamLimits limits;
    int fire_score;    /* a chain that is enough, beyond what the nuisance takes */
    bool has_opponent; /* then a smaller one that would win is enough too */
    BlobsOpponent opponent;
    uint32_t noise_seed; /* unless 0, seeds noise in the values, so that equal bots differ */
} BeamRoot;

/* Of one first move. */
typedef struct {
    int certain[KNOWN_MAX]; /* the best chain that is enough, by each known pair; or 0 */
    int mean_gain;          /* the best gain in points, averaged over the rollouts */
    int value;              /* of the best field it led to, as deep as it stayed in the beam */
    int plies_survived;     /* known moves for which it stayed there; 0 if it loses at once */
} RootMove;

/* How a field was reached. */
typedef struct {
    uint32_t roots; /* a bit for each first move that leads here */
    int penalty;    /* on its value, for blobs wasted */
    int owed;       /* nuisance still to fall */
} BeamPath;

typedef struct {
    int count;
    Field fields[BEAM_WIDTH_MAX];
    BeamPath paths[BEAM_WIDTH_MAX];
} BeamLayer;

/* Working memory. Nothing in it outlasts a call. */
typedef struct {
    BlobsEvaluator evaluator;
    BeamLayer known, layer;

    /* The candidates for the next layer. */
    Field fields[CANDIDATES_MAX];
    BeamPath paths[CANDIDATES_MAX];
    int values[CANDIDATES_MAX];
    int64_t ranks[CANDIDATES_MAX];
    uint16_t transpositions[TRANSPOSITION_SLOTS_MAX]; /* a hash table of their indices, from 1 */
    uint32_t transposition_mask;
    int count;

    const BeamRoot *start;
    int gains[FIRST_MOVES_MAX];  /* the best so far, for each first move */
    int scores[FIRST_MOVES_MAX]; /* the best of this move that is enough */
    int best_score;              /* of any chain of this move that is survived */
} BlobsBeam;

/* Fills `moves` with those that look reachable, and returns their number. */
int generate_placements(const Field *field, Pair pair, Placement *moves);
/* What a chain of so many steps, fired with move `ply`, must score to need no better. */
int beam_enough_score(const BeamRoot *start, int ply, int steps);
/* `beam->evaluator` must be set up. The results mean nothing once `stop` is set. */
void beam_search(BlobsBeam *beam, const BeamRoot *start, const atomic_bool *stop,
                 RootMove *results);

/* The steps of that search, for a caller with pairs of its own. */
void beam_begin(BlobsBeam *beam, const BeamRoot *start);
/* A fixed guess at a pair that is not known yet. */
Pair rollout_pair(int colours, int rollout, int index);
/* Plays move number `ply`, from 0. */
void beam_advance(BlobsBeam *beam, Pair pair, int ply);
