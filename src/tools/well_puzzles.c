/*
 * Makes the puzzles of a well game, the same ones every time.
 *
 *   well_puzzles GAME FOLDER    writes puzzles.c and puzzles.h there, for `make format` to tidy
 *
 * Each is annealed to a recipe, and kept only if trying every line of play shows that it needs all
 * its pieces and has few solutions.
 */
#include "puzzles/puzzle_set.h"
#include "wells/anneal.h"

#include "../games/well/bot.h"
#include "ochige/setup.h"

#include <stdlib.h>
#include <string.h>

enum { SEED = 10, CANDIDATES_MAX = 2000 };

/* By the number of pieces. Of the lines of play, these are about 1 in 10, 150, 1,500 and 15,000. */
static const int SOLUTIONS_MAX[] = {[1] = 2, [2] = 4, [3] = 10, [4] = 30};

static Text text_over(char *bytes)
{
    bytes[0] = '\0';
    return (Text){bytes, 0, TEXT_BYTES};
}

/* As the game itself starts it, with the first piece in hand. */
static bool start_puzzle(const Game *game, const PuzzleText *puzzle, Wells *wells, Fault *fault)
{
    Setup setup = setup_initial(game, 0);
    setup.practice = true;
    setup.goal = puzzle->goal;
    setup.position = puzzle->position;
    setup.pieces = puzzle->pieces;
    memset(wells, 0, sizeof *wells);
    if (!game->rules.start(wells, &setup, fault))
        return false;
    well_skip(&wells->wells[0]);
    return true;
}

static void add_steps(Text *script, int verb, int times)
{
    const char *name = WELL_VERBS[verb].name;
    text_add_item(script, " ", times > 1 ? label_of("%s*%d", name, times).text : name);
}

/* Nothing falls by itself in a puzzle, so the steps that a bot would take work at any pace. */
static void write_move(Wells *wells, const Piece *move, Text *script)
{
    Well *well = &wells->wells[0];
    const Plan plan = well_plan(move, well_pace(BOT_STRONGEST));
    Action action;
    int verb = WELL_DROP;
    int times = 0;
    while (well->phase == PHASE_CONTROL && wells_steer(wells, 0, &plan, &action)) {
        if (times > 0 && action.verb != verb) {
            add_steps(script, verb, times);
            times = 0;
        }
        verb = action.verb;
        times++;
        wells_act(wells, 0, action, nullptr);
    }
    add_steps(script, verb, times);
    well_skip(well);
}

static bool solves_itself(Well well)
{
    while (well.result == RESULT_NONE)
        well_play(&well, &well.piece);
    return well.result == RESULT_WON;
}

/* Writes down a solution and returns how many there are; 0 if it takes fewer pieces, or no skill.
 */
static int solve_puzzle(PuzzleText *puzzle, Wells *wells, int most)
{
    PuzzleSolver solver = {.solutions_wanted = most + 1, .nodes_left = INT32_MAX};
    Text script = text_over(puzzle->solution);
    if (solves_itself(wells->wells[0]) || !solver_run(&solver, &wells->wells[0]) ||
        solver.first.length < wells->wells[0].dealer.given_count)
        return 0;
    for (int i = 0; i < solver.first.length; i++)
        write_move(wells, &solver.first.moves[i], &script);
    return wells->wells[0].result == RESULT_WON ? solver.count : 0;
}

static void keep_puzzle(PuzzleSet *set, int solutions, int candidates)
{
    const PuzzleText *puzzle = &set->puzzles[set->count++];
    printf("%s %d: %d solutions, candidate %d: %s, %s\n", set->game->name, set->count, solutions,
           candidates, puzzle->position, puzzle->pieces);
    (void)fflush(stdout);
}

