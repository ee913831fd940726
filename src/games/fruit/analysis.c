/* A value is the room that the box should have over the moves to come, in per cent of the box. */
#include "parts.h"

#include "bot/bot.h"
#include "moves.h"
#include "solve.h"

#include "ochige/language.h"

#include <string.h>

enum {
    VALUE_OF_WHOLE_BOX = 2 * VALUE_ONE,
    PERCENT = 100,
    LINE_PLACES = 10,
    NEAR_GAP = FIXED(6),
};

/* The first ply of each is that of the fruit in hand. */
static const FruitPly STEPS[][PLIES_MAX] = {
    {{24, FIDELITY_COARSE, 0}},
    {{24, FIDELITY_COARSE, 1}, {8, FIDELITY_COARSE, 0}},
    {{30, FIDELITY_FINE, 1}, {12, FIDELITY_COARSE, 0}},
    {{64, FIDELITY_FINE, 1}, {20, FIDELITY_FINE, 1}, {12, FIDELITY_COARSE, 0}},
};

/* The largest kind of which there is one more than there was. */
static int kind_made(const Pile *before, const Pile *after)
{
    int kind = before->set->kinds - 1;
    while (kind > 0 && pile_count_of(after, kind) <= pile_count_of(before, kind))
        kind--;
    return kind;
}

/* Whether the newest body lies against one of this kind. */
static bool rests_by(const Pile *pile, int kind)
{
    const Body *dropped = &pile->bodies[pile->count - 1];
    for (const Body *body = pile->bodies; body < dropped; body++)
        if (body->kind == kind &&
            vector_is_within(vector_minus(body->centre, dropped->centre),
                             FIXED(body->bounding_radius + dropped->bounding_radius) + NEAR_GAP))
            return true;
    return false;
}

/* `next` is the pile after the next fruit too. */
static void explain(const Fruit *fruit, const Pile *after, const Pile *next, RatedMove *rated)
{
    const FruitShape *shapes = fruit->pile.set->shapes;
    const int broken = pile_count_of(&fruit->pile, KIND_STONE) - pile_count_of(after, KIND_STONE);
    const int merges = fruit->pile.count + 1 - after->count - broken;
    const char *made = _(shapes[kind_made(&fruit->pile, after)].name);
    if (rated->result == RESULT_LOST)
        rated_move_explain(rated, _("overflows the box"));
    else if (broken > 0)
        rated_move_explain(rated,
                           P_("merges into the %s, and breaks %d stone",
                              "merges into the %s, and breaks %d stones", broken),
                           made, broken);
    else if (merges > 1)
        rated_move_explain(rated, _("makes %d merges, up to the %s"), merges, made);
    else if (merges == 1)
        rated_move_explain(rated, _("merges into the %s"), made);
    else if (next->count <= after->count)
        rated_move_explain(rated, _("leaves a merge for the next fruit"));
    else if (rests_by(after, fruit->held + 1))
        rated_move_explain(rated, _("lies by the %s, which it will grow into"),
                           _(shapes[fruit->held + 1].name));
    else
        rated_move_explain(rated, _("merges nothing yet"));
}

/* The place for the next fruit that is best on average, whatever follows it. */
static const Drop *best_reply(DropList *list, const Pile *pile, int kind)
{
    const Drop *best = list->drops;
    int most = VALUE_OF_LOSS;
    drops_generate(list, &FRUIT_NETWORK, pile, kind,
                   (DropSampling){.places = LINE_PLACES, .fidelity = FIDELITY_COARSE});
    for (const Drop *drop = best; drop < list->drops + list->count; drop++) {
        int sum = 0;
        for (int next = 0; next < KINDS_DEALT; next++)
            sum += drop->values[next];
        best = sum > most ? drop : best;
        most = max(most, sum);
    }
    return best;
}

static RatedMove rate(const Fruit *fruit, const FruitSearch *search, const Drop *drop)
{
    const Move move = {.place.x = drop->x};
    const bool loses = drop->values[fruit->next] == VALUE_OF_LOSS;
    const int64_t value = loses ? VALUE_OF_LOSS : fruit_drop_value(search, 0, drop, fruit->next);
    const Drop *reply = best_reply(&search->lists[1], &drop->pile, fruit->next);
    RatedMove rated = {move, (int)(value * PERCENT * ANALYSIS_ONE / VALUE_OF_WHOLE_BOX),
                       loses ? RESULT_LOST : RESULT_NONE,
                       .line = {fruit_write_move(fruit, 0, move),
                                fruit_write_move(fruit, 0, (Move){.place.x = reply->x})},
                       .line_length = loses ? 1 : 2};
    explain(fruit, &drop->pile, &reply->pile, &rated);
    return rated;
}

