/* pills: clear a bottle of viruses with two-colour capsules. */
#pragma once

#include "../well/well.h"

enum { BOTTLE_WIDTH = 8, BOTTLE_HEIGHT = 16, BOTTLE_ENTRY_COLUMN = 3 };
enum { LINE_LENGTH = 4, PILL_COLOURS = 3 };

/*
 * Digests hold these numbers, and the dealer counts through the colours. Rainbow and paint are of
 * the party rules. Paint is only ever the second half of a capsule in hand.
 */
enum { PILL_YELLOW = 1, PILL_RED = 2, PILL_BLUE = 3, PILL_RAINBOW = 4, PILL_PAINT = 5 };

static_assert(PILL_BLUE - PILL_YELLOW + 1 == PILL_COLOURS, "the colours are one range");

typedef enum {
    PILLS_LEVEL,
    PILLS_SPEED,
    PILLS_RULES,
    PILLS_P2_LEVEL,
    PILLS_P2_SPEED,
    PILLS_OPTION_COUNT
} PillsOption;
/* Digests hold these numbers. */
typedef enum { SPEED_LOW = 0, SPEED_MEDIUM = 1, SPEED_HIGH = 2 } Speed;
/* Digests hold these numbers. */
typedef enum { RULES_CLASSIC = 0, RULES_PARTY = 1 } PillsRules;

enum { LEVEL_FULLEST = 20, LEVEL_LAST = 24, THROW_TICKS = 21 };

/* Well.own, as digests hold it. The first three run through all of one capsule's cascades. */
enum {
    OWN_VIRUSES_HIT = 0,
    OWN_LINES = 1,
    OWN_LINE_COLOURS = 2,
    OWN_OUTGOING_COLOURS = 3,
    OWN_INCOMING_COLOURS = 4,
};

/* A step's Event.detail has a bit for each colour of virus hit, and above those, OWN_LINES. */
enum { DETAIL_LINES_SHIFT = PILL_BLUE + 1 };

extern const WellRules PILLS_CLASSIC, PILLS_PARTY;
extern const char *const PILLS_SPEED_NAMES[];
extern const char *const PILLS_SPEED_TITLES[];
extern const char *const PILLS_RULES_NAMES[];

bool pills_start(void *state, const Setup *setup, Fault *fault);
/* Viruses of one colour, or of all with KIND_EMPTY. */
int pills_viruses(const Grid *grid, int colour);
int pills_marked_viruses(const Grid *grid, const Marks *marks, int colour);
/* From a lock in this row to the throw of the next capsule, if nothing clears. */
int pills_ticks_after_lock(int row);

/* ---- Lines ---- */

enum { ATTACK_LEAST = 2, ATTACK_MOST = 4 };

/* Lines made, or the garbage that they become. The first ATTACK_MOST keep their colours. */
typedef struct {
    int count;
    int colours;
} Lines;

/* Marks every run of four or more, in rows and in columns. */
Lines pills_mark_lines(const Grid *grid, Marks *marks);
Lines lines_joined(Lines first, Lines second);
int lines_colour(Lines lines, int index);

/* ---- Dealing ---- */

/* Deals the capsules and then the viruses of `well->level`. */
void pills_deal_level(Well *well);
Pair pills_deal_capsule(Dealer *dealer);

/* ---- Versus ---- */

Lines pills_incoming(const Well *well);
void pills_send(Well *from, Well *to);
int pills_receive(Well *well);

/* ---- Party ---- */

Pair pills_deal_party(Dealer *dealer);
void pills_place_party(const WellRules *rules, Grid *grid, const Piece *piece);
/* Refuses a given capsule that has special halves in a way that is never dealt. */
bool pills_check_party(const Dealer *dealer, Fault *fault);
