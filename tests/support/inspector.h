/* Live play's screens in this process, each drawn at the two least sizes and checked. */
#pragma once

#include "support.h"

#include "ui/together.h"

typedef struct {
    Profile profile;
    Together together;
    Ui ui;
} Inspector;

/* At the menu, with the files under HOME and a lobby that all inspectors share. */
void inspector_open(Inspector *inspector, const char *name);
void inspector_close(Inspector *inspector);
void inspector_press(Inspector *inspector, const char *key);
/* One turn of the loop, in which so many ticks pass. */
void inspector_turn(Inspector *inspector, int ticks);
/* Draws the top screen, and returns it as plain text. */
const char *inspector_text(Inspector *inspector);
/* These take an item's English label. The first gives its index, or -1. */
int inspector_item(const Inspector *inspector, const char *label);
void inspector_choose(Inspector *inspector, const char *label);

/*
 * Draws the top screen at 80x23 and 40x23, and prints it if text is clipped, or if English is left
 * in a translation. If SCREENS names a file, every screen is added to it, for a translator to read.
 */
void inspector_look(Inspector *inspector);
/* Takes every item and key of each screen that can be reached from where `begin` leaves off. */
void inspector_crawl(void (*begin)(Inspector *inspector));

/* Starts the counts afresh. */
void inspection_begin(int language);
int inspection_flaws();
int inspection_kinds_of_screen();
