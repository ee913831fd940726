#pragma once

#include "ochige/game.h"

extern const Tune GOMOKU_TUNE;
