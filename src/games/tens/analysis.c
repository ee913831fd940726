/* A value is the points of the pairs on show, with what the well that they leave is worth. */
#include "parts.h"

#include "../well/analysis.h"
#include "bot.h"

#include "ochige/language.h"

enum {
    LEAST_POINTS = -100000,
    MOST_POINTS = 1000000,
    HIGH_ROWS = 2,
    /* A chain in store is given as the reason if it is worth so many times what is sure. */
    SAVING_FACTOR = 4,
};

/* Places for the second pair that are tried with the third. The last step tries them all. */
static const int WIDTHS[] = {3, 10, TENS_PLACES_MAX};

static void rate(WellRatings *ratings)
{
    const AnalysisRequest *request = ratings->request;
    for (RatedPlace *place = ratings->list; place < ratings->list + ratings->count; place++) {
        const TensNode *best =
            tens_forecast(ratings->well, &place->landing.piece, WIDTHS[request->effort],
                          request->memory, request->stop);
        place->loses = tens_node_is_lost(best);
        place->value = clamp(best->value, LEAST_POINTS, MOST_POINTS) * ANALYSIS_ONE;
        place->later_count = best->moves - 1;
        for (int i = 0; i < place->later_count; i++)
            place->later[i] = best->line[i + 1];
    }
}

static void explain_clear(const PlayedPlace *played, RatedMove *rated)
{
    const Label points = label_of_number(played->points);
    if (played->steps > 1)
        rated_move_explain(rated, _("sets off a chain of %d for %s points"), played->steps,
                           points.text);
    else
        rated_move_explain(rated, _("makes ten for %s points"), points.text);
}

/* The digit that would make most points if it fell alone, and those points. */
typedef struct {
    int digit, points;
} Saving;

static Saving saving_of(const Well *well)
{
    const TensField field = field_of(&well->grid);
    int points[DIGITS];
    int best = 0;
    field_potentials(&field, points);
    for (int i = 1; i < DIGITS; i++)
        best = points[i] > points[best] ? i : best;
    return (Saving){best + 1, points[best]};
}

static void explain(const PlayedPlace *line, int length, RatedMove *rated)
{
    const Well *last = &line[length - 1].after;
    const Saving saving = last->result == RESULT_NONE ? saving_of(last) : (Saving){};
    int richest = 0;
    for (int i = 1; i < length; i++)
        richest = line[i].points > line[richest].points ? i : richest;
    const Label points = label_of_number(line[richest].points);
    if (line[0].points == 0 && line[0].piece.y >= TENS_HEIGHT - HIGH_ROWS &&
        saving.points >= line[richest].points)
        rated_move_explain(rated, _("stacks close to the top"));
    else if (saving.points > SAVING_FACTOR * line[richest].points)
        rated_move_explain(rated, _("saves up for a later %d, worth %s points"), saving.digit,
                           label_of_number(saving.points).text);
    else if (line[richest].points == 0)
        rated_move_explain(rated, _("clears nothing yet"));
    else if (richest == 0)
        explain_clear(&line[0], rated);
    else if (richest == 1)
        rated_move_explain(rated, _("sets up %s points for the next pair"), points.text);
    else
        rated_move_explain(rated, _("sets up %s points for the pair after next"), points.text);
}

static void analyse(const void *sight, const AnalysisRequest *request, Analysis *analysis)
{
    wells_analyse(&(WellAnalyst){rate, explain}, sight, request, analysis);
}

const Analyst TENS_ANALYST = {
    .unit = N_("points in prospect"),
    .has_digits = true,
    .efforts = COUNT_OF(WIDTHS),
    .review_from = 1,
    .review_to = 2,
    .least_losses = {[VERDICT_INACCURACY] = 200 * ANALYSIS_ONE,
                     [VERDICT_MISTAKE] = 500 * ANALYSIS_ONE,
                     [VERDICT_BLUNDER] = 1000 * ANALYSIS_ONE},
    .tolerance = 20,
    .analyse = analyse,
};
