/*
 * What a game is: one constant table. ochige-internals(7) gives the contract in full.
 *
 * State is a plain value of fixed size, which points at nothing but constant tables. Rules are
 * pure: integers only, and no clock, I/O, heap or mutable globals.
 */
#pragma once

#include "ochige/canvas.h"
#include "ochige/events.h"
#include "ochige/language.h"
#include "ochige/random.h"

#include <jansson.h>
#include <stdatomic.h>

enum {
    SEATS_MAX = 2,
    OPTIONS_MAX = 8,
    PUZZLES_MAX = 120,
    PIECES_MAX = 500, /* in one --pieces list */
    POSITION_BYTES_MAX = 8192,
};

/* ---- Setting a game up ---- */

typedef enum { OPTION_NUMBER, OPTION_CHOICE, OPTION_FLAG, OPTION_CLOCK } OptionKind;

/* The value of an OPTION_CLOCK is its minutes times this, plus its seconds; 0 is no clock. */
enum { CLOCK_PER_MINUTE = 1000 };
/* The value of a second seat's option that leaves it the same as the first's. */
enum { OPTION_SAME = -1 };
/* The value of Option.unlisted. Digests hold this number. */
enum { OPTION_UNLISTED = 100 };

/* Drives the command line, the menu, help and the replay header. */
typedef struct Option {
    const char *name;
    const char *summary;
    OptionKind kind;
    int least, most;            /* of a number */
    const char *const *choices; /* ends with null; the value is an index */
    int initial;
    /*
     * Release 1 had it, so digests and table names hold it always, in the order of the table.
     * Never set this on a new option, which is held by name, and only when not at its default.
     */
    bool frozen;
    /* Screens show these, translated, and never `name` or `choices`. */
    const char *title;
    const char *const *choice_titles; /* one for each choice; ends with null */
    Label (*number_title)(int value); /* optional: for a number with a unit, or a special 0 */
    /* It is the second seat's own value of that option of the same table, or OPTION_SAME. */
    const struct Option *overrides;
    const char *unlisted; /* one more choice, which records may hold but no menu offers */
    /* A frozen flag that has since become one choice of that option, and still holds it. */
    const struct Option *stands_for;
    int stands_for_value;
} Option;

/* Who has a seat. Bots are numbered by their level. */
enum { PLAYER_NONE = -1, PLAYER_HUMAN = 0, BOT_WEAKEST = 1, BOT_STRONGEST = 5 };
/* An outside program. Its command is given anew to each run, and is never kept in a Setup. */
enum { PLAYER_ENGINE = OPTION_UNLISTED };

/* Digests hold these numbers. */
typedef enum {
    GOAL_NONE = 0,
    GOAL_CLEAR = 1, /* leave nothing that counts, with the pieces given */
    GOAL_CHAIN = 2, /* make a chain of `count` steps, with the pieces given */
    GOAL_WIN = 3,   /* win within `count` moves */
    GOAL_MAKE = 4,  /* make one of the kind numbered `count`, with the pieces given */
    GOAL_BREAK = 5, /* break every stone, with the pieces given */
    GOAL_OWN = 6,   /* came with the position, and never stands in a setup; see Notation.goal */
} GoalKind;

typedef struct {
    GoalKind kind;
    int count;
} Goal;

/* What wins an ordinary solo game early. Digests hold these numbers. */
typedef enum { TARGET_NONE = 0, TARGET_SCORE = 1, TARGET_CHAIN = 2 } TargetKind;

typedef struct {
    TargetKind kind;
    int amount;
} Target;

/* What a game is a part of. Digests hold these numbers. */
typedef enum { SERIES_NONE = 0, SERIES_JOURNEY = 1, SERIES_DAILY = 2 } Series;

typedef struct Game Game;
typedef struct Rival Rival;

typedef struct {
    const Game *game;
    int rules_version; /* to play by: the game's newest, unless a record names an older one */
    uint32_t seed;
    int players[SEATS_MAX];
    int rounds; /* 0 leaves it to the game */
    int practice;
    int puzzle; /* from 1, or 0; the rules see only its position, pieces and goal */
    Goal goal;
    /* The rules never see these five: a Sim applies the first three to any game. */
    int time; /* in seconds, or 0 */
    int rush;
    Target target;
    Series series;
    Label part;               /* of the series: a stage's name, or a date */
    int options[OPTIONS_MAX]; /* in the order of the game's table */
    const char *position;     /* null unless given */
    const char *pieces;       /* null unless given */
    Label names[SEATS_MAX];   /* "" unless known. Replays keep them; rules and digests do not */
    bool with_friend;         /* the two humans are at different terminals */
    int own_seat;             /* of the one who is here; a save keeps it, and a replay does not */
} Setup;

