/* The palette. Views name a hue and a shade; the theme decides what that looks like. */
#pragma once

#include "ochige/base.h"

typedef enum {
    HUE_NONE, /* holds the colours below that belong to no hue */
    HUE_GREY,
    HUE_RED,
    HUE_CRIMSON,
    HUE_ORANGE,
    HUE_YELLOW,
    HUE_LIME,
    HUE_GREEN,
    HUE_TEAL,
    HUE_BLUE,
    HUE_PURPLE,
    HUE_PINK,
    HUE_PEACH,
    HUE_CREAM,
    HUE_WOOD,
    HUE_SCARLET,
    HUE_AMBER,
    HUE_PEAR,
    HUE_MINT,
    HUE_COUNT
} Hue;

typedef enum {
    SHADE_DARK,
    SHADE_DEEP,
    SHADE_BASE,
    SHADE_LIGHT,
    SHADE_TEXT, /* legible as thin strokes on the terminal's own background */
    SHADE_COUNT
} Shade;

typedef uint8_t Colour;

#define COLOUR(hue, shade) ((Colour)((int)(hue) * (int)SHADE_COUNT + (int)(shade)))

enum {
    COLOUR_NONE, /* the terminal's own ink or paper */
    COLOUR_BLACK,
    COLOUR_WHITE,
    COLOUR_FAINT, /* frames and guides */
    COLOUR_QUIET = COLOUR(HUE_GREY, SHADE_TEXT),
    COLOUR_ACCENT = COLOUR(HUE_YELLOW, SHADE_TEXT),
    COLOUR_ALARM = COLOUR(HUE_RED, SHADE_TEXT),
    COLOUR_COUNT = COLOUR(HUE_COUNT, 0),
};

typedef enum { THEME_AUTO, THEME_DARK, THEME_LIGHT, THEME_COLOURBLIND, THEME_MONO } Theme;

extern const char *const THEME_NAMES[]; /* ends with null */

enum { TERMINAL_OWN_COLOUR = -1 };

/* A colour as a terminal with 256, 8 or 2^24 colours numbers it. */
int colour_of_256(Colour colour, Theme theme);
int colour_of_8(Colour colour);
int colour_direct(Colour colour, Theme theme);
/* As colour_of_8, but black or white where the ink would otherwise be lost in the paper. */
int colour_of_8_on(Colour ink, Colour paper);
