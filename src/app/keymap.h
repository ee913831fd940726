/* What keys mean in a game. */
#pragma once

#include "ochige/settings.h"

typedef enum { DEED_NONE, DEED_ACTION, DEED_COMMAND } DeedKind;

typedef struct {
    DeedKind kind;
    int seat; /* or ANY_SEAT: whichever human input goes to */
    Action action;
    Command command;
} Deed;

/* The index of a command, or -1. */
int command_named(const char *name);
const char *keymap_keys(const Settings *settings, const Verb *verb, int seat);
/* In a `duel`, two people play at once, each with their own keys. */
Deed keymap_deed(const Settings *settings, const Game *game, bool duel, const char *key);
/* Adds the first `most` keys of a list as they are shown to a player. */
void keys_describe(const char *keys, int most, Text *text);
