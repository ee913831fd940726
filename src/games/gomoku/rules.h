/* A game of gomoku: whose move it is, its opening, and how it ends. */
#pragma once

#include "clock.h"
#include "goban.h"

#include "ochige/game.h"

enum {
    GOMOKU_SIZE,
    GOMOKU_RULES,
    GOMOKU_SWAP2,
    GOMOKU_FIRST,
    GOMOKU_OPENING,
    GOMOKU_CLOCK,
    GOMOKU_OPTION_COUNT
};

/* Digests hold these numbers. */
typedef enum {
    OPENING_FREE = 0,
    OPENING_PRO = 1,
    OPENING_SWAP2 = 2,
    OPENING_SOOSYRV = 3,
    OPENING_TARAGUCHI = 4,
    OPENING_COUNT
} GomokuOpening;

enum { OFFERS_MAX = 10 };

typedef enum {
    GOMOKU_LEFT,
    GOMOKU_RIGHT,
    GOMOKU_UP,
    GOMOKU_DOWN,
    GOMOKU_DROP,
    GOMOKU_BLACK,
    GOMOKU_WHITE,
    GOMOKU_ADD,
    GOMOKU_TEN,
    GOMOKU_NUMBERS,
    GOMOKU_AIM,
    GOMOKU_PLAY,
    GOMOKU_OFFER,
    GOMOKU_VERB_COUNT
} GomokuVerb;

/* Swap2's phases, play, and those of the other openings. Digests hold these numbers. */
typedef enum {
    PHASE_OPENING = 0,
    PHASE_FIRST_CHOICE = 1,
    PHASE_ADDING = 2,
    PHASE_SECOND_CHOICE = 3,
    PHASE_PLAY = 4,
    PHASE_PLACING = 5,
    PHASE_SWAPPING = 6,
    PHASE_NAMING = 7, /* the number of offers */
    PHASE_OFFERING = 8,
    PHASE_PICKING = 9,
} GomokuPhase;

/* Digests hold these numbers. */
typedef enum {
    ENDING_NONE = 0,
    ENDING_FIVE = 1,
    ENDING_NO_ROOM = 2,
    ENDING_TOO_SLOW = 3,
    ENDING_FLAG = 4
} Ending;

typedef struct {
    Goban goban;
    int16_t spots[STONES_MAX]; /* in the order played */
    Side first;
    GomokuPhase phase;
    GomokuOpening opening;
    int step; /* of the opening */
    int offers_due, offer_count;
    int16_t offers[OFFERS_MAX]; /* for the fifth stone */
    int black_seat;
    GomokuClock clock;
    Ending ending;
    int goal; /* the moves that the first seat has to win in, or 0 */
    int moves[SEATS_MAX];
    int choices[SEATS_MAX];
    bool human[SEATS_MAX];
    /*
     * A person's last stone, where the view puts its cursor. Release 1 logged the cursor's steps
     * as actions, so in its records they move this point, and `drop` plays on it.
     */
    Point anchor;
} Gomoku;

extern const char *const GOMOKU_RULE_NAMES[];
extern const char *const GOMOKU_RULE_TITLES[];
extern const char *const GOMOKU_OPENING_NAMES[];
extern const char *const GOMOKU_OPENING_TITLES[];
extern const char *const GOMOKU_SIDE_NAMES[];

bool gomoku_start(void *state, const Setup *setup, Fault *fault);
const char *gomoku_refusal(const void *state, int seat, Action action);
void gomoku_act(void *state, int seat, Action action, Events *events);
void gomoku_tick(void *state, Events *events);
int gomoku_until_change(const void *state);
void gomoku_enter_practice(void *state);
Status gomoku_status(const void *state);
Digest gomoku_digest(const void *state);

Side gomoku_turn(const Gomoku *game);
/* NOBODY until the opening has settled it. */
Side gomoku_side_of_seat(const Gomoku *game, int seat);
int gomoku_seat_to_act(const Gomoku *game);
/* Whether a choice is due, and not a point. */
bool gomoku_is_choosing(const Gomoku *game);
/* 0 is the last stone played. NO_SPOT before the first. */
Spot gomoku_recent(const Gomoku *game, int back);
/* Lists the stones of the winning lines, outwards from the last, and returns how many. */
int gomoku_winning_stones(const Gomoku *game, Spot spots[DIRECTIONS * BOARD_SIZE_MAX]);

Action gomoku_action_at(GomokuVerb verb, Point point);
/* The point that an action names, with the cursor at `cursor`; a step stops at the edge. */
Point gomoku_target(const Gomoku *game, Point cursor, Action action);
bool gomoku_moves_cursor(Action action);
/* Why the side may not put a stone here, or null. */
const char *goban_refusal(const Goban *goban, Point point, Side side);
/* The same for the next stone of a game, whose opening has a say. */
const char *gomoku_point_refusal(const Gomoku *game, Point point);

/* ---- Text ---- */

/* Before a point it makes the word for an offer, and before a digit the word for their number. */
#define OFFER_WORD "offer"

Label gomoku_name_of(Spot spot);
bool gomoku_word_to_action(const char *word, Action *action);
void gomoku_position(const void *state, int seat, Text *text);
/* A puzzle's stones stay. */
bool gomoku_step_back(const Setup *setup, Text *position);
void gomoku_report(const void *state, int seat, json_t *json);
