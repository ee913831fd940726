/* The candidate drops of one fruit, from wall to wall, with their resulting piles and values. */
#pragma once

#include "network.h"
#include "rollout.h"

#include <stdatomic.h>

enum { DROPS_MAX = 100, VALUE_OF_LOSS = 0 };

typedef struct {
    int x;
    int values[KINDS_DEALT]; /* by the kind that comes next */
    int score;               /* the value for the next kind, with any noise; a loss once taken */
    bool verified;
    Pile pile;
} Drop;

typedef struct {
    int places;
    Fidelity fidelity;
    int shift;           /* of all places but those at the walls */
    bool allow_overflow; /* a fruit may rest over the line, if the next brings it down in time */
    bool verify;         /* the best of many is often luck, so check it with exact rollouts */
    const atomic_bool *stop; /* may be null; once it is set, the list is cut short */
} DropSampling;

typedef struct {
    const FruitNetwork *network;
    const Pile *pile; /* before the drop */
    int kind, next;
    DropSampling sampling;
    int count;
    Drop drops[DROPS_MAX];
} DropList;

void drops_generate(DropList *list, const FruitNetwork *network, const Pile *pile, int kind,
                    DropSampling sampling);
/* Scores each drop by its value with this next kind, and returns the best score. */
int drops_score(DropList *list, int next);
/* Evaluates one more drop as drops_take_best would, outside a list that has been scored. */
void drops_try(const DropList *list, int x, Drop *drop);
/* Adds up to `most` to each score but those of a loss. */
void drops_add_noise(DropList *list, int most, Random *random);
/* The best drop that neither loses nor duplicates one taken since scoring, or null. */
const Drop *drops_take_best(DropList *list);
