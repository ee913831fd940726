#include "orbit.h"

const Point ORBIT_SHAPE[TURNS][2] = {
    {{0, 0}, {0, 1}}, {{0, 0}, {1, 0}}, {{0, 0}, {0, -1}}, {{0, 0}, {-1, 0}}};

/* Turns the piece and then moves its axis by `kick`, if there is room for that. */
static bool try_turn(const WellRules *rules, const Grid *grid, Piece *piece, int turn, Point kick)
{
    Piece turned = *piece;
    turned.turn = (int8_t)turn;
    turned.primed = false;
    if (turned.y + kick.y >= rules->ceiling - 1 ||
        !piece_shift(rules, grid, &turned, kick.x, kick.y))
        return false;
    *piece = turned;
    return true;
}

/* Between two walls, the second press swaps the halves where they stand. */
static void quick_turn(const WellRules *rules, const Grid *grid, Piece *piece)
{
    if (piece->primed)
        try_turn(rules, grid, piece, wrap(piece->turn + 2, TURNS), ORBIT_SHAPE[piece->turn][1]);
    else
        piece->primed = true;
}

void orbit_turn(const WellRules *rules, const Grid *grid, Piece *piece, int direction)
{
    const int turn = wrap(piece->turn + direction, TURNS);
    const Point child = ORBIT_SHAPE[turn][1];
    if (try_turn(rules, grid, piece, turn, (Point){0, 0}) || child.y > 0)
        return;
    const bool kicked = try_turn(rules, grid, piece, turn, (Point){-child.x, -child.y});
    if (kicked && child.y < 0)
        piece->kicks++;
    else if (!kicked && child.x != 0)
        quick_turn(rules, grid, piece);
}
