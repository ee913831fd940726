#include "judge.h"

#include "ochige/lanes.h"

#include <string.h>

const Aim FRUIT_AIM = {.horizon = 80, .space = TRAIT_FULL * 14 / 10};

const Appraiser FRUIT_APPRAISER = {{
#include "weights.inc"
}};

INLINE int16_t rectified(int value)
{
    return (int16_t)clamp(value, 0, INT16_MAX);
}

INLINE void run_layer(const int16_t *weights, const int16_t *inputs, int width,
                      int16_t *restrict outputs, int count)
{
    int32_t totals[VERDICT];
    for (int i = 0; i < count; i++)
        totals[i] = lanes_dot(&weights[i * width], inputs, width);
    for (int i = 0; i < count; i++)
        outputs[i] = rectified(totals[i] / JUDGE_WEIGHT_ONE);
}

/* Bonds come in the order of the ball that they lead to. Returns the first for the next ball. */
INLINE const Bond *hear_neighbours(Appraisal *appraisal, int ball, const Bond *bond)
{
    const Bond *const end = appraisal->portrait.bonds + appraisal->portrait.bond_count;
    int32_t totals[NOTES] = {0};
    for (; bond < end && bond->to == ball; bond++)
        for (int i = 0; i < NOTES; i++)
            totals[i] += appraisal->notes[bond->from][i] * bond->strength / TRAIT_FULL;
    for (int i = 0; i < NOTES; i++)
        appraisal->notes[ball][NOTES + i] = rectified(totals[i]);
    return bond;
}

INLINE void run_network(const Appraiser *appraiser, const Sketch *sketch, Appraisal *appraisal)
{
    const Portrait *portrait = &appraisal->portrait;
    const Bond *bond = portrait->bonds;
    int16_t *verdict = appraisal->verdict;
    int32_t totals[REMARKS] = {0};
    portray(sketch, &appraisal->portrait);
    for (int ball = 0; ball < portrait->count; ball++)
        run_layer(*appraiser->notes[portrait->kinds[ball]], portrait->traits[ball], TRAITS,
                  appraisal->notes[ball], NOTES);
    for (int ball = 0; ball < portrait->count; ball++) {
        bond = hear_neighbours(appraisal, ball, bond);
        run_layer(*appraiser->remarks, appraisal->notes[ball], 2 * NOTES, appraisal->remarks[ball],
                  REMARKS);
        for (int i = 0; i < REMARKS; i++)
            totals[i] += appraisal->remarks[ball][i];
    }
    for (int i = 0; i < REMARKS; i++)
        verdict[i] = rectified(totals[i] / REMARK_SHARE);
    memcpy(verdict + REMARKS, portrait->overall, sizeof portrait->overall);
    run_layer(*appraiser->conclusions, verdict, SUMMARY, verdict + SUMMARY, CONCLUSIONS);
    for (int kind = 0; kind < KINDS_DEALT; kind++)
        appraisal->worths[kind] = lanes_dot(appraiser->worths[kind], verdict, VERDICT) /
                                  (TRAIT_FULL * JUDGE_WEIGHT_ONE / WORTH_ONE);
}

WIDEST(appraise, run_network,
       (const Appraiser *appraiser, const Sketch *sketch, Appraisal *appraisal),
       (appraiser, sketch, appraisal))

int worth_before(const Pile *pile, int later, Aim aim)
{
    Sketch sketch;
    sketch_pile(pile, &sketch);
    const int room = 2 * (aim.space - sketch_area(&sketch)) * (WORTH_ONE / TRAIT_FULL);
    return later + (room - later) / aim.horizon;
}
