/* The gomoku engine for those outside the game, such as the Gomocup front end. */
#pragma once

#include "ochige/canvas.h"
#include "ochige/random.h"

enum {
    BOARD_SIZE_MIN = 5,
    BOARD_SIZE_DEFAULT = 15,
    BOARD_SIZE_MAX = 22,
    STONES_MAX = BOARD_SIZE_MAX * BOARD_SIZE_MAX,
    OPENING_STONES = 3, /* of swap2 */
    ADDED_STONES = 2,
};

/* Digests hold these numbers. */
typedef enum { BLACK = 0, WHITE = 1, NOBODY = 2 } Side;
/* Digests hold these numbers. */
typedef enum { FREESTYLE = 0, STANDARD = 1, RENJU = 2, CARO = 3 } RuleSet;

static inline Side other_side(Side side)
{
    return (Side)(side ^ 1U);
}

Label gomoku_point_name(Point point);
/* Reads a name such as `h8`, which may be off the board, and moves the cursor past it. */
bool gomoku_read_point(const char **cursor, Point *point);

/* ---- A board ---- */

typedef struct {
    Point point;
    Side side;
} GomokuStone;

/* Stones in the order played. The colours need not alternate, and fives and fouls are allowed. */
typedef struct {
    int size;
    int count;
    GomokuStone stones[STONES_MAX];
} GomokuBoard;

/* Returns why the stone cannot go there, or null once it is there. */
const char *gomoku_board_put(GomokuBoard *board, Point point, Side side);
/* False if there is no stone on the point. */
bool gomoku_board_remove(GomokuBoard *board, Point point);
bool gomoku_board_is_full(const GomokuBoard *board);

/* ---- A game under way ---- */

typedef enum {
    GOMOKU_TASK_STONE, /* of the player's own colour, wherever the rules allow */
    GOMOKU_TASK_SWAP2, /* its first three stones, or a choice */
    GOMOKU_TASK_OTHER, /* any other part of an opening */
} GomokuTask;

/* What the player to move has before them. */
typedef struct {
    GomokuBoard board;
    RuleSet rules;
    Side side; /* of the next stone */
    GomokuTask task;
    bool is_choice;
    int time_allowed, time_left; /* in milliseconds; 0 without a clock */
} GomokuTurn;

GomokuTurn gomoku_turn_of(const void *state);
/* As the Gomocup protocol's `INFO rule` has it. */
int gomocup_rule_code(RuleSet rules);

/* ---- Searching ---- */

/* An engine, whose transposition table lasts from one search to the next. */
typedef struct GomokuSearcher GomokuSearcher;

typedef struct {
    const GomokuBoard *board; /* not full */
    RuleSet rules;
    Side turn;
    int64_t nodes; /* 0 for no limit */
    int depth;     /* in plies; 0 for no limit */
    /* The most for the transposition table; a few kilobytes are always taken. */
    int64_t table_bytes;
    /* Optional: polled during the search. */
    bool (*should_stop)(const void *context);
    const void *context;
} GomokuSearch;

typedef struct {
    Point point; /* empty; forbidden only if every empty point is */
    int score;   /* for the side to move; 0 is even */
} GomokuBestMove;

GomokuSearcher *gomoku_searcher_new();
void gomoku_searcher_free(GomokuSearcher *searcher);
GomokuBestMove gomoku_best_move(GomokuSearcher *searcher, const GomokuSearch *search);
/* Swap2's first stones, black, white and black, for an even game. The board must be empty. */
void gomoku_propose_opening(GomokuSearcher *searcher, const GomokuSearch *search, Random *random,
                            GomokuStone stones[OPENING_STONES]);
