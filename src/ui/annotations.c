#include "annotations.h"

#include <stdlib.h>

void annotations_open(Annotations *annotations, Ui *ui, Playback *playback)
{
    const Sim *sim = &playback->cursor;
    *annotations = (Annotations){ui, playback, analysis_seat(sim),
                                 .analyser = analyser_open(sim->game, ui->policy->has_screen)};
}

static bool has_review(const Annotations *annotations)
{
    return annotations->review.history != nullptr;
}

void annotations_close(Annotations *annotations)
{
    analyser_close(&annotations->analyser);
    if (has_review(annotations))
        review_close(&annotations->review);
}

static int seat_in_view(const Annotations *annotations)
{
    const Sim *sim = &annotations->playback->cursor;
    return sim->game->takes_turns ? analysis_seat(sim) : annotations->seat;
}

static const JudgedMove *move_in_view(const Annotations *annotations)
{
    if (!annotations->shows_review)
        return nullptr;
    return review_move_at(&annotations->review, seat_in_view(annotations),
                          sim_moment(&annotations->playback->cursor));
}

void annotations_poll(Annotations *annotations)
{
    if (annotations->shows_review) {
        do
            review_poll(&annotations->review);
        while (!annotations->ui->policy->has_screen && !annotations->review.done);
    }
    const JudgedMove *move = move_in_view(annotations);
    if (annotations->shows_analysis)
        analyser_follow(&annotations->analyser, &annotations->playback->cursor,
                        seat_in_view(annotations), move ? &move->played.move : nullptr);
}

void annotations_watch(const Annotations *annotations, Watches *watches)
{
    analyser_watch(&annotations->analyser, watches);
    if (annotations->shows_review)
        review_watch(&annotations->review, watches);
}

bool annotations_are_busy(const Annotations *annotations)
{
    return worker_is_busy(annotations->analyser.worker) ||
           (annotations->shows_review && !annotations->review.done);
}

/* Between two moves there is nothing to analyse, so it runs on to the next. */
static void reach_decision(Annotations *annotations)
{
    Playback *playback = annotations->playback;
    while (playback->time < playback->length &&
           !playback->cursor.status.seats[seat_in_view(annotations)].can_act)
        playback_advance(playback, 1);
}

void annotations_step_move(Annotations *annotations, int step)
{
    Playback *playback = annotations->playback;
    const int start = playback->time;
    int time = start;
    do {
        playback_seek(playback, time);
        time = playback_move_time(playback, step);
        playback_seek(playback, time);
        if (annotations->shows_analysis || annotations->shows_review)
            reach_decision(annotations);
    } while (step < 0 && playback->time >= start && time > 0);
}

void annotations_toggle_analysis(Annotations *annotations)
{
    annotations->shows_analysis = !annotations->shows_analysis;
    if (annotations->shows_analysis)
        reach_decision(annotations);
    analyser_forget(&annotations->analyser);
    annotations_poll(annotations);
}

/* The two share a panel, so the one that was asked for last is the one to show. */
void annotations_toggle_review(Annotations *annotations)
{
    if (!has_review(annotations))
        review_open(&annotations->review, annotations->playback->history,
                    annotations->ui->policy->has_screen);
    annotations->shows_review = !annotations->shows_review || annotations->shows_analysis;
    annotations->shows_analysis = false;
    analyser_forget(&annotations->analyser);
    annotations_poll(annotations);
}

/* ---- Mistakes ---- */

static bool is_marked(const Review *review, const JudgedMove *move, Verdict least)
{
    return move->verdict >= least && review_marks_seat(review, move->played.seat);
}

/* To the first moment at which all was still, or else to the last before the move was made. */
static void seek_to_move(Annotations *annotations, const JudgedMove *move)
{
    Playback *playback = annotations->playback;
    const int last = playback_time_of(playback, move->played.decided);
    annotations->seat = move->played.seat;
    playback_seek_moment(playback, move->played.before);
    while (!playback->cursor.status.seats[annotations->seat].calm && playback->time < last)
        playback_advance(playback, 1);
    playback_seek_moment(playback, move_in_view(annotations) == move ? sim_moment(&playback->cursor)
                                                                     : move->played.decided);
    analyser_forget(&annotations->analyser);
}

/* Goes round at the ends. */
static const JudgedMove *find_mistake(const Annotations *annotations, int step, Verdict least)
{
    const Review *review = &annotations->review;
    const JudgedMove *shown = move_in_view(annotations);
    const int entries = annotations->playback->cursor.entries;
    int coming = 0;
    while (coming < review->count && review->moves[coming].played.after.entries <= entries)
        coming++;
    const int start = shown ? (int)(shown - review->moves) + step : coming - (step < 0);
    for (int i = 0; i < review->count; i++) {
        const JudgedMove *move = &review->moves[wrap(start + i * step, review->count)];
        if (is_marked(review, move, least))
            return move;
    }
    return nullptr;
}

bool annotations_seek_mistake(Annotations *annotations, int step)
{
    if (!annotations->shows_review)
        annotations_toggle_review(annotations);
    const bool done = annotations->review.done;
    const JudgedMove *move = find_mistake(annotations, step, VERDICT_MISTAKE);
    if (!move && done)
        move = find_mistake(annotations, step, VERDICT_INACCURACY);
    if (move)
        seek_to_move(annotations, move);
    else
        ui_notify(annotations->ui, "%s",
                  done ? _("The review found no mistakes.") : _("No mistake has been found yet."));
    return move != nullptr;
}

bool annotations_seek_near(Annotations *annotations, int time, int slack)
{
    const Review *review = &annotations->review;
    const JudgedMove *nearest = nullptr;
    for (int i = 0; annotations->shows_review && i < review->count; i++) {
        const JudgedMove *move = &review->moves[i];
        const int distance =
            abs(playback_time_of(annotations->playback, move->played.before) - time);
        if (distance <= slack && is_marked(review, move, VERDICT_MISTAKE)) {
            nearest = move;
            slack = distance;
        }
    }
    if (nearest)
        seek_to_move(annotations, nearest);
    else
        playback_seek(annotations->playback, time);
    return nearest != nullptr;
}

/* ---- Drawing ---- */

void annotations_prepare(Annotations *annotations, Scene *scene)
{
    const JudgedMove *move = move_in_view(annotations);
    if (!annotations->shows_analysis && !annotations->shows_review)
        return;
    annotations->place =
        panel_place_take(&scene->area, scene->setup->game->view.least_size(scene->setup), 0);
    if (annotations->shows_analysis) {
        scene_show_analysis(scene, analyser_answer(&annotations->analyser));
    } else if (move && move->verdict >= VERDICT_INACCURACY) {
        annotations->judgement = judged_move_analysis(move);
        scene_show_analysis(scene, &annotations->judgement);
    }
}

void annotations_draw(Annotations *annotations, Canvas *canvas, Rect bar)
{
    const ReviewScene scene = {&annotations->review, annotations->playback,
                               move_in_view(annotations)};
    annotations->targets = (ReviewTargets){};
    if (annotations->shows_review)
        review_draw_marks(canvas, bar, &scene);
    if (annotations->shows_analysis)
        analysis_panel_draw(canvas, annotations->place, annotations->playback->cursor.game,
                            analyser_answer(&annotations->analyser));
    else if (annotations->shows_review)
        annotations->targets = review_panel_draw(canvas, annotations->place, &scene);
}
