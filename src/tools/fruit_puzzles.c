/*
 * Makes the puzzles of fruit: `fruit_puzzles FOLDER`.
 *
 * A candidate is a ladder of kinds that would merge up to one fruit. Some of its small kinds are
 * kept back to be dropped, and the rest are let fall into the box among others that are in the way.
 */
#include "puzzles/puzzle_set.h"

#include "../games/fruit/notation.h"
#include "../games/fruit/solve.h"

#include <stdlib.h>
#include <string.h>

enum {
    CANDIDATES_MAX = 4000,
    AIM_ERROR = 7, /* half a column of the smallest box on the screen */
    RANDOM_LINES = 24,
    ITEMS_MAX = 24,
    LADDER_SPREAD = 70, /* how far from the last a kind of the ladder is let fall */
    PILE_HEIGHT_MAX = FIXED(400),
};

typedef struct {
    int repeats;
    GoalKind goal;
    int drops;
    int top; /* the number of the kind that the ladder ends in */
    int merges;
    int others, stones;
    int luck_max; /* of RANDOM_LINES, how many may solve it */
} FruitRecipe;

/* clang-format off */
static const PuzzleText LESSONS[] = {
    {"Drop the grape on its twin. Two of a kind become the next on the ladder.",
     {GOAL_MAKE, 4}, "3@98,29", "3", ""},
    {"A new fruit that touches its own twin merges again. That is a chain.",
     {GOAL_CHAIN, 2}, "5@403,45/4@324,35", "4", ""},
    {"A merge breaks the stones that lie beside it.",
     {GOAL_BREAK, 0}, "S@26,26/4@87,35/S@148,26", "4", ""},
    {"Fruit rolls. Drop it on the slope, and it finds the gap.",
     {GOAL_MAKE, 4}, "8@300,78/3@419,29", "3", ""},
    {"Look at the next fruit. Leave the first where the second can join it.",
     {GOAL_MAKE, 6}, "5@45,45/7@260,65", "4 4", ""},
    {"Plan every drop before the first. A small merge can set off a large one.",
     {GOAL_MAKE, 6}, "8@224,78/4@413,35", "3 3 5", ""},
};

static const FruitRecipe RECIPES[] = {
    /* repeats, goal, drops, top, merges, others, stones, luck */
    {2, GOAL_MAKE,  1,  6, 2, 3, 0, 6},
    {2, GOAL_CHAIN, 1,  7, 3, 2, 0, 6},
    {2, GOAL_BREAK, 1,  6, 2, 3, 2, 6},
    {3, GOAL_MAKE,  1,  8, 3, 4, 0, 5},
    {2, GOAL_CHAIN, 1,  8, 4, 3, 0, 5},
    {2, GOAL_BREAK, 1,  7, 3, 3, 3, 5},
    {3, GOAL_MAKE,  2,  7, 3, 3, 0, 3},
    {3, GOAL_CHAIN, 2,  7, 3, 3, 0, 2},
    {3, GOAL_BREAK, 2,  7, 3, 3, 3, 2},
    {2, GOAL_MAKE,  1, 10, 5, 3, 0, 4},
    {3, GOAL_MAKE,  2,  8, 4, 4, 1, 1},
    {2, GOAL_CHAIN, 2,  8, 4, 3, 0, 1},
    {2, GOAL_BREAK, 2,  8, 4, 3, 4, 1},
    {2, GOAL_CHAIN, 1,  9, 5, 2, 0, 4},
    {3, GOAL_BREAK, 2,  7, 3, 4, 4, 1},
    {2, GOAL_MAKE,  2,  8, 4, 4, 2, 1},
    {2, GOAL_MAKE,  2,  9, 4, 3, 0, 1},
};
/* clang-format on */