/* Played with the game's initial options, as practice, by a human in the first seat. */
typedef struct {
    const char *lesson; /* a sentence for the first few, else null */
    Goal goal;
    const char *position;
    const char *pieces;
    const char *solution; /* as script text */
} Puzzle;

/* Options that the menu offers ready-made, written `name=value name=value`. */
typedef struct {
    const char *name;
    const char *settings;
} Preset;

/* ---- Acting ---- */

typedef struct {
    int verb; /* an index into the game's verbs */
    int argument;
} Action;

typedef enum {
    VERB_PLAIN,
    VERB_SLIDES,       /* repeats while its key is held, after a delay */
    VERB_SINKS,        /* repeats while its key is held, at once */
    VERB_TAKES_NUMBER, /* has an argument from 0 to `most`, and no key */
    VERB_TOGGLES_VIEW, /* flips a bit of ViewState.toggles; the rules never see it */
} VerbKind;

typedef struct {
    const char *name; /* in scripts, replays and settings */
    VerbKind kind;
    int most;
    const char *keys;                 /* as libtermkey names them, joined by spaces */
    const char *duel_keys[SEATS_MAX]; /* for two people who play at once */
    const char *summary;              /* in help; neighbours with the same one share a line */
    const char *reminder;             /* under the game, shared likewise; null for none */
    const char *title;                /* in the list of keys, which all games share */
} Verb;

/* Auto-repeat in ticks, where the terminal tells of held keys. */
typedef struct {
    int delay, interval;
} Repeat;

/* ---- Rules ---- */

/* Digests hold these numbers. */
typedef enum { RESULT_NONE = 0, RESULT_WON = 1, RESULT_LOST = 2, RESULT_DRAW = 3 } Result;

typedef struct {
    Result result; /* of the whole match */
    int64_t score;
    int moves;
    int moves_judged; /* of those, the ones that have come to rest */
    int decisions;    /* rises with each move or choice made; undo and bots count by it */
    int wins;
    int best_chain;
    bool can_act;
    bool calm;   /* nothing of this seat's is moving, but for the piece in hand */
    bool danger; /* for the music: it is close to losing */
} SeatStatus;

typedef struct {
    bool over;
    int rounds; /* the wins that take the match; 0 if it is not played in rounds */
    int stage;  /* for the music: how far play has come, from 0 */
    SeatStatus seats[SEATS_MAX];
} Status;

typedef struct Checkpoint Checkpoint; /* in checkpoint.h */

typedef struct {
    /* `state` comes zeroed. Refuses a bad position or piece list, or options that clash. */
    bool (*start)(void *state, const Setup *setup, Fault *fault);
    /* Optional: why the action is refused, or null. Every refusal is translated where shown. */
    const char *(*refusal)(const void *state, int seat, Action action);
    /* Called only while the seat can act. `events` may be null, here and in `tick`. */
    void (*act)(void *state, int seat, Action action, Events *events);
    /* Not called at rest or once the game is over. Optional, with the next, if always at rest. */
    void (*tick)(void *state, Events *events);
    /* Ticks until the next visible change, at least 1; NEVER at rest. */
    int (*until_change)(const void *state);
    Status (*status)(const void *state);
    Digest (*digest)(const void *state);
    /* Optional: carries on as if Setup.practice had been set, to take over a replay. */
    void (*enter_practice)(void *state);
    /* Optional, if ticks are costly: writes or reads a solo game as a checkpoint. */
    void (*serialise)(void *state, Checkpoint *checkpoint);
} Rules;

/* ---- Text ---- */

enum { WHOLE_GAME = -1 };

