/* Auto-repeat, for terminals that report releases. It makes ordinary actions. */
#pragma once

#include "keymap.h"

enum { HELD_MAX = 8 };

typedef struct {
    int code;
    Deed deed;
    VerbKind kind;
    int timer, interval;
} HeldKey;

/* Oldest first. Zeroing it forgets them all. */
typedef struct {
    HeldKey keys[HELD_MAX];
    int count;
} Held;

void held_press(Held *held, int code, Deed deed, VerbKind kind, Repeat repeat);
void held_release(Held *held, int code);
/* Ticks until a key next repeats, or NEVER. */
int held_until_repeat(const Held *held);
/* Lets at most that long pass. Fills in the deeds that fall due, and returns how many. */
int held_advance(Held *held, int ticks, Deed due[HELD_MAX]);
/* A new piece does not start to sink because the key was down for the last one. */
void held_stop_sinking(Held *held, int seat);
