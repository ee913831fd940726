/* What every game in the table promises, in each of its modes. */
#include "support/support.h"

#include "ochige/line.h"

enum { SEEDS = 3, STEPS = 2500 };

typedef void Check(const Game *game, const char *settings, uint32_t seed);

/* The usual game, practice, two players, and each choice of each option. */
static void for_each_mode(Check *check)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        for (uint32_t seed = 1; seed <= SEEDS; seed++)
            check(game, "", seed);
        check(game, "practice=on", 4);
        if (game->seats > 1)
            check(game, "p2=human", 5);
        for (const Option *option = game->options; option < game->options + game->option_count;
             option++) {
            for (int value = option_step(option, option->initial, 1);
                 option->kind != OPTION_NUMBER && value != option->initial;
                 value = option_step(option, value, 1))
                check(game,
                      formatted("%s%s=%s", option->overrides ? "p2=human " : "", option->name,
                                option_label(option, value).text),
                      6);
        }
    }
}

static void take_any_turn(History *match, Random *random)
{
    const Sim *sim = &match->sim;
    const int seat = sim->status.seats[1].can_act;
    Move moves[MOVES_MAX];
    const int count = sim->game->moves.list(sim->state, seat, moves);
    assert_true(history_play_move(match, seat, moves[random_below(random, count)], &(Fault){""}));
}

/* Random actions alone would seldom find the one point that an opening allows. */
static void play_on(History *match, Random *random, int steps)
{
    enum { STEPS_PER_TURN = 20 };
    for (int step = 1; step <= steps && !match->sim.status.over; step++) {
        if (match->sim.game->takes_turns && step % STEPS_PER_TURN == 0)
            take_any_turn(match, random);
        else
            match_step_randomly(match, random);
    }
}

static History random_match(const Game *game, const char *settings, uint32_t seed, int steps)
{
    Random random = {seed};
    History match = match_of(game->name, seed, settings, nullptr, nullptr);
    play_on(&match, &random, steps);
    return match;
}

static Digest digest_after(const Game *game, const char *settings, uint32_t seed, uint32_t actions)
{
    Random random = {actions};
    History match = match_of(game->name, seed, settings, nullptr, nullptr);
    play_on(&match, &random, STEPS);
    assert_true(sim_moves(&match.sim) > 0);
    Digest digest = 0;
    digest_add_string(&digest, match_position(&match, 0));
    history_free(&match);
    return digest;
}

/* The seed and the actions are changed one at a time. A game that deals nothing has no chance. */
static void check_seeds(const Game *game, const char *settings, uint32_t seed)
{
    const Digest digest = digest_after(game, settings, seed, seed);
    assert_true(digest == digest_after(game, settings, seed, seed));
    assert_true(digest != digest_after(game, settings, seed, seed + 100));
    assert_int_equal(digest == digest_after(game, settings, seed + 100, seed),
                     game == game_called("gomoku"));
}

TEST(the_same_seed_gives_the_same_game)
{
    for_each_mode(check_seeds);
}

static void check_resuming(const Game *game, const char *settings, uint32_t seed)
{
    Random random = {seed};
    History match = match_of(game->name, seed, settings, nullptr, nullptr);
    for (int part = 0; part < 4; part++) {
        History resumed = match_replayed(&match);
        Random same = random;
        play_on(&match, &random, STEPS / 4 + part);
        play_on(&resumed, &same, STEPS / 4 + part);
        assert_true(sim_checksum(&match.sim) == sim_checksum(&resumed.sim));
        assert_int_equal(match.log.count, resumed.log.count);
        history_free(&resumed);
    }
    history_free(&match);
}

TEST(a_replay_resumed_at_any_tick_equals_not_stopping)
{
    for_each_mode(check_resuming);
}

static void assert_drawn_within(const Canvas *canvas, Rect area)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const Cell cell = canvas_get(canvas, x, y);
            assert_true(rect_holds(area, (Point){x, y}) || cell.glyph == L' ');
            assert_true(!canvas->style.ascii || (cell.glyph >= L' ' && cell.glyph <= L'~'));
        }
    }
}

