/* The cheapest bottles that a capsule can lead to. Costs are in ticks. */
#pragma once

#include "network.h"

enum { PILLS_BEAM_MAX = 16 };

typedef struct {
    Bottle bottle;
    int spent;  /* less what its attacks are worth */
    int cost;   /* that, and the ticks still needed */
    Piece last; /* the capsule that led here */
} PillsNode;

/* The cheapest first. */
typedef struct {
    int count, capacity;
    PillsNode nodes[PILLS_BEAM_MAX];
} PillsBeam;

typedef struct {
    const WellRules *rules;
    bool attacks; /* garbage sent counts as time gained */
} PillsCosts;

/* `evaluation` is that of the node's bottle. */
PillsNode pills_child(const PillsCosts *costs, const PillsNode *node,
                      const PillsEvaluation *evaluation, const Landing *place);
/* Empties the beam, which is cheaper than making a new one. */
void pills_beam_reset(PillsBeam *beam, int capacity);
void pills_beam_insert(PillsBeam *beam, const PillsNode *node);
/* Inserts the node's children, or the node itself if its game is over. */
void pills_beam_expand(PillsBeam *beam, const PillsCosts *costs, const PillsNode *node, Pair pair);
/* Drops the nodes that are more than `margin` behind the best. */
void pills_beam_prune(PillsBeam *beam, int margin);
