/* The tables that game.c takes from other files. */
#pragma once

#include "ochige/analysis.h"
#include "ochige/rival.h"

extern const Analyst BLOBS_ANALYST;
extern const Music BLOBS_MUSIC;
extern const Rival BLOBS_RIVALS[BOT_STRONGEST];
