/* The tables that game.c takes from other files. */
#pragma once

#include "ochige/analysis.h"
#include "ochige/editor.h"
#include "ochige/rival.h"

extern const Analyst GOMOKU_ANALYST;
extern const Editor GOMOKU_EDITOR;
extern const Music GOMOKU_MUSIC;
extern const Rival GOMOKU_RIVALS[BOT_STRONGEST];
