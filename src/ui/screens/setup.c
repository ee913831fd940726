#include "setup.h"

#include "../guest.h"
#include "../page.h"
#include "drill.h"
#include "game.h"
#include "help.h"
#include "puzzles.h"
#include "table.h"

#include "ochige/rival.h"

#include <ctype.h>
#include <inttypes.h>

enum { SETUP_WIDTH = 40 };

typedef struct {
    Screen screen;
    int game_index;
    Setup setup;
} SetupScreen;

static Setup *setup_of(Screen *screen)
{
    return &((SetupScreen *)screen)->setup;
}

static void start(Ui *ui, Setup setup)
{
    setup.seed = seeds_next(&ui->seeds);
    game_screen_play(ui, &setup);
}

static void play(Screen *screen)
{
    profile_set_last(screen->ui->profile, ((SetupScreen *)screen)->game_index, setup_of(screen));
    start(screen->ui, *setup_of(screen));
}

static void play_preset(Screen *screen, int index)
{
    const Game *game = setup_of(screen)->game;
    Setup setup = setup_initial(game, 0);
    if (setup_parse_list(game, &setup, game->presets[index].settings, &(Fault){""}))
        start(screen->ui, setup);
}

static void open_table(Screen *screen)
{
    profile_set_last(screen->ui->profile, ((SetupScreen *)screen)->game_index, setup_of(screen));
    table_open_from_menu(screen->ui, *setup_of(screen));
}

static void open_puzzles(Screen *screen)
{
    puzzles_open(screen->ui, setup_of(screen)->game, 0);
}

static void open_drills(Screen *screen)
{
    drills_open(screen->ui, setup_of(screen)->game);
}

static int step_time(int seconds, int step)
{
    static const int TIMES[] = {0, 60, 120, 180, 300, 600};
    int place = 0;
    while (place + 1 < COUNT_OF(TIMES) && TIMES[place] < seconds)
        place++;
    return TIMES[wrap(place + step, COUNT_OF(TIMES))];
}

static bool takes_time(const Setup *setup)
{
    return setup_seats(setup) == 1 && !setup->practice;
}

static bool can_sit(const Ui *ui, const Game *game, int player)
{
    if (player == PLAYER_NONE)
        return game->opponent == PLAYER_NONE;
    return player <= guest_strongest_bot(ui) || player > BOT_STRONGEST;
}

static void forget_opponent(Setup *setup)
{
    setup->rounds = 0;
    for (int index = COMMON_COUNT; index < setup_option_count(setup->game); index++)
        if (setup_option(setup->game, index)->overrides)
            setup_put(setup, index, OPTION_SAME);
}

static void adjust(Screen *screen, int index, int step)
{
    Setup *setup = setup_of(screen);
    const Option *option = setup_option(setup->game, index);
    int value = option_step(option, setup_get(setup, index), step);
    while (index <= COMMON_P2 && !can_sit(screen->ui, setup->game, value))
        value = option_step(option, value, step);
    setup_put(setup, index, index == COMMON_TIME ? step_time(setup->time, step) : value);
    if (!takes_time(setup))
        setup->time = 0;
    if (index == COMMON_P2 && value == PLAYER_NONE)
        forget_opponent(setup);
}

static void adjust_seed(Screen *screen, int choice, int step)
{
    screen->ui->seeds.choice = (SeedChoice)wrap(choice + step, SEED_CHOICES);
}

static Label seed_label(const Seeds *seeds)
{
    if (seeds->choice == SEED_FIXED)
        return label_of("%" PRIu32, seeds->fixed);
    return label_of("%s", seeds->choice == SEED_DAILY ? C_("seed", "daily") : _("random"));
}

/* Null unless the option gives a seat to a bot. */
static const Rival *rival_at(const Setup *setup, int index)
{
    return index <= COMMON_P2 ? rival_of(setup->game, setup_get(setup, index)) : nullptr;
}

static Item *add_option(List *list, const Setup *setup, int index)
{
    const Option *option = setup_option(setup->game, index);
    const Rival *rival = rival_at(setup, index);
    const Label value = rival ? label_of(_("%s, bot %d"), _(rival->name), setup_get(setup, index))
                              : option_value_title(option, setup_get(setup, index));
    Item *item = list_add_value(list, option_title(option), value, adjust, index);
    item->note = _(rival ? rival->greeting : option->summary);
    return item;
}

/* Rounds that are left to the game are shown as what the game makes of them. */
static Label rounds_title(const Setup *setup)
{
    Sim sim;
    const int rounds = sim_start(&sim, setup, &(Fault){""}) ? sim.status.rounds : setup->rounds;
    sim_free(&sim);
    if (rounds == 0)
        return label_of("%s", _("no end"));
    return setup->rounds > 0 ? label_of("%d", rounds) : label_of(_("%d, as standard"), rounds);
}

/* An option is offered only where the game would take it. */
static bool takes_rounds(Setup trial)
{
    Sim sim;
    trial.rounds = 2;
    const bool taken = sim_start(&sim, &trial, &(Fault){""});
    sim_free(&sim);
    return taken;
}

