#pragma once

#include "ochige/game.h"

extern const Tune FRUIT_TUNE;
