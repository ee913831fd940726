/* The party rules: now and then a rainbow capsule, or one of paint. */
#include "rules.h"

enum { CAPSULES_PER_SPECIAL = 12 };

/* A special takes the place of a classic capsule, so the others are those of the same seed. */
Pair pills_deal_party(Dealer *dealer)
{
    const Pair classic = pills_deal_capsule(dealer);
    switch (random_below(&dealer->random, 2 * CAPSULES_PER_SPECIAL)) {
    case 0:
        return (Pair){{PILL_RAINBOW, PILL_RAINBOW}};
    case 1:
        return (Pair){{classic.kinds[0], PILL_PAINT}};
    default:
        return classic;
    }
}

static void paint_column(Grid *grid, int x, uint8_t colour)
{
    for (int y = 0; y < WELL_HEIGHT_MAX; y++)
        if (grid->tiles[y][x].kind && grid->tiles[y][x].bond != BOND_ROOTED)
            grid->tiles[y][x].kind = colour;
}

void pills_place_party(const WellRules *rules, Grid *grid, const Piece *piece)
{
    piece_place(rules, grid, piece);
    for (int half = 0; piece->pair.kinds[1] == PILL_PAINT && half < 2; half++)
        paint_column(grid, piece_cell(rules, piece, half).x, piece->pair.kinds[0]);
}

bool pills_check_party(const Dealer *dealer, Fault *fault)
{
    for (int i = 0; i < dealer->given_count; i++) {
        const uint8_t *kinds = dealer->given[i].kinds;
        if (kinds[0] == PILL_PAINT || (kinds[0] == PILL_RAINBOW) != (kinds[1] == PILL_RAINBOW))
            return fault_set(fault, "pieces: piece %d, '%s': rainbow is WW, and paint Y!, R! or B!",
                             i + 1, pair_label(&PILLS_PARTY, dealer->given[i]).text);
    }
    return true;
}
