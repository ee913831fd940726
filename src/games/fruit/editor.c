/* In a draft, fruit hang where they are put. They fall when the position is played. */
#include "editor.h"

#include "notation.h"
#include "skins.h"

#include <string.h>

enum { FRUIT_SLOTS = 8 };

static void show_coming(Fruit *fruit)
{
    fruit->held = fruit->dealer.given[0];
    fruit->next = fruit->dealer.given[1];
    fruit->dropper = place_in_hand(fruit->pile.set, fruit->held, BOX_WIDTH / 2);
}

static void open_draft(void *draft, int seat)
{
    FruitBoxes *boxes = draft;
    Fruit old = boxes->boxes[seat];
    Fruit *fruit = boxes->boxes;
    FruitDealer *dealer = &fruit->dealer;
    *boxes = (FruitBoxes){.seats = 1};
    *fruit = (Fruit){.hand = HAND_FULL, .largest = old.largest, .pile = old.pile};
    if (old.held != NO_KIND)
        dealer->given[dealer->given_count++] = (uint8_t)old.held;
    if (old.next != NO_KIND)
        dealer->given[dealer->given_count++] = (uint8_t)old.next;
    while (old.dealer.given_used < old.dealer.given_count && dealer->given_count < PIECES_MAX)
        dealer->given[dealer->given_count++] = old.dealer.given[old.dealer.given_used++];
    while (dealer->given_count < PIECES_KEPT)
        dealer->given[dealer->given_count++] =
            (uint8_t)random_below(&old.dealer.kinds, KINDS_DEALT);
    show_coming(fruit);
}

static Size extent(const void *)
{
    return (Size){BOX_WIDTH / FRUIT_PLACE_SIDE, DANGER_LINE / FRUIT_PLACE_SIDE};
}

static Brush brush_of(const FruitSet *set, int kind)
{
    Brush brush = {.title = set->shapes[kind].name, .hue = skin_of(set, kind)->hue};
    text_add(&TEXT_IN(brush.symbol), "%d", kind + 1);
    return brush;
}

static int list_brushes(const void *draft, Brush brushes[BRUSHES_MAX])
{
    const FruitSet *set = ((const FruitBoxes *)draft)->boxes->pile.set;
    for (int kind = 0; kind < set->kinds; kind++)
        brushes[kind] = brush_of(set, kind);
    return set->kinds;
}

/* The newest fruit that covers the point, or null. */
static Body *body_at(Pile *pile, Point point)
{
    for (int i = pile->count - 1; i >= 0; i--) {
        Body *body = &pile->bodies[i];
        const int x = fixed_round(body->centre.x) - point.x;
        const int y = fixed_round(body->centre.y) - point.y;
        const int radius = body_shape(pile->set, body)->radius;
        if (x * x + y * y <= radius * radius)
            return body;
    }
    return nullptr;
}

static void paint(void *draft, Point place, int brush)
{
    Pile *pile = &((FruitBoxes *)draft)->boxes->pile;
    const Point point = {place.x * FRUIT_PLACE_SIDE + FRUIT_PLACE_SIDE / 2,
                         place.y * FRUIT_PLACE_SIDE + FRUIT_PLACE_SIDE / 2};
    Body *old = body_at(pile, point);
    const int kind = brush - 1;
    const bool adds = brush != ERASER && (!old || old->kind != kind);
    if (old)
        memmove(old, old + 1, (size_t)(pile->bodies + --pile->count - old) * sizeof *old);
    if (!adds || pile->count >= PILE_CAPACITY)
        return;
    const Point centre = inside_box(pile->set, kind, 0, point);
    pile_add(pile, body_of(pile->set, kind, (Vector){FIXED(centre.x), FIXED(centre.y)}, 0));
}

static bool finish(const void *draft, Setup *setup, Text *position, Text *pieces, Fault *)
{
    const FruitDealer *dealer = &((const FruitBoxes *)draft)->boxes->dealer;
    setup->players[1] = PLAYER_NONE;
    fruit_position(draft, 0, position);
    for (int i = 0; i < dealer->given_count; i++)
        text_add_item(pieces, " ", kind_label(dealer->given[i]).text);
    return true;
}

static int list_slots(const void *draft, Brush slots[SLOTS_MAX])
{
    const Fruit *fruit = box_of(draft, 0);
    for (int slot = 0; slot < FRUIT_SLOTS; slot++)
        slots[slot] = brush_of(fruit->pile.set, fruit->dealer.given[slot]);
    return FRUIT_SLOTS;
}

static void step_slot(void *draft, int slot, int step)
{
    Fruit *fruit = ((FruitBoxes *)draft)->boxes;
    uint8_t *kind = &fruit->dealer.given[slot];
    *kind = (uint8_t)wrap(*kind + step, fruit->pile.set->kinds);
    show_coming(fruit);
}

const Editor FRUIT_EDITOR = {
    .open = open_draft,
    .extent = extent,
    .brushes = list_brushes,
    .paint = paint,
    .finish = finish,
    .slots_a_piece = 1,
    .slots = list_slots,
    .step_slot = step_slot,
};
