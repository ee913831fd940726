/* The evaluation of a field at rest: a weighted sum of features that favour long chains. */
#pragma once

#include "../field.h"

typedef enum {
    /* Of the best chain that a few more blobs would set off. */
    WEIGHT_STEP,
    WEIGHT_TRIGGER_HEIGHT,
    WEIGHT_SECOND_BLOB,
    WEIGHT_THIRD_BLOB,
    WEIGHT_ROOM, /* columns beside the trigger that are no higher */
    WEIGHT_TRIGGER_AT_WALL,
    WEIGHT_SPARE_TRIGGER, /* another that is at most a step shorter */
    /* Of what that chain would leave. */
    WEIGHT_LEFT_UPRIGHT,
    WEIGHT_LEFT_SIDEWAYS,
    WEIGHT_LEFT_THREE,
    WEIGHT_LEFT_BLOB,
    /* Of the field as it stands. */
    WEIGHT_UPRIGHT,
    WEIGHT_SIDEWAYS,
    WEIGHT_THREE,
    WEIGHT_UNEVEN,
    WEIGHT_STEEP, /* the same, squared */
    WEIGHT_PIT,
    WEIGHT_PEAK,
    WEIGHT_EDGE_HEIGHT,
    WEIGHT_LEAN,     /* to the left */
    WEIGHT_CROWDING, /* of the entry */
    WEIGHT_BLOCKING, /* of the way from there to the walls */
    WEIGHT_NUISANCE,
    /* Of the way there. */
    WEIGHT_WASTE, /* each blob that popped */
    WEIGHT_COUNT
} BlobsWeight;

/* A field's weights lie between those for an empty well and those for a full one. */
typedef union {
    int16_t all[2 * WEIGHT_COUNT];
    struct {
        int16_t empty[WEIGHT_COUNT], full[WEIGHT_COUNT];
    };
} BlobsWeights;

extern const BlobsWeights BLOBS_WEIGHTS;

typedef struct {
    const BlobsEngine *engine;
    BlobsWeights ends;
    int colours;
    int weights[WEIGHT_COUNT]; /* set by evaluator_taper */
    Triggers triggers;
} BlobsEvaluator;

/* The heights of a field's columns, and those that a pair can get to. */
typedef struct {
    int heights[FIELD_WIDTH];
    int first, last;
} Skyline;

Skyline skyline_of(const Field *field);
/* Takes the weights for fields of so many blobs. */
void evaluator_taper(BlobsEvaluator *evaluator, int blobs);
/* Adds the evaluation of each of up to BATCH_MAX fields to its value. */
void evaluate_fields(BlobsEvaluator *evaluator, const Field *fields, int count, int *values);
