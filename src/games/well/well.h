/*
 * What the falling-pair games share: a grid, a piece in hand, and the phase machine that takes
 * each piece from its entry to the end of its chain. A game is a WellRules table; nothing here
 * asks which. x counts from the left and y from the floor.
 */
#pragma once

#include "ochige/game.h"

enum {
    WELL_WIDTH_MAX = 8,
    WELL_HEIGHT_MAX = 17,
    PREVIEWS_MAX = 2,
    POOL_SIZE = 256,
    OWN_COUNT = 8,
    TURNS = 4,
};

/* What release 1 digested, spare slots included. These never change. */
enum { FROZEN_OPTION_SLOTS = 4, FROZEN_OWN_SLOTS = 8 };

/* ---- The grid ---- */

/* Digests hold these numbers. */
typedef enum : uint8_t {
    BOND_NONE = 0,
    BOND_LEFT = 1,
    BOND_RIGHT = 2,
    BOND_DOWN = 3,
    BOND_UP = 4,
    BOND_ROOTED = 5
} TileBond;

enum { KIND_EMPTY };

typedef struct {
    uint8_t kind; /* from 1, in the order of the game's symbols */
    TileBond bond;
} Tile;

typedef struct {
    Tile tiles[WELL_HEIGHT_MAX][WELL_WIDTH_MAX];
} Grid;

/* A bit for each cell. */
typedef struct {
    uint8_t rows[WELL_HEIGHT_MAX];
} Marks;

static inline void marks_add(Marks *marks, int x, int y)
{
    marks->rows[y] |= (uint8_t)(1U << x);
}

static inline bool marks_hold(const Marks *marks, int x, int y)
{
    return (marks->rows[y] >> x & 1) != 0;
}

int marks_count(const Marks *marks);
bool grid_is_empty(const Grid *grid);
/* The cell that a tile is joined to; its own if it is not joined. */
Point grid_partner(const Grid *grid, Point cell);
/* Empties a cell, and frees the tile that was joined to it. */
void grid_remove(Grid *grid, Point cell);
void grid_remove_marked(Grid *grid, const Marks *marks);

/* ---- The piece ---- */

typedef struct {
    uint8_t kinds[2];
} Pair;

static inline bool pair_is_double(Pair pair)
{
    return pair.kinds[0] == pair.kinds[1];
}

typedef struct {
    Pair pair;
    int8_t x, y, turn;
    uint8_t kicks; /* times it has been kicked upward */
    bool primed;   /* a turn has just been refused between two walls */
} Piece;

typedef struct WellRules WellRules;

Piece piece_dropped(const WellRules *rules, const Grid *grid, Piece piece);
/* Writes the piece into the grid, joined if the game's tiles are. */
void piece_place(const WellRules *rules, Grid *grid, const Piece *piece);
/* Lets all that is unsupported fall one row, and says whether anything did. */
bool grid_fall(const WellRules *rules, Grid *grid);

/* ---- One well ---- */

/* Digests hold these numbers. */
typedef enum {
    PHASE_ENTRY = 0,   /* the next piece is on its way */
    PHASE_CONTROL = 1, /* it is in hand */
    PHASE_LAND = 2,    /* it has just locked */
    PHASE_FALL = 3,    /* loose tiles drop a row at a time */
    PHASE_FLASH = 4,   /* marked tiles are about to go */
    PHASE_END = 5,     /* the round is decided */
} Phase;

enum { FALLS_MAX = 32 };

/* Garbage that is given with the pieces. */
typedef struct {
    uint16_t after;       /* so many pieces */
    uint8_t rows, extras; /* full rows, and a bit for each column that gets one more */
} GivenFall;

/* Everything that decides the pieces to come, which no player can see. */
typedef struct {
    uint32_t seed; /* of the next round */
    Random random;
    Random garbage;
    uint8_t pool[POOL_SIZE];
    int pool_position;
    Pair given[PIECES_MAX];
    int given_count, given_dealt;
    GivenFall falls[FALLS_MAX];
    int fall_count;
} Dealer;

