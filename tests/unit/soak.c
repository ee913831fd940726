/*
 * Random keys, clicks and resizes through every screen, game and mode of live play, in the
 * program's own loop, while a friend and a watcher do the same in one lobby. The sanitizers judge.
 * SOAK_GAMES sets the length, which is short by default, and SOAK_SEED where it starts.
 */
#include "support/console.h"

#include "app/loop.h"
#include "app/run.h"
#include "ochige/daily.h"
#include "ochige/journey.h"
#include "ui/screens/daily.h"
#include "ui/screens/drill.h"
#include "ui/screens/friends.h"
#include "ui/screens/game.h"
#include "ui/screens/journey.h"
#include "ui/screens/menu.h"
#include "ui/screens/puzzles.h"
#include "ui/screens/replays.h"
#include "ui/screens/rush.h"
#include "ui/screens/saves.h"
#include "ui/screens/scores.h"
#include "ui/screens/stats.h"
#include "ui/screens/studies.h"
#include "ui/screens/table.h"
#include "ui/together.h"

#include <malloc.h>

enum {
    USUAL_GAMES = 20,
    REFUSALS_MAX = 20,
    STEPS_A_GAME = 400,
    GAMES_A_HOME = 50,
    SLACK_BYTES = 1024 * 1024
};

typedef struct {
    Profile profile;
    Together together;
    Ui ui;
} Person;

enum { PLAYER, FRIEND, WATCHER, PEOPLE };

/* A terminal at which time passes only as the loop waits, and one input comes in each turn. */
static struct {
    Random random;
    Person *people;
    bool has_table;
    Instant now;
    Size size;
    Style style;
    int steps_left;
    bool has_input;
} fake;

static int roll(int bound)
{
    return random_below(&fake.random, bound);
}

static Input random_key(const Ui *ui)
{
    static const char *const PLAYING[] = {"h",     "l", "j", "k", "x",    "z",     "Space",
                                          "Enter", "a", "d", "H", "Left", "Right", "Down"};
    static const char *const RARE[] = {
        "p", "u", "U", "Tab", "?", ",", ".", "r",  "s",    "v",   "t",      "g",
        "n", "b", "w", "7",   "<", ">", "m", "M",  "q",    "y",   "e",      "i",
        "c", ":", "o", "S",   "[", "]", "+", "Up", "Home", "End", "Escape", "Backspace"};
    const bool is_rare = roll(ui->top->in_game ? 12 : 2) == 0;
    const char *key = is_rare ? RARE[roll(COUNT_OF(RARE))] : PLAYING[roll(COUNT_OF(PLAYING))];
    /* Leaving the menu would end the run before its time. */
    if (ui->top == ui->home && strcmp(key, "q") == 0)
        key = "Enter";
    return (Input){INPUT_KEY, label_of("%s", key),
                   roll(4) ? STROKE_TAP : (Stroke)roll(STROKE_RELEASE + 1), .code = key[0]};
}

static Input random_paste()
{
    static const wchar_t GLYPHS[] = L"h8i9 3U/RGB.\\]\n\033落";
    return (Input){INPUT_PASTED, .glyph = GLYPHS[roll(COUNT_OF(GLYPHS) - 1)]};
}

static Input random_resize()
{
    const int width = 1 + roll(220);
    const int height = 1 + roll(70);
    fake.size = roll(2) ? (Size){width, height} : USUAL_SIZE;
    fake.style.theme = (Theme)roll(THEME_MONO + 1);
    fake.style.ascii = roll(4) == 0;
    return (Input){.kind = INPUT_RESIZED};
}

/* The last row, where reminders stand for keys, gets more than its share. */
static Input random_pointer(const Canvas *canvas)
{
    Input pointer = {INPUT_POINTER, .click = roll(4) > 0};
    pointer.cell.x = roll(canvas->width);
    pointer.cell.y = roll(6) ? roll(canvas->height) : canvas->height - 1;
    pointer.wheel = pointer.click ? 0 : roll(3) - 1;
    return pointer;
}

static Input random_input(const Ui *ui)
{
    const int kind = roll(40);
    if (kind == 0)
        return ui->top->takes_text ? random_paste() : (Input){.kind = INPUT_AWAY};
    return kind < 5 ? random_pointer(&ui->canvas) : random_key(ui);
}

