#include "opening.h"

#include <stdlib.h>

enum { TARAGUCHI_OFFERING = 11, SYMMETRIES = 8 };

static const OpeningStep PRO[] = {
    {PHASE_PLACING, BLACK, .within = 1},
    {PHASE_PLACING, .actor = WHITE},
    {PHASE_PLACING, BLACK, .outside = 5},
    {.phase = PHASE_PLAY},
};

static const OpeningStep SOOSYRV[] = {
    {PHASE_PLACING, BLACK, .within = 1}, {PHASE_PLACING, BLACK, .within = 3},
    {PHASE_PLACING, BLACK, .within = 5}, {PHASE_SWAPPING, .actor = WHITE},
    {PHASE_PLACING, .actor = WHITE},     {PHASE_NAMING, .actor = WHITE},
    {PHASE_SWAPPING, .actor = BLACK},    {PHASE_OFFERING, .actor = BLACK},
    {PHASE_PICKING, .actor = WHITE},     {.phase = PHASE_PLAY},
};

static const OpeningStep TARAGUCHI[] = {
    {PHASE_PLACING, BLACK, .within = 1},
    {PHASE_SWAPPING, .actor = WHITE},
    {PHASE_PLACING, WHITE, .within = 3},
    {PHASE_SWAPPING, .actor = BLACK},
    {PHASE_PLACING, BLACK, .within = 5},
    {PHASE_SWAPPING, .actor = WHITE},
    {PHASE_PLACING, WHITE, .within = 7},
    {PHASE_SWAPPING, BLACK, .step_after_ten = TARAGUCHI_OFFERING},
    {PHASE_PLACING, BLACK, .within = 9},
    {PHASE_SWAPPING, .actor = WHITE},
    {.phase = PHASE_PLAY},
    [TARAGUCHI_OFFERING] = {PHASE_OFFERING, .actor = BLACK},
    {PHASE_PICKING, .actor = WHITE},
    {.phase = PHASE_PLAY},
};

static const OpeningStep *const OPENINGS[OPENING_COUNT] = {
    [OPENING_PRO] = PRO, [OPENING_SOOSYRV] = SOOSYRV, [OPENING_TARAGUCHI] = TARAGUCHI};

const OpeningStep *opening_step(const Gomoku *game)
{
    const OpeningStep *steps = OPENINGS[game->opening];
    return steps && game->phase != PHASE_PLAY ? &steps[game->step] : nullptr;
}

int opening_swaps_left(const Gomoku *game)
{
    int count = 0;
    for (const OpeningStep *step = opening_step(game); step && step->phase != PHASE_PLAY; step++)
        count += step->phase == PHASE_SWAPPING;
    return count;
}

/* ---- Symmetry ---- */

/*
 * Where one of the square's symmetries takes a spot, measured in quarter points from the middle of
 * the four stones. It is their shape that counts, and not where it lies on the board.
 */
static Point image_of(const Gomoku *game, Spot spot, int symmetry)
{
    Point from_middle = {};
    for (int move = 0; move < STONES_BEFORE_OFFERS; move++) {
        from_middle.x += point_of(spot).x - point_of(game->spots[move]).x;
        from_middle.y += point_of(spot).y - point_of(game->spots[move]).y;
    }
    const Point flipped = {symmetry & 1 ? -from_middle.x : from_middle.x,
                           symmetry & 2 ? -from_middle.y : from_middle.y};
    return symmetry & 4 ? (Point){flipped.y, flipped.x} : flipped;
}

static bool takes_to(const Gomoku *game, int symmetry, Spot from, Spot to)
{
    const Point image = image_of(game, from, symmetry);
    const Point target = image_of(game, to, 0);
    return image.x == target.x && image.y == target.y;
}

/* Each stone must stay, or go to the other of its colour, which is two moves away. */
static bool keeps_stones(const Gomoku *game, int symmetry)
{
    for (int move = 0; move < STONES_BEFORE_OFFERS; move++) {
        const Spot stone = game->spots[move];
        const Spot fellow = game->spots[(move + 2) % STONES_BEFORE_OFFERS];
        if (!takes_to(game, symmetry, stone, stone) && !takes_to(game, symmetry, stone, fellow))
            return false;
    }
    return true;
}

bool opening_mirrors(const Gomoku *game, Spot one, Spot other)
{
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (takes_to(game, symmetry, one, other) && keeps_stones(game, symmetry))
            return true;
    return false;
}

/* ---- Where a stone may go ---- */

bool opening_has_offered(const Gomoku *game, Spot spot)
{
    for (int i = 0; i < game->offer_count; i++)
        if (game->offers[i] == spot)
            return true;
    return false;
}

static const char *offer_refusal(const Gomoku *game, Spot spot)
{
    if (opening_has_offered(game, spot))
        return N_("that point is on offer already");
    for (int i = 0; i < game->offer_count; i++)
        if (opening_mirrors(game, game->offers[i], spot))
            return N_("that is symmetrical to another offer");
    return nullptr;
}

const char *opening_refusal(const Gomoku *game, Point point)
{
    static const char *const TOO_FAR[] = {
        [1] = N_("the first stone goes on the centre"),
        [3] = N_("this stone goes in the central 3x3"),
        [5] = N_("this stone goes in the central 5x5"),
        [7] = N_("this stone goes in the central 7x7"),
        [9] = N_("this stone goes in the central 9x9"),
    };
    const OpeningStep *step = opening_step(game);
    const int centre = game->goban.size / 2;
    const int square = 2 * max(abs(point.x - centre), abs(point.y - centre)) + 1;
    if (!step)
        return nullptr;
    if (step->phase == PHASE_OFFERING)
        return offer_refusal(game, spot_at(point));
    if (step->phase == PHASE_PICKING && !opening_has_offered(game, spot_at(point)))
        return N_("pick one of the points on offer");
    if (step->within && square > step->within)
        return TOO_FAR[step->within];
    return square <= step->outside ? N_("this stone goes outside the central 5x5") : nullptr;
}

/* ---- Taking steps ---- */

static void go_to(Gomoku *game, int step)
{
    game->step = step;
    game->phase = OPENINGS[game->opening][step].phase;
}

void opening_begin(Gomoku *game)
{
    if (OPENINGS[game->opening])
        go_to(game, 0);
    else
        game->phase = game->opening == OPENING_SWAP2 ? PHASE_OPENING : PHASE_PLAY;
}

void opening_advance(Gomoku *game)
{
    go_to(game, game->step + 1);
}

void opening_offer(Gomoku *game, Spot spot)
{
    game->offers[game->offer_count++] = (int16_t)spot;
    if (game->offer_count == game->offers_due)
        opening_advance(game);
}

void opening_choose(Gomoku *game, int seat, Action action)
{
    if (action.verb == GOMOKU_TEN) {
        game->offers_due = OFFERS_MAX;
        go_to(game, opening_step(game)->step_after_ten);
        return;
    }
    if (action.verb == GOMOKU_OFFER)
        game->offers_due = action.argument;
    else
        game->black_seat = action.verb == GOMOKU_BLACK ? seat : 1 - seat;
    opening_advance(game);
}

void opening_skip_choices(Gomoku *game)
{
    if (game->goban.stones == STONES_BEFORE_OFFERS)
        game->phase = PHASE_PLAY;
    else if (game->phase == PHASE_SWAPPING)
        opening_advance(game);
}