/* When tiles last moved in a column, and the lowest of them. */
typedef struct {
    int tick, row;
} Arrival;

typedef struct {
    const WellRules *rules;
    int seat;
    int options[OPTIONS_MAX];
    int frozen_options[FROZEN_OPTION_SLOTS]; /* those of release 1, for the digest */
    bool versus, practice;
    Goal goal;

    /* Over all rounds. */
    int round; /* from 0 */
    int level;
    int64_t score;
    int moves, moves_judged, wins;
    int best_chain, best_chain_score;
    int ticks;

    /* This round. */
    Dealer dealer;
    Grid grid;
    Piece piece;
    Pair next[PREVIEWS_MAX];
    Phase phase;
    int timer; /* ticks left of the phase, or until gravity */
    int rest;  /* ticks that the piece in hand has rested, in all */
    Result result;
    int round_ticks;
    int pieces; /* that have entered */
    bool owes_garbage_turn;
    Marks marks;
    int chain, chain_score;
    int drop_points; /* earned by dropping; the game may spend them */
    int incoming, outgoing;
    int own[OWN_COUNT];               /* the game's own counters, named by its own enum */
    Arrival arrivals[WELL_WIDTH_MAX]; /* for the view alone, and so in no digest */
} Well;

typedef struct {
    int land;       /* from a lock to the first fall or match; at least 1 */
    int fall;       /* a row of loose tiles */
    int flash;      /* a clear */
    int lock_delay; /* rest that locks a piece; with 0, a failed fall locks it instead */
    int kick_limit; /* the upward kick that locks it; 0 for none */
} Timings;

struct WellRules {
    int width;
    int rows;         /* that can hold tiles */
    int ceiling;      /* rows that a piece can be in */
    int falling_rows; /* tiles above these stay where they are */
    int previews;
    Point spawn;
    const Point (*shape)[2]; /* where the halves lie, for each turn */
    bool jointed;            /* a locked pair stays in one piece */
    bool climbs;     /* a piece goes over tiles that are in its way, so it can reach any column */
    int drop_points; /* for each row */
    int versus_rounds;
    Timings timings;

    const char *symbols;        /* in positions, by kind from 1 */
    const char *rooted_symbols; /* if there are any, letter case counts */
    const char *piece_symbols;

    /* Starts a round: the level, the dealer and the grid. Leaves the next round's seed. */
    void (*fill)(Well *well);
    Pair (*deal)(Dealer *dealer);
    /* `direction` is 1 for clockwise and -1 for the other way. */
    void (*turn)(const WellRules *rules, const Grid *grid, Piece *piece, int direction);
    int (*gravity)(const Well *well); /* ticks a row */
    int (*entry_delay)(const Well *well);
    /* Marks what clears, and says whether anything does. */
    bool (*mark)(const Grid *grid, Marks *marks);
    /* Fills in the points of step `well->chain`, with its marks still on the grid. */
    void (*score)(Well *well, Event *step);

    /* The rest are optional. */
    void (*place)(const WellRules *rules, Grid *grid, const Piece *piece); /* for piece_place */
    bool (*has_won)(const Well *well);                                     /* after each step */
    /* When all is at rest, whether or not there was a chain. */
    void (*come_to_rest)(Well *well, Events *events);
    /* Once a move, after that: lets garbage in, and says how much. */
    int (*receive)(Well *well);
    bool (*has_overflowed)(const Well *well); /* a way to lose besides a blocked entry */
    bool (*has_met_goal)(const Well *well);   /* of GOAL_OWN, as is the next */
    Label (*goal_title)(const Well *well);
    /* In versus, once both wells have ticked. */
    void (*send)(Well *from, Well *to);
};

/* These are inline because the search for places spends most of its time in them. */
static inline Point piece_cell(const WellRules *rules, const Piece *piece, int half)
{
    const Point offset = rules->shape[piece->turn][half];
    return (Point){piece->x + offset.x, piece->y + offset.y};
}

