/* Every screen, in every language, at the least sizes: nothing clipped, and no English left. */
#include "support/inspector.h"
#include "support/stages.h"

#include "ui/screens/game.h"
#include "ui/screens/puzzles.h"
#include "ui/screens/record_games.h"
#include "ui/screens/studies.h"
#include "ui/screens/table.h"
#include "ui/screens/viewer.h"
#include "ui/screens/welcome.h"

#include "ochige/analyser.h"
#include "ochige/journey.h"
#include "ochige/line.h"

enum { DROPS_MAX = 400, TICKS_A_DROP = 40, REVIEWED_MOVES = 2 };

/* It has no game if the game has no such mode. */
static Setup setup_of(const Game *game, const char *settings)
{
    Setup setup = setup_initial(game, UINT32_MAX);
    if (!setup_parse_list(game, &setup, settings, &(Fault){""}))
        setup.game = nullptr;
    return setup;
}

static void look_with_and_without_notice(Inspector *ann)
{
    inspector_look(ann);
    ann->ui.notice_ticks = 0;
    inspector_look(ann);
}

static void look_after_keys(Inspector *ann, const char *const *keys)
{
    for (; *keys; keys++) {
        inspector_press(ann, *keys);
        inspector_turn(ann, 2 * TICKS_PER_SECOND);
        inspector_look(ann);
    }
}

/* Drops pieces where they come, or stones in a staircase, which soon ends any game. */
static void play_to_the_end(Inspector *ann)
{
    for (int drop = 0; drop < DROPS_MAX && game_screen_is_on_top(&ann->ui); drop++) {
        const Game *game = session_history(game_screen_session(&ann->ui))->sim.game;
        if (game->takes_turns)
            inspector_press(ann, drop % 8 < 4 ? "Right" : "Down");
        inspector_press(ann, "Space");
        ui_advance(&ann->ui, TICKS_A_DROP);
        if (drop % 8 == 1)
            inspector_look(ann);
    }
    inspector_turn(ann, 3 * TICKS_PER_SECOND);
}

/* A narrow window puts the result in its last row, until the panel is asked for. */
static void look_at_result(Inspector *ann)
{
    look_with_and_without_notice(ann);
    canvas_resize(&ann->ui.canvas, (Size){40, 23});
    ui_draw(&ann->ui);
    if (inspector_item(ann, "Show the result") >= 0)
        inspector_choose(ann, "Show the result");
    inspector_look(ann);
}

static void look_at_game(Inspector *ann, const Setup *setup, bool to_the_end)
{
    if (!setup->game || !game_screen_start(&ann->ui, setup, &(Fault){""}))
        return;
    look_with_and_without_notice(ann);
    inspector_press(ann, "?");
    inspector_look(ann);
    inspector_press(ann, "Escape");
    game_screen_unpause(&ann->ui);
    if (!to_the_end)
        return;
    play_to_the_end(ann);
    look_at_result(ann);
}

static void look_at_modes(Inspector *ann, const Game *game)
{
    static const char *const MODES[] = {
        "", "p2=human rounds=1", "p2=bot:1 rounds=1", "practice=on", "time=5", "rush=on"};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        const Setup setup = setup_of(game, MODES[i]);
        look_at_game(ann, &setup, true);
    }
    for (int i = 0; i < game->option_count; i++) {
        const Option *option = &game->options[i];
        Setup setup = setup_initial(game, 1);
        do {
            setup.options[i] = option_step(option, setup.options[i], -1);
            look_at_game(ann, &setup, false);
        } while (option->kind == OPTION_CHOICE && setup.options[i] != option->initial);
    }
}

/* The first legal move leads down one branch of an opening, and the last down another. */
static void look_at_opening(Inspector *ann, const char *opening, bool takes_last)
{
    enum { STEPS = 20 };
    const char *settings = formatted("p2=human rules=renju clock=5+3 opening=%s", opening);
    History history = match_of("gomoku", 1, settings, nullptr, nullptr);
    for (int step = 0; step < STEPS && !history.sim.status.over; step++) {
        Move moves[MOVES_MAX];
        History shown = history_copy(&history);
        const int seat = analysis_seat(&history.sim);
        const int count = history.sim.game->moves.list(history.sim.state, seat, moves);
        game_screen_play_on(&ann->ui, &shown);
        look_with_and_without_notice(ann);
        assert_true(
            history_play_move(&history, seat, moves[takes_last ? count - 1 : 0], &(Fault){""}));
    }
    history_free(&history);
}

