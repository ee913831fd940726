/*
 * Makes the puzzles of a well game, the same ones every time.
 *
 *   well_puzzles GAME FOLDER    writes puzzles.c and puzzles.h there, for `make format` to tidy
 *
 * Each is drafted to a recipe, and kept only if trying every line of play shows that it needs all
 * its pieces and has few solutions.
 */
#include "wells/book.h"
#include "wells/draft.h"

#include "../games/well/bot.h"
#include "ochige/setup.h"

#include <stdlib.h>
#include <string.h>

enum { SEED = 10, DRAFTS_MAX = 2000 };

/* By the number of pieces. Of the lines of play, these are about 1 in 10, 150, 1,500 and 15,000. */
static const int SOLUTIONS_MAX[] = {[1] = 2, [2] = 4, [3] = 10, [4] = 30};

static Text text_over(char *bytes)
{
    bytes[0] = '\0';
    return (Text){bytes, 0, TEXT_BYTES};
}

/* As the game itself starts it, with the first piece in hand. */
static bool open_page(const Game *game, const Page *page, Wells *wells, Fault *fault)
{
    Setup setup = setup_initial(game, 0);
    setup.practice = true;
    setup.goal = page->goal;
    setup.position = page->position;
    setup.pieces = page->pieces;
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
        wells_act(wells, 0, action, NULL);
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
static int solve_page(Page *page, Wells *wells, int most)
{
    Solver solver = {.enough = most + 1, .moves_left = INT32_MAX};
    Text script = text_over(page->solution);
    if (solves_itself(wells->wells[0]) || !solver_run(&solver, &wells->wells[0]) ||
        solver.first.length < wells->wells[0].dealer.given_count)
        return 0;
    for (int i = 0; i < solver.first.length; i++)
        write_move(wells, &solver.first.moves[i], &script);
    return wells->wells[0].result == RESULT_WON ? solver.count : 0;
}

static void keep_page(Book *book, int solutions, int drafts)
{
    const Page *page = &book->pages[book->count++];
    printf("%s %d: %d solutions, draft %d: %s, %s\n", book->game->name, book->count, solutions,
           drafts, page->position, page->pieces);
    (void)fflush(stdout);
}

/* A lesson may have any number of solutions. */
static bool add_lesson(Book *book, const Puzzle *lesson, Fault *fault)
{
    Wells wells;
    Page *page = &book->pages[book->count];
    *page = (Page){lesson->lesson, .goal = lesson->goal};
    (void)snprintf(page->position, TEXT_BYTES, "%s", lesson->position);
    (void)snprintf(page->pieces, TEXT_BYTES, "%s", lesson->pieces);
    if (!open_page(book->game, page, &wells, fault))
        return false;
    const int solutions = solve_page(page, &wells, PLACES_MAX);
    if (solutions == 0)
        return fault_set(fault, "the lesson has no solution, or too easy a one");
    keep_page(book, solutions, 0);
    return true;
}

static void copy_draft(Page *page, const WellRules *rules, const Draft *draft)
{
    Text position = text_over(page->position);
    Text pieces = text_over(page->pieces);
    grid_write(rules, &draft->grid, &position);
    for (int i = 0; i < draft->line.length; i++)
        text_add_item(&pieces, " ", pair_label(rules, draft->line.moves[i].pair).text);
}

/* An empty well with pieces enough for any draft. It would meet some goals, so that comes last. */
static bool open_model(const Game *game, Goal goal, Wells *wells, Fault *fault)
{
    if (!open_page(game, &(Page){0}, wells, fault))
        return false;
    Well *well = &wells->wells[0];
    well->goal = goal;
    while (well->dealer.given_count < SOLUTION_MOVES_MAX)
        well->dealer.given[well->dealer.given_count++] = well->piece.pair;
    return true;
}

static bool add_puzzle(Book *book, const Recipe *recipe, Fault *fault)
{
    Random random = random_branch(random_stream(SEED, STREAM_PIECES), book->count);
    Wells model;
    Wells wells;
    Page *page = &book->pages[book->count];
    *page = (Page){recipe->lesson,
                   .goal = {recipe->goal, recipe->goal == GOAL_CHAIN ? recipe->chain : 0}};
    if (!open_model(book->game, page->goal, &model, fault))
        return false;
    for (int drafts = 1; drafts <= DRAFTS_MAX; drafts++) {
        Draft draft;
        if (!draft_make(&draft, recipe, &model.wells[0], &random))
            continue;
        copy_draft(page, model.wells[0].rules, &draft);
        if (!open_page(book->game, page, &wells, fault))
            return false;
        const int solutions = solve_page(page, &wells, SOLUTIONS_MAX[recipe->pieces]);
        if (solutions > 0 && solutions <= SOLUTIONS_MAX[recipe->pieces]) {
            keep_page(book, solutions, drafts);
            return true;
        }
    }
    return fault_set(fault, "no draft in %d had few enough solutions", DRAFTS_MAX);
}

static bool fill_book(Book *book, const Course *course, Fault *fault)
{
    bool made = true;
    for (int i = 0; made && i < course->lesson_count; i++)
        made = add_lesson(book, &course->lessons[i], fault);
    for (int i = 0; made && i < course->recipe_count; i++)
        for (int repeat = 0; made && repeat < course->recipes[i].repeats; repeat++)
            made = add_puzzle(book, &course->recipes[i], fault);
    return made || fault_prefix(fault, "puzzle %d", book->count + 1);
}

static bool make_book(const char *game, const char *folder, Fault *fault)
{
    static Book book;
    const Course *course = course_of(game);
    if (!course)
        return fault_set(fault, "'%.40s' is not pills, blobs or tens", game);
    book.game = game_named(game, fault);
    return book.game && fill_book(&book, course, fault) && book_write(&book, folder, fault);
}

int main(int count, char **words)
{
    Fault fault = {"usage: well_puzzles GAME FOLDER"};
    if (count == 3 && make_book(words[1], words[2], &fault))
        return EXIT_SUCCESS;
    (void)fprintf(stderr, "%s\n", fault.message);
    return EXIT_FAILURE;
}
