/* A value is the seconds that clearing the bottle should take, made negative. */
#include "parts.h"

#include "../well/analysis.h"
#include "bot/bot.h"

#include "ochige/language.h"

enum { NECK_ROWS = 3 };

/* Each step searches further, for the places that the steps before it found best. */
static const struct {
    int places;
    PillsReach reach;
} STEPS[] = {{PLACES_MAX, {1, 0}}, {7, {2, 1}}, {6, {2, 2}}, {5, {2, 3}}};

static void rate(WellRatings *ratings)
{
    const AnalysisRequest *request = ratings->request;
    const int spared = (RATED_MOVES_MAX - request->query.wanted) / 2;
    for (int step = 0; step <= request->effort; step++) {
        ratings_keep_best(ratings, STEPS[step].places - spared);
        for (RatedPlace *place = ratings->list; place < ratings->list + ratings->count; place++) {
            const PillsForecast forecast =
                pills_forecast(ratings->well, &place->landing, STEPS[step].reach, request->stop);
            place->value = -forecast.ticks * ANALYSIS_ONE / TICKS_PER_SECOND;
            place->loses = forecast.loses;
            place->later[0] = forecast.next;
            place->later_count = forecast.next.pair.kinds[0] != KIND_EMPTY;
        }
    }
}

static int viruses_freed(const PlayedPlace *played)
{
    return pills_viruses(&played->before->grid, KIND_EMPTY) -
           pills_viruses(&played->after.grid, KIND_EMPTY);
}

/* How a capsule lies over the viruses. */
typedef struct {
    bool builds; /* a half is on a run of its own colour that has a virus in it */
    bool buries; /* a half is on such a run of another colour */
    bool piles;  /* a half is on loose ones of another colour, with a virus further down */
} Footing;

static Footing footing_of(const PlayedPlace *played)
{
    const Grid *grid = &played->before->grid;
    const Piece *piece = &played->piece;
    const WellRules *rules = played->before->rules;
    Footing footing = {};
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(rules, piece, half);
        int y = cell.y - 1;
        while (y >= 0 && !grid->tiles[y][cell.x].kind)
            y--;
        const int colour = y >= 0 ? grid->tiles[y][cell.x].kind : KIND_EMPTY;
        const bool matches = colour == piece->pair.kinds[half];
        for (bool in_run = true; y >= 0; y--) {
            const bool is_virus = grid->tiles[y][cell.x].bond == BOND_ROOTED;
            in_run &= grid->tiles[y][cell.x].kind == colour;
            footing.builds |= is_virus && in_run && matches;
            footing.buries |= is_virus && in_run && !matches;
            footing.piles |= is_virus && !matches;
        }
    }
    return footing;
}

static bool crowds_neck(const PlayedPlace *played)
{
    const WellRules *rules = played->before->rules;
    bool crowds = false;
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(rules, &played->piece, half);
        crowds |= cell.y > rules->spawn.y - NECK_ROWS &&
                  (cell.x == rules->spawn.x || cell.x == rules->spawn.x + 1);
    }
    return crowds;
}

static const char *quiet_reason(const PlayedPlace *played)
{
    const Footing footing = footing_of(played);
    if (played->steps > 0)
        return _("clears loose halves out of the way");
    if (crowds_neck(played))
        return _("crowds the neck of the bottle");
    if (footing.builds)
        return footing.buries ? _("builds towards a virus, with one half astray")
                              : _("builds towards a virus of its own colour");
    if (footing.buries)
        return _("covers a virus with another colour");
    return footing.piles ? _("adds a colour to the pile over a virus")
                         : _("gets in no virus's way");
}

static void explain(const PlayedPlace *line, int length, RatedMove *rated)
{
    const int freed = viruses_freed(&line[0]);
    const int next = length > 1 ? viruses_freed(&line[1]) : 0;
    const int sent = min(line[0].after.outgoing - line[0].before->outgoing, ATTACK_MOST);
    if (line[0].after.result == RESULT_WON)
        rated_move_explain(rated, _("clears the bottle"));
    else if (line[0].before->versus && sent >= ATTACK_LEAST)
        rated_move_explain(rated, _("sends %d pieces of garbage"), sent);
    else if (freed > 0)
        rated_move_explain(rated, P_("frees %d virus", "frees %d viruses", freed), freed);
    else if (next > 0)
        rated_move_explain(rated,
                           P_("lets the next capsule free %d virus",
                              "lets the next capsule free %d viruses", next),
                           next);
    else
        rated_move_explain(rated, "%s", quiet_reason(&line[0]));
}

static void analyse(const void *sight, const AnalysisRequest *request, Analysis *analysis)
{
    wells_analyse(&(WellAnalyst){rate, explain}, sight, request, analysis);
}

const Analyst PILLS_ANALYST = {
    .unit = N_("seconds to clear"),
    .decimals = 1,
    .is_cost = true,
    .efforts = COUNT_OF(STEPS),
    .review_from = 1,
    .review_to = 2,
    .least_losses = {[VERDICT_INACCURACY] = 200, [VERDICT_MISTAKE] = 400, [VERDICT_BLUNDER] = 800},
    .analyse = analyse,
};