typedef struct {
    void (*position)(const void *state, int seat, Text *text);
    /* Adds the game's own fields to the JSON object of a seat, or of WHOLE_GAME. */
    void (*report)(const void *state, int seat, json_t *json);
    /* Optional: reads a script word such as `h8`. The rules may still refuse the action. */
    bool (*word_to_action)(const char *word, Action *action);
    /* Optional: the position as a link that other programs read. */
    void (*link)(const void *state, int seat, Text *text);
    /* Optional: a sentence for a goal that came with the position; else it adds nothing. */
    void (*goal)(const void *state, Text *text);
    /* For a game whose puzzles have GOAL_MAKE: the name of a kind, not yet translated. */
    const char *(*kind_name)(int number);
    /* Optional: the setup's position before the last of the moves it is made of, if it has any. */
    bool (*step_back)(const Setup *setup, Text *position);
} Notation;

/* ---- Moves ---- */

/* A whole decision. What `place` and `turn` mean is the game's own business. */
typedef struct {
    Point place;
    int turn;
} Move;

/* A move, and the pace at which to steer to it. */
typedef struct {
    Move move;
    int delay;    /* ticks before its first action */
    int interval; /* ticks between actions; never fewer than BOT_INTERVAL_MIN are taken */
} Plan;

enum { BOT_INTERVAL_MIN = 6, MOVES_MAX = 512 };

/* Each is called only while the seat can act. */
typedef struct {
    /* Every legal move, each once. Returns how many. */
    int (*list)(const void *state, int seat, Move moves[MOVES_MAX]);
    /* Reads a move as `write` spells it, in any letter case. Refuses one that is not legal. */
    bool (*read)(const void *state, int seat, const char *word, Move *move, Fault *fault);
    Label (*write)(const void *state, int seat, Move move);
    /* For analysis, on a copy: makes the move at once, and runs on until all is at rest. */
    void (*play)(void *state, int seat, Move move);
    /* For play: the next action towards the plan, from where things stand now; false to wait. */
    bool (*steer)(const void *state, int seat, const Plan *plan, Action *action);
    /* Called instead just after the seat has decided, by this action or, with null, by a tick. */
    Move (*made)(const void *state, int seat, const Action *action);
} Moves;

/* ---- Bots ---- */

typedef struct {
    int seat;
    int level;
    Random random;           /* for breaking ties; its own for each seat and decision */
    void *memory;            /* zeroed at first, then as the last search left it */
    const atomic_bool *stop; /* once set, the answer is no longer wanted */
} SearchRequest;

typedef struct {
    size_t memory_size;
    /* Optional: wipes from a copy of the state all that a player cannot see. */
    void (*conceal)(void *sight, int seat);
    /* May run on another thread. Its budget is counted in work, never in time. */
    Plan (*think)(const void *sight, const SearchRequest *request);
} Bot;

/* Both are in analysis.h. */
typedef struct Analyst Analyst;
typedef struct Analysis Analysis;

/* These are in editor.h. */
typedef struct Editor Editor;
typedef struct Coach Coach;
typedef struct Drill Drill;

/* ---- View ---- */

/* What a player changes without changing the game. It is never logged, and rules never see it. */
typedef struct {
    Point cursor;
    int choice;       /* the selected one of a row of buttons */
    unsigned toggles; /* a bit for each VERB_TOGGLES_VIEW verb that is switched on */
} ViewState;

enum { POINTER_ACTIONS_MAX = 8 }; /* to cross the widest well, and drop */

/* Where a board was drawn: these cells show so many of the editor's places. */
typedef struct {
    Rect cells;
    Size places;
} BoardFrame;

/* All that a view may know besides the state. */
typedef struct {
    Rect area;
    const char *title; /* the name of the game */
    const Setup *setup;
    const Effects *effects;
    int64_t best;     /* the best score at these options, this game's too if it ranks */
    const Move *hint; /* null unless asked for and ready */
    int hint_seat;
    /* Null unless on show. Its moves are numbered from 1, and its given move is crossed. */
    const Analysis *analysis;
    ViewState view;
    bool shadow;        /* show where the piece would land */
    bool glow;          /* and what it would clear there */
    bool solid;         /* fruit in solid colour, and not in dots */
    int previews;       /* pieces shown ahead in practice, where the view gives the choice */
    const Drill *drill; /* null unless its guide is to be drawn */
    BoardFrame *board;  /* unless null, the view fills it in for the seat that is here */
} Scene;

enum { PICTURE_WIDTH = 12, PICTURE_HEIGHT = 5, EXAMPLE_WIDTH = 34, EXAMPLE_HEIGHT = 5 };
enum { THUMBNAIL_WIDTH = 23, THUMBNAIL_HEIGHT = 11 };
enum { SUMMARY_FACTS_MAX = 4 };