static void check_drawing(const Game *game, const char *settings, uint32_t seed)
{
    static const Size SIZES[] = {{40, 22}, {80, 22}, {120, 39}, {200, 59}};
    Random random = {seed};
    Effects effects = {};
    Canvas canvas = {};
    History match = match_of(game->name, seed, settings, nullptr, nullptr);
    const Size least = game->view.least_size(&match.sim.setup);
    assert_true(least.height <= 22 && least.width <= (strstr(settings, "p2") ? 80 : 40));
    for (int frame = 0; frame < 40; frame++) {
        for (int step = 0; step < STEPS / 40; step++, effects.clock++) {
            match_step_randomly(&match, &random);
            effects_absorb(&effects, &match.events);
        }
        const Size size = SIZES[frame % COUNT_OF(SIZES)];
        const Rect area = {2, 2, max(size.width, least.width), size.height};
        const Scene scene = {area,     game->name,     &match.sim.setup,
                             &effects, .shadow = true, .glow = true};
        const Digest before = match_digest(&match);
        canvas.style = (Style){(Theme)(frame % (THEME_MONO + 1)), .ascii = frame % 3 == 0};
        canvas_resize(&canvas, (Size){area.width + 4, area.height + 4});
        game->view.draw(match.sim.state, &scene, &canvas);
        assert_drawn_within(&canvas, area);
        assert_true(before == match_digest(&match));
    }
    canvas_free(&canvas);
    history_free(&match);
}

TEST(drawing_changes_nothing_and_keeps_to_its_area)
{
    for_each_mode(check_drawing);
}

TEST(pictures_and_words_fit_their_places)
{
    Canvas canvas = {};
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        canvas_resize(&canvas, (Size){60, 20});
        game->view.picture(&canvas, (Point){5, 5});
        assert_drawn_within(&canvas, (Rect){5, 5, PICTURE_WIDTH, PICTURE_HEIGHT});
        game->view.example(&canvas, (Point){5, 5});
        assert_drawn_within(&canvas, (Rect){5, 5, EXAMPLE_WIDTH, EXAMPLE_HEIGHT});
        assert_true(text_width(game->tagline) <= 70 && text_width(game->lesson) <= 250);
    }
    canvas_free(&canvas);
}

static void check_position(const Game *game, const char *settings, uint32_t seed)
{
    History match = random_match(game, settings, seed, STEPS / 5);
    while (!match.sim.status.seats[0].calm && history_tick(&match))
        continue;
    const char *position = match_position(&match, 0);
    History copy = match_of(game->name, seed, settings, position, nullptr);
    assert_string_equal(match_position(&copy, 0), position);
    history_free(&copy);
    history_free(&match);
}

TEST(a_position_survives_the_trip_through_text)
{
    for_each_mode(check_position);
}

static void check_status(const Game *game, const char *settings, uint32_t seed)
{
    Random random = {seed};
    History match = match_of(game->name, seed, settings, nullptr, nullptr);
    for (int step = 0; step < STEPS && !match.sim.status.over; step++) {
        const SeatStatus before = match.sim.status.seats[0];
        match_step_randomly(&match, &random);
        const SeatStatus now = match.sim.status.seats[0];
        assert_true(now.score >= before.score && now.decisions >= before.decisions);
        assert_true(now.moves_judged <= now.moves);
        assert_int_equal(match.sim.status.over, now.result != RESULT_NONE);
        assert_true(sim_until_change(&match.sim) >= 1);
        if (!match.sim.status.over && sim_until_change(&match.sim) == NEVER)
            assert_true(now.can_act || match.sim.status.seats[1].can_act);
    }
    history_free(&match);
}

TEST(random_actions_keep_the_status_sound)
{
    for_each_mode(check_status);
}

TEST(undo_and_redo_restore_exactly)
{
    for (int i = 0; i < game_count(); i++) {
        const char *settings = game_at(i)->takes_turns ? "p2=human" : "practice=on";
        History fresh = match_of(game_at(i)->name, 9, settings, nullptr, nullptr);
        History match = random_match(game_at(i), settings, 9, STEPS);
        match_await(&fresh, 0);
        assert_null(history_enter(&match, (Entry){.kind = ENTRY_UNDO}));
        assert_null(history_enter(&match, (Entry){.kind = ENTRY_REDO}));
        const Digest last = match_digest(&match);
        while (!history_enter(&match, (Entry){.kind = ENTRY_UNDO}))
            continue;
        assert_true(match_digest(&match) == match_digest(&fresh));
        while (!history_enter(&match, (Entry){.kind = ENTRY_REDO}))
            continue;
        History replayed = match_replayed(&match);
        assert_true(match_digest(&match) == last && match_digest(&replayed) == last);
        history_free(&replayed);
        history_free(&match);
        history_free(&fresh);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_seed_gives_the_same_game),
        cmocka_unit_test(a_replay_resumed_at_any_tick_equals_not_stopping),
        cmocka_unit_test(drawing_changes_nothing_and_keeps_to_its_area),
        cmocka_unit_test(pictures_and_words_fit_their_places),
        cmocka_unit_test(a_position_survives_the_trip_through_text),
        cmocka_unit_test(random_actions_keep_the_status_sound),
        cmocka_unit_test(undo_and_redo_restore_exactly),
    };
    return RUN_TESTS(tests);
}
