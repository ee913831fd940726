#include "judge.h"

#include <stdlib.h>

enum { CROWDED_HEIGHT = 8 };

const Weights BLOBS_WEIGHTS = {{
    [WEIGHT_STEP] = 1000,         [WEIGHT_TRIGGER_HEIGHT] = 358,
    [WEIGHT_SECOND_BLOB] = 61,    [WEIGHT_THIRD_BLOB] = -218,
    [WEIGHT_ROOM] = 28,           [WEIGHT_LEFT_UPRIGHT] = 250,
    [WEIGHT_LEFT_SIDEWAYS] = 476, [WEIGHT_LEFT_THREE] = 36,
    [WEIGHT_LEFT_BLOB] = -197,    [WEIGHT_UPRIGHT] = 196,
    [WEIGHT_SIDEWAYS] = 86,       [WEIGHT_THREE] = -113,
    [WEIGHT_UNEVEN] = -134,       [WEIGHT_PIT] = -251,
    [WEIGHT_PEAK] = -90,          [WEIGHT_EDGE_HEIGHT] = 27,
    [WEIGHT_LEAN] = 38,           [WEIGHT_CROWDING] = -23,
    [WEIGHT_WASTE] = 23,          [WEIGHT_NUISANCE] = -250,
}};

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

static int shape_worth(const int *weights, const int *heights)
{
    int uneven = 0;
    int pits = 0;
    int peaks = 0;
#pragma GCC unroll 6
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const int left = x > 0 ? heights[x - 1] : FIELD_ROWS;
        const int right = x < FIELD_WIDTH - 1 ? heights[x + 1] : FIELD_ROWS;
        const int rise = x > 0 ? heights[x] - left : 0;
        uneven += abs(rise);
        pits += larger(smaller(left, right) - heights[x], 0);
        peaks += larger(heights[x] - larger(left, right), 0);
    }
    const int edges = heights[0] + heights[5] - heights[2] - heights[3];
    const int lean = heights[0] + heights[1] - heights[4] - heights[5];
    return weights[WEIGHT_UNEVEN] * uneven + weights[WEIGHT_PIT] * pits +
           weights[WEIGHT_PEAK] * peaks + weights[WEIGHT_EDGE_HEIGHT] * edges +
           weights[WEIGHT_LEAN] * lean +
           weights[WEIGHT_CROWDING] * larger(heights[SPAWN_COLUMN] - CROWDED_HEIGHT, 0);
}

/* What a trigger in each column is worth for its place alone; far less if out of reach. */
static void rate_columns(const int *weights, const Skyline *skyline, int *worths)
{
    const int *heights = skyline->heights;
    int room[FIELD_WIDTH] = {0};
    for (int direction = -1; direction <= 1; direction += 2) {
#pragma GCC unroll 6
        for (int x = 0; x < FIELD_WIDTH; x++) {
            bool open = true;
#pragma GCC unroll 2
            for (int away = 1; away <= 2; away++) {
                const int other = x + direction * away;
                open &= other >= 0 && other < FIELD_WIDTH && heights[other] <= heights[x];
                room[x] += open;
            }
        }
    }
    for (int x = 0; x < FIELD_WIDTH; x++) {
        const bool reached = x >= skyline->first && x <= skyline->last;
        worths[x] = weights[WEIGHT_TRIGGER_HEIGHT] * heights[x] + weights[WEIGHT_ROOM] * room[x] -
                    (reached ? 0 : weights[WEIGHT_STEP] * CHAIN_MAX);
    }
}

/* `weights` are those for upright joints, sideways joints and threes. */
static int joints_worth(const int *weights, Census census)
{
    return weights[0] * census.upright + weights[1] * census.sideways + weights[2] * census.threes;
}

void judge_fields(Judge *judge, const Field *fields, int count, int *values)
{
    const int *weights = judge->weights->of;
    const int for_blobs[TRIGGER_BLOBS_MAX + 1] = {[2] = weights[WEIGHT_SECOND_BLOB],
                                                  weights[WEIGHT_SECOND_BLOB] +
                                                      weights[WEIGHT_THIRD_BLOB]};
    const Triggers *triggers = &judge->triggers;
    int columns[BATCH_MAX][FIELD_WIDTH];
    Census census[BATCH_MAX];
    judge->engine->try_triggers(fields, count, judge->colours, &judge->triggers);
    judge->engine->census(fields, count, census);
    for (int i = 0; i < count; i++) {
        const Skyline skyline = skyline_of(&fields[i]);
        rate_columns(weights, &skyline, columns[i]);
        values[i] += shape_worth(weights, skyline.heights) +
                     joints_worth(&weights[WEIGHT_UPRIGHT], census[i]) +
                     weights[WEIGHT_NUISANCE] * census[i].nuisance;
    }

    /* The worth of each field's best trigger, times the length of the list, plus its index. */
    enum { PLACES = 1024 };
    _Static_assert(COUNT_OF(triggers->list) <= PLACES, "an index fits under the worth");
    int best[BATCH_MAX] = {0};
    for (int i = 0; i < triggers->count; i++) {
        const Trigger trigger = triggers->list[i];
        const int worth = weights[WEIGHT_STEP] * trigger.steps + for_blobs[trigger.blobs] +
                          columns[trigger.field][trigger.column];
        best[trigger.field] = larger(best[trigger.field], worth * PLACES + i);
    }
    Field remains[BATCH_MAX];
    for (int i = 0; i < count; i++)
        remains[i] = best[i] ? triggers->remains[best[i] % PLACES] : fields[i];
    judge->engine->census(remains, count, census);
    for (int i = 0; i < count; i++)
        values[i] += best[i] / PLACES + joints_worth(&weights[WEIGHT_LEFT_UPRIGHT], census[i]) +
                     weights[WEIGHT_LEFT_BLOB] * census[i].blobs;
}
