/*
 * The small network that says what a pile at rest is worth, in integers.
 *
 *   a body's traits -> its notes, by the weights of its kind
 *   its notes, and those of the bodies near it -> its remarks
 *   the sum of all remarks, and the overall traits -> the summary -> the conclusions
 *   both of those -> the worth of the pile, for each kind that could be in hand
 */
#pragma once

#include "traits.h"

enum {
    NOTES = 64,
    REMARKS = 64,
    SUMMARY = REMARKS + OVERALLS,
    CONCLUSIONS = 64,
    VERDICT = SUMMARY + CONCLUSIONS,
    REMARK_SHARE = 4, /* their sum is divided by it */
    JUDGE_WEIGHT_ONE = 1024,
    WORTH_ONE = 1 << 17,
};

/* The tuner has the same weights as floats. */
#define WEIGHTS_OF(Number)                                      \
    struct {                                                    \
        _Alignas(64) Number notes[KINDS_JUDGED][NOTES][TRAITS]; \
        Number remarks[REMARKS][2 * NOTES];                     \
        Number conclusions[CONCLUSIONS][SUMMARY];               \
        Number worths[KINDS_DEALT][VERDICT];                    \
    }

enum {
    JUDGE_WEIGHT_COUNT = KINDS_JUDGED * NOTES * TRAITS + REMARKS * 2 * NOTES +
                         CONCLUSIONS * SUMMARY + KINDS_DEALT * VERDICT
};

typedef union {
    int16_t all[JUDGE_WEIGHT_COUNT];
    WEIGHTS_OF(int16_t);
} Appraiser;

extern const Appraiser FRUIT_APPRAISER;

/* Every layer, in TRAIT_FULLs, since the tuner works back through them. */
typedef struct {
    Portrait portrait;
    _Alignas(32) int16_t notes[BODIES_MAX][2 * NOTES]; /* its own, then its neighbours' */
    int16_t remarks[BODIES_MAX][REMARKS];
    int16_t verdict[VERDICT]; /* the summary, then the conclusions */
    int worths[KINDS_DEALT];
} Appraisal;

void appraise(const Appraiser *appraiser, const Sketch *sketch, Appraisal *appraisal);

/* Worth is the room left in the box, averaged over the moves to come. A lost game has none. */
typedef struct {
    int horizon; /* in moves */
    int space;   /* the area at which no room is left, as sketch_area gives it */
} Aim;

/* What FRUIT_APPRAISER was last taught. Its space is more than a pile can fill. */
extern const Aim FRUIT_AIM;

/* The worth of a pile, given that of the pile one move later. */
int worth_before(const Pile *pile, int later, Aim aim);