static void look_at_openings(Inspector *ann)
{
    const Game *gomoku = game_called("gomoku");
    const Option *option = setup_option(gomoku, setup_option_named(gomoku, "opening"));
    for (const char *const *opening = option->choices; *opening; opening++) {
        look_at_opening(ann, *opening, false);
        look_at_opening(ann, *opening, true);
    }
}

static void look_at_solution(Inspector *ann, const Game *game, int number)
{
    puzzle_play(&ann->ui, game, number);
    inspector_press(ann, "p");
    inspector_choose(ann, "Show solution");
    for (const ScreenKind *kind = ann->ui.top->kind; ann->ui.top->kind == kind;) {
        inspector_look(ann);
        inspector_turn(ann, TICKS_PER_SECOND / 3);
    }
    look_at_result(ann);
}

static void look_at_puzzles(Inspector *ann, const Game *game)
{
    for (int number = 1; number <= game->puzzle_count; number++) {
        if (!game->puzzles[number - 1].lesson)
            continue;
        puzzle_play(&ann->ui, game, number);
        inspector_look(ann);
    }
    if (game->puzzle_count == 0)
        return;
    puzzle_play(&ann->ui, game, 1);
    look_after_keys(ann, ARGS("Tab", "i"));
    look_at_solution(ann, game, game->puzzle_count);
}

static void end_by_forfeit(Inspector *ann, const Game *game, int level, int loser)
{
    const Entry forfeit = {
        .kind = ENTRY_FORFEIT, .seat = loser, .action = {.argument = FORFEIT_TIME}};
    History history =
        match_of(game->name, UINT32_MAX, formatted("p2=bot:%d", level), nullptr, nullptr);
    assert_null(history_enter(&history, forfeit));
    game_screen_play_on(&ann->ui, &history);
    inspector_turn(ann, 3 * TICKS_PER_SECOND);
}

/* Each rival's name and greeting, and the last words for a win and for a loss. */
static void look_at_rivals(Inspector *ann, const Game *game)
{
    for (int level = BOT_WEAKEST; level <= BOT_STRONGEST; level++) {
        for (int loser = 0; loser < SEATS_MAX; loser++) {
            end_by_forfeit(ann, game, level, loser);
            look_at_result(ann);
        }
    }
}

static void look_at_review(Inspector *ann, const Game *game)
{
    const Setup setup = setup_of(game, game->takes_turns ? "p2=bot:1" : "");
    History history = played_by_bot(&setup, BOT_WEAKEST, REVIEWED_MOVES);
    ui_go_home(&ann->ui, nullptr);
    viewer_open(&ann->ui, &history);
    viewer_begin_review(&ann->ui);
    for (int move = 0; move <= REVIEWED_MOVES; move++) {
        inspector_turn(ann, 0);
        inspector_look(ann);
        inspector_press(ann, ",");
    }
}

/* Help, a move, the menu, what is shared, whether to delete it, and the editor's brushes. */
static void look_at_study(Inspector *ann, const Game *game)
{
    const Setup setup = setup_initial(game, 1);
    ui_go_home(&ann->ui, nullptr);
    assert_true(studies_open_setup(&ann->ui, &setup, &(Fault){""}));
    look_after_keys(ann, ARGS("?", "Escape", "Space", "m", "Escape", "y", "Escape", "d", "Escape",
                              "e", "Tab", "Tab", "Tab", "Tab", "Tab", "p"));
}

static void look_at_map(Inspector *ann)
{
    ui_go_home(&ann->ui, nullptr);
    ann->ui.open_series(&ann->ui, SERIES_JOURNEY);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        inspector_look(ann);
        inspector_press(ann, "Right");
    }
}

/* Only an open stage gives its advice on the map. */
static void look_at_map_when_all_is_won()
{
    Inspector ann;
    Text lines = TEXT_OF_SIZE(LINE_BYTES_MAX);
    for (const Stage *stage = STAGES; stage < STAGES + STAGE_COUNT; stage++)
        text_add(&lines, "2027-01-01T00:00:00Z %s stage=%s won 3 1 ann %s.replay\n", stage->game,
                 stage->name, stage->name);
    shell_output(
        formatted("cat %s >>$HOME/.local/share/ochige/scores", scratch_file("won", lines.bytes)));
    inspector_open(&ann, "ann");
    assert_int_equal(journey_progress(&ann.profile.scores).won, STAGE_COUNT);
    look_at_map(&ann);
    inspector_close(&ann);
}

static void look_at_journey(Inspector *ann)
{
    look_at_map(ann);
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const Setup setup = stage_setup(&STAGES[stage]);
        look_at_game(ann, &setup, stage == 0);
    }
}

static bool open_record(Ui *ui, const char *name, Fault *fault)
{
    return viewer_open_file(ui, name, fault);
}

