/* One game's options, before it starts. */
#include "stage.h"

enum { SETUP_WIDTH = 40, NOTE_ROWS = 2 };

void setup_show(App *app, const Game *game)
{
    app->game = game;
    app->setup = setup_initial(game, 0);
    app_show(app, &SETUP_SCREEN);
}

static void adjust(App *app, int index, int step)
{
    const Option *option = setup_option(app->game, index);
    int value = option_step(option, setup_get(&app->setup, index), step);
    if (index == COMMON_P2 && value == PLAYER_NONE && app->game->opponent != PLAYER_NONE)
        value = option_step(option, value, step);
    setup_put(&app->setup, index, value);
}

static void play_preset(App *app, int index)
{
    Fault fault;
    app->setup = setup_initial(app->game, 0);
    if (setup_parse_list(app->game, &app->setup, app->game->presets[index].settings, &fault))
        app_play(app, false);
}

static void add_option(App *app, List *list, int index, const char *label)
{
    const Option *option = setup_option(app->game, index);
    const Label value = option_label(option, setup_get(&app->setup, index));
    list_add_value(list, label ? label : option->name, value, adjust, index)->note =
        option->summary;
}

static void make_list(App *app, List *list)
{
    const Game *game = app->game;
    list_add(list, "Play", app_play, false)->note = game->tagline;
    for (int i = 0; i < game->preset_count; i++)
        list_add(list, game->presets[i].name, play_preset, i);
    for (int index = COMMON_COUNT; index < setup_option_count(game); index++)
        add_option(app, list, index, NULL);
    add_option(app, list, COMMON_P1, "player");
    if (game->seats > 1) {
        add_option(app, list, COMMON_P2, "opponent");
        add_option(app, list, COMMON_ROUNDS, NULL);
    }
    if (!game->takes_turns)
        add_option(app, list, COMMON_PRACTICE, NULL);
}

static bool take_input(App *app, const Input *input)
{
    if (!input_is_key(input, "?") || input->stroke > STROKE_PRESS)
        return false;
    help_show(app);
    return true;
}

static void draw(App *app, List *list)
{
    static const Legend LEGENDS[] = {{{"↑ ↓"}, "choose"},
                                     {{"← →"}, "change"},
                                     {{"enter"}, "go"},
                                     {{"?"}, "help"},
                                     {{"esc"}, "back"}};
    const Rect area = stage_area(app);
    const int bare = list->count + NOTE_ROWS + 4;
    const int picture = bare + EXAMPLE_HEIGHT + 1 <= area.height ? EXAMPLE_HEIGHT + 1 : 0;
    Rect room = stage_panel(app, area, (Size){SETUP_WIDTH, bare + picture}, app->game->name);
    const char *note = list->items[list->selected].note;
    if (picture > 0)
        app->game->view.example(&app->canvas, (Point){room.x + 1, room.y + 1});
    room.y += picture + 1;
    list_draw(list, &app->canvas, (Rect){room.x, room.y, room.width, list->count});
    canvas_wrap_centred(&app->canvas,
                        (Rect){room.x, room.y + list->count + 1, room.width, NOTE_ROWS},
                        PEN(COLOUR_QUIET), note ? note : "");
    legends_draw(&app->canvas, LEGENDS, COUNT_OF(LEGENDS));
}

const Screen SETUP_SCREEN = {
    .list = make_list, .draw = draw, .input = take_input, .back = menu_show};
