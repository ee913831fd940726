/* pills: clear a bottle of viruses with two-colour capsules. */
#pragma once

#include "../well/well.h"

enum { BOTTLE_WIDTH = 8, BOTTLE_HEIGHT = 16, LINE_LENGTH = 4, PILL_COLOURS = 3 };
enum { PILL_YELLOW = 1, PILL_RED, PILL_BLUE };

typedef enum { PILLS_LEVEL, PILLS_SPEED, PILLS_OPTION_COUNT } PillsOption;
typedef enum { SPEED_LOW, SPEED_MEDIUM, SPEED_HIGH } Speed;

enum { LEVEL_FULLEST = 20, LEVEL_LAST = 24, THROW_TICKS = 21 };

/* Well.own, counted through all of one capsule's cascades. */
enum { OWN_VIRUSES_HIT, OWN_LINES };

extern const WellRules PILLS_CLASSIC;
extern const char *const PILLS_SPEED_NAMES[];

bool pills_start(void *state, const Setup *setup, Fault *fault);
/* Viruses of one colour, or of all with KIND_EMPTY. */
int pills_viruses(const Grid *grid, int colour);

/* Deals the capsules and then the viruses of `well->level`. */
void pills_deal_level(Well *well);
Pair pills_deal_capsule(Dealer *dealer);
