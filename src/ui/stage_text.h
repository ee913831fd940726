/* A stage of the journey in words. */
#pragma once

#include "ochige/journey.h"

/* Its advice, or its puzzle's lesson; null if it has neither. */
const char *stage_advice(const Stage *stage);
/* Its rival's greeting, and then its advice. */
void stage_introduce(const Stage *stage, Text *text);
/* `★★★ 4/12 moves`: the stars still to be had, and the moves made of those that they allow. */
Label stage_pace(const Sim *sim);
/* What must be done for so many stars. */
void stage_describe_star(const Stage *stage, int stars, Text *text);
