/*
 * A value is the chain that a move should lead to, as the length of a plain chain of fours that
 * scores as much. Points grow with the square of the length, so their differences say little.
 */
#include "parts.h"

#include "../well/analysis.h"
#include "../well/bot.h"
#include "bot/bot.h"
#include "potential.h"
#include "rules.h"

#include "ochige/language.h"

#include <stdlib.h>

enum {
    POINTS_A_LOST_STEP = 1000, /* below zero, where nuisance outweighs every chain */
    LEAST_VALUE = -CHAIN_MAX * ANALYSIS_ONE,
};

/* A move that drops out of a shared beam is rated too low, so the best get a beam each. */
static const struct {
    int shared_width, own_width, depth;
} STEPS[] = {{24, 12, 10}, {64, 40, 11}, {200, 120, 14}, {BEAM_WIDTH_MAX, 400, 16}};

/* For the moves of a line after its first. */
enum { LINE_WIDTH = 10, LINE_DEPTH = 7 };

static int value_of_points(int points)
{
    /* What plain chains score, by their length. */
    static const int POINTS[CHAIN_MAX + 1] = {0,     40,     360,    1000,   2280,   4840,  8680,
                                              13800, 20200,  27880,  36840,  47080,  58600, 71400,
                                              85480, 100840, 117480, 135400, 154600, 175080};
    if (points < 0)
        return max(points / (POINTS_A_LOST_STEP / ANALYSIS_ONE), LEAST_VALUE);
    int steps = 0;
    while (steps + 1 < CHAIN_MAX && points >= POINTS[steps + 1])
        steps++;
    return steps * ANALYSIS_ONE +
           (points - POINTS[steps]) * ANALYSIS_ONE / (POINTS[steps + 1] - POINTS[steps]);
}

typedef struct {
    BlobsBeam *beam;
    BeamRoot root;
    const atomic_bool *stop;
} BlobsRater;

/* The known pair, from 0, with which a chain that is enough can be fired; or KNOWN_MAX. */
static int firing_ply(const RootMove *result)
{
    int ply = 0;
    while (ply < KNOWN_MAX && result->certain[ply] == 0)
        ply++;
    return ply;
}

/* Nothing is worth more than a chain that is enough, and the sooner the better. */
static int value_of(const BlobsRater *rater, const RootMove *result)
{
    const int enough = value_of_points(beam_enough_score(&rater->root, 0, CHAIN_MAX));
    const int ply = firing_ply(result);
    if (ply < KNOWN_MAX)
        return enough + (KNOWN_MAX - ply) * ANALYSIS_ONE / 2;
    const int value = value_of_points(result->mean_gain);
    return value > enough ? enough + (value - enough) / CHAIN_MAX : value;
}

/* Each search shows what can be had, so a place keeps the best of them. */
static void search_places(BlobsRater *rater, RatedPlace *places, int count, int width)
{
    BeamRoot *root = &rater->root;
    RootMove results[FIRST_MOVES_MAX];
    root->limits.width = width;
    root->first_count = count;
    for (int i = 0; i < count; i++)
        root->first_moves[i] = blobs_placement(&places[i].landing.piece);
    beam_search(rater->beam, root, rater->stop, results);
    for (int i = 0; i < count; i++) {
        places[i].value = max(places[i].value, value_of(rater, &results[i]));
        places[i].loses = results[i].mean_gain < -LOSS_PENALTY / 2;
    }
}

/* The beam keeps no paths, so the pairs on show are played out by small searches. */
static void find_line(const BlobsRater *rater, Well well, RatedPlace *place)
{
    BeamRoot root = rater->root;
    root.limits.width = LINE_WIDTH;
    root.limits.depth = LINE_DEPTH;
    well_play(&well, &place->landing.piece);
    while (root.known_count > 1 && well.phase == PHASE_CONTROL) {
        Places places;
        RootMove results[FIRST_MOVES_MAX];
        root.known_count--;
        for (int i = 0; i < root.known_count; i++)
            root.known[i] = root.known[i + 1];
        root.field = field_of_grid(&well.grid);
        root.nuisance.total = min(root.nuisance.total, well.incoming);
        root.nuisance.held = min(root.nuisance.held, root.nuisance.total);
        places_find(&well, well_pace(BOT_STRONGEST), &places);
        root.first_count = min(places.count, FIRST_MOVES_MAX);
        for (int i = 0; i < root.first_count; i++)
            root.first_moves[i] = blobs_placement(&places.list[i].piece);
        beam_search(rater->beam, &root, rater->stop, results);
        const Piece *piece = &places.list[blobs_choose(&root, results)].piece;
        place->later[place->later_count++] = *piece;
        well_play(&well, piece);
    }
}

