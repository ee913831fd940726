/* The review of a game that has just ended, made while its result is on show. */
#pragma once

#include "review_panel.h"

/* A zeroed one has not been opened, and all but result_review_open do nothing with it. */
typedef struct {
    bool is_open;
    History history;
    Playback playback;
    Review review;
} ResultReview;

/* It keeps a copy of the history, since an undo may change that under it. */
void result_review_open(ResultReview *self, const History *history);
void result_review_close(ResultReview *self);
void result_review_poll(ResultReview *self);
void result_review_watch(const ResultReview *self, Watches *watches);
/* The graph is left out if its room has no rows. The outcome takes the right of a row. */
void result_review_draw(const ResultReview *self, Canvas *canvas, Rect graph, Rect outcome);
