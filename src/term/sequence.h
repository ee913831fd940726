#pragma once

#include "ochige/input.h"

/* Reads a whole `ESC [` sequence; false if it is nothing that matters here. */
bool sequence_translate(const char *sequence, Input *input);
