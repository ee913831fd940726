/* The ways on from a game's pause or result that are the same whoever runs the game. */
#pragma once

#include "../play.h"

/* Going on, undo, help and the solution are left to the screen that runs it. */
void choice_follow(const Play *play, PlayChoice choice);
