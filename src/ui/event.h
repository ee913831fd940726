/* What a screen is told of a key, a click or a script's word. */
#pragma once

#include "ochige/input.h"
#include "ochige/keymap.h"

/* What an input means in a menu. */
typedef enum {
    NAV_NONE,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_UP,
    NAV_DOWN,
    NAV_CHOOSE,
    NAV_BACK,
    NAV_QUIT,
    NAV_HELP,
} Nav;

typedef struct {
    Input input;  /* for a script's word, a tap of a key with no name */
    bool pressed; /* a click or a key going down, as against a repeat or a release */
    Label key;    /* its name, with a capital made small; empty for a release */
    Nav nav;
    Command command; /* what it means in the screen's game */
} UiEvent;

/* `keymap` may be null. */
UiEvent event_of_input(const Input *input, const Keymap *keymap);
bool event_is_key(const UiEvent *event, const char *key);
/* The step that it asks for; y grows downward. */
Point event_direction(const UiEvent *event);
