/* Analysis and review, through the Game table and through their commands. */
#include "support/support.h"

#include "games/blobs/potential.h"
#include "games/blobs/rules.h"

#include "ochige/analyser.h"
#include "ochige/graph.h"
#include "ochige/review.h"

#define STAIRS "BRG.../BBRG../RRGG.."
#define OPEN_THREE "h8 a1 i8 a3 j8"
/* White ignores black's open three with its third move. */
#define IGNORED_THREE "h8 h9 i8 i9 j8 a1 k8 l8 g8"

enum { PATIENCE_SECONDS = 120, OPENING_MOVES = 6 };

static Analysis first_answer(const Sim *sim, AnalysisQuery query)
{
    static const atomic_bool GOES_ON;
    const Game *game = sim->game;
    void *sight = memory_copy(sim->state, game->state_size);
    const AnalysisRequest request = {query, 0, memory_zeroed(game->bot.memory_size), &GOES_ON};
    Analysis analysis;
    if (game->bot.conceal)
        game->bot.conceal(sight, query.seat);
    analysis_run(game, sight, &request, &analysis);
    free(request.memory);
    free(sight);
    return analysis;
}

static Move move_named(const Sim *sim, int seat, const char *word)
{
    Move move;
    Fault fault;
    if (!sim->game->moves.read(sim->state, seat, word, &move, &fault))
        fail_msg("%s: %s", sim->game->name, fault.message);
    return move;
}

/* The rating of one move, or with null of the best. */
static RatedMove rating_of(History match, const char *word)
{
    history_settle(&match);
    AnalysisQuery query = {analysis_seat(&match.sim), .wanted = 1, .has_given = word != nullptr};
    if (word)
        query.given = move_named(&match.sim, query.seat, word);
    const Analysis analysis = first_answer(&match.sim, query);
    history_free(&match);
    return word ? analysis.given : analysis.moves[0];
}

static void assert_sound(const Sim *sim, const Analysis *analysis)
{
    assert_in_range(analysis->count, 1, RATED_MOVES_MAX);
    for (int i = 0; i < analysis->count; i++) {
        const RatedMove *rated = &analysis->moves[i];
        assert_true(rated->reason[0] && (i == 0 || rated->value <= rated[-1].value));
        move_named(sim, analysis->seat, rated->line[0].text);
        assert_string_equal(sim->game->moves.write(sim->state, analysis->seat, rated->move).text,
                            rated->line[0].text);
        for (int other = 0; other < i; other++)
            assert_string_not_equal(rated->line[0].text, analysis->moves[other].line[0].text);
    }
    assert_true(analysis->given.value <= analysis->moves[0].value && analysis->given.reason[0]);
}

/* Plays at random, and so comes to full wells and lost boards. */
static void check_random_game(const char *name, const char *settings, int moves_max)
{
    History match = match_of(name, 9, settings, nullptr, nullptr);
    const Sim *sim = &match.sim;
    Random random = {9};
    history_settle(&match);
    for (int played = 0; played < moves_max && !sim->status.over; played++) {
        Move moves[MOVES_MAX];
        const int seat = analysis_seat(sim);
        const int count = sim->game->moves.list(sim->state, seat, moves);
        const Move move = moves[random_below(&random, count)];
        const Analysis analysis =
            first_answer(sim, (AnalysisQuery){seat, RATED_MOVES_MAX, true, .given = move});
        assert_sound(sim, &analysis);
        history_play_move(&match, seat, move, &(Fault){""});
    }
    history_free(&match);
}

TEST(every_game_lists_legal_moves_best_first_and_rates_any_other)
{
    for (int i = 0; i < game_count(); i++)
        check_random_game(game_at(i)->name, "practice=on", OPENING_MOVES);
    check_random_game("pills", "level=20 rules=party", 30);
    check_random_game("tens", "p2=human", 40);
    check_random_game("blobs", "p2=human", OPENING_MOVES);
    check_random_game("gomoku", "p2=human size=5 swap2=on rules=renju", 30);
}

TEST(what_a_player_cannot_see_changes_nothing)
{
    static const char *const DEALS[][3] = {{"pills", "RB YY BB BB", "RB YY RR RY"},
                                           {"blobs", "RG BY RR GG GG", "RG BY RR BY RB"},
                                           {"tens", "12 34 57 99 99", "12 34 57 11 23"},
                                           {"fruit", "1 2 5 5", "1 2 1 2"}};
    for (int i = 0; i < COUNT_OF(DEALS); i++) {
        const RatedMove one =
            rating_of(match_of(DEALS[i][0], 3, "", nullptr, DEALS[i][1]), nullptr);
        const RatedMove other =
            rating_of(match_of(DEALS[i][0], 3, "", nullptr, DEALS[i][2]), nullptr);
        assert_int_equal(one.value, other.value);
        assert_string_equal(one.line[0].text, other.line[0].text);
        assert_string_equal(one.reason, other.reason);
    }
}

