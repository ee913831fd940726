/* The tables that game.c takes from other files. */
#pragma once

#include "ochige/analysis.h"
#include "ochige/rival.h"

extern const Analyst PILLS_ANALYST;
extern const Music PILLS_MUSIC;
extern const Rival PILLS_RIVALS[BOT_STRONGEST];
