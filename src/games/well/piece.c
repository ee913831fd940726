/* The piece in hand. Nothing here knows of time, so bots search with the same moves. */
#include "well.h"

Piece piece_entering(const WellRules *rules, Pair pair)
{
    return (Piece){.pair = pair, .x = (int8_t)rules->spawn.x, .y = (int8_t)rules->spawn.y};
}

Piece piece_dropped(const WellRules *rules, const Grid *grid, Piece piece)
{
    while (piece_shift(rules, grid, &piece, 0, -1))
        continue;
    return piece;
}

static void slide(const WellRules *rules, const Grid *grid, Piece *piece, int right)
{
    for (int up = 0; !piece_shift(rules, grid, piece, right, up); up++)
        if (!rules->climbs || up == rules->ceiling)
            return;
}

bool piece_act(const WellRules *rules, const Grid *grid, Piece *piece, WellVerb verb)
{
    switch (verb) {
    case WELL_LEFT:
    case WELL_RIGHT:
        slide(rules, grid, piece, verb == WELL_LEFT ? -1 : 1);
        return false;
    case WELL_DOWN:
        return !piece_shift(rules, grid, piece, 0, -1);
    case WELL_DROP:
        *piece = piece_dropped(rules, grid, *piece);
        return true;
    default:
        rules->turn(rules, grid, piece, verb == WELL_CCW ? -1 : 1);
        return false;
    }
}

static TileBond bond_towards(Point from, Point to)
{
    if (from.x != to.x)
        return to.x < from.x ? BOND_LEFT : BOND_RIGHT;
    return to.y < from.y ? BOND_DOWN : BOND_UP;
}

void piece_place(const WellRules *rules, Grid *grid, const Piece *piece)
{
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(rules, piece, half);
        const Point other = piece_cell(rules, piece, 1 - half);
        const TileBond bond = rules->jointed ? bond_towards(cell, other) : BOND_NONE;
        grid->tiles[cell.y][cell.x] = (Tile){piece->pair.kinds[half], bond};
    }
}

void piece_lock(const WellRules *rules, Grid *grid, const Piece *piece)
{
    (rules->place ? rules->place : piece_place)(rules, grid, piece);
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(rules, piece, half);
        if (cell.y >= rules->rows)
            grid_remove(grid, cell);
    }
}
