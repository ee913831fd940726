/*
 * A state as a list of numbers, so that a long game can go on before its log has been played again.
 * It is only ever a short cut: the log is the game, and is checked against it afterwards.
 */
#pragma once

#include "ochige/game.h"

enum { CHECKPOINT_NUMBERS_MAX = 8192 };

struct Checkpoint {
    int64_t *numbers; /* the owner frees them */
    int count, capacity;
    bool is_read; /* into a state; or else it is written from one */
    int next;
    bool refused; /* a number was missing or out of range */
};

void checkpoint_add(Checkpoint *checkpoint, int64_t number);
/* Writes `value` and returns it, or returns the next number. That is always within the range. */
int64_t checkpoint_field(Checkpoint *checkpoint, int64_t value, int64_t least, int64_t most);

#define CHECKPOINT_FIELD(checkpoint, field, least, most) \
    ((field) = (typeof(field))checkpoint_field(checkpoint, (int64_t)(field), least, most))
