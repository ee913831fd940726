#include "drill_verdict.h"

#include <ctype.h>

static DrillProgress progress_of(const Drill *drill, const Sim *sim)
{
    return sim->game->coach->judge(drill, sim->state);
}

static bool is_built(DrillProgress progress)
{
    return progress.fit == FIT_GOOD && progress.filled == progress.cells;
}

/* Whatever pops takes a part of the form with it, or lets something fall into it. */
static bool fits(const Drill *drill, const Sim *before, const Sim *after)
{
    const DrillProgress progress = progress_of(drill, after);
    return progress.fit == FIT_GOOD && progress.filled >= progress_of(drill, before).filled &&
           !after->status.over;
}

bool drill_best_move(const Drill *drill, const Sim *sim, Move *best, int *filled)
{
    Move moves[MOVES_MAX];
    const int count = sim->status.over ? 0 : sim->game->moves.list(sim->state, 0, moves);
    Sim trial = sim_copy(sim);
    *filled = -1;
    for (int i = 0; i < count; i++) {
        sim_assign(&trial, sim);
        sim_play(&trial, 0, moves[i]);
        if (fits(drill, sim, &trial) && progress_of(drill, &trial).filled > *filled) {
            *best = moves[i];
            *filled = progress_of(drill, &trial).filled;
        }
    }
    sim_free(&trial);
    return *filled >= 0;
}

static void explain_misfit(DrillProgress progress, Text *words)
{
    const int letter = tolower((unsigned char)progress.letter);
    if (progress.fit == FIT_UNLIKE)
        text_add(words, _("The cells marked %c must be one colour."), letter);
    else if (progress.fit == FIT_ALIKE)
        text_add(words, _("The cells marked %c must not touch their own colour."), letter);
    else if (progress.fit == FIT_BLOCKED)
        text_add(words, "%s", _("The star must stay free."));
    else if (progress.fit == FIT_NO_COLOURS)
        text_add(words, "%s", _("That leaves a letter with no colour."));
    else
        text_add(words, "%s", _("That loses a part of the form."));
}

static void judge_move(const Drill *drill, const Sim *before, const Sim *after,
                       DrillVerdict *verdict)
{
    Text words = TEXT_IN(verdict->words);
    const DrillProgress earlier = progress_of(drill, before);
    Move best = {};
    int most = 0;
    const bool could_fit = drill_best_move(drill, before, &best, &most);
    const Label better =
        could_fit ? before->game->moves.write(before->state, 0, best) : (Label){""};
    verdict->is_sound = fits(drill, before, after);
    if (earlier.fit != FIT_GOOD) {
        text_add(&words, "%s", _("The form was already broken. Undo until it fits."));
    } else if (!verdict->is_sound) {
        explain_misfit(verdict->progress, &words);
        text_add(&words, " ");
        text_add(&words, could_fit ? _("%s would have fitted.") : _("No move fitted that pair."),
                 better.text);
    } else if (verdict->progress.filled > earlier.filled) {
        text_add(&words, "%s", _("That fits."));
    } else {
        text_add(&words,
                 most > earlier.filled ? _("That does no harm, but %s would have built on.")
                                       : _("Well put aside: that pair had no place."),
                 better.text);
    }
}

/* The number of the move that finished the form, or 0. `trial` is for its use. */
static int move_that_built(const Drill *drill, const Study *study, Sim *trial)
{
    for (int depth = 1; depth <= study_tree(study)->nodes[study->node].depth; depth++) {
        sim_set_state(trial, study->steps[depth].state);
        if (is_built(progress_of(drill, trial)))
            return depth;
    }
    return 0;
}

DrillVerdict drill_verdict(const Drill *drill, const Study *study)
{
    const Sim *sim = &study->sim;
    const int depth = study_tree(study)->nodes[study->node].depth;
    const int chain = sim->status.seats[0].best_chain;
    DrillVerdict verdict = {progress_of(drill, sim), .is_sound = true};
    Text words = TEXT_IN(verdict.words);
    Sim before = sim_copy(sim);
    const int built = move_that_built(drill, study, &before);
    verdict.is_built = is_built(verdict.progress);
    verdict.has_fired = built > 0 && !verdict.is_built && chain > 1;
    if (depth == 0) {
        text_add(&words, "%s", _("Give each letter a colour. Put spare blobs outside the form."));
    } else if (verdict.is_built) {
        text_add(&words, _("Built in %d pairs! Now fire it, with the star's colour on the star."),
                 built);
    } else if (verdict.has_fired) {
        text_add(&words, _("A %d-chain! Well done. Try it again with new pairs."), chain);
    } else {
        sim_set_state(&before, study->steps[depth - 1].state);
        judge_move(drill, &before, sim, &verdict);
    }
    sim_free(&before);
    return verdict;
}
