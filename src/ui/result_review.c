#include "result_review.h"

void result_review_open(ResultReview *self, const History *history)
{
    self->is_open = true;
    self->history = history_copy(history);
    playback_open(&self->playback, &self->history);
    review_open(&self->review, &self->history, true);
    review_poll(&self->review);
}

void result_review_close(ResultReview *self)
{
    if (!self->is_open)
        return;
    review_close(&self->review);
    playback_close(&self->playback);
    history_free(&self->history);
    self->is_open = false;
}

static bool is_at_work(const ResultReview *self)
{
    return self->is_open && !self->review.done;
}

void result_review_poll(ResultReview *self)
{
    if (is_at_work(self))
        review_poll(&self->review);
}

void result_review_watch(const ResultReview *self, Watches *watches)
{
    if (is_at_work(self))
        review_watch(&self->review, watches);
}

void result_review_draw(const ResultReview *self, Canvas *canvas, Rect graph, Rect outcome)
{
    if (!self->is_open)
        return;
    review_draw_outcome(canvas, outcome, &self->review);
    if (graph.height > 0)
        review_draw_brief(canvas, graph,
                          &(ReviewScene){&self->review, .playback = &self->playback});
}
