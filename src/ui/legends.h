/* Keys and what they do, for reminders and for help. */
#pragma once

#include "ochige/keymap.h"

typedef struct {
    Label keys;
    const char *words;
} Legend;

enum { LEGENDS_MAX = 32 };

/* How a game is being played, as far as its keys go. */
typedef struct {
    const Setup *setup;
    int people; /* at this keyboard */
    bool duel;  /* two of them play at once, each with their own keys */
    Keymap keymap;
} GameKeys;

void game_keys_init(GameKeys *keys, const Settings *settings, const Setup *setup, int people);
/* As it is shown to a player; empty if the verb has no key. */
Label first_key_of(const Keymap *keymap, const Verb *verb);
/* The game's legends: in full for help, or the few that fit under it. Returns how many. */
int legends_of_game(const GameKeys *keys, bool full, Legend legends[LEGENDS_MAX]);
/* Only those of the game's own verbs, for one player. */
int legends_of_verbs(const GameKeys *keys, bool full, Legend legends[LEGENDS_MAX]);
/* A key and what it does. Returns the cells that they take. */
Rect legend_draw_at(Canvas *canvas, Point corner, const char *key, const char *words);
/*
 * Along the last row, where a click presses the key. When they do not fit, the last is kept and
 * those before it give way.
 */
void legends_draw(Canvas *canvas, const Legend *legends, int count);
/* The same, in the part of that row from column `start` on. */
void legends_draw_from(Canvas *canvas, int start, const Legend *legends, int count);
/* The reminders of a screen that is only a list to choose from. */
void legends_draw_for_list(Canvas *canvas);
