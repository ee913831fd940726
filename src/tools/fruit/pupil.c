#include "pupil.h"

#include "../fitting/fitting.h"

#include <string.h>

/* A move is chosen by how its siblings differ, so the error that they share counts for less. */
static const float COMMON_SHARE = 0.15F;
static const float ERROR_GAIN = 30; /* lifts gradients well clear of Adam's floor */
static const float KINSHIP = 0.05F; /* pulls each kind's weights towards those of the others */
static const float DECAY = 0.005F;  /* pulls all towards zero */
static const float AVERAGING = 0.01F;

/* The errors are those of the outputs; `input_errors` may be NULL. */
static inline __attribute__((always_inline)) void blame_row(float *gradient, const float *weights,
                                                            const float *inputs,
                                                            float *input_errors, int width,
                                                            float error)
{
    add_scaled(gradient, inputs, error, width);
    if (input_errors)
        add_scaled(input_errors, weights, error, width);
}

static inline void widen(float *restrict floats, const int16_t *values, int count)
{
    for (int i = 0; i < count; i++)
        floats[i] = (float)values[i] * (1.0F / TRAIT_FULL);
}

/* Lists the outputs that were not cut off at zero, without a branch that would go either way. */
static inline int list_lively(const int16_t *outputs, int count, int *lively)
{
    int listed = 0;
    for (int i = 0; i < count; i++) {
        lively[listed] = i;
        listed += outputs[i] > 0;
    }
    return listed;
}

static inline __attribute__((always_inline)) void
blame_layer(float *gradient, const float *weights, const int16_t *inputs, float *input_errors,
            int width, const int16_t *outputs, const float *errors, int count)
{
    float values[VERDICT];
    float sums[VERDICT] = {0};
    int lively[VERDICT];
    widen(values, inputs, width);
    for (int i = list_lively(outputs, count, lively) - 1; i >= 0; i--)
        blame_row(&gradient[lively[i] * width], &weights[lively[i] * width], values,
                  input_errors ? sums : NULL, width, errors[lively[i]]);
    if (input_errors)
        add_scaled(input_errors, sums, 1, width);
}

static void blame_bodies(Pupil *pupil, const Appraisal *appraisal, const float *remark_errors)
{
    const Portrait *portrait = &appraisal->portrait;
    float errors[BODIES_MAX][2 * NOTES];
    memset(errors, 0, (size_t)portrait->count * sizeof errors[0]);
    for (int ball = 0; ball < portrait->count; ball++)
        blame_layer(*pupil->gradient.remarks, *pupil->weights.remarks, appraisal->notes[ball],
                    errors[ball], 2 * NOTES, appraisal->remarks[ball], remark_errors, REMARKS);
    for (const Bond *bond = portrait->bonds; bond < portrait->bonds + portrait->bond_count; bond++)
        add_scaled(errors[bond->from], errors[bond->to] + NOTES, (float)bond->strength / TRAIT_FULL,
                   NOTES);
    for (int ball = 0; ball < portrait->count; ball++) {
        const int kind = portrait->kinds[ball];
        blame_layer(*pupil->gradient.notes[kind], *pupil->weights.notes[kind],
                    portrait->traits[ball], NULL, TRAITS, appraisal->notes[ball], errors[ball],
                    NOTES);
    }
}

static void blame(Pupil *pupil, const Appraisal *appraisal, int next, float error)
{
    float verdict[VERDICT];
    float errors[VERDICT] = {0};
    widen(verdict, appraisal->verdict, VERDICT);
    blame_row(pupil->gradient.worths[next], pupil->weights.worths[next], verdict, errors, VERDICT,
              error);
    blame_layer(*pupil->gradient.conclusions, *pupil->weights.conclusions, appraisal->verdict,
                errors, SUMMARY, appraisal->verdict + SUMMARY, errors + SUMMARY, CONCLUSIONS);
    for (int i = 0; i < REMARKS; i++)
        errors[i] /= REMARK_SHARE;
    blame_bodies(pupil, appraisal, errors);
}

