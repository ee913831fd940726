/* Splits a line into words as a shell would, but expands nothing and runs nothing. */
#pragma once

#include "ochige/text.h"

/*
 * White space parts words, 'single' and "double" quotes and a backslash join them, and a word that
 * begins with # ends the line. Returns a list that ends with null, in one block for the caller to
 * free, or null with a fault.
 */
char **words_split(const char *line, Fault *fault);
