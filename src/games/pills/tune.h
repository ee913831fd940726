#pragma once

#include "ochige/game.h"

extern const Tune PILLS_TUNE;
