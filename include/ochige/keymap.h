/* What keys mean in a game. */
#pragma once

#include "ochige/settings.h"

enum { ANY_SEAT = -1 };

/* What every game can be told, besides its own verbs. */
typedef enum {
    CONTROL_HINT,
    CONTROL_UNDO,
    CONTROL_REDO,
    CONTROL_STEP_BACK,
    CONTROL_STEP_ON,
    CONTROL_ANALYSIS,
    CONTROL_PAUSE,
    CONTROL_HELP,
    CONTROL_QUIT,
    CONTROL_COUNT
} Control;

extern const Verb CONTROLS[CONTROL_COUNT];

/* The index of a control, or -1. */
int control_named(const char *name);

typedef enum { COMMAND_NONE, COMMAND_ACTION, COMMAND_TOGGLE, COMMAND_CONTROL } CommandKind;

/* What a key or a script's word asks for. */
typedef struct {
    CommandKind kind;
    int seat; /* or ANY_SEAT: whichever person input goes to */
    Action action;
    Control control;
} Command;

Command command_of_action(const Game *game, int seat, Action action);
Command command_of_control(Control control);
bool command_is(Command command, Control control);
/* Whether it is about the player's move, as against the screen. */
bool command_needs_turn(Command command);

/* Something that keys can be bound to, for one seat of two or for ANY_SEAT. */
typedef struct {
    const Verb *verb;
    int seat;
} Bindable;

/* All of them, each name once. Returns how many. */
int bindables_list(Bindable bindables[BINDINGS_MAX]);
/* `left`, `p1-left` or `p2-left`. */
Label bindable_name(Bindable bindable);
/* As screens show it: `player 1: move left`. */
void bindable_title(Bindable bindable, Text *text);

/* The names of actions and keys that the settings may use. */
extern const BindingSyntax BINDING_SYNTAX;

typedef enum {
    KEYS_SHARED, /* one set, for whoever is to move */
    KEYS_DUEL,   /* two people play at once, each with their own */
    KEYS_EITHER, /* the shared set and both of the duel's, all for whoever is to move */
} KeyLayout;

typedef struct {
    Label key;
    Bindable meaning;
    Command command;
} MappedKey;

enum { MAPPED_KEYS_MAX = 128 };

/* One game's keys, each with the one meaning that it has. */
typedef struct {
    MappedKey keys[MAPPED_KEYS_MAX];
    int count;
} Keymap;

void keymap_build(Keymap *keymap, const Settings *settings, const Game *game, KeyLayout layout);
/* Null if the key is not bound. */
const MappedKey *keymap_find(const Keymap *keymap, const char *key);
/* Unless they are bound, a capital acts as its small letter, and 4 6 8 2 as the keypad's arrows. */
Command keymap_command(const Keymap *keymap, const char *key);
/* Adds the first `most` keys that have this meaning, as they are shown to a player. */
void keymap_describe(const Keymap *keymap, Bindable meaning, int most, Text *text);
/* The key that a player is shown as this word. */
Label key_shown_as(const char *word);
/* The key's name, with a capital letter made small. */
Label key_folded(const char *key);
/* Kana or kanji, which mean that an input method is taking the keys. */
bool key_is_japanese(const char *key);
