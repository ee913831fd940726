/* Setting a position up by hand. The draft is a copy of a state, which the game's view can draw. */
#pragma once

#include "ochige/game.h"

enum {
    ERASER = 0, /* the first brush of every game */
    BRUSHES_MAX = 12,
    SLOTS_MAX = 16,
    PIECES_KEPT = 64, /* of those that the seed would have dealt, so that play goes on as it was */
};

/* A kind of thing that can stand on the board, or be dealt. */
typedef struct {
    char symbol[4];    /* as a position or a list of pieces spells it */
    const char *title; /* untranslated; null where the symbol says all */
    Hue hue;
} Brush;

typedef enum { GESTURE_HOVER, GESTURE_CLICK, GESTURE_WHEEL_UP, GESTURE_WHEEL_DOWN } Gesture;

/* Places count from the bottom left. */
struct Editor {
    /* Makes a draft of the seat's board, in a copy of a settled state. */
    void (*open)(void *draft, int seat);
    Size (*extent)(const void *draft);
    /* Lists the brushes after the eraser, and returns how many. */
    int (*brushes)(const void *draft, Brush brushes[BRUSHES_MAX]);
    /* Painting a place with what it holds already empties it. */
    void (*paint)(void *draft, Point place, int brush);
    /* Writes the position and the pieces, and changes any of the setup's options to suit them. */
    bool (*finish)(const void *draft, Setup *setup, Text *position, Text *pieces, Fault *fault);

    /* These three are for games that deal pieces. Each piece is so many slots. */
    int slots_a_piece;
    /* Lists what is in the first slots, from the piece in hand on, and returns how many. */
    int (*slots)(const void *draft, Brush slots[SLOTS_MAX]);
    void (*step_slot)(void *draft, int slot, int step);

    /* For a view that has its own cursor, and so does not fill in Scene.board. */
    bool (*place_at)(const void *draft, const Scene *scene, Point cell, Point *place);
    /* For a view with no `point`: lists the actions for the mouse at the place. */
    int (*reach)(const void *state, int seat, Point place, Gesture gesture,
                 Action actions[POINTER_ACTIONS_MAX]);
};

/* ---- Drills ---- */

enum { DRILL_ROWS = 4, DRILL_COLUMNS = 6 };

/*
 * A form to be built. In its rows, from the top, cells with one letter have one colour, and touch
 * no other cell of that colour. `*` must stay empty, and `.` may hold what is not needed.
 */
struct Drill {
    const char *name, *title;
    const char *lesson;
    const char *rows[DRILL_ROWS];
};

typedef enum { FIT_GOOD, FIT_UNLIKE, FIT_ALIKE, FIT_BLOCKED, FIT_NO_COLOURS } DrillFit;

typedef struct {
    DrillFit fit;
    char letter; /* that is at fault, for FIT_UNLIKE and FIT_ALIKE */
    int filled, cells;
} DrillProgress;

struct Coach {
    const Drill *drills;
    int drill_count;
    /* Of the first seat, in a settled state. */
    DrillProgress (*judge)(const Drill *drill, const void *state);
};
