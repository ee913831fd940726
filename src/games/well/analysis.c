#include "analysis.h"

#include "bot.h"
#include "solve.h"

#include "ochige/language.h"

enum {
    FIRST_SOLVER_NODES = 6000,
    SOLVER_GROWTH_BITS = 4, /* for each step of effort */
    SOLVED_VALUE = 100 * ANALYSIS_ONE,
};

static_assert((int)SOLUTION_MOVES_MAX < LINE_MOVES_MAX, "a move and a solution fit in a line");

/* An insertion sort, since equals must keep their order on every machine. */
void ratings_keep_best(WellRatings *ratings, int count)
{
    RatedPlace *list = ratings->list;
    for (int i = 1; i < ratings->count; i++) {
        const RatedPlace place = list[i];
        int index = i;
        for (; index > 0 && place.value > list[index - 1].value; index--)
            list[index] = list[index - 1];
        list[index] = place;
    }
    int kept = min(count, ratings->count);
    for (int i = kept; i < ratings->count; i++)
        if (list[i].is_given)
            list[kept++] = list[i];
    ratings->count = kept;
}

/* A person with quick fingers can reach a place that a bot cannot, so the given one may be new. */
static void list_places(WellRatings *ratings)
{
    const AnalysisQuery *query = &ratings->request->query;
    const Well *well = ratings->well;
    Places places;
    places_find(well, well_pace(BOT_STRONGEST), &places);
    for (; ratings->count < places.count; ratings->count++)
        ratings->list[ratings->count] = (RatedPlace){.landing = places.list[ratings->count]};
    if (!query->has_given)
        return;
    const Piece given = piece_of_move(well, query->given);
    int index = 0;
    while (index < places.count &&
           places_distance(well->rules, &given, &places.list[index].piece) != 0)
        index++;
    if (index == places.count) {
        Landing landing = places_find_nearest(well, well_pace(BOT_STRONGEST), &given);
        landing.piece = given;
        ratings->list[ratings->count++] = (RatedPlace){.landing = landing};
    }
    ratings->list[index].is_given = true;
}

/* ---- Lines ---- */

static bool can_lock(const Well *well, const Piece *piece)
{
    return well->phase == PHASE_CONTROL && piece_fits(well->rules, &well->grid, piece) &&
           piece_dropped(well->rules, &well->grid, *piece).y == piece->y;
}

static void play_place(const Well *well, const Piece *piece, PlayedPlace *played)
{
    *played = (PlayedPlace){well, *well, .piece = *piece};
    played->after.best_chain = played->after.best_chain_score = 0;
    well_play(&played->after, piece);
    played->steps = played->after.best_chain;
    played->points = played->after.best_chain_score;
}

/* Writes the line into `rated`. It is cut short where garbage gets in its way. */
static void play_line(const Well *well, const Piece *pieces, int count, PlayedPlace *line,
                      RatedMove *rated)
{
    rated->move = move_of_piece(&pieces[0]);
    for (int i = 0; i < count && (i == 0 || can_lock(well, &pieces[i])); i++) {
        rated->line[rated->line_length++] = well_write_piece(well, &pieces[i]);
        play_place(well, &pieces[i], &line[i]);
        well = &line[i].after;
    }
}

static RatedMove describe(const WellAnalyst *analyst, const Well *well, const RatedPlace *place)
{
    Piece pieces[1 + PREVIEWS_MAX] = {place->landing.piece};
    PlayedPlace line[1 + PREVIEWS_MAX];
    RatedMove rated = {.value = place->value};
    for (int i = 0; i < place->later_count; i++)
        pieces[1 + i] = place->later[i];
    play_line(well, pieces, 1 + place->later_count, line, &rated);
    analyst->explain(line, rated.line_length, &rated);
    if (place->loses) {
        rated.result = RESULT_LOST;
        rated_move_explain(&rated, _("leaves no room for the next pieces"));
    }
    return rated;
}

/* ---- Puzzles ---- */

static PuzzleSolver solver_for(const AnalysisRequest *request)
{
    const int64_t nodes = (int64_t)FIRST_SOLVER_NODES << (SOLVER_GROWTH_BITS * request->effort);
    return (PuzzleSolver){.solutions_wanted = 1,
                          .nodes_left = clamp(nodes, 0, SOLVER_NODES_MAX),
                          .stop = request->stop};
}

static RatedMove describe_solution(const Well *well, const Piece *pieces, int count)
{
    PlayedPlace line[LINE_MOVES_MAX];
    RatedMove rated = {.value = SOLVED_VALUE, .result = RESULT_WON};
    play_line(well, pieces, count, line, &rated);
    rated_move_explain(&rated, P_("solves it in %d move", "solves it in %d moves", count), count);
    return rated;
}

static RatedMove rate_in_puzzle(const WellRatings *ratings, const Piece *piece)
{
    PuzzleSolver solver = solver_for(ratings->request);
    Piece pieces[LINE_MOVES_MAX] = {*piece};
    PlayedPlace played;
    RatedMove rated = {};
    play_line(ratings->well, pieces, 1, &played, &rated);
    if (played.after.result == RESULT_WON || solver_run(&solver, &played.after)) {
        for (int i = 0; i < solver.first.length; i++)
            pieces[1 + i] = solver.first.moves[i];
        return describe_solution(ratings->well, pieces, 1 + solver.first.length);
    }
    rated.result = solver.nodes_left > 0 ? RESULT_LOST : RESULT_NONE;
    rated_move_explain(&rated, "%s",
                       solver.nodes_left > 0 ? _("leaves no way to solve it")
                                             : _("leads to no solution that was found"));
    return rated;
}

/* Says whether there is a solution within this effort. */
static bool analyse_puzzle(const WellRatings *ratings, Analysis *analysis)
{
    PuzzleSolver solver = solver_for(ratings->request);
    if (!solver_run(&solver, ratings->well))
        return false;
    const RatedMove best =
        describe_solution(ratings->well, solver.first.moves, solver.first.length);
    analysis_add(analysis, &ratings->request->query, &best);
    for (const RatedPlace *place = ratings->list; place < ratings->list + ratings->count; place++)
        if (place->is_given)
            analysis->given = rate_in_puzzle(ratings, &place->landing.piece);
    analysis->final = !analysis->has_given || analysis->given.result != RESULT_NONE;
    return true;
}

void wells_analyse(const WellAnalyst *analyst, const Wells *wells, const AnalysisRequest *request,
                   Analysis *analysis)
{
    const AnalysisQuery *query = &request->query;
    WellRatings ratings = {wells, &wells->wells[query->seat], .request = request};
    list_places(&ratings);
    if (analyse_puzzle(&ratings, analysis))
        return;
    analyst->rate(&ratings);
    ratings_keep_best(&ratings, query->wanted);
    for (const RatedPlace *place = ratings.list; place < ratings.list + ratings.count; place++) {
        const RatedMove rated = describe(analyst, ratings.well, place);
        analysis_add(analysis, query, &rated);
        if (place->is_given)
            analysis->given = rated;
    }
}
