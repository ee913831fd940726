/* Building a form from random pieces, over a guide, with a verdict on each move. */
#pragma once

#include "../ui.h"

/* Offers the drills of a game that has a coach. */
void drills_open(Ui *ui, const Game *game);
/* Opens the drill of this name, or with null the list of them. */
bool drill_open_named(Ui *ui, const char *name, Fault *fault);
