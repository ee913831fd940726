/* A game taught in one screen: its rules, a drawn example, and the keys as they are bound. */
#include "stage.h"

enum { HELP_WIDTH = 76, COLUMN_WIDTH = 24, KEYS_WIDTH = 10 };

void help_show(App *app, int unused)
{
    (void)unused;
    app->behind_help = app_place(app);
    app_show(app, &HELP_SCREEN);
}

static bool take_input(App *app, const Input *input)
{
    if (!input->click && (input->kind != INPUT_KEY || input->stroke > STROKE_PRESS))
        return true;
    if (app->behind_help.screen == &PLAY_SCREEN)
        play_resume(app, 0);
    else
        app_return(app, app->behind_help);
    const Deed deed = play_deed_of(app, input);
    if (app->screen->in_game && deed.kind == DEED_COMMAND && deed.command == COMMAND_QUIT)
        play_do(app, deed);
    return true;
}

static void draw_keys(Canvas *canvas, Rect room, int columns, const Legend *legends, int count)
{
    const int width = room.width / columns;
    for (int i = 0; i < count; i++) {
        const int x = room.x + i / room.height * width;
        const int y = room.y + i % room.height;
        const int indent =
            larger(width < COLUMN_WIDTH ? 0 : KEYS_WIDTH, text_width(legends[i].keys.text) + 1);
        canvas_text(canvas, x, y, PEN_BOLD(COLOUR_NONE), legends[i].keys.text);
        canvas_text(canvas, x + indent, y, PEN(COLOUR_QUIET), legends[i].words);
    }
}

static void draw(App *app, List *list)
{
    (void)list;
    const Game *game = app->game;
    const Rect area = stage_area(app);
    Legend legends[LEGENDS_MAX];
    const int count = legends_of_game(app, true, legends);
    const int width = smaller(HELP_WIDTH, area.width) - 4;
    const int columns = larger(width / COLUMN_WIDTH, 2);
    const int key_rows = (count + columns - 1) / columns;
    const int lesson_rows = wrapped_height(game->lesson, width);
    const int bare = 2 + lesson_rows + 1 + key_rows;
    const int example_rows = bare + EXAMPLE_HEIGHT + 1 <= area.height ? EXAMPLE_HEIGHT + 1 : 0;
    const int margin = bare + example_rows + 2 <= area.height ? 1 : 0;
    Rect room = stage_panel(app, area, (Size){width + 4, bare + example_rows + 2 * margin},
                            label_of("how to play %s", game->name).text);
    room.y += margin;
    room.y += canvas_wrap(&app->canvas, room, PEN(COLOUR_NONE), game->lesson) + 1;
    if (example_rows > 0)
        game->view.example(&app->canvas, (Point){room.x + (width - EXAMPLE_WIDTH) / 2, room.y});
    draw_keys(&app->canvas, (Rect){room.x, room.y + example_rows, width, key_rows}, columns,
              legends, count);
    legends_draw(&app->canvas, &(Legend){{"any key"}, "back"}, 1);
}

const Screen HELP_SCREEN = {.draw = draw, .input = take_input};
