/* The openings that are a list of steps: pro, Soosyrv-8 and Taraguchi-10. Swap2 is in rules.c. */
#pragma once

#include "rules.h"

enum { STEPPED_SIZE_MIN = 9, STONES_BEFORE_OFFERS = 4, OFFERS_NAMED_MAX = 8 };

typedef struct {
    GomokuPhase phase;
    Side actor;         /* whoever has this colour for now takes the step */
    int within;         /* the side of the central square that the stone goes in, or 0 */
    int outside;        /* the side of the one that it keeps out of, or 0 */
    int step_after_ten; /* the step that follows if ten offers are chosen here, or 0 */
} OpeningStep;

/* The step that is due, or null in any other opening and once the opening is over. */
const OpeningStep *opening_step(const Gomoku *game);
/* How many choices of colour there may yet be, with any that is due. */
int opening_swaps_left(const Gomoku *game);
/* Whether a symmetry of the four stones takes one point to the other. */
bool opening_mirrors(const Gomoku *game, Spot one, Spot other);
bool opening_has_offered(const Gomoku *game, Spot spot);
/* Why the step that is due keeps a stone from this empty point, or null. */
const char *opening_refusal(const Gomoku *game, Point point);

void opening_begin(Gomoku *game);
void opening_advance(Gomoku *game);
void opening_offer(Gomoku *game, Spot spot);
/* Takes a colour, a number of offers, or ten. */
void opening_choose(Gomoku *game, int seat, Action action);
/* For a position, which holds only stones: nobody swaps, and a fifth stone ends the opening. */
void opening_skip_choices(Gomoku *game);
