/* All that changes in a box played alone, each within a range that the physics can bear. */
#include "boxes.h"

#include "ochige/checkpoint.h"

#define FIELD(field, least, most) CHECKPOINT_FIELD(checkpoint, field, least, most)

enum { COUNT_MAX = 1 << 30, HEIGHT_MAX = FIXED(2 * DROP_HEIGHT), FORCE_MAX = FIXED(3200) };

static void serialise_motion(Motion *motion, Checkpoint *checkpoint)
{
    const Fixed most = FRUIT_PHYSICS.speed_max;
    FIELD(motion->x, -most, most);
    FIELD(motion->y, -most, most);
    FIELD(motion->angular, -most, most);
}

static void serialise_body(Body *body, const FruitSet *set, Checkpoint *checkpoint)
{
    FIELD(body->kind, 0, set->kinds - 1);
    body->bounding_radius = (uint8_t)shape_bounding_radius(body_shape(set, body));
    FIELD(body->centre.x, 0, FIXED(BOX_WIDTH));
    FIELD(body->centre.y, 0, HEIGHT_MAX);
    FIELD(body->angle, 0, UINT32_MAX);
    serialise_motion(&body->velocity, checkpoint);
    serialise_motion(&body->drift, checkpoint);
    FIELD(body->size, FIXED_ONE / 4, FIXED_ONE);
    FIELD(body->growing, 0, FRUIT_PHYSICS.growth_ticks);
    FIELD(body->landed, false, true);
}

static void serialise_contact(Contact *contact, int body_count, Checkpoint *checkpoint)
{
    FIELD(contact->ids[0], 0, FLOOR);
    FIELD(contact->ids[1], 0, body_count - 1);
    checkpoint->refused |= contact->ids[0] < LEFT_WALL && contact->ids[0] >= contact->ids[1];
    FIELD(contact->circles, 0, CIRCLES_MAX * CIRCLES_MAX - 1);
    FIELD(contact->leans_right[0], false, true);
    FIELD(contact->leans_right[1], false, true);
    FIELD(contact->normal_force, 0, FORCE_MAX);
    FIELD(contact->tangent_force, -FORCE_MAX, FORCE_MAX);
}

static void serialise_pile(Pile *pile, Checkpoint *checkpoint)
{
    FIELD(pile->count, 0, PILE_CAPACITY);
    FIELD(pile->contact_count, 0, CONTACTS_MAX);
    FIELD(pile->still_ticks, 0, COUNT_MAX);
    FIELD(pile->awake_ticks, 0, COUNT_MAX);
    FIELD(pile->asleep, false, true);
    for (int i = 0; i < pile->count; i++)
        serialise_body(&pile->bodies[i], pile->set, checkpoint);
    for (int i = 0; i < pile->contact_count; i++)
        serialise_contact(&pile->contacts[i], pile->count, checkpoint);
}

/* In halves, since a checkpoint's numbers are signed. */
static void serialise_random(Random *random, Checkpoint *checkpoint)
{
    uint32_t high = (uint32_t)(random->state >> 32);
    uint32_t low = (uint32_t)random->state;
    FIELD(high, 0, UINT32_MAX);
    FIELD(low, 0, UINT32_MAX);
    random->state = (uint64_t)high << 32 | low;
}

void boxes_serialise(void *state, Checkpoint *checkpoint)
{
    Fruit *fruit = &((FruitBoxes *)state)->boxes[0];
    const int last_kind = fruit->pile.set->kinds - 1;
    checkpoint->refused |= fruit_is_puzzle(fruit);
    FIELD(fruit->hand, HAND_WAITING, HAND_EMPTY);
    FIELD(fruit->held, 0, last_kind);
    FIELD(fruit->next, 0, last_kind);
    FIELD(fruit->dropper, 0, BOX_WIDTH);
    FIELD(fruit->gauge, 0, GAUGE_TICKS - 1);
    FIELD(fruit->score, 0, COUNT_MAX);
    FIELD(fruit->moves, 0, COUNT_MAX);
    FIELD(fruit->moves_judged, 0, fruit->moves);
    FIELD(fruit->chain, 0, COUNT_MAX);
    FIELD(fruit->chain_score, 0, COUNT_MAX);
    FIELD(fruit->best_chain, 0, COUNT_MAX);
    FIELD(fruit->best_chain_score, 0, COUNT_MAX);
    FIELD(fruit->largest, NO_KIND, last_kind);
    FIELD(fruit->dealer.given_used, 0, fruit->dealer.given_count);
    serialise_random(&fruit->dealer.kinds, checkpoint);
    serialise_random(&fruit->dealer.jitter, checkpoint);
    serialise_pile(&fruit->pile, checkpoint);
}
