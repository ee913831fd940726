/* blobs: join four of a colour, and build chains. */
#pragma once

#include "field.h"

#include "ochige/link.h"

typedef enum { BLOBS_COLOURS, BLOBS_LEVEL, BLOBS_OPTION_COUNT } BlobsOption;

enum {
    BLOBS_ROWS = FIELD_ROWS + 1, /* what comes to rest in the last one stays there */
    BLOBS_LEVEL_MAX = 20,
    ALL_CLEAR_POINTS = 2100,
    ALL_CLEAR_NUISANCE = 30,
    NUISANCE_AT_ONCE = 30,
};

/* Well.own, as digests hold it. */
enum {
    BLOBS_LEFTOVER = 0,     /* points too few for one more nuisance */
    BLOBS_HELD = 1,         /* of Well.incoming, what comes from a chain that is still running */
    BLOBS_ALL_CLEAR = 2,    /* the next chain sends more */
    BLOBS_GOAL_MET = 3,     /* this and the next two are for a link's puzzle */
    BLOBS_GOAL_BLOBS = 4,   /* popped in all, of those that it names */
    BLOBS_GOAL_COLOURS = 5, /* a bit for each that has popped */
};

extern const WellRules BLOBS_RULES;
/* The programs that make links place pairs without steering, and keep nothing above row 13. */
extern const WellRules BLOBS_LINK_RULES;

bool blobs_start(void *state, const Setup *setup, Fault *fault);
void blobs_report(const void *state, int seat, json_t *json);

/* Event.detail of a step. */
typedef struct {
    int blobs;  /* nuisance apart */
    int colour; /* one of those that popped */
} Popped;

Popped blobs_popped(const Event *step);

/* ---- Dealing ---- */

void blobs_shuffle(Dealer *dealer, int colours);
Pair blobs_deal(Dealer *dealer);

/* ---- Nuisance ---- */

/* The points that one nuisance costs just now. */
int nuisance_price(const Well *well);
/* What a chain worth `points` would send if it began now, before any cancelling. */
int nuisance_for(const Well *well, int points);
/* Turns the points of a step into nuisance. */
void nuisance_attack(Well *well, int points);
void nuisance_send(Well *from, Well *to);
int nuisance_receive(Well *well);
/* Lets in what a link gives after this pair too. */
int nuisance_receive_given(Well *well);

/* ---- Links ---- */

bool link_start(Wells *wells, const Setup *setup, Fault *fault);
bool link_step_back(const Setup *setup, Text *position);
void link_goal_describe(const void *state, Text *text);
void link_take_field(Link *link, const Grid *grid);
bool link_read_field(const char *text, Grid *grid, Fault *fault);
void link_write_field(const void *state, int seat, Text *text);
