#pragma once

#include "ochige/input.h"

/* Reads a whole `ESC [` sequence; false if it is nothing that matters here. */
bool sequence_translate(const char *sequence, Input *input);
/* Reads the answer about the background colour: `ESC ] 11 ; rgb:1010/1010/1414`. */
bool background_translate(const char *string, Input *input);
