/*
 * A screen that lists stored games a page at a time, with a filter by game and a picture of the
 * one that is selected. Only the files of the page on show are read, between keys.
 */
#pragma once

#include "legends.h"
#include "page.h"
#include "preview.h"
#include "ui.h"

typedef struct {
    Path path;
    Label when;
    Label outcome; /* if it is empty, the score is worked out from the file */
    const char *note;
    PlayerName opponent; /* in place of the one that the file suggests, unless it is empty */
} BrowserRow;

/* The games are numbered from 0, in the order in which they are listed. */
typedef struct {
    const char *title, *if_empty;
    const char *choosing; /* what Enter does */
    bool lists_studies;   /* which have no opponent and no mode */
    int (*count)(const Profile *profile);
    const char *(*game_name)(const Profile *profile, int index);
    BrowserRow (*row)(const Profile *profile, int index);
    void (*choose)(Screen *screen, int index);
    void (*refresh)(Profile *profile); /* optional: whenever the screen is shown */
    /* Optional: a second thing to do to a game, by its key or its button. */
    const char *other_key, *other_words;
    void (*other)(Screen *screen, int index);
} BrowserKind;

void browser_open(Ui *ui, const BrowserKind *kind, int selected);
/* The number of the game that is selected. */
int browser_selected(const Screen *screen);
