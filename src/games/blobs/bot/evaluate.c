#include "evaluate.h"

#include "ochige/lanes.h"

#include <assert.h>
#include <stdlib.h>

enum { CROWDED_HEIGHT = 8, SPARES_MAX = 2, INDEX_RANGE = 1024, NO_TRIGGER = -1 };

static_assert((BATCH_MAX * TRIGGERS_MAX) <= INDEX_RANGE, "an index fits under a trigger's worth");

const BlobsWeights BLOBS_WEIGHTS = {{
#include "weights.inc"
}};

void evaluator_taper(BlobsEvaluator *evaluator, int blobs)
{
    const BlobsWeights *ends = &evaluator->ends;
    const int cells = FIELD_WIDTH * ROWS_IN_PLAY;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        evaluator->weights[i] =
            ends->empty[i] + (ends->full[i] - ends->empty[i]) * min(blobs, cells) / cells;
}

/* A pair gets onto a full column only by a kick, from one that is a row lower. */
static int furthest_column(const int *heights, int direction)
{
    int x = SPAWN_COLUMN;
    for (int next = x + direction; next >= 0 && next < FIELD_WIDTH; x = next, next += direction)
        if (heights[next] > (heights[x] >= ROWS_IN_PLAY - 1 ? ROWS_IN_PLAY : ROWS_IN_PLAY - 1))
            break;
    return x;
}

Skyline skyline_of(const Field *field)
{
    Skyline skyline = {.first = 0, .last = FIELD_WIDTH - 1};
#pragma GCC unroll 6
    for (int x = 0; x < FIELD_WIDTH; x++)
        skyline.heights[x] = field_height(field, x);
    if (!plane_is_empty(field_occupied(field) >> (ROWS_IN_PLAY - 1))) {
        skyline.first = furthest_column(skyline.heights, -1);
        skyline.last = furthest_column(skyline.heights, 1);
    }
    return skyline;
}

INLINE int shape_value(const int *weights, const int *heights)
{
    int uneven = 0;
    int steep = 0;
    int blocking = 0;
    int pits = 0;
    int peaks = 0;
#pragma GCC unroll 6
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int left = x > 0 ? heights[x - 1] : FIELD_ROWS;
        const int right = x < FIELD_WIDTH - 1 ? heights[x + 1] : FIELD_ROWS;
        const int rise = x > 0 ? heights[x] - left : 0;
        uneven += abs(rise);
        steep += rise * rise;
        if (x > 0 && x < FIELD_WIDTH - 1 && x != SPAWN_COLUMN)
            blocking += max(heights[x] - CROWDED_HEIGHT, 0);
        pits += max(min(left, right) - heights[x], 0);
        peaks += max(heights[x] - max(left, right), 0);
    }
    const int edges = heights[0] + heights[5] - heights[2] - heights[3];
    const int lean = heights[0] + heights[1] - heights[4] - heights[5];
    return weights[WEIGHT_UNEVEN] * uneven + weights[WEIGHT_STEEP] * steep +
           weights[WEIGHT_BLOCKING] * blocking + weights[WEIGHT_PIT] * pits +
           weights[WEIGHT_PEAK] * peaks + weights[WEIGHT_EDGE_HEIGHT] * edges +
           weights[WEIGHT_LEAN] * lean +
           weights[WEIGHT_CROWDING] * max(heights[SPAWN_COLUMN] - CROWDED_HEIGHT, 0);
}

/* The columns beside this one, up to two each way, that are no higher. */
INLINE int room_beside(const int *heights, int x)
{
    int room = 0;
#pragma GCC unroll 2
    for (int direction = -1; direction <= 1; direction += 2) {
        int open = 1;
#pragma GCC unroll 2
        for (int away = 1; away <= 2; away++) {
            const int other = x + direction * away;
            open &= other >= 0 && other < FIELD_WIDTH && heights[other] <= heights[x];
            room += open;
        }
    }
    return room;
}

/* The skylines of a batch and what they are worth, with the fields side by side for vectors. */
typedef struct {
    int heights[FIELD_WIDTH][BATCH_MAX];
    int first[BATCH_MAX], last[BATCH_MAX];
    int shape_values[BATCH_MAX];
    int column_values[FIELD_WIDTH][BATCH_MAX]; /* of a trigger there; far less if out of reach */
} SkylineBatch;