static void add_opponents_options(List *list, const Setup *setup)
{
    for (int index = COMMON_COUNT; index < setup_option_count(setup->game); index++)
        if (setup_option(setup->game, index)->overrides &&
            (setup_seats(setup) > 1 || !setup_is_default(setup, index)))
            add_option(list, setup, index);
}

static void make_list(Screen *screen, List *list)
{
    const Setup *setup = setup_of(screen);
    const Seeds *seeds = &screen->ui->seeds;
    const Game *game = setup->game;
    list_add(list, _("Play"), play)->note = _(game->tagline);
    if (game->puzzle_count > 0)
        list_add(list, _("Puzzles"), open_puzzles)->note =
            _("They rise from a first lesson to hard.");
    if (game->coach)
        list_add(list, _("Drills"), open_drills)->note = _("Learn three ways to build a chain.");
    for (int i = 0; i < game->preset_count; i++)
        list_add_choice(list, _(game->presets[i].name), play_preset, i);
    if (game->seats > 1 && screen->ui->together)
        list_add(list, _("Play a friend"), open_table)->note =
            _("Open a table with these options, for someone at another terminal.");
    for (int index = COMMON_COUNT; index < setup_option_count(game); index++)
        if (!setup_option(game, index)->overrides && !setup_option(game, index)->stands_for)
            add_option(list, setup, index);
    add_option(list, setup, COMMON_P1);
    if (game->seats > 1)
        add_option(list, setup, COMMON_P2);
    add_opponents_options(list, setup);
    if (setup->rounds > 0 || takes_rounds(*setup))
        add_option(list, setup, COMMON_ROUNDS)->value = rounds_title(setup);
    if (!game->takes_turns)
        add_option(list, setup, COMMON_PRACTICE);
    if (takes_time(setup))
        add_option(list, setup, COMMON_TIME);
    list_add_value(list, _("seed"), seed_label(seeds), adjust_seed, (int)seeds->choice)->note =
        _("daily is the same for everyone; or type a number");
}

/* Digits are the seed's wherever the selection is: nothing else here wants them. */
static bool edit_seed(Seeds *seeds, const UiEvent *event)
{
    const char digit = event->key.text[0];
    const bool fixed = seeds->choice == SEED_FIXED;
    const uint64_t longer = (fixed ? seeds->fixed * UINT64_C(10) : 0) + (uint64_t)(digit - '0');
    if (fixed && event_is_key(event, "Backspace"))
        *seeds = (Seeds){seeds->fixed >= 10 ? SEED_FIXED : SEED_RANDOM, seeds->fixed / 10};
    else if (isdigit((unsigned char)digit) && longer <= UINT32_MAX)
        *seeds = (Seeds){SEED_FIXED, (uint32_t)longer};
    else
        return false;
    return true;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    if (event->nav == NAV_HELP)
        help_open(screen->ui, setup_of(screen), setup_humans(setup_of(screen)));
    else if (edit_seed(&screen->ui->seeds, event))
        screen->selected = ITEMS_MAX;
    else
        return false;
    return true;
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const Legend legends[] = {{{"↑ ↓"}, _("choose")},
                              {{"← →"}, _("change")},
                              {{"enter"}, _("go")},
                              {{"?"}, _("help")},
                              {{"esc"}, _("back")}};
    const Game *game = setup_of(screen)->game;
    const Rect area = page_area(canvas);
    const int bare = list->count + NOTE_ROWS + 4;
    /* The blank rows over and under the picture are given up before the picture is. */
    const int spare = area.height - bare;
    const int picture = spare >= EXAMPLE_HEIGHT - 1 ? min(spare, EXAMPLE_HEIGHT + 1) : 0;
    Rect room =
        page_panel(canvas, area, (Size){SETUP_WIDTH, bare + picture}, game->hue, game_title(game));
    const char *note = list->items[list->selected].note;
    const Item *item = &list->items[list->selected];
    const Rival *rival =
        item->adjust == adjust ? rival_at(setup_of(screen), item->argument) : nullptr;
    const int top = room.y + (picture > EXAMPLE_HEIGHT);
    if (picture > 0 && rival)
        rival_draw(canvas, (Rect){room.x, top, room.width, EXAMPLE_HEIGHT}, rival, FEELING_CALM);
    else if (picture > 0)
        game->view.example(canvas, (Point){room.x + 1, top});
    room.y += picture + 1;
    list_draw(list, canvas, (Rect){room.x, room.y, room.width, list->count});
    canvas_wrap_centred(canvas, (Rect){room.x, room.y + list->count + 1, room.width, NOTE_ROWS},
                        PEN(COLOUR_QUIET), note ? note : "");
    legends_draw(canvas, legends, COUNT_OF(legends));
}

void setup_open(Ui *ui, int game_index)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw, .input = take_input};
    SetupScreen *setup = ui_push(ui, &KIND, sizeof *setup);
    setup->game_index = game_index;
    setup->setup = ui->profile->settings.last[game_index];
}
