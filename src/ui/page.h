/* The panels and pages that screens are made of. */
#pragma once

#include "list.h"

#include "ochige/game.h"

enum { NOTE_ROWS = 2, PAGE_ROWS = 16 };

constexpr Hue PAGE_HUE = HUE_TEAL;

/* Everything but the last row, which is for reminders. */
Rect page_area(const Canvas *canvas);
/* A blank panel of this size, centred on `place` but kept on the screen; returns its inside. */
Rect page_panel(Canvas *canvas, Rect place, Size size, Hue hue, const char *title);
/* A list of items with their notes, on a titled panel in the middle of the screen. */
void page_of_items(Canvas *canvas, List *list, int width, const char *title, const char *if_empty);
/* Such a page that is only a list to choose from, with its reminders. */
void page_menu(Canvas *canvas, List *list, int width, const char *title);
/* A game's picture, or with null those of as many games as fit. Nothing, if the room is too low. */
void page_pictures(Canvas *canvas, Rect room, const Game *game);
/* A menu under such pictures, where there is room for both. */
void page_pictured_menu(Canvas *canvas, List *list, int width, const char *title, const Game *game);
/* A title and the selected item in the last row, for when a panel would hide the board. */
void page_foot_menu(Canvas *canvas, List *list, const char *title);
/* The step through that menu's items that the event asks for, or 0. */
int page_foot_step(const Canvas *canvas, const UiEvent *event);
/* How many pages so many rows take; at least 1. */
int page_count(int rows);

/* The title on a game's tab. Unless it is chosen, it is cut if all the titles exceed the room. */
Label page_tab_title(int game, bool chosen, int room);