INLINE void value_skylines(const int *restrict weights, SkylineBatch *restrict batch)
{
    for (int i = 0; i < BATCH_MAX; i++) {
        int heights[FIELD_WIDTH];
#pragma GCC unroll 6
        for (int x = 0; x < FIELD_WIDTH; x++)
            heights[x] = batch->heights[x][i];
        batch->shape_values[i] = shape_value(weights, heights);
#pragma GCC unroll 6
        for (int x = 0; x < FIELD_WIDTH; x++)
            batch->column_values[x][i] =
                weights[WEIGHT_TRIGGER_HEIGHT] * heights[x] +
                weights[WEIGHT_ROOM] * room_beside(heights, x) +
                weights[WEIGHT_TRIGGER_AT_WALL] * (x == 0 || x == FIELD_WIDTH - 1) -
                weights[WEIGHT_STEP] * CHAIN_MAX * ((x < batch->first[i]) | (x > batch->last[i]));
    }
}

static void evaluate_skylines(const int *weights, SkylineBatch *batch);
WIDEST(evaluate_skylines, value_skylines,
       (const int *restrict weights, SkylineBatch *restrict batch), (weights, batch))

static void measure_skylines(const Field *fields, int count, SkylineBatch *batch)
{
    for (int i = 0; i < count; i++) {
        const Skyline skyline = skyline_of(&fields[i]);
#pragma GCC unroll 6
        for (int x = 0; x < FIELD_WIDTH; x++)
            batch->heights[x][i] = skyline.heights[x];
        batch->first[i] = skyline.first;
        batch->last[i] = skyline.last;
    }
}

static int standing_value(const int *weights, JointCounts counts)
{
    return weights[WEIGHT_UPRIGHT] * counts.upright + weights[WEIGHT_SIDEWAYS] * counts.sideways +
           weights[WEIGHT_THREE] * counts.threes + weights[WEIGHT_NUISANCE] * counts.nuisance;
}

/* Of what the best chain would leave. */
static int remainder_value(const int *weights, JointCounts counts)
{
    return weights[WEIGHT_LEFT_UPRIGHT] * counts.upright +
           weights[WEIGHT_LEFT_SIDEWAYS] * counts.sideways +
           weights[WEIGHT_LEFT_THREE] * counts.threes + weights[WEIGHT_LEFT_BLOB] * counts.blobs;
}

/* Adds the worth of each field's best trigger, and hands back the field that it would leave. */
static void evaluate_triggers(BlobsEvaluator *evaluator, const Field *fields, int count,
                              const SkylineBatch *skylines, int *values, Field *remains)
{
    const int *weights = evaluator->weights;
    const int for_blobs[TRIGGER_BLOBS_MAX + 1] = {[2] = weights[WEIGHT_SECOND_BLOB],
                                                  weights[WEIGHT_SECOND_BLOB] +
                                                      weights[WEIGHT_THIRD_BLOB]};
    const Triggers *triggers = &evaluator->triggers;
    int best[BATCH_MAX]; /* worth x INDEX_RANGE + index, which needs no branch to compare */
    for (int i = 0; i < count; i++)
        best[i] = NO_TRIGGER;
    evaluator->engine->try_triggers(fields, count, evaluator->colours, &evaluator->triggers);
    for (int i = 0; i < triggers->count; i++) {
        const Trigger trigger = triggers->list[i];
        const int value = weights[WEIGHT_STEP] * trigger.steps + for_blobs[trigger.blobs] +
                          skylines->column_values[trigger.column][trigger.field];
        best[trigger.field] = max(best[trigger.field], value * INDEX_RANGE + i);
    }
    int long_ones[BATCH_MAX] = {};
    for (const Trigger *one = triggers->list; one < triggers->list + triggers->count; one++)
        long_ones[one->field] +=
            one->steps + 1 >= triggers->list[max(best[one->field], 0) % INDEX_RANGE].steps;
    for (int i = 0; i < count; i++) {
        values[i] += weights[WEIGHT_SPARE_TRIGGER] * clamp(long_ones[i] - 1, 0, SPARES_MAX);
        remains[i] = best[i] == NO_TRIGGER ? fields[i] : triggers->remains[best[i] % INDEX_RANGE];
        values[i] += best[i] / INDEX_RANGE;
    }
}

void evaluate_fields(BlobsEvaluator *evaluator, const Field *fields, int count, int *values)
{
    assert(count <= BATCH_MAX);
    const int *weights = evaluator->weights;
    SkylineBatch skylines = {};
    Field remains[BATCH_MAX];
    JointCounts now[BATCH_MAX];
    JointCounts left[BATCH_MAX];
    measure_skylines(fields, count, &skylines);
    evaluate_skylines(weights, &skylines);
    evaluate_triggers(evaluator, fields, count, &skylines, values, remains);
    evaluator->engine->count_joints(fields, count, now);
    evaluator->engine->count_joints(remains, count, left);
    for (int i = 0; i < count; i++)
        values[i] += skylines.shape_values[i] + standing_value(weights, now[i]) +
                     remainder_value(weights, left[i]);
}
