#include "ochige/analysis.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

enum { PERCENT = 100 };

bool moves_are_equal(Move one, Move other)
{
    return one.place.x == other.place.x && one.place.y == other.place.y && one.turn == other.turn;
}

void analysis_add(Analysis *analysis, const AnalysisQuery *query, const RatedMove *rated)
{
    assert(query->wanted >= 1 && query->wanted <= RATED_MOVES_MAX);
    int index = min(analysis->count, query->wanted - 1);
    if (index < analysis->count && rated->value <= analysis->moves[index].value)
        return;
    analysis->count = index + 1;
    for (; index > 0 && rated->value > analysis->moves[index - 1].value; index--)
        analysis->moves[index] = analysis->moves[index - 1];
    analysis->moves[index] = *rated;
}

void rated_move_explain(RatedMove *rated, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rated->reason, sizeof rated->reason, format, arguments);
    va_end(arguments);
}

int scene_marked_moves(const Scene *scene, int seat, MarkedMove marks[MARKED_MOVES_MAX])
{
    const Analysis *analysis = scene->analysis;
    int count = 0;
    if (!analysis || analysis->seat != seat)
        return 0;
    bool crosses = analysis->has_given;
    for (int i = 0; i < analysis->count; i++)
        crosses &= !moves_are_equal(analysis->moves[i].move, analysis->given.move);
    for (int i = 0; i < analysis->count; i++) {
        marks[count++] = (MarkedMove){analysis->moves[i].move, (char)('1' + i)};
        if (i == 0 && crosses)
            marks[count++] = (MarkedMove){analysis->given.move, GIVEN_LABEL};
    }
    return count;
}

int analysis_first_effort(const Game *game, const AnalysisQuery *query)
{
    return query->judges ? game->analyst->review_from : 0;
}

void analysis_run(const Game *game, const void *sight, const AnalysisRequest *request,
                  Analysis *analysis)
{
    const Analyst *analyst = game->analyst;
    const AnalysisQuery *query = &request->query;
    assert(request->effort < analyst->efforts && (query->has_given || !query->judges));
    *analysis = (Analysis){query->seat, request->effort, .has_given = query->has_given};
    analyst->analyse(sight, request, analysis);
    assert(analysis->count > 0);
    analysis->final |= request->effort == analyst->efforts - 1;
    if (query->judges)
        analysis->final |= request->effort == analyst->review_to ||
                           analysis_verdict(game, analysis) < VERDICT_INACCURACY;
}

int analysis_loss(const Analysis *analysis)
{
    return max(analysis->moves[0].value - analysis->given.value, 0);
}

Verdict analysis_verdict(const Game *game, const Analysis *analysis)
{
    const RatedMove *best = &analysis->moves[0];
    const int loss =
        analysis_loss(analysis) - max(best->value, 0) / PERCENT * game->analyst->tolerance;
    if (moves_are_equal(best->move, analysis->given.move))
        return VERDICT_BEST;
    /* However bad the game was for perfect play, a person still had to find the win. */
    if (analysis->given.loses_at_once && !best->loses_at_once)
        return VERDICT_BLUNDER;
    if (best->result == RESULT_LOST)
        return VERDICT_GOOD;
    /* Where values are chances, a game that was all but lost is not thrown away by losing it. */
    if (analysis->given.result == RESULT_LOST &&
        (!game->analyst->zero_sum || loss >= game->analyst->least_losses[VERDICT_INACCURACY]))
        return VERDICT_BLUNDER;
    Verdict verdict = analysis->given.cashes_in ? VERDICT_INACCURACY : VERDICT_BLUNDER;
    while (verdict > VERDICT_GOOD && loss < game->analyst->least_losses[verdict])
        verdict--;
    return verdict;
}

void scene_show_analysis(Scene *scene, const Analysis *analysis)
{
    scene->analysis = analysis;
    scene->hint = analysis ? &analysis->moves[0].move : nullptr;
    scene->hint_seat = analysis ? analysis->seat : 0;
}

int analysis_amount(const Game *game, int value)
{
    return game->analyst->is_cost ? -value : value;
}

Label analysis_value_label(const Game *game, int value)
{
    static const int PARTS[] = {1, 10, ANALYSIS_ONE};
    const int decimals = game->analyst->decimals;
    assert(decimals >= 0 && decimals < COUNT_OF(PARTS));
    const int parts = PARTS[decimals];
    const int step = ANALYSIS_ONE / parts;
    const int shown = (abs(value) + step / 2) / step;
    const char *sign = value < 0 && shown > 0 ? "-" : "";
    if (decimals == 0)
        return label_of("%s%s", sign, label_of_number(shown).text);
    return label_of("%s%d.%0*d", sign, shown / parts, decimals, shown % parts);
}

char move_label_shown(const Game *game, const Style *style, char label)
{
    const bool is_number = label >= '1' && label < '1' + RATED_MOVES_MAX;
    return (char)(is_number && style->ascii && game->analyst->has_digits ? 'a' + label - '1'
                                                                         : label);
}
