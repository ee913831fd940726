/* The character that each bot level of a game is shown as. Files and JSON know only the level. */
#pragma once

#include "ochige/game.h"

enum { RIVAL_WIDTH = 11, RIVAL_HEIGHT = 4, RIVAL_FACE_WIDTH = 7 };

struct Rival {
    const char *name;
    const char *greeting, *on_winning, *on_losing;
    Hue hue;
    char eye, mouth; /* while it is calm */
    const char *hat; /* RIVAL_FACE_WIDTH columns, worn over the face where there are no pixels */
    /* A sprite. The face is written on the middle five columns of its fifth and sixth rows. */
    const char *portrait[2 * RIVAL_HEIGHT + 1];
};

typedef enum {
    FEELING_CALM,
    FEELING_PLEASED,
    FEELING_WORRIED,
    FEELING_WON,
    FEELING_LOST,
    FEELING_COUNT
} Feeling;

/* Null unless the player is a bot. */
const Rival *rival_of(const Game *game, int player);
/* Null unless a bot has the seat under no other name. */
const Rival *rival_in_seat(const Setup *setup, int seat);

/* How a seat takes what has just happened, or else `standing`. The canvas is told of its end. */
Feeling rival_feeling(const Effects *effects, int seat, Feeling standing, Canvas *canvas);
/* `(o w o)`. */
Label rival_face(const Rival *rival, Feeling feeling);
/* The rows of the largest portrait that fits, or 0. */
int rival_rows(Size room);
/* As large a likeness as fits, down to one row, in the middle of `room`. */
void rival_draw(Canvas *canvas, Rect room, const Rival *rival, Feeling feeling);
