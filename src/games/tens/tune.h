#pragma once

#include "ochige/game.h"

extern const Tune TENS_TUNE;
