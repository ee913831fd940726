/* The fruit network in floats, with the means to improve it. */
#pragma once

#include "lesson.h"

typedef union {
    float all[JUDGE_WEIGHT_COUNT];
    WEIGHTS_OF(float);
} Floats;

typedef struct {
    Floats momentum, variance;
} Moments;

typedef struct {
    Floats weights, gradient;
    Floats average;      /* of recent weights, which plays better than the latest */
    Moments own, shared; /* weights that are kept by kind also move all together */
    Appraiser rounded;   /* the weights, for the way forward through the network */
    Appraisal appraisals[SIBLINGS_MAX];
} Pupil;

void pupil_begin(Pupil *pupil, Random *random);
void pupil_resume(Pupil *pupil, const Appraiser *appraiser);
/* Adds to the gradient. */
void pupil_study(Pupil *pupil, const Lesson *lesson);
void pupil_step(Pupil *pupil, float rate);
void floats_round(const Floats *weights, Appraiser *appraiser);
