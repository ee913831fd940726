#include "ochige/review.h"

#include <stdlib.h>

enum { PERCENT = 100, CHAIN_LEAST = 2 };

static const char *const VERDICTS[VERDICT_COUNT] = {
    [VERDICT_BEST] = N_("best"),
    [VERDICT_GOOD] = N_("good"),
    [VERDICT_INACCURACY] = N_("inaccuracy"),
    [VERDICT_MISTAKE] = N_("mistake"),
    [VERDICT_BLUNDER] = N_("blunder"),
};

const char *verdict_name(Verdict verdict)
{
    return VERDICTS[verdict];
}

const char *verdict_title(Verdict verdict)
{
    return _(VERDICTS[verdict]);
}

void review_open(Review *review, const History *history, bool threaded)
{
    *review = (Review){.history = history,
                       .walk = line_walk_open(history),
                       .position = sim_copy(&history->sim),
                       .worker = worker_open(history->sim.game, threaded)};
}

void review_close(Review *review)
{
    worker_close(review->worker);
    sim_free(&review->position);
    line_free(&review->line);
    line_walk_close(review->walk);
    free(review->landmarks);
    free(review->moves);
    *review = (Review){};
}

/* The seat's chain that has got as far as the step before this one, or null. */
static Landmark *chain_before(const Review *review, const Event *step)
{
    for (int i = review->landmark_count - 1; i >= 0 && step->count > CHAIN_LEAST; i--)
        if (review->landmarks[i].kind == LANDMARK_CHAIN && review->landmarks[i].seat == step->seat)
            return &review->landmarks[i];
    return nullptr;
}

static void note_event(Review *review, const Event *event)
{
    const bool is_step = event->kind == EVENT_CLEARED || event->kind == EVENT_MERGED;
    Landmark *chain = is_step ? chain_before(review, event) : nullptr;
    if (chain) {
        chain->size = event->count;
    } else if (is_step ? event->count >= CHAIN_LEAST : event->kind == EVENT_GARBAGE) {
        review->landmarks = memory_grow(review->landmarks, review->landmark_count,
                                        &review->landmark_capacity, sizeof(Landmark));
        review->landmarks[review->landmark_count++] =
            (Landmark){is_step ? LANDMARK_CHAIN : LANDMARK_GARBAGE, event->seat, event->count,
                       line_walk_moment(review->walk)};
    }
}

/* The game is played through a move at a time, so that no call takes long. */
static void ask_about_next_move(Review *review)
{
    while (review->line.count == review->count && !review->done) {
        Events events = {};
        review->done = !line_walk_step(review->walk, &review->line, &events);
        for (int i = 0; i < events.count; i++)
            note_event(review, &events.list[i]);
    }
    if (review->done)
        return;
    const PlayedMove *played = &review->line.moves[review->count];
    history_seek(review->history, &review->position, played->before);
    worker_analyse(review->worker, &review->position,
                   (AnalysisQuery){played->seat, .wanted = 1, .has_given = true,
                                   .given = played->move, .judges = true});
}

static void take_answer(Review *review, const Analysis *analysis)
{
    const JudgedMove judged = {review->line.moves[review->count], analysis->moves[0],
                               analysis->given, analysis_loss(analysis),
                               analysis_verdict(review->position.game, analysis)};
    review->moves = memory_grow(review->moves, review->count, &review->capacity, sizeof judged);
    review->moves[review->count++] = judged;
    review->tallies[judged.played.seat][judged.verdict]++;
    worker_cancel(review->worker, ANALYSIS_SLOT);
}

void review_poll(Review *review)
{
    const BotSearch *search = worker_search(review->worker, ANALYSIS_SLOT);
    worker_poll(review->worker, 0);
    if (search->phase == SEARCH_ANSWERED)
        take_answer(review, worker_analysis(review->worker));
    if (search->phase == SEARCH_IDLE)
        ask_about_next_move(review);
}

void review_watch(const Review *review, Watches *watches)
{
    worker_watch(review->worker, watches);
}

int review_percent(const Review *review)
{
    const int64_t entries = line_walk_moment(review->walk).entries;
    return review->done ? PERCENT
                        : (int)(entries * (PERCENT - 1) / max(review->history->log.count, 1));
}

static bool is_after(Moment one, Moment other)
{
    return one.entries > other.entries || one.tick > other.tick;
}

const JudgedMove *review_move_at(const Review *review, int seat, Moment moment)
{
    for (const JudgedMove *move = review->moves; move < review->moves + review->count; move++)
        if (move->played.seat == seat && !is_after(moment, move->played.decided))
            return is_after(move->played.before, moment) ? nullptr : move;
    return nullptr;
}

Analysis judged_move_analysis(const JudgedMove *move)
{
    return (Analysis){move->played.seat,     .final = true,     .count = 1,
                      .moves = {move->best}, .has_given = true, .given = move->given};
}
