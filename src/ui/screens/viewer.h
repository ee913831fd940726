/* The replay viewer. */
#pragma once

#include "../ui.h"

#include "ochige/playback.h"
#include "ochige/tree.h"

/* Takes the history over, and returns how many ticks it takes to watch. */
int viewer_open(Ui *ui, History *history);
int viewer_open_copy(Ui *ui, const History *history);
/* Has the viewer that is on top wait at the end of its game, and review it. */
void viewer_begin_review(Ui *ui);
/* Gives the viewer that has just opened its record as a tree, which it takes over. */
void viewer_show_comments(Ui *ui, Tree *tree);
/* Loads a record first, behind a progress bar. */
bool viewer_open_file(Ui *ui, const char *path, Fault *fault);
/* For scripts: how far the viewer has come, or null unless it is on top. */
const Playback *viewer_playback(const Ui *ui);