void pupil_study(Pupil *pupil, const Lesson *lesson)
{
    float errors[SIBLINGS_MAX];
    float common = 0;
    for (int i = 0; i < lesson->count; i++) {
        appraise(&pupil->rounded, &lesson->sketches[i], &pupil->appraisals[i]);
        errors[i] =
            (float)(pupil->appraisals[i].worths[lesson->next] - lesson->worths[i]) / WORTH_ONE;
        common += errors[i] / (float)lesson->count;
    }
    for (int i = 0; i < lesson->count; i++)
        blame(pupil, &pupil->appraisals[i], lesson->next,
              ERROR_GAIN * (errors[i] - (1 - COMMON_SHARE) * common));
}

/* What one kind learns, all do. The block has `width` weights for each kind. */
static inline void step_together(Pupil *pupil, const float *block, int kinds, int width, float rate)
{
    const int first = (int)(block - pupil->weights.all);
    for (int i = first; i < first + width; i++) {
        float gradient = 0;
        float mean = 0;
        for (int kind = 0; kind < kinds; kind++) {
            gradient += pupil->gradient.all[i + kind * width];
            mean += pupil->weights.all[i + kind * width];
        }
        mean /= (float)kinds;
        const float step = adam_step(gradient, &pupil->shared.momentum.all[i],
                                     &pupil->shared.variance.all[i], rate);
        for (int kind = 0; kind < kinds; kind++) {
            float *weight = &pupil->weights.all[i + kind * width];
            *weight -= step + rate * KINSHIP * (*weight - mean);
        }
    }
}

void pupil_step(Pupil *pupil, float rate)
{
    step_together(pupil, **pupil->weights.notes, KINDS_JUDGED, NOTES * TRAITS, rate);
    step_together(pupil, *pupil->weights.worths, KINDS_DEALT, VERDICT, rate);
    for (int i = 0; i < JUDGE_WEIGHT_COUNT; i++) {
        float *weight = &pupil->weights.all[i];
        *weight -=
            rate * DECAY * *weight + adam_step(pupil->gradient.all[i], &pupil->own.momentum.all[i],
                                               &pupil->own.variance.all[i], rate);
        pupil->average.all[i] += AVERAGING * (*weight - pupil->average.all[i]);
        pupil->gradient.all[i] = 0;
    }
    floats_round(&pupil->weights, &pupil->rounded);
}

void pupil_begin(Pupil *pupil, Random *random)
{
    Floats *weights = &pupil->weights;
    scatter(**weights->notes, NOTES * TRAITS, 0.3F, random);
    scatter(*weights->remarks, REMARKS * 2 * NOTES, 0.15F, random);
    scatter(*weights->conclusions, CONCLUSIONS * SUMMARY, 0.12F, random);
    scatter(*weights->worths + SUMMARY, CONCLUSIONS, 0.05F, random);
    weights->worths[0][REMARKS + OVERALL_PRESENCE] = 1;
    for (int kind = 1; kind < KINDS_JUDGED; kind++)
        memcpy(weights->notes[kind], weights->notes[0], sizeof weights->notes[0]);
    for (int kind = 1; kind < KINDS_DEALT; kind++)
        memcpy(weights->worths[kind], weights->worths[0], sizeof weights->worths[0]);
    pupil->average = *weights;
    floats_round(weights, &pupil->rounded);
}

void pupil_resume(Pupil *pupil, const Appraiser *appraiser)
{
    for (int i = 0; i < JUDGE_WEIGHT_COUNT; i++)
        pupil->weights.all[i] = (float)appraiser->all[i] / JUDGE_WEIGHT_ONE;
    pupil->average = pupil->weights;
    pupil->rounded = *appraiser;
}

void floats_round(const Floats *weights, Appraiser *appraiser)
{
    for (int i = 0; i < JUDGE_WEIGHT_COUNT; i++)
        appraiser->all[i] =
            (int16_t)(weights->all[i] * JUDGE_WEIGHT_ONE + copysignf(0.5F, weights->all[i]));
}
