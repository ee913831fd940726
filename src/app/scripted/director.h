/* Plays a feed's cues into the program at their times, the same with a screen as without. */
#pragma once

#include "../app.h"
#include "feed.h"

typedef enum { RUN_GOES_ON, RUN_ENDED, RUN_FAULTED } Progress;

typedef struct {
    Feed feed;
    Cue cue; /* in hand, unless CUE_NONE */
    bool held;
    int pace;
    int wait;    /* ticks that must pass before the next cue */
    bool hungry; /* the feed is open, but empty */
    bool spent;  /* the game is over for good, so cues are only checked */
    Progress progress;
} Director;

/* Opens the input that the command line asks for, and checks a script file to its end. */
ExitStatus director_open(Director *director, const App *app, Fault *fault);
/* Performs the cues that fall due while at most `ticks` pass. */
Progress director_run(Director *director, App *app, int ticks, Fault *fault);
/* The exit status after RUN_FAULTED. */
ExitStatus director_failure(const Director *director);
