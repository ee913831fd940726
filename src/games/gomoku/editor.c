/* A draft may hold any stones. They are put in an order of play when it is finished. */
#include "parts.h"

#include "view.h"

#include <string.h>

static void open_draft(void *draft, int)
{
    Gomoku *game = draft;
    game->ending = ENDING_NONE;
    game->phase = PHASE_PLAY;
    game->goal = game->offer_count = 0;
}

static Size extent(const void *draft)
{
    const Gomoku *game = draft;
    return (Size){game->goban.size, game->goban.size};
}

static int list_brushes(const void *, Brush brushes[BRUSHES_MAX])
{
    brushes[BLACK] = (Brush){"X", N_("black"), HUE_GREY};
    brushes[WHITE] = (Brush){"O", N_("white"), HUE_CREAM};
    return 2;
}

static void lift_stone(Gomoku *game, Spot spot)
{
    int16_t *place = game->spots;
    while (*place != spot)
        place++;
    goban_remove(&game->goban, spot, goban_stone(&game->goban, spot));
    memmove(place, place + 1, (size_t)(game->spots + game->goban.stones - place) * sizeof *place);
}

static void paint(void *draft, Point place, int brush)
{
    Gomoku *game = draft;
    const Spot spot = spot_at(place);
    const Side old = goban_stone(&game->goban, spot);
    if (old != NOBODY)
        lift_stone(game, spot);
    if (brush == ERASER || old == (Side)(brush - 1))
        return;
    game->spots[game->goban.stones] = (int16_t)spot;
    goban_put(&game->goban, spot, (Side)(brush - 1));
}

static bool finish(const void *draft, Setup *setup, Text *position, Text *, Fault *fault)
{
    const Gomoku *game = draft;
    Spot spots[2][STONES_MAX] = {};
    int counts[2] = {};
    for (int i = 0; i < game->goban.stones; i++) {
        const Side side = goban_stone(&game->goban, game->spots[i]);
        spots[side][counts[side]++] = game->spots[i];
    }
    const Side first = counts[other_side(game->first)] > counts[game->first]
                           ? other_side(game->first)
                           : game->first;
    if (counts[first] > counts[other_side(first)] + 1)
        return fault_set(fault, "black has %d and white has %d, but they must take turns",
                         counts[BLACK], counts[WHITE]);
    /* Stones that were set by hand follow no opening rule. */
    setup->options[GOMOKU_SWAP2] = false;
    setup->options[GOMOKU_OPENING] = OPENING_FREE;
    setup->options[GOMOKU_FIRST] = (int)first;
    for (int i = 0; i < game->goban.stones; i++)
        text_add(position, "%s",
                 gomoku_name_of(spots[i % 2 ? other_side(first) : first][i / 2]).text);
    return true;
}

static bool place_at(const void *draft, const Scene *scene, Point cell, Point *place)
{
    Action actions[2];
    if (gomoku_point(draft, scene, cell, true, actions) == 0)
        return false;
    *place = gomoku_target(draft, scene->view.cursor, actions[0]);
    return true;
}

const Editor GOMOKU_EDITOR = {
    .open = open_draft,
    .extent = extent,
    .brushes = list_brushes,
    .paint = paint,
    .finish = finish,
    .place_at = place_at,
};
