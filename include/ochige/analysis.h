/* Rating the moves of a position, with each game's own search and evaluation. */
#pragma once

#include "ochige/game.h"

enum {
    RATED_MOVES_MAX = 5,
    LINE_MOVES_MAX = 9,
    REASON_BYTES = 160,
    ANALYSIS_ONE = 100, /* a value is in such parts of the game's unit */
};

typedef struct {
    Move move;
    int value;          /* for the seat that moves; higher is better */
    Result result;      /* RESULT_NONE unless the move is sure to decide the round or the puzzle */
    bool cashes_in;     /* it takes all that has been built up, so at worst it is too early */
    bool loses_at_once; /* to a threat that anyone could have seen */
    Label line[LINE_MOVES_MAX]; /* the move itself, and the play that is expected after it */
    int line_length;
    char reason[REASON_BYTES];
} RatedMove;

struct Analysis {
    int seat;
    int effort;
    bool final;                       /* no deeper one will follow */
    int count;                        /* at least 1 */
    RatedMove moves[RATED_MOVES_MAX]; /* the best first */
    bool has_given;
    RatedMove given; /* the move that was asked about, which may be among those too */
};

/* What a caller wants to know. */
typedef struct {
    int seat;   /* which must be able to act */
    int wanted; /* moves, from 1 to RATED_MOVES_MAX */
    bool has_given;
    Move given; /* a move to rate, however poor it is */
    /* For a review: it goes deeper only while the given move seems to be an error. */
    bool judges;
} AnalysisQuery;

typedef struct {
    AnalysisQuery query;
    int effort;              /* from 0; each step is several times the work of the last */
    void *memory;            /* the bot's, as in SearchRequest */
    const atomic_bool *stop; /* once set, the answer is no longer wanted */
} AnalysisRequest;

typedef enum {
    VERDICT_BEST,
    VERDICT_GOOD,
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT
} Verdict;

struct Analyst {
    const char *unit; /* what a value measures, in a few words */
    int decimals;     /* that are worth showing, up to 2 */
    bool zero_sum;    /* what one seat gains the other loses, out of 100 */
    bool is_cost;     /* less is better, so a value is minus what is shown */
    bool has_digits;  /* on its tiles, so that a move's number must not look like one */
    int efforts;
    int review_from, review_to;      /* the efforts of a review's first look, and of its last */
    int least_losses[VERDICT_COUNT]; /* that earn an inaccuracy, a mistake and a blunder */
    int tolerance; /* the per cent of a best value above 0 that may be lost besides */
    /*
     * Hands its moves to analysis_add. It gets what Bot.conceal leaves, may run on another thread,
     * and gives the same answer to the same request. It sets `final` if effort cannot change that.
     */
    void (*analyse)(const void *sight, const AnalysisRequest *request, Analysis *analysis);
};

/* ---- For games ---- */

bool moves_are_equal(Move one, Move other);
/* Keeps the best `query->wanted`, and of equals those that came first. */
void analysis_add(Analysis *analysis, const AnalysisQuery *query, const RatedMove *rated);
PRINTF_LIKE(2) void rated_move_explain(RatedMove *rated, const char *format, ...);

/* A move as a view draws it: with its number, or with an `x` if it is the given one. */
typedef struct {
    Move move;
    char label;
} MarkedMove;

enum { MARKED_MOVES_MAX = RATED_MOVES_MAX + 1, GIVEN_LABEL = 'x' };

/* A move's label as it is shown: among digits that ASCII cannot raise it from, a letter. */
char move_label_shown(const Game *game, const Style *style, char label);
/* Lists those of a seat, the most important first, and returns how many. */
int scene_marked_moves(const Scene *scene, int seat, MarkedMove marks[MARKED_MOVES_MAX]);

/* ---- For their callers ---- */

int analysis_first_effort(const Game *game, const AnalysisQuery *query);
/* One step of deepening. Call again with the next effort until `final` is set. */
void analysis_run(const Game *game, const void *sight, const AnalysisRequest *request,
                  Analysis *analysis);
/* How much worse the given move is than the best; never negative. */
int analysis_loss(const Analysis *analysis);
Verdict analysis_verdict(const Game *game, const Analysis *analysis);
/* Has the views draw its moves, and the best of them in full. It may be null. */
void scene_show_analysis(Scene *scene, const Analysis *analysis);
/* The amount of the game's unit that a value stands for. */
int analysis_amount(const Game *game, int value);
/* An amount, or the difference between two values, as a player is shown it. */
Label analysis_value_label(const Game *game, int value);