static void rate(WellRatings *ratings)
{
    const AnalysisRequest *request = ratings->request;
    const AnalysisQuery *query = &request->query;
    const SearchRequest search = {query->seat, BOT_STRONGEST, .memory = request->memory,
                                  .stop = request->stop};
    BlobsRater rater = {request->memory, .stop = request->stop};
    blobs_prepare(ratings->wells, &search, &rater.root);
    rater.root.limits.depth = STEPS[request->effort].depth;
    ratings_keep_best(ratings, FIRST_MOVES_MAX - 1);
    for (int i = 0; i < ratings->count; i++)
        ratings->list[i].value = LEAST_VALUE;
    search_places(&rater, ratings->list, ratings->count, STEPS[request->effort].shared_width);
    ratings_keep_best(ratings, query->wanted + 1);
    for (int i = 0; i < ratings->count; i++)
        search_places(&rater, &ratings->list[i], 1, STEPS[request->effort].own_width);
    ratings_keep_best(ratings, query->wanted);
    for (int i = 0; i < ratings->count; i++)
        find_line(&rater, *ratings->well, &ratings->list[i]);
}

/* ---- Reasons ---- */

static Label chain_name(int steps)
{
    const bool starts_with_vowel = steps == 8 || steps == 11 || steps == 18;
    return label_of(starts_with_vowel ? _("an %d-chain") : _("a %d-chain"), steps);
}

static const char *colour_name(int kind)
{
    static const char *const COLOURS[] = {
        [BLOB_RED] = N_("red"),       [BLOB_GREEN] = N_("green"),   [BLOB_BLUE] = N_("blue"),
        [BLOB_YELLOW] = N_("yellow"), [BLOB_PURPLE] = N_("purple"),
    };
    return _(COLOURS[kind]);
}

typedef struct {
    Point cell;
    int kind, group;
} LandedBlob;

static int group_size(const Grid *grid, Point start)
{
    static const Point SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const int kind = grid->tiles[start.y][start.x].kind;
    Point group[FIELD_WIDTH * ROWS_IN_PLAY] = {start};
    Grid rest = *grid;
    int count = 1;
    rest.tiles[start.y][start.x].kind = KIND_EMPTY;
    for (int i = 0; i < count * COUNT_OF(SIDES); i++) {
        const Point from = group[i / COUNT_OF(SIDES)];
        const Point side = SIDES[i % COUNT_OF(SIDES)];
        const Point cell = {from.x + side.x, from.y + side.y};
        if (rect_holds((Rect){0, 0, FIELD_WIDTH, ROWS_IN_PLAY}, cell) &&
            rest.tiles[cell.y][cell.x].kind == kind) {
            rest.tiles[cell.y][cell.x].kind = KIND_EMPTY;
            group[count++] = cell;
        }
    }
    return count;
}

/* The blobs that a move has left in play, the one in the larger group first. Returns how many. */
static int find_landed(const PlayedPlace *played, LandedBlob landed[2])
{
    const Grid *grid = &played->after.grid;
    int count = 0;
    for (int i = 0; i < FIELD_WIDTH * ROWS_IN_PLAY && count < 2; i++) {
        const Point cell = {i % FIELD_WIDTH, i / FIELD_WIDTH};
        const int kind = grid->tiles[cell.y][cell.x].kind;
        if (kind && kind != BLOB_NUISANCE && !played->before->grid.tiles[cell.y][cell.x].kind)
            landed[count++] = (LandedBlob){cell, kind, group_size(grid, cell)};
    }
    if (count == 2 && landed[1].group > landed[0].group) {
        const LandedBlob smaller = landed[0];
        landed[0] = landed[1];
        landed[1] = smaller;
    }
    return count;
}