static inline bool piece_fits_shifted(const WellRules *rules, const Grid *grid, const Piece *piece,
                                      int right, int up)
{
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(rules, piece, half);
        const int x = cell.x + right;
        const int y = cell.y + up;
        if (x < 0 || x >= rules->width || y < 0 || y >= rules->ceiling || grid->tiles[y][x].kind)
            return false;
    }
    return true;
}

static inline bool piece_fits(const WellRules *rules, const Grid *grid, const Piece *piece)
{
    return piece_fits_shifted(rules, grid, piece, 0, 0);
}

/* Moves the piece if it fits there. */
static inline bool piece_shift(const WellRules *rules, const Grid *grid, Piece *piece, int right,
                               int up)
{
    if (!piece_fits_shifted(rules, grid, piece, right, up))
        return false;
    piece->x = (int8_t)(piece->x + right);
    piece->y = (int8_t)(piece->y + up);
    return true;
}

typedef enum {
    WELL_LEFT,
    WELL_RIGHT,
    WELL_CCW,
    WELL_CW,
    WELL_UP,
    WELL_DROP,
    WELL_DOWN,
    WELL_VERB_COUNT
} WellVerb;

/* Moves a piece as a verb does, and says whether that locks it. Play and search share this. */
bool piece_act(const WellRules *rules, const Grid *grid, Piece *piece, WellVerb verb);
Piece piece_entering(const WellRules *rules, Pair pair);
/* Locks the piece into the grid by the game's rule. */
void piece_lock(const WellRules *rules, Grid *grid, const Piece *piece);

/* The piece in hand with its clocks. Play and search share this too. */
typedef struct {
    Piece piece;
    int gravity; /* ticks a row; 0 in practice, where nothing falls or locks by itself */
    int timer, rest;
} ActivePiece;

/* These say whether the piece locks. */
bool active_piece_act(const WellRules *rules, const Grid *grid, ActivePiece *active, WellVerb verb);
bool active_piece_wait(const WellRules *rules, const Grid *grid, ActivePiece *active, int ticks);
/* Ticks until it falls a row or locks. */
int active_piece_until_change(const WellRules *rules, const Grid *grid, const ActivePiece *active);

ActivePiece well_active_piece(const Well *well);
/* `position` is null for the game's own opening. */
void well_begin_round(Well *well, const Grid *position);
void well_act(Well *well, WellVerb verb, Events *events);
void well_tick(Well *well, Events *events);
int well_until_change(const Well *well);
/* Skips to the moment when the next piece is in hand, or the round is decided. */
void well_skip(Well *well);
void well_digest(const Well *well, Digest *digest);
/* Lists so many after the piece in hand, or as many as a puzzle has left. Returns the count. */
int well_list_coming(const Well *well, Pair *pairs, int wanted);

/* ---- Text ---- */

bool grid_read(const WellRules *rules, const char *text, Grid *grid, Fault *fault);
void grid_write(const WellRules *rules, const Grid *grid, Text *text);
bool pairs_read(const WellRules *rules, const char *text, Dealer *dealer, Fault *fault);
Label pair_label(const WellRules *rules, Pair pair);
/* Adds `foreseen` to a seat's report, if its chain is running. */
void well_report_foresight(const Well *well, json_t *json);

/* ---- A match of one well or two: the state of a game ---- */

typedef struct {
    Well wells[SEATS_MAX];
    int seats;
    int rounds;   /* wins that end the match; 0 for no end */
    int interval; /* ticks left between two rounds */
    bool over;
} Wells;

extern const Verb WELL_VERBS[WELL_VERB_COUNT];

bool wells_start(Wells *wells, const WellRules *rules, const Setup *setup, Fault *fault);
void wells_act(void *state, int seat, Action action, Events *events);
void wells_tick(void *state, Events *events);
/* Runs on until every seat has a piece in hand or the game is over. No piece in hand falls. */
void wells_settle(Wells *wells);
int wells_until_change(const void *state);
Status wells_status(const void *state);
Digest wells_digest(const void *state);
void wells_enter_practice(void *state);
void wells_position(const void *state, int seat, Text *text);
void wells_report(const void *state, int seat, json_t *json);
void wells_conceal(void *sight, int seat);
