/* A review in pictures and words: its graph, its marks and the judgement of one move. */
#pragma once

#include "analysis_panel.h"

#include "ochige/graph.h"
#include "ochige/playback.h"
#include "ochige/review.h"

enum { REVIEW_BRIEF_ROWS_LEAST = 5, REVIEW_BRIEF_ROWS_MOST = 9 };

typedef struct {
    const Review *review;
    const Playback *playback;
    const JudgedMove *move; /* the one on show, or null */
} ReviewScene;

/* Where the things that can be clicked were drawn. Those that were not have no size. */
typedef struct {
    Graph graph; /* its x is the playback's time */
    Rect next, try;
} ReviewTargets;

/* People's moves are marked, and those of bots only where no person played. */
bool review_marks_seat(const Review *review, int seat);
/* Marks chains, garbage and mistakes along a row that stands for the whole playback. */
void review_draw_marks(Canvas *canvas, Rect row, const ReviewScene *scene);
/* A small graph, between its unit and its marks. */
void review_draw_brief(Canvas *canvas, Rect room, const ReviewScene *scene);
/* At the right of a row: how many moves had the worst verdict, or how far the review has come. */
void review_draw_outcome(Canvas *canvas, Rect row, const Review *review);
/* With no room beside the game, the graph lies over it once the playback is at its end. */
ReviewTargets review_panel_draw(Canvas *canvas, PanelPlace place, const ReviewScene *scene);