static bool next_input(Input *input)
{
    if (!fake.has_input)
        return false;
    fake.has_input = false;
    if (fake.steps_left-- == 0)
        *input = (Input){.kind = INPUT_HANG_UP};
    else
        *input = roll(40) ? random_input(&fake.people[PLAYER].ui) : random_resize();
    return true;
}

/* As `ochige join` does, list the lobby first, or a saved match is resumed in place of a table. */
static bool has_listed(const Ui *ui)
{
    int count = 0;
    lobby_peers(ui->together->lobby, &count);
    return count > 0;
}

/* One turn of the loop for someone at another terminal, who seeks the player out from the menu. */
static void take_turn(Ui *ui, bool (*seek)(Ui *, const char *, Fault *), int ticks)
{
    ui_advance(ui, ticks);
    together_poll(ui);
    ui_poll(ui);
    if (ui->top != ui->home) {
        const Input input = random_input(ui);
        if (roll(ui->top->in_game ? 1 : 8) == 0)
            ui_input(ui, &input);
    } else if (roll(4) == 0 && !(has_listed(ui) && seek(ui, "ann", &(Fault){""}))) {
        lobby_ask_who(ui->together->lobby);
    }
    ui_settle(ui);
    ui_draw(ui);
    ui_persist(ui);
    together_flush(ui);
}

static void wait_a_while(Instant deadline, const Watches *)
{
    const int ticks = roll(30);
    assert_true(deadline >= fake.now);
    fake.now += ticks * SECOND / TICKS_PER_SECOND;
    fake.has_input = true;
    if (fake.has_table)
        take_turn(&fake.people[FRIEND].ui, friends_join, ticks);
    take_turn(&fake.people[WATCHER].ui, friends_watch, ticks);
}

static Instant now()
{
    return fake.now;
}

static Size size()
{
    return fake.size;
}

static Style style(Style)
{
    return fake.style;
}

static bool now_and_then()
{
    return roll(20) == 0;
}

static void show(const Canvas *canvas, bool)
{
    assert_int_equal(canvas->width, fake.size.width);
}

static void track_hover(bool)
{
}

static const Frontend FAKE = {now,  size,        style,        now_and_then, now_and_then,
                              show, track_hover, wait_a_while, next_input};

/* ---- Where a run starts. Some of these are refused, and leave it at the menu. ---- */

static Setup random_setup(const Ui *ui)
{
    const Game *game = game_at(roll(game_count()));
    Setup setup = setup_initial(game, ui->seeds.fixed);
    for (int index = COMMON_COUNT; index < setup_option_count(game); index++)
        if (roll(2))
            setup_put(&setup, index,
                      option_step(setup_option(game, index), setup_get(&setup, index), roll(30)));
    return setup;
}

static void start_game(Ui *ui)
{
    Setup setup = random_setup(ui);
    setup.practice = roll(4) == 0;
    if (setup.game->seats > 1 && roll(2))
        setup.players[1] = roll(3);
    else if (!setup.practice && roll(2))
        setup.time = 1 + roll(30);
    game_screen_play(ui, &setup);
}

static void start_puzzle(Ui *ui)
{
    const Game *game = game_at(roll(game_count()));
    puzzle_play(ui, game, 1 + roll(max(game->puzzle_count, 1)));
}

static void start_rush(Ui *ui)
{
    Setup setup = setup_initial(game_at(roll(game_count())), ui->seeds.fixed);
    setup.rush = true;
    game_screen_play(ui, &setup);
}

static void start_series(Ui *ui)
{
    const Setup setup = roll(2) ? stage_setup(&STAGES[roll(STAGE_COUNT)])
                                : daily_setup(daily_today(), roll(game_count()));
    game_screen_play(ui, &setup);
}

static void start_study(Ui *ui)
{
    const Setup setup = random_setup(ui);
    studies_open_setup(ui, &setup, &(Fault){""});
}

static void start_drills(Ui *ui)
{
    drill_open_named(ui, nullptr, &(Fault){""});
}

static void start_match(Ui *ui)
{
    fake.has_table = true;
    table_open_from_menu(ui, random_setup(ui));
    /* The player's keys would close the table before anyone had found it. */
    const Screen *table = ui->top;
    for (int turn = 0; turn < STEPS_A_GAME && ui->top == table && table != ui->home; turn++) {
        ui_persist(ui);
        together_flush(ui);
        take_turn(&fake.people[FRIEND].ui, friends_join, 0);
        together_poll(ui);
        ui_poll(ui);
    }
}

