/* Blobs links, as puyop.com and ishikawapuyo.net spell them. Nothing is ever fetched. */
#pragma once

#include "ochige/game.h"

/* As Setup.pieces: the position is a link whose pairs are dealt and whose moves are played. */
#define PIECES_OF_LINK "link"

enum { LINK_WIDTH = 6, LINK_ROWS = 13, LINK_FALLS_MAX = 32, UNPLACED = -1 };

typedef enum { SITE_PUYOP, SITE_ISHIKAWA } LinkSite;

/* A pair, or else a fall of nuisance. */
typedef struct {
    uint8_t kinds[2]; /* from 1 in the order RGBYP; 0 for a fall */
    int column;       /* of the first half, from 0, or UNPLACED */
    int turn;         /* where the other half lies: up, right, down or left */
    int rows;         /* of nuisance */
    unsigned extras;  /* a bit for each column that gets one more; bit 0 is the leftmost */
} LinkStep;

/* Ishikawa's numbers. A kind of 0 is no goal. */
typedef struct {
    int kind, colour, number;
} LinkGoal;

typedef struct {
    uint8_t cells[LINK_ROWS][LINK_WIDTH]; /* from the floor; 6 is nuisance */
    LinkStep steps[PIECES_MAX + LINK_FALLS_MAX];
    int count;
    LinkGoal goal;
} Link;

bool text_is_link(const char *text);
bool link_parse(const char *text, Link *link, Fault *fault);
bool link_print(const Link *link, LinkSite site, Text *text, Fault *fault);

/* Takes back the last move before the first unplaced pair, and gives it as a word. */
bool link_take_back(Link *link, Label *word);
/* Readies a setup whose position is a link with more than a field. Others are left alone. */
bool link_adopt(Setup *setup, Fault *fault);
/* The link of a solo game of blobs as it starts, in `state`, with the moves of its position. */
bool link_of_start(Link *link, const Setup *setup, const void *state, Fault *fault);
/* Adds a move that is about to be made in `state`. */
bool link_add_move(Link *link, const void *state, Move move, Fault *fault);
