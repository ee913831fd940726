/* Drawing a game, for each screen that shows one. */
#pragma once

#include "../app.h"

/* Whether two people are playing at once, each with their own keys. */
bool stage_is_duel(const App *app);
Size stage_least_size(const App *app);
/* Everything but the last row, which is for reminders. */
Rect stage_area(const App *app);
/* The second adds what belongs to the game being played: its effects, hint and best score. */
Scene stage_plain_scene(const App *app);
Scene stage_scene(const App *app);
/* Draws the game being played, and returns where a panel would hide least. */
Rect stage_draw(App *app);
/* A blank panel of this size, centred on `place` but kept on the screen; returns its inside. */
Rect stage_panel(App *app, Rect place, Size size, const char *title);

/* A titled page in the middle of the screen, and a list of items with their notes on one. */
Rect page_panel(App *app, Size size, const char *title);
void page_of_items(App *app, List *list, int width, const char *title, const char *if_empty);

/* Keys and what they do, for reminders and for help. */
typedef struct {
    Label keys;
    const char *words;
} Legend;

enum { LEGENDS_MAX = 32, NOTE_ROWS = 2, PAGE_ROWS = 16 };

/* The game's legends: in full for help, or the few that fit under it. Returns how many. */
int legends_of_game(const App *app, bool full, Legend legends[LEGENDS_MAX]);
/* Along the last row. When they do not fit, the last is kept and those before it give way. */
void legends_draw(Canvas *canvas, const Legend *legends, int count);
