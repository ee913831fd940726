/*
 * Random keys, clicks and resizes through every screen, game and mode of live play. It is the
 * sanitizers that judge. SOAK_GAMES sets the length, which is short by default.
 */
#include "support/console.h"

#include "app/app.h"

#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

enum { USUAL_GAMES = 30, STEPS_A_GAME = 400, GAMES_A_HOME = 50, SLACK_BYTES = 1024 * 1024 };

static void press_at_random(App *app, Random *random)
{
    static const char *const PLAYING[] = {"h",     "l", "j", "k", "x",    "z",     "Space",
                                          "Enter", "a", "d", "H", "Left", "Right", "Down"};
    static const char *const RARE[] = {"p", "u", "U", "Tab", "?",   ",",     ".", "r",
                                       "s", "v", "t", "g",   "n",   "b",     "w", "7",
                                       "<", ">", "m", "q",   "End", "Escape"};
    if (random_below(random, 12) > 0)
        app_press(app, PLAYING[random_below(random, COUNT_OF(PLAYING))]);
    else
        app_press(app, RARE[random_below(random, COUNT_OF(RARE))]);
}

static void resize_at_random(App *app, Random *random)
{
    const int width = 1 + random_below(random, 220);
    const int height = 1 + random_below(random, 70);
    canvas_resize(&app->canvas, random_below(random, 2) ? (Size){width, height} : USUAL_SIZE);
    app->canvas.style.theme = (Theme)random_below(random, THEME_MONO + 1);
    app->canvas.style.ascii = random_below(random, 4) == 0;
}

static void click_at_random(App *app, Random *random)
{
    Input click = {INPUT_POINTER, .click = true};
    click.cell.x = random_below(random, app->canvas.width);
    click.cell.y = random_below(random, app->canvas.height);
    app_input(app, &click);
}

/* One turn of the loop. */
static void step(App *app, Random *random)
{
    const int roll = random_below(random, 40);
    if (app->loading.open)
        loading_work(app, NEVER);
    app_advance(app, random_below(random, 30));
    if (app->screen->runs_session)
        session_poll(&app->play.session);
    memset(app->committed, 0, sizeof app->committed);
    if (roll == 0)
        resize_at_random(app, random);
    else if (roll < 4 && app_fits(app))
        click_at_random(app, random);
    else if (app_fits(app))
        press_at_random(app, random);
    app->finished = false;
    if (roll % 4 == 0)
        app_draw(app);
    assert_true(app_until_change(app) >= 1);
    keeping_autosave(app, false);
}

static void start_random_game(App *app, Random *random)
{
    const Game *game = game_at(random_below(random, game_count()));
    app->game = game;
    app->setup = setup_initial(game, 0);
    for (int i = 0; i < game->option_count; i++)
        if (random_below(random, 2))
            app->setup.options[i] =
                option_step(&game->options[i], app->setup.options[i], random_below(random, 30));
    app->setup.practice = random_below(random, 4) == 0;
    if (game->seats > 1 && random_below(random, 2))
        app->setup.players[1] = random_below(random, 3);
    if (game->puzzle_count > 0 && random_below(random, 6) == 0)
        app_play_puzzle(app, 1 + random_below(random, game->puzzle_count));
    else
        app_play(app, false);
}

/* Returns whether it met a game that could be played. */
static bool soak_one_game(uint32_t seed, int wake_fd)
{
    const Arguments arguments = {.sound_command = "cat"};
    App *app = memory_zeroed(sizeof *app);
    Random random = {seed};
    Fault fault;
    *app = (App){&arguments, .on_terminal = true, .wake_fd = wake_fd, .seed_choice = SEED_FIXED,
                 .fixed_seed = seed};
    assert_true(keeping_begin(app, &fault));
    canvas_resize(&app->canvas, USUAL_SIZE);
    menu_show(app);
    start_random_game(app, &random);
    const bool played = app->play.open;
    for (int i = 0; i < STEPS_A_GAME; i++)
        step(app, &random);
    app_free(app);
    assert_string_equal(app->warning.message, "");
    assert_false(app->failed);
    free(app);
    return played;
}

TEST(random_play_harms_nothing_and_leaves_nothing_behind)
{
    const char *wanted = getenv("SOAK_GAMES");
    const int games = wanted ? (int)strtol(wanted, NULL, 10) : USUAL_GAMES;
    const int wake_fd = open("/dev/null", O_WRONLY);
    size_t first_heap = 0;
    int played = 0;
    for (uint32_t seed = 0; played < games; seed++) {
        if (seed % GAMES_A_HOME == 0)
            fresh_home();
        played += soak_one_game(seed, wake_fd);
        const struct mallinfo2 heap = mallinfo2();
        first_heap = seed == 0 ? heap.uordblks + heap.hblkhd : first_heap;
        assert_true(heap.uordblks + heap.hblkhd <= first_heap + SLACK_BYTES);
    }
    const Outcome replays = run_shell("for f in $HOME/.local/s*/ochige/*.replay "
                                      "$HOME/.local/share/ochige/replays/*; do "
                                      "[ ! -e $f ] || ochige replay $f --json || exit; done");
    assert_string_equal(replays.err, "");
    assert_holds(replays.out, "digest");
    close(wake_fd);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_harms_nothing_and_leaves_nothing_behind),
    };
    return RUN_TESTS(tests);
}