typedef struct {
    /* The smallest area that `draw` can fill: at most 40x22 alone, and 80x22 for two wells. */
    Size (*least_size)(const Setup *setup);
    /* Returns the part of the area where a result panel would hide least; it may be empty. */
    Rect (*draw)(const void *state, const Scene *scene, Canvas *canvas);
    /* Optional: the actions for the mouse over or clicked on a cell. */
    int (*point)(const void *state, const Scene *scene, Point cell, bool click, Action *actions);
    /* Optional: puts the cursor where a turn starts, whenever a person has moved or play jumps. */
    void (*follow)(const void *state, ViewState *view);
    /* Optional: readies a person's action for the rules, or keeps it and returns false. */
    bool (*interpret)(const void *state, ViewState *view, Action *action);
    void (*picture)(Canvas *canvas, Point corner); /* in the menu */
    void (*example)(Canvas *canvas, Point corner); /* in help */
    /* The position in a room of the thumbnail's size, for lists of games. */
    void (*thumbnail)(const void *state, Canvas *canvas, Rect room);
    /* Optional: adds to help's lesson a paragraph on each rule that the setup chose. */
    void (*variant_lesson)(const Setup *setup, Text *lesson);
    /* How the game ended for a seat, in a few words and up to SUMMARY_FACTS_MAX facts. */
    int (*summary)(const void *state, int seat, Text *headline, Fact *facts);
    bool chooses_previews; /* it heeds Scene.previews */
} View;

/* What to call a seat: its name in the setup, or else "you", "player 2" or a rival's. */
Label player_name(const Setup *setup, int seat);

/* ---- Music ---- */

typedef enum { WAVE_SQUARE, WAVE_PULSE, WAVE_TRIANGLE, WAVE_NOISE } Wave;

/* Notes are words, a step each: `C4`, `F#3` or `Bb5`; `-` holds; `.` rests. `|` is for the eye. */
typedef struct {
    Wave wave;
    int from_stage; /* it joins in when Status.stage gets this far */
    const char *notes;
} Voice;

enum { MUSIC_VOICES = 6 };

/* Each voice goes round on its own. */
typedef struct {
    int step_ticks;
    Voice voices[MUSIC_VOICES];
} Music;

/* ---- The game ---- */

struct Game {
    const char *name;    /* marked with N_, since its translation is the title */
    const char *tagline; /* the rules in one line of at most 70 columns */
    const char *lesson;  /* the rules in at most 250 characters */
    Hue hue;
    int rules_version;
    size_t state_size;

    int seats;        /* the most it has */
    int opponent;     /* who has the second seat unless told: PLAYER_NONE or a bot */
    bool takes_turns; /* so two people share one set of keys */
    bool scoreless;
    Repeat repeat;

    const Option *options;
    int option_count;
    const Verb *verbs; /* a narrow window reminds of the first few */
    int verb_count;
    const Preset *presets;
    int preset_count;
    const Puzzle *puzzles;
    int puzzle_count;
    const Rival *rivals; /* one for each bot level, from the weakest */
    const Music *music;

    Rules rules;
    Notation notation;
    Moves moves;
    View view;
    Bot bot;
    const Analyst *analyst;
    const Editor *editor;
    const Coach *coach; /* null if it has no drills */
};

/* The table of games. */
int game_count();
const Game *game_at(int index);
const Game *game_named(const char *name, Fault *fault);
/* What a player reads, where files and commands have the name. */
const char *game_title(const Game *game);
/* The same for a name from a score or a peer, which is given back if no game has it. */
const char *game_title_of(const char *name);
int game_title_columns(); /* of the widest */
/* The index of a verb, or -1. */
int game_verb_named(const Game *game, const char *name);
int setup_seats(const Setup *setup);
/* Played with a friend, and not since taken over as practice. */
bool setup_is_match(const Setup *setup);
int setup_humans(const Setup *setup);
/* The seat of the person at this terminal; of two, or of none, the first. */
int setup_seat_here(const Setup *setup);
/* The game's own options, as they hold for one seat. */
void game_seat_options(const Setup *setup, int seat, int options[OPTIONS_MAX]);
/* Rules.until_change, for any game. */
int game_until_change(const Game *game, const void *state);
