/* The tables that game.c takes from other files. */
#pragma once

#include "ochige/analysis.h"
#include "ochige/rival.h"

extern const Analyst FRUIT_ANALYST;
extern const Music FRUIT_MUSIC;
extern const Rival FRUIT_RIVALS[BOT_STRONGEST];
