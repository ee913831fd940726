#pragma once

#include "ochige/input.h"

/* Turns one whole sequence, of safe length, into a key or a mouse report. */
bool keys_translate(const char *sequence, size_t length, Input *input);
