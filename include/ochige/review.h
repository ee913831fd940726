/* Judges the moves of a history one by one, each by what its player could see. */
#pragma once

#include "ochige/line.h"
#include "ochige/worker.h"

typedef struct {
    PlayedMove played;
    RatedMove best, given;
    int loss;
    Verdict verdict;
} JudgedMove;

typedef enum { LANDMARK_CHAIN, LANDMARK_GARBAGE } LandmarkKind;

/* Something that happened, and is worth a mark on a graph. */
typedef struct {
    LandmarkKind kind;
    int seat;
    int size; /* steps, or pieces */
    Moment moment;
} Landmark;

/* Only the functions below change it. */
typedef struct {
    JudgedMove *moves; /* in the order of the Line */
    int count, capacity;
    Landmark *landmarks;
    int landmark_count, landmark_capacity;
    int tallies[SEATS_MAX][VERDICT_COUNT];
    bool done;

    const History *history;
    LineWalk *walk;
    Line line;
    Sim position;
    Worker *worker;
} Review;

/* The history must stay as it is for as long as the review is open. */
void review_open(Review *review, const History *history, bool threaded);
void review_close(Review *review);
/* Takes up an answer, and asks about the next move. Without a thread, each call judges one. */
void review_poll(Review *review);
void review_watch(const Review *review, Watches *watches);
int review_percent(const Review *review);

/* The move that this seat was deciding on at the moment; null if none, or if not yet judged. */
const JudgedMove *review_move_at(const Review *review, int seat, Moment moment);
/* A judgement in the form in which views draw it. */
Analysis judged_move_analysis(const JudgedMove *move);

/* As JSON has it, and as a player reads it. */
const char *verdict_name(Verdict verdict);
const char *verdict_title(Verdict verdict);
