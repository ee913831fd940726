#pragma once

#include "ochige/game.h"

extern const Tune BLOBS_TUNE;
