#include "pause.h"

#include "../page.h"

#include "ochige/mode.h"

enum { PAUSE_WIDTH = 26, POSITION_WIDTH = 76, POSITION_ROWS_MAX = 10 };

typedef struct {
    PlayScreen base;
    int foot_items; /* 0 unless the menu was last drawn in the foot */
} PauseScreen;

static void make_list(Screen *screen, List *list)
{
    const Play *play = ((PlayScreen *)screen)->play;
    const Mode *mode = mode_of(&play_sim(play)->setup);
    const bool keeps = screen->ui->policy->keeps;
    list_add_choice(list, _("Go on"), play_screen_choose, CHOICE_RESUME);
    if (!mode->has_one_try)
        list_add_choice(list, _("Restart"), play_screen_choose,
                        mode->keeps_seed ? CHOICE_SAME_SEED : CHOICE_NEW_SEED)
            ->shortcut = "r";
    if (mode->is_puzzle)
        list_add_choice(list, _("Show solution"), play_screen_choose, CHOICE_SOLUTION)->shortcut =
            "s";
    if (mode->sequel == SEQUEL_PUZZLE && keeps)
        list_add_choice(list, _("Puzzles"), play_screen_choose, CHOICE_PUZZLES);
    if (!mode->forbids_hints)
        list_add_choice(
            list, play->ranks && !play_sim(play)->assisted ? _("Study (unranks)") : _("Study"),
            play_screen_choose, CHOICE_STUDY)
            ->shortcut = "y";
    list_add_choice(list, _("Help"), play_screen_choose, CHOICE_HELP)->shortcut = "?";
    if (!screen->ui->home && keeps)
        list_add_choice(list, _("Menu"), play_screen_choose, CHOICE_MENU)->shortcut = "m";
    list_add_choice(list, keeps ? _("Save and quit") : _("Quit"), play_screen_choose, CHOICE_QUIT)
        ->shortcut = "q";
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    const int foot_items = ((PauseScreen *)screen)->foot_items;
    const int step = foot_items > 0 ? page_foot_step(&screen->ui->canvas, event) : 0;
    if (step != 0) {
        screen->selected = wrap(screen->selected + step, foot_items);
        return true;
    }
    if (!event->pressed)
        return false;
    if (command_is(event->command, CONTROL_PAUSE))
        play_screen_choose(screen, CHOICE_RESUME);
    else if (command_is(event->command, CONTROL_HELP))
        play_screen_choose(screen, CHOICE_HELP);
    else if (command_is(event->command, CONTROL_QUIT))
        play_screen_choose(screen, CHOICE_QUIT);
    else
        return false;
    return true;
}

static void describe_position(const Sim *sim, Text *text)
{
    const Notation *notation = &sim->game->notation;
    const int seat = setup_seat_here(&sim->setup);
    if (mode_of(&sim->setup)->shows_position)
        notation->position(sim->state, seat, text);
    if (notation->link && text->length > 0) {
        text_add(text, "\n\n");
        notation->link(sim->state, seat, text);
    }
}

static void draw_over_board(Screen *screen, Canvas *canvas, List *list)
{
    Play *play = ((PlayScreen *)screen)->play;
    const Sim *sim = play_sim(play);
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    describe_position(sim, &position);
    const int width =
        clamp(text_width(position.bytes) + 4, PAUSE_WIDTH, min(POSITION_WIDTH, canvas->width));
    const int rows = min(wrapped_height(position.bytes, width - 4), POSITION_ROWS_MAX);

    if (!mode_of(&sim->setup)->hides_in_pause && !sim->game->takes_turns)
        play_draw(play, canvas);
    canvas_fade(canvas);
    const Size size = {width, list->count + 4 + (rows ? rows + 1 : 0)};
    const Rect inside = page_panel(canvas, page_area(canvas), size, sim->game->hue, _("paused"));
    const int indent = (width - PAUSE_WIDTH) / 2;
    list_draw(list, canvas, (Rect){inside.x + indent, inside.y + 1, PAUSE_WIDTH - 4, list->count});
    canvas_wrap(canvas, (Rect){inside.x, inside.y + list->count + 2, inside.width, rows},
                PEN(COLOUR_NONE), position.bytes);
}

static void draw_beside_board(PauseScreen *pause, Canvas *canvas, List *list)
{
    const Sim *sim = play_sim(pause->base.play);
    const Rect spare = play_draw(pause->base.play, canvas);
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    if (spare.width == 0) {
        pause->foot_items = list->count;
        page_foot_menu(canvas, list, _("paused"));
        return;
    }
    describe_position(sim, &position);
    const int rows = wrapped_height(position.bytes, spare.width - 4);
    canvas_fill(canvas, spare, L' ', PEN(COLOUR_NONE));
    const Size size = {spare.width, list->count + 4 + (rows ? rows + 1 : 0)};
    Rect room = page_panel(canvas, spare, size, sim->game->hue, _("paused"));
    list_draw(list, canvas, rect_inset(rect_take_rows(&room, list->count + 2), 0, 1));
    canvas_wrap(canvas, room, PEN(COLOUR_NONE), position.bytes);
}

/* Where players take turns, looking at the board gains nothing unless a clock has stopped. */
static void draw(Screen *screen, Canvas *canvas, List *list)
{
    PauseScreen *pause = (PauseScreen *)screen;
    const Sim *sim = play_sim(pause->base.play);
    pause->foot_items = 0;
    if (sim->game->takes_turns && !mode_of(&sim->setup)->has_clock)
        draw_beside_board(pause, canvas, list);
    else
        draw_over_board(screen, canvas, list);
}

void pause_open(Play *play, PlayOwner owner)
{
    static const ScreenKind KIND = {
        .least_size = play_screen_least_size, .list = make_list, .draw = draw, .input = take_input};
    PauseScreen *pause = ui_push(play->ui, &KIND, sizeof *pause);
    pause->base.screen.keymap = &play->keymap;
    pause->base.screen.in_game = true;
    pause->base.play = play;
    pause->base.owner = owner;
}