/* The box as the player first sees it. False if the pile does not lie as it was written. */
static bool open_puzzle(const PuzzleText *puzzle, Fruit *fruit)
{
    const Setup setup = {
        .goal = puzzle->goal, .position = puzzle->position, .pieces = puzzle->pieces};
    *fruit = (Fruit){};
    if (!fruit_start(fruit, &setup, &(Fault){""}))
        return false;
    const Pile written = fruit->pile;
    fruit_settle(fruit);
    return piles_are_alike(&written, &fruit->pile, FIXED(AIM_ERROR));
}

/* Whether the rest of the solution holds with each drop true, or off to either side. */
static bool is_forgiving(const Fruit *fruit, const int *places, int length)
{
    if (fruit_is_over(fruit) || length == 0)
        return fruit->result == RESULT_WON;
    for (int error = -AIM_ERROR; error <= AIM_ERROR; error += AIM_ERROR) {
        Fruit after = *fruit;
        fruit_drop_and_settle(&after, places[0] + error);
        if (!is_forgiving(&after, places + 1, length - 1))
            return false;
    }
    return true;
}

/* With no `random`, every drop is in the middle. */
static bool is_solved_blindly(Fruit fruit, Random *random)
{
    while (!fruit_is_over(&fruit))
        fruit_drop_and_settle(&fruit, random ? random_below(random, BOX_WIDTH + 1) : BOX_WIDTH / 2);
    return fruit.result == RESULT_WON;
}

static bool is_solved_by_luck(const Fruit *fruit, int luck_max)
{
    Random random = {1};
    int solved = 0;
    for (int line = 0; line < RANDOM_LINES && solved <= luck_max; line++)
        solved += is_solved_blindly(*fruit, &random);
    return solved > luck_max;
}

/* Writes the solution, if it needs every fruit and some thought, but little aim. */
static bool prove(PuzzleText *puzzle, int luck_max)
{
    Text script = TEXT_IN(puzzle->solution);
    FruitSolution solution;
    Fruit fruit;
    if (!open_puzzle(puzzle, &fruit) || is_solved_blindly(fruit, nullptr) ||
        !fruit_solve(&fruit, nullptr, &solution) ||
        (!puzzle->lesson && solution.length <= fruit_count_to_come(&fruit)) ||
        !is_forgiving(&fruit, solution.places, solution.length) ||
        is_solved_by_luck(&fruit, luck_max))
        return false;
    for (int i = 0; i < solution.length; i++)
        text_add_item(&script, " ", label_of("at %d drop", solution.places[i]).text);
    return true;
}

/* False if it merges, or comes to rest too high. */
static bool let_fall(Pile *pile, int kind, int x)
{
    Merges merges = {};
    Body body = body_in_hand(pile->set, kind, x);
    body.centre.y -= pile_clearance(pile, &body);
    pile_add(pile, body);
    while (!pile->asleep && merges.count == 0)
        pile_step(pile, &FRUIT_PHYSICS.step, &merges);
    return merges.count == 0 && pile->bodies[pile->count - 1].centre.y < PILE_HEIGHT_MAX;
}

/* The ladder, from the largest kind down, with the smallest twice. Returns its length. */
static int list_ladder(const FruitRecipe *recipe, int kinds[ITEMS_MAX])
{
    for (int i = 0; i < recipe->merges; i++)
        kinds[i] = recipe->top - 2 - i;
    kinds[recipe->merges] = kinds[recipe->merges - 1];
    return recipe->merges + 1;
}

/* Takes the drops off the ladder. The last is of its smallest kind, which sets it off. */
static bool choose_drops(const FruitRecipe *recipe, int *kinds, int length, PuzzleText *puzzle,
                         Random *random)
{
    Text pieces = TEXT_IN(puzzle->pieces);
    for (int drop = recipe->drops - 1; drop >= 0; drop--) {
        int *kind = &kinds[drop == 0 ? length - 1 : random_below(random, length - 1)];
        if (*kind == NO_KIND || *kind >= KINDS_DEALT)
            return false;
        text_add_item(&pieces, " ", kind_label(*kind).text);
        *kind = NO_KIND;
    }
    return true;
}

