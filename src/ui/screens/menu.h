/* The first screen: a card for each game, and a row of everything else. */
#pragma once

#include "../ui.h"

/* `game` is the one to select, or null. */
void menu_open(Ui *ui, const Game *game);
/* Pushes the map of the journey, or the daily five. */
void menu_open_series(Ui *ui, Series series);