static RatedMove rate_solution(const Fruit *fruit, const int *places, int length)
{
    RatedMove rated = {
        {.place.x = places[0]}, PERCENT * ANALYSIS_ONE, RESULT_WON, .line_length = length};
    for (int i = 0; i < length; i++)
        rated.line[i] = fruit_write_move(fruit, 0, (Move){.place.x = places[i]});
    rated_move_explain(&rated,
                       P_("solves the puzzle in %d drop", "solves the puzzle in %d drops", length),
                       length);
    return rated;
}

static RatedMove rate_in_puzzle(const Fruit *fruit, Move move, const atomic_bool *stop)
{
    int places[SOLUTION_DROPS_MAX + 1] = {move.place.x};
    FruitSolution rest = {};
    Fruit after = *fruit;
    fruit_drop_and_settle(&after, move.place.x);
    if (after.result == RESULT_WON || fruit_solve(&after, stop, &rest)) {
        memcpy(places + 1, rest.places, sizeof rest.places);
        return rate_solution(fruit, places, 1 + rest.length);
    }
    RatedMove rated = {move, 0, RESULT_LOST, .line = {fruit_write_move(fruit, 0, move)},
                       .line_length = 1};
    rated_move_explain(&rated, _("leaves no way to the goal"));
    return rated;
}

/* False unless it is a puzzle that can still be solved. */
static bool analyse_puzzle(const Fruit *fruit, const AnalysisRequest *request, Analysis *analysis)
{
    const AnalysisQuery *query = &request->query;
    FruitSolution solution;
    if (!fruit_solve(fruit, request->stop, &solution))
        return false;
    if (query->has_given) {
        analysis->given = rate_in_puzzle(fruit, query->given, request->stop);
        analysis_add(analysis, query, &analysis->given);
    }
    const RatedMove best = rate_solution(fruit, solution.places, solution.length);
    if (!query->has_given || !moves_are_equal(best.move, query->given))
        analysis_add(analysis, query, &best);
    analysis->final = true;
    return true;
}

/* Like the bot, it judges the pile as it will come to rest. */
static void analyse(const void *sight, const AnalysisRequest *request, Analysis *analysis)
{
    const AnalysisQuery *query = &request->query;
    if (analyse_puzzle(box_of(sight, query->seat), request, analysis))
        return;
    const Fruit fruit = fruit_foreseen(sight, query->seat);
    DropList *list = ((FruitMemory *)request->memory)->lists;
    const FruitSearch search = {STEPS[request->effort], list, fruit_may_overflow(&fruit),
                                request->stop};
    Drop lone;
    fruit_generate_drops(&search, 0, &fruit.pile, fruit.held);
    drops_score(list, fruit.next);
    if (query->has_given) {
        drops_try(list, query->given.place.x, &lone);
        analysis->given = rate(&fruit, &search, &lone);
        analysis_add(analysis, query, &analysis->given);
    }
    /* A deeper look may change the order, so it is given to a few more than are wanted. */
    const int tried = request->effort > 0
                          ? min(query->wanted + request->effort, RATED_MOVES_MAX + 1)
                          : query->wanted;
    const Drop *drop = nullptr;
    for (int i = 0; i < tried && !atomic_load(request->stop) && (drop = drops_take_best(list));
         i++) {
        if (query->has_given && drop->x == query->given.place.x)
            continue;
        const RatedMove rated = rate(&fruit, &search, drop);
        analysis_add(analysis, query, &rated);
    }
    if (analysis->count == 0) {
        drops_try(list, fruit_last_resort(list), &lone);
        const RatedMove rated = rate(&fruit, &search, &lone);
        analysis_add(analysis, query, &rated);
    }
}

const Analyst FRUIT_ANALYST = {
    /* xgettext:no-c-format */
    .unit = N_("% of room in prospect"),
    .decimals = 2,
    .efforts = COUNT_OF(STEPS),
    .review_from = 1,
    .review_to = 2,
    .least_losses = {[VERDICT_INACCURACY] = 60, [VERDICT_MISTAKE] = 120, [VERDICT_BLUNDER] = 250},
    .analyse = analyse,
};