static int place_near(int x, Random *random)
{
    return clamp(x + random_below(random, 2 * LADDER_SPREAD + 1) - LADDER_SPREAD, 0, BOX_WIDTH);
}

/* Each kind that falls is the ladder's next, a stone or another fruit, by what is left of each. */
static bool build_pile(const FruitRecipe *recipe, const int *kinds, int length, Pile *pile,
                       Random *random)
{
    int others = recipe->others;
    int stones = recipe->stones;
    int x = random_below(random, BOX_WIDTH + 1);
    bool built = true;
    while (built && length + others + stones > 0) {
        const int choice = random_below(random, length + 2 * others + stones);
        if (choice < length) {
            x = place_near(x, random);
            built = *kinds == NO_KIND || let_fall(pile, *kinds, x);
            kinds++;
            length--;
        } else if (choice < length + stones) {
            built = let_fall(pile, KIND_STONE, place_near(x, random));
            stones--;
        } else {
            const int kind = random_below(random, recipe->top - 1);
            built = let_fall(pile, kind, random_below(random, BOX_WIDTH + 1));
            others--;
        }
    }
    return built;
}

static bool make_candidate(const FruitRecipe *recipe, PuzzleText *puzzle, Random *random)
{
    const int counts[] = {
        [GOAL_MAKE] = recipe->top, [GOAL_CHAIN] = recipe->merges, [GOAL_BREAK] = 0};
    Pile pile = {&FRUIT_SETS[SET_ROUND], .asleep = true};
    int kinds[ITEMS_MAX] = {};
    const int length = list_ladder(recipe, kinds);
    *puzzle = (PuzzleText){.goal = {recipe->goal, counts[recipe->goal]}};
    if (!choose_drops(recipe, kinds, length, puzzle, random) ||
        !build_pile(recipe, kinds, length, &pile, random))
        return false;
    pile_write(&pile, &TEXT_IN(puzzle->position));
    return true;
}

static bool add_puzzle(PuzzleSet *set, const FruitRecipe *recipe, Fault *fault)
{
    PuzzleText *puzzle = &set->puzzles[set->count];
    Random random = random_stream((uint32_t)set->count, STREAM_PIECES);
    for (int candidates = 1; candidates <= CANDIDATES_MAX; candidates++) {
        if (make_candidate(recipe, puzzle, &random) && prove(puzzle, recipe->luck_max)) {
            (void)fprintf(stderr, "puzzle %d: candidate %d\n", ++set->count, candidates);
            return true;
        }
    }
    return fault_set(fault, "none of %d candidates would do", CANDIDATES_MAX);
}

static bool add_lesson(PuzzleSet *set, const PuzzleText *lesson, Fault *fault)
{
    set->puzzles[set->count] = *lesson;
    if (!prove(&set->puzzles[set->count], RANDOM_LINES))
        return fault_set(fault, "it has no forgiving solution, or the middle solves it");
    set->count++;
    return true;
}

static bool fill_set(PuzzleSet *set, Fault *fault)
{
    bool made = true;
    for (int i = 0; made && i < COUNT_OF(LESSONS); i++)
        made = add_lesson(set, &LESSONS[i], fault);
    for (int i = 0; made && i < COUNT_OF(RECIPES); i++)
        for (int repeat = 0; made && repeat < RECIPES[i].repeats; repeat++)
            made = add_puzzle(set, &RECIPES[i], fault);
    return made || fault_prefix(fault, "puzzle %d", set->count + 1);
}

int main(int count, char **words)
{
    static PuzzleSet set = {.tool = "fruit_puzzles"};
    Fault fault = {"usage: fruit_puzzles FOLDER"};
    set.game = game_named("fruit", &fault);
    if (count == 2 && fill_set(&set, &fault) && puzzle_set_write(&set, words[1], &fault))
        return EXIT_SUCCESS;
    (void)fprintf(stderr, "%s\n", fault.message);
    return EXIT_FAILURE;
}
