/* What self-play hands to the pupil. */
#pragma once

#include "../../games/fruit/bot/judge.h"

enum { SIBLINGS_MAX = 3 };

/* Piles that one fruit could have left, and what each turned out to be worth. */
typedef struct {
    int count;
    int next; /* the kind in hand */
    int worths[SIBLINGS_MAX];
    Sketch sketches[SIBLINGS_MAX];
} Lesson;
