#include "beam.h"

#include <assert.h>

enum {
    ATTACK_TICKS = 120, /* what garbage costs the opponent, besides this for each piece: */
    GARBAGE_TICKS = 70,
    LOSS_PENALTY = 20000, /* so that no bottle, however bad, is worse than losing at once */
};

PillsNode pills_child(const PillsCosts *costs, const PillsNode *node,
                      const PillsEvaluation *evaluation, const Landing *place)
{
    PillsNode child;
    const Bottle *bottle = &child.bottle;
    bottle_play(costs->rules, &node->bottle, place, &child.bottle);
    child.last = place->piece;
    child.spent = node->spent + bottle->ticks;
    if (costs->attacks && bottle->lines >= ATTACK_LEAST && !bottle->won)
        child.spent -= ATTACK_TICKS + GARBAGE_TICKS * min(bottle->lines, ATTACK_MOST);
    child.cost = child.spent + pills_ticks_left(&PILLS_WEIGHTS, bottle, evaluation);
    child.cost += bottle->lost ? LOSS_PENALTY : 0;
    return child;
}

void pills_beam_reset(PillsBeam *beam, int capacity)
{
    assert(capacity >= 1 && capacity <= PILLS_BEAM_MAX);
    beam->count = 0;
    beam->capacity = capacity;
}

void pills_beam_insert(PillsBeam *beam, const PillsNode *node)
{
    int index = min(beam->count, beam->capacity - 1);
    if (index < beam->count && node->cost >= beam->nodes[index].cost)
        return;
    beam->count = index + 1;
    for (; index > 0 && node->cost < beam->nodes[index - 1].cost; index--)
        beam->nodes[index] = beam->nodes[index - 1];
    beam->nodes[index] = *node;
}

void pills_beam_expand(PillsBeam *beam, const PillsCosts *costs, const PillsNode *node, Pair pair)
{
    if (node->bottle.won || node->bottle.lost) {
        pills_beam_insert(beam, node);
        return;
    }
    Places places;
    PillsEvaluation evaluation;
    bottle_places(&node->bottle, pair, &places);
    pills_evaluate(&PILLS_WEIGHTS, &node->bottle, &evaluation);
    for (int i = 0; i < places.count; i++) {
        const PillsNode child = pills_child(costs, node, &evaluation, &places.list[i]);
        pills_beam_insert(beam, &child);
    }
}

void pills_beam_prune(PillsBeam *beam, int margin)
{
    while (beam->nodes[beam->count - 1].cost > beam->nodes[0].cost + margin)
        beam->count--;
}