static const char *reason_for(const char *game, const char *position, const char *pieces,
                              const char *word)
{
    const char *settings = strcmp(game, "gomoku") == 0 ? "p2=human" : "practice=on";
    return formatted("%s", rating_of(match_of(game, 1, settings, position, pieces), word).reason);
}

TEST(reasons_tell_what_a_move_does)
{
    assert_string_equal(reason_for("gomoku", OPEN_THREE " a5", nullptr, nullptr), "wins in 2");
    assert_string_equal(reason_for("gomoku", OPEN_THREE, nullptr, "o15"), "loses in 2");
    assert_holds(reason_for("gomoku", "h8 h9 i8 i9 j8", nullptr, "k8"), "blocks an open three");
    assert_string_equal(reason_for("pills", "RR.....B", "RR", "3R"), "frees 2 viruses");
    assert_string_equal(reason_for("pills", "YY.....B", "RR BB", "1R"),
                        "covers a virus with another colour");
    assert_string_equal(reason_for("blobs", STAIRS, "BY YY YY", "1U"),
                        "fires a 3-chain for 1,000 points");
    assert_string_equal(reason_for("blobs", STAIRS, "YP YP PY", "6U"),
                        "keeps a 3-chain; fire it with blue in column 1");
    assert_string_equal(reason_for("fruit", "1@100,17", "1 5", "100"),
                        "merges into the strawberry");
}

TEST(a_puzzle_is_analysed_by_solving_it)
{
    const char *json = run_output("", ARGS("analyse", "blobs", "--puzzle", "30", "--json"));
    assert_string_equal(json_field(json, "note"), "solves it in 2 moves");
}

TEST(the_chain_in_a_stack_is_numbered_by_its_steps)
{
    Grid grid = {};
    assert_true(grid_read(&BLOBS_RULES, STAIRS, &grid, &(Fault){""}));
    const BlobsPotential potential = blobs_potential(&grid);
    const uint8_t steps[][FIELD_WIDTH] = {{2, 2, 3, 3}, {1, 1, 2, 3}, {1, 2, 3}, {1}};
    assert_int_equal(potential.steps, 3);
    assert_true(potential.colour == BLOB_BLUE && potential.column == 0 && potential.blobs == 1);
    assert_memory_equal(potential.step_of, steps, sizeof steps);
}

TEST(an_analyser_deepens_on_its_thread_and_then_has_nothing_to_watch)
{
    History match = match_of("tens", 2, "practice=on", nullptr, nullptr);
    Analyser analyser = analyser_open(match.sim.game, true);
    Watches watches = {};
    history_settle(&match);
    for (analyser_follow(&analyser, &match.sim, 0, nullptr); worker_is_busy(analyser.worker);
         analyser_follow(&analyser, &match.sim, 0, nullptr)) {
        watches_clear(&watches);
        analyser_watch(&analyser, &watches);
        assert_true(watches_wait(&watches, clock_now() + PATIENCE_SECONDS * SECOND));
    }
    const Analysis *answer = analyser_answer(&analyser);
    assert_true(answer->final && answer->effort == match.sim.game->analyst->efforts - 1);
    watches_clear(&watches);
    analyser_watch(&analyser, &watches);
    assert_int_equal(watches.count, 0);
    analyser_forget(&analyser);
    assert_null(analyser_answer(&analyser));
    watches_free(&watches);
    analyser_close(&analyser);
    history_free(&match);
}

static const char *recorded(const char *script, const char *game, const char *option)
{
    const char *path = scratch_path(formatted("%s.replay", game));
    run_script(script, ARGS(game, option, "--seed", "1", "--record", path));
    return path;
}

TEST(a_review_names_the_move_that_lost)
{
    const char *json =
        run_output("", ARGS("review", recorded(IGNORED_THREE, "gomoku", "--p2=human"), "--json"));
    const char *sixth = strstr(json, "{\"number\":6,");
    assert_string_equal(json_field(sixth, "seat"), "2");
    assert_string_equal(json_field(sixth, "move"), "a1");
    assert_string_equal(json_field(sixth, "verdict"), "blunder");
    assert_holds(json_field(sixth, "note"), "loses in 2");
    assert_holds("g8 k8", json_field(sixth, "best"));
    assert_string_equal(json_field(strstr(json, "{\"number\":9,"), "verdict"), "best");
}