/* A lesson may have any number of solutions. */
static bool add_lesson(PuzzleSet *set, const Puzzle *lesson, Fault *fault)
{
    Wells wells;
    PuzzleText *puzzle = &set->puzzles[set->count];
    *puzzle = (PuzzleText){lesson->lesson, .goal = lesson->goal};
    (void)snprintf(puzzle->position, TEXT_BYTES, "%s", lesson->position);
    (void)snprintf(puzzle->pieces, TEXT_BYTES, "%s", lesson->pieces);
    if (!start_puzzle(set->game, puzzle, &wells, fault))
        return false;
    const int solutions = solve_puzzle(puzzle, &wells, PLACES_MAX);
    if (solutions == 0)
        return fault_set(fault, "the lesson has no solution, or too easy a one");
    keep_puzzle(set, solutions, 0);
    return true;
}

static void copy_candidate(PuzzleText *puzzle, const WellRules *rules,
                           const PuzzleCandidate *candidate)
{
    Text position = text_over(puzzle->position);
    Text pieces = text_over(puzzle->pieces);
    grid_write(rules, &candidate->grid, &position);
    for (int i = 0; i < candidate->line.length; i++)
        text_add_item(&pieces, " ", pair_label(rules, candidate->line.moves[i].pair).text);
}

/* An empty well with pieces enough for any candidate. It would meet some goals, so that comes last.
 */
static bool open_model(const Game *game, Goal goal, Wells *wells, Fault *fault)
{
    if (!start_puzzle(game, &(PuzzleText){}, wells, fault))
        return false;
    Well *well = &wells->wells[0];
    well->goal = goal;
    while (well->dealer.given_count < SOLUTION_MOVES_MAX)
        well->dealer.given[well->dealer.given_count++] = well->piece.pair;
    return true;
}

static bool add_puzzle(PuzzleSet *set, const Recipe *recipe, Fault *fault)
{
    Random random = random_branch(random_stream(SEED, STREAM_PIECES), set->count);
    Wells model;
    Wells wells;
    PuzzleText *puzzle = &set->puzzles[set->count];
    *puzzle = (PuzzleText){recipe->lesson,
                           .goal = {recipe->goal, recipe->goal == GOAL_CHAIN ? recipe->chain : 0}};
    if (!open_model(set->game, puzzle->goal, &model, fault))
        return false;
    for (int candidates = 1; candidates <= CANDIDATES_MAX; candidates++) {
        PuzzleCandidate candidate;
        if (!anneal(&candidate, recipe, &model.wells[0], &random))
            continue;
        copy_candidate(puzzle, model.wells[0].rules, &candidate);
        if (!start_puzzle(set->game, puzzle, &wells, fault))
            return false;
        const int solutions = solve_puzzle(puzzle, &wells, SOLUTIONS_MAX[recipe->pieces]);
        if (solutions > 0 && solutions <= SOLUTIONS_MAX[recipe->pieces]) {
            keep_puzzle(set, solutions, candidates);
            return true;
        }
    }
    return fault_set(fault, "no candidate in %d had few enough solutions", CANDIDATES_MAX);
}

static bool fill_set(PuzzleSet *set, const RecipeList *list, Fault *fault)
{
    bool made = true;
    for (int i = 0; made && i < list->lesson_count; i++)
        made = add_lesson(set, &list->lessons[i], fault);
    for (int i = 0; made && i < list->recipe_count; i++)
        for (int repeat = 0; made && repeat < list->recipes[i].repeats; repeat++)
            made = add_puzzle(set, &list->recipes[i], fault);
    return made || fault_prefix(fault, "puzzle %d", set->count + 1);
}

static bool make_set(const char *game, const char *folder, Fault *fault)
{
    static PuzzleSet set;
    const RecipeList *list = recipes_of(game);
    if (!list)
        return fault_set(fault, "'%.40s' is not pills, blobs or tens", game);
    set.tool = "well_puzzles";
    set.game = game_named(game, fault);
    return set.game && fill_set(&set, list, fault) && puzzle_set_write(&set, folder, fault);
}

int main(int count, char **words)
{
    Fault fault = {"usage: well_puzzles GAME FOLDER"};
    if (count == 3 && make_set(words[1], words[2], &fault))
        return EXIT_SUCCESS;
    (void)fprintf(stderr, "%s\n", fault.message);
    return EXIT_FAILURE;
}
