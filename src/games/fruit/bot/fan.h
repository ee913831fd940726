/* The piles that one fruit could leave, dropped at places from wall to wall, with their worths. */
#pragma once

#include "foresight.h"
#include "judge.h"

enum { FAN_PLACES_MAX = 64, WORTH_OF_LOSS = 0 };

typedef struct {
    int x;
    int worths[KINDS_DEALT]; /* by the kind that comes next */
    int rating;              /* while the best are picked */
    bool rehearsed;
    Pile pile;
} Landing;

typedef struct {
    int places;
    Focus focus;
    int shift;   /* of all places but those at the walls */
    bool daring; /* a fruit may rest over the line, if the next brings it down in time */
    bool wary;   /* the best of many is often a fluke, so it is rehearsed before it is picked */
} Sweep;

typedef struct {
    const Appraiser *appraiser;
    const Pile *pile; /* before the drop */
    int kind, next;
    Sweep sweep;
    int count;
    Landing landings[FAN_PLACES_MAX];
} Fan;

void fan_spread(Fan *fan, const Appraiser *appraiser, const Pile *pile, int kind, Sweep sweep);
/* Rates each landing by its worth, and returns the best of those. */
int fan_rate(Fan *fan, int next);
/* Adds up to `most` to each rating but those of a loss. */
void fan_blur(Fan *fan, int most, Random *random);
/* The best that does not lose and is unlike those picked since they were rated, or NULL. */
const Landing *fan_pick(Fan *fan);