TEST(a_review_leaves_out_what_was_undone_and_notes_chains)
{
    History match = match_of("blobs", 1, "practice=on", STAIRS, "BY YY YY");
    Review review;
    history_settle(&match);
    assert_true(history_play_move(&match, 0, move_named(&match.sim, 0, "6U"), &(Fault){""}));
    assert_null(history_enter(&match, (Entry){.kind = ENTRY_UNDO}));
    assert_true(history_play_move(&match, 0, move_named(&match.sim, 0, "1U"), &(Fault){""}));
    for (review_open(&review, &match, false); !review.done; review_poll(&review))
        assert_in_range(review_percent(&review), 0, 99);
    assert_int_equal(review.count, 1);
    assert_string_equal(review.moves[0].played.word.text, "1U");
    assert_int_equal(review.landmark_count, 1);
    assert_true(review.landmarks[0].kind == LANDMARK_CHAIN && review.landmarks[0].size == 3);
    review_close(&review);
    history_free(&match);
}

TEST(firing_a_whole_chain_is_at_worst_too_early)
{
    History match = match_of("blobs", 1, "practice=on", STAIRS, "BY YY YY");
    history_settle(&match);
    const Move fire = move_named(&match.sim, 0, "1U");
    const Analysis analysis = first_answer(&match.sim, (AnalysisQuery){0, 1, true, .given = fire});
    assert_true(analysis_loss(&analysis) > match.sim.game->analyst->least_losses[VERDICT_MISTAKE]);
    assert_int_equal(analysis_verdict(match.sim.game, &analysis), VERDICT_INACCURACY);
    history_free(&match);
}

TEST(analyse_takes_a_record_at_any_move_and_refuses_what_has_none)
{
    const char *path = recorded(IGNORED_THREE, "gomoku", "--p2=human");
    assert_holds(run_output("", ARGS("analyse", path, "--moves", "8")),
                 "1. g8       100.0  wins in 1");
    assert_refused(run("", ARGS("analyse", path)), 1, "the game is over");
    assert_refused(run("", ARGS("analyse", path, "--moves", "10")), 1, "has 9 moves");
    assert_refused(run("", ARGS("analyse", path, "--seed", "1")), 2, "its own seed");
    assert_refused(run("", ARGS("analyse")), 2, "a game or a file");
    assert_refused(run("", ARGS("review", scratch_path("none"))), 1, "none");
}

#define SCREEN(script, ...) run_output((script), ARGS(__VA_ARGS__, "--ascii", "--script", "-"))

TEST(a_hint_gives_its_reason_and_analysis_is_only_where_hints_are_offered)
{
    assert_holds(SCREEN("hint", "pills", "--position", "RR......", "--pieces", "RR"),
                 ": clears the bottle");
    assert_holds(SCREEN("analysis", "tens", "--practice"), "points in prospect");
    assert_holds(SCREEN("key i", "tens"), "analysis is for practice");
}

TEST(a_graph_fills_its_area_and_maps_columns_back)
{
    const Point points[] = {{10, -5}, {20, 5}};
    const Curve curve = {points, COUNT_OF(points), PEN(COLOUR_NONE)};
    const Graph graph = graph_around((Rect){1, 1, 4, 2}, &curve, 1);
    Canvas canvas = {};
    canvas_resize(&canvas, (Size){6, 4});
    graph_draw(&canvas, &graph, &curve, 1);
    assert_int_equal(canvas_get(&canvas, 1, 2).glyph, L'⡠');
    assert_int_equal(canvas_get(&canvas, 4, 1).glyph, L'⠊');
    assert_int_equal(canvas_get(&canvas, 1, 1).glyph, L' ');
    assert_int_equal(graph_x_at(&graph, 4), 20);
    assert_int_equal(graph_cell(&graph, (Point){99, -99}).y, 2);
    canvas_free(&canvas);
}

static int steps_analysed;

static void count_step(const void *, const AnalysisRequest *request, Analysis *analysis)
{
    steps_analysed++;
    analysis_add(analysis, &request->query, &(RatedMove){.value = request->effort});
}