/* With no chain yet to speak of, what tells moves apart is the groups that they make. */
static void explain_groups(const PlayedPlace *played, RatedMove *rated)
{
    LandedBlob landed[2];
    if (played->steps > 0 || find_landed(played, landed) < 2) {
        rated_move_explain(rated, _("lays the ground for a chain"));
        return;
    }
    const LandedBlob first = landed[0];
    const LandedBlob other = landed[1];
    const char *colour = colour_name(other.kind);
    const bool is_lone_pair =
        first.kind == other.kind && first.group == 2 &&
        abs(first.cell.x - other.cell.x) + abs(first.cell.y - other.cell.y) == 1;
    const Label lead =
        first.group > 1 && !is_lone_pair
            ? label_of(_("joins %d %s in column %d"), first.group, colour_name(first.kind),
                       first.cell.x + 1)
            : label_of(_("starts %s in column %d"), colour_name(first.kind), first.cell.x + 1);
    if (other.kind == first.kind && other.group > 1)
        rated_move_explain(rated, "%s", lead.text);
    else if (other.group > 1)
        rated_move_explain(rated, _("%s, and %d %s too"), lead.text, other.group, colour);
    else if (other.cell.x != first.cell.x)
        rated_move_explain(rated, _("%s, with %s in %d"), lead.text, colour, other.cell.x + 1);
    else
        rated_move_explain(rated,
                           other.cell.y > first.cell.y ? _("%s, under %s") : _("%s, over %s"),
                           lead.text, colour);
}

static void explain_potential(const PlayedPlace *played, RatedMove *rated)
{
    const int before = blobs_potential(&played->before->grid).steps;
    const BlobsPotential now = blobs_potential(&played->after.grid);
    const Label chain = chain_name(now.steps);
    const char *colour = colour_name(now.colour);
    const Label trigger = now.blobs > 1 ? label_of(_("%d %s blobs"), now.blobs, colour)
                                        : label_of("%s", now.blobs ? colour : "");
    if (now.steps + 1 < before)
        rated_move_explain(rated, _("covers the way to fire %s, for now"), chain_name(before).text);
    else if (now.steps < 2)
        explain_groups(played, rated);
    else
        rated_move_explain(rated,
                           now.steps > before ? _("builds %s; fire it with %s in column %d")
                                              : _("keeps %s; fire it with %s in column %d"),
                           chain.text, trigger.text, now.column + 1);
}

static void explain(const PlayedPlace *line, int length, RatedMove *rated)
{
    const PlayedPlace *first = &line[0];
    const int potential = blobs_potential(&first->before->grid).steps;
    const int left = blobs_potential(&first->after.grid).steps;
    int firing = 1;
    while (firing < length && line[firing].steps <= max(left, 2))
        firing++;
    rated->cashes_in = first->steps > 1 && first->steps + 1 >= potential;
    if (first->steps > 1)
        rated_move_explain(rated, _("fires %s for %s points"), chain_name(first->steps).text,
                           label_of_number(first->points).text);
    else if (first->steps == 1 && left + 1 < potential)
        rated_move_explain(rated, _("pops a group, and breaks up %s"), chain_name(potential).text);
    else if (first->steps == 1 && left < 2)
        rated_move_explain(rated, _("pops a group to make room"));
    else if (firing < length)
        rated_move_explain(rated, _("leads to %s within %d moves"),
                           chain_name(line[firing].steps).text, firing + 1);
    else
        explain_potential(first, rated);
}

static void analyse(const void *sight, const AnalysisRequest *request, Analysis *analysis)
{
    wells_analyse(&(WellAnalyst){rate, explain}, sight, request, analysis);
}

const Analyst BLOBS_ANALYST = {
    .unit = N_("chain in prospect"),
    .decimals = 1,
    .efforts = COUNT_OF(STEPS),
    .review_from = 0,
    .review_to = 1,
    .least_losses = {[VERDICT_INACCURACY] = 60, [VERDICT_MISTAKE] = 120, [VERDICT_BLUNDER] = 250},
    .analyse = analyse,
};
