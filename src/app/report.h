#pragma once

#include "ochige/match.h"

/* Prints the match as one line of JSON. */
void report_print(const Match *match);
/* A puzzle's goal, in words. */
void goal_describe(Goal goal, Text *text);