static void start_page(Ui *ui)
{
    static void (*const PAGES[])(Ui *) = {journey_open, daily_open,   rush_open,
                                          stats_open,   friends_open, studies_open,
                                          replays_open, scores_open,  saves_open};
    PAGES[roll(COUNT_OF(PAGES))](ui);
}

static void (*const STARTS[])(Ui *) = {start_game, start_match,  start_puzzle, start_rush,
                                       start_game, start_series, start_study,  start_drills,
                                       start_page, replays_open};

/* ---- A run ---- */

static void arrive(Person *person, const char *word, uint32_t seed)
{
    const PlayerName name = name_from_text(word);
    Ui *ui = &person->ui;
    Fault fault;
    profile_open_as(&person->profile, &name);
    assert_true(profile_load_settings(&person->profile, nullptr, &BINDING_SYNTAX, &fault));
    person->profile.settings.values[SETTING_WATCHABLE] = true;
    person->together.lobby = lobby_open(scratch_path("lobby"), &name);
    *ui = (Ui){&LIVE_PLAY,
               &person->profile,
               {SEED_FIXED, seed},
               .audio = {"cat", .live = true},
               .together = &person->together,
               .open_home = menu_open,
               .open_series = menu_open_series,
               .play = game_screen_play,
               .play_on = game_screen_play_on};
    canvas_resize(&ui->canvas, USUAL_SIZE);
    ui_go_home(ui, nullptr);
    ui_settle(ui);
}

static void leave(Person *person)
{
    Ui *ui = &person->ui;
    ui_close(ui);
    lobby_close(person->together.lobby);
    assert_null(audio_close(&ui->audio));
    assert_string_equal(ui->warning.message, "");
    assert_false(ui->failed);
    canvas_free(&ui->canvas);
    profile_close(&person->profile);
}

/* Returns whether it got away from the menu. */
static bool soak_one_game(uint32_t seed, void (*start)(Ui *))
{
    static const char *const NAMES[PEOPLE] = {"ann", "bob", "cat"};
    Fault fault;
    fake.random = (Random){seed};
    fake.people = memory_zeroed(PEOPLE * sizeof(Person));
    /* Some deadlines go by the real clock, so this one must never overtake it. */
    fake.now = -(Instant)SECONDS_PER_MINUTE * SECONDS_PER_MINUTE * SECOND;
    fake.has_table = false;
    fake.size = USUAL_SIZE;
    fake.steps_left = STEPS_A_GAME;
    for (int i = 0; i < PEOPLE; i++)
        arrive(&fake.people[i], NAMES[i], seed);
    Ui *ui = &fake.people[PLAYER].ui;
    start(ui);
    ui_settle(ui);
    const bool played = fake.has_table ? ui->top->in_game : ui->top != ui->home;
    loop_run(&FAKE, ui, nullptr, &fault);
    for (int i = 0; i < PEOPLE; i++)
        leave(&fake.people[i]);
    free(fake.people);
    return played;
}

static int number_from(const char *variable, int usual)
{
    const char *value = getenv(variable);
    return value ? (int)strtol(value, nullptr, 10) : usual;
}

static size_t heap_in_use()
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void assert_replays_are_sound()
{
    const Outcome replays =
        run_shell("find $HOME -name '*.replay' | while read -r f; do "
                  "ochige replay $f --json >/dev/null && echo sound || cat $f >&2; done");
    assert_string_equal(replays.err, "");
    assert_holds(replays.out, "sound");
}

TEST(random_play_harms_nothing_and_leaves_nothing_behind)
{
    const int games = number_from("SOAK_GAMES", USUAL_GAMES);
    uint32_t seed = (uint32_t)number_from("SOAK_SEED", 0);
    size_t first_heap = 0;
    for (int played = 0; played < games; played++) {
        if (played % GAMES_A_HOME == 0)
            fresh_home();
        for (int tries = 0; !soak_one_game(seed++, STARTS[played % COUNT_OF(STARTS)]); tries++)
            assert_true(tries < REFUSALS_MAX);
        first_heap = played == 0 ? heap_in_use() : first_heap;
        assert_true(heap_in_use() <= first_heap + SLACK_BYTES);
        if ((played + 1) % GAMES_A_HOME == 0 || played + 1 == games)
            assert_replays_are_sound();
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_harms_nothing_and_leaves_nothing_behind),
    };
    return RUN_TESTS(tests);
}