static bool take_no_name(void *, const PlayerName *, Fault *fault)
{
    return fault_set(fault, "this arcade takes no more names");
}

static void at_menu(Inspector *)
{
}

static void at_welcome(Inspector *ann)
{
    static const Guest GUEST = {.has_key = true};
    ann->ui.guest = &GUEST;
    welcome_open(&ann->ui, take_no_name, nullptr);
}

static void at_file_of_games(Inspector *ann)
{
    const char *path = scratch_file("two.sgf", "(;GM[4]RU[0];B[hh];W[ii])(;GM[4]RU[0];B[gg])");
    assert_true(record_games_open(&ann->ui, path, open_record, &(Fault){""}));
}

static void at_result(Inspector *ann)
{
    end_by_forfeit(ann, game_at(0), BOT_WEAKEST, 1);
}

/* ---- Friends ---- */

enum { ANN, BOB, CYD, FRIENDS };

/* Turns everyone's loop until this friend's screen is another. */
static void await_change(Inspector *friends, int who, const ScreenKind *before)
{
    const Instant end = clock_now() + 30 * SECOND;
    while (friends[who].ui.top->kind == before) {
        assert_true(clock_now() < end);
        for (int i = 0; i < FRIENDS; i++)
            inspector_turn(&friends[i], 0);
    }
}

static void look_at_all(Inspector *friends)
{
    enum { TURNS = 6 };
    for (int turn = 0; turn < TURNS * FRIENDS; turn++)
        inspector_turn(&friends[turn % FRIENDS], 1);
    for (int i = 0; i < FRIENDS; i++)
        look_with_and_without_notice(&friends[i]);
}

static void choose_friend(Inspector *friends, int who, const char *name)
{
    const Instant end = clock_now() + 30 * SECOND;
    inspector_choose(&friends[who], "Friends");
    while (inspector_item(&friends[who], name) < 0) {
        assert_true(clock_now() < end);
        look_at_all(friends);
    }
    inspector_choose(&friends[who], name);
    inspector_look(&friends[who]);
}

static void look_at_match(const char *game)
{
    Inspector *friends = memory_zeroed(FRIENDS * sizeof *friends);
    inspector_open(&friends[ANN], "ann");
    inspector_open(&friends[BOB], "bob");
    inspector_open(&friends[CYD], "cyd");
    friends[ANN].profile.settings.values[SETTING_WATCHABLE] = true;
    table_open_from_menu(&friends[ANN].ui, setup_initial(game_called(game), 1));
    look_at_all(friends);
    const ScreenKind *table = friends[ANN].ui.top->kind;
    choose_friend(friends, BOB, "ann");
    if (friends[BOB].ui.top->kind != table) {
        look_after_keys(&friends[BOB], ARGS("Down"));
        inspector_choose(&friends[BOB], "Sit down");
    }
    await_change(friends, BOB, table);
    choose_friend(friends, CYD, "ann");
    look_at_all(friends);
    const char *const keys[] = {"p", "r", "r"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        inspector_press(&friends[BOB], keys[i]);
        look_at_all(friends);
    }
    for (int i = 0; i < FRIENDS; i++)
        inspector_close(&friends[i]);
    free(friends);
}

/* ---- The whole tour ---- */

static void look_at_games()
{
    Inspector ann;
    inspector_open(&ann, "ann");
    for (int i = 0; i < game_count(); i++) {
        look_at_modes(&ann, game_at(i));
        look_at_puzzles(&ann, game_at(i));
        look_at_rivals(&ann, game_at(i));
        look_at_review(&ann, game_at(i));
        look_at_study(&ann, game_at(i));
    }
    look_at_openings(&ann);
    look_at_journey(&ann);
    inspector_close(&ann);
}

static int kinds_of_screen_in_source()
{
    return (int)strtol(shell_output("grep -rh 'ScreenKind [A-Z_]* = ' src | wc -l"), nullptr, 10);
}

TEST(every_screen_fits_in_every_language)
{
    for (int language = LANGUAGE_ENGLISH; LANGUAGE_CODES[language]; language++) {
        fresh_home();
        inspection_begin(language);
        look_at_games();
        inspector_crawl(at_menu);
        inspector_crawl(at_result);
        inspector_crawl(at_welcome);
        inspector_crawl(at_file_of_games);
        look_at_map_when_all_is_won();
        look_at_match("pills");
        look_at_match("gomoku");
        assert_int_equal(inspection_flaws(), 0);
        if (inspection_kinds_of_screen() != kinds_of_screen_in_source())
            fail_msg("only %d kinds of screen were reached; add the way to the new one here",
                     inspection_kinds_of_screen());
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fits_in_every_language),
    };
    return RUN_TESTS(tests);
}