TEST(without_a_thread_only_an_analysis_that_is_looked_at_is_worked_out)
{
    const Analyst analyst = {.efforts = 3, .analyse = count_step};
    History match = match_of("tens", 2, "practice=on", nullptr, nullptr);
    Game game = *match.sim.game;
    game.analyst = &analyst;
    Analyser analyser = analyser_open(&game, false);
    for (int move = 0; move < 3; move++) {
        match_play(&match, 0, "drop");
        history_settle(&match);
        analyser_follow(&analyser, &match.sim, 0, nullptr);
        assert_false(worker_is_busy(analyser.worker));
    }
    assert_int_equal(steps_analysed, 0);
    assert_int_equal(analyser_answer(&analyser)->moves[0].value, 2);
    assert_true(analyser_answer(&analyser)->final);
    assert_int_equal(steps_analysed, 3);
    analyser_close(&analyser);
    history_free(&match);
}

/* On an empty floor, nothing can land above the second row. */
TEST(a_well_shows_advised_moves_only_where_they_would_land)
{
    const char *screen = SCREEN("analysis", "blobs", "--practice", "--seed", "5");
    const char *floor = strstr(screen, "-1-2-3-4-5-6");
    assert_non_null(floor);
    const char *last = floor;
    while (last[-1] != '\n')
        last--;
    int rows_with_marks = 0;
    for (const char *line = screen; line < last; line = strchr(line, '\n') + 1)
        if (strchr(line, '\n') - line > floor - last)
            rows_with_marks += strcspn(line + (floor - last), "12345") < 2 * FIELD_WIDTH;
    assert_in_range(rows_with_marks, 1, 2);
}

TEST(before_there_is_a_chain_a_reason_tells_of_groups)
{
    static const char *const CASES[][2] = {
        {"2U", "joins 3 red in column 2, under green"},
        {"2D", "joins 3 red in column 2, over green"},
        {"4D", "joins 2 green in column 4, under red"},
        {"2R", "joins 3 red in column 2, with green in 3"},
        {"3R", "joins 2 green in column 4, with red in 3"},
    };
    History match = match_of("blobs", 1, "practice=on", "R...../R...G.", "RG BY BY");
    history_settle(&match);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Move move = move_named(&match.sim, 0, CASES[i][0]);
        const AnalysisQuery query = {0, 1, true, .given = move};
        const Analysis analysis = first_answer(&match.sim, query);
        assert_string_equal(analysis.given.reason, CASES[i][1]);
    }
    history_free(&match);
}

TEST(pills_shows_seconds_and_gives_programs_a_value_that_rises_with_merit)
{
    const char *text = run_output("", ARGS("analyse", "pills", "--seed", "1"));
    const char *json = run_output("", ARGS("analyse", "pills", "--seed", "1", "--json"));
    const double value = strtod(json_field(json, "value"), nullptr);
    const double shown = strtod(strchr(strstr(text, "\n1. ") + strlen("\n1. "), ' '), nullptr);
    assert_holds(text, "Values: seconds to clear");
    assert_true(value < 0);
    assert_float_equal(shown, -value, 0.06);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_lists_legal_moves_best_first_and_rates_any_other),
        cmocka_unit_test(what_a_player_cannot_see_changes_nothing),
        cmocka_unit_test(reasons_tell_what_a_move_does),
        cmocka_unit_test(a_puzzle_is_analysed_by_solving_it),
        cmocka_unit_test(the_chain_in_a_stack_is_numbered_by_its_steps),
        cmocka_unit_test(an_analyser_deepens_on_its_thread_and_then_has_nothing_to_watch),
        cmocka_unit_test(a_review_names_the_move_that_lost),
        cmocka_unit_test(a_review_leaves_out_what_was_undone_and_notes_chains),
        cmocka_unit_test(firing_a_whole_chain_is_at_worst_too_early),
        cmocka_unit_test(analyse_takes_a_record_at_any_move_and_refuses_what_has_none),
        cmocka_unit_test(a_hint_gives_its_reason_and_analysis_is_only_where_hints_are_offered),
        cmocka_unit_test(a_graph_fills_its_area_and_maps_columns_back),
        cmocka_unit_test(without_a_thread_only_an_analysis_that_is_looked_at_is_worked_out),
        cmocka_unit_test(a_well_shows_advised_moves_only_where_they_would_land),
        cmocka_unit_test(before_there_is_a_chain_a_reason_tells_of_groups),
        cmocka_unit_test(pills_shows_seconds_and_gives_programs_a_value_that_rises_with_merit),
    };
    return RUN_TESTS(tests);
}
