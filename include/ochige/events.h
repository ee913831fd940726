/* What the rules report, and the short memory of it from which pop-ups and sounds are made. */
#pragma once

#include "ochige/base.h"

typedef enum {
    EVENT_MOVED,
    EVENT_TURNED,
    EVENT_RELEASED, /* a piece was let go */
    EVENT_LANDED,
    EVENT_CLEARED, /* a step of a chain; `count` is its number */
    EVENT_MERGED,  /* likewise */
    EVENT_BONUS,   /* an all clear, or the like */
    EVENT_LEVEL,   /* `count` is the new level */
    EVENT_GARBAGE, /* `count` of it arrived */
    EVENT_WON,     /* a round or the match */
    EVENT_LOST,
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    int seat;
    int x, y; /* in the game's own units */
    int count;
    int points;
    int detail; /* between a game's rules and its view */
} Event;

enum { EVENTS_MAX = 16, EFFECTS_MAX = 64 };

typedef struct {
    Event list[EVENTS_MAX];
    int count;
} Events;

/* Does nothing when `events` is null or full: nothing that matters hangs on an event. */
void events_add(Events *events, Event event);

typedef struct {
    Event event;
    int64_t born;
} Effect;

/* Never digested, and cleared on undo or seek: a change of looks cannot change a replay. */
typedef struct {
    int64_t clock; /* in ticks; runs while the game is at rest too, but not in a pause */
    Effect ring[EFFECTS_MAX];
    int64_t total;
} Effects;

/* Takes the events, leaving the list empty. */
void effects_absorb(Effects *effects, Events *events);
void effects_clear(Effects *effects);
/* Counts back from the newest, 0; null past the oldest, or once they are `lifetime` ticks old. */
const Effect *effects_recent(const Effects *effects, int back, int lifetime);
/* The seat's newest effect of a kind, if it is younger than `lifetime`. */
const Effect *effects_latest(const Effects *effects, EventKind kind, int seat, int lifetime);
int effect_age(const Effects *effects, const Effect *effect);
