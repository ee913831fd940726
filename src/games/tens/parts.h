/* The tables that game.c takes from other files. */
#pragma once

#include "ochige/analysis.h"
#include "ochige/rival.h"

extern const Analyst TENS_ANALYST;
extern const Music TENS_MUSIC;
extern const Rival TENS_RIVALS[BOT_STRONGEST];
