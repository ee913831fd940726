/* A record's comments, under the game as its main line is watched. */
#pragma once

#include "ochige/tree.h"

/* How many rows to keep free for them, of those that can be spared; 0 if there are none. */
int comments_rows(const Tree *tree, int spare);
/* The comment on the last move that `sim` has made, or null. */
const char *comment_at(const Tree *tree, const Sim *sim);
/* As far as it fits, and then the key that reads the rest. */
void comment_draw(Canvas *canvas, Rect rect, const char *comment);
