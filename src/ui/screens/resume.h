/* Taking up an unfinished game, to play it on or to give it up. */
#pragma once

#include "../ui.h"

/* Asks first if another terminal is playing it, and offers to set a damaged one aside. */
void resume_open(Ui *ui, const char *name, ClaimPurpose purpose);
/*
 * Goes on with the newest sound save of a game, or with null of any, and asks nothing. `stored`
 * must outlast the loading. If it is not the profile in use, the save is only read.
 */
bool resume_newest(Ui *ui, Profile *stored, const Game *game, Fault *fault);
