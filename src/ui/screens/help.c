#include "help.h"

#include "../page.h"

enum { HELP_WIDTH = 76, COLUMNS = 3, GAP = 2, LESSON_BYTES = 2048 };

typedef struct {
    Screen screen;
    Setup setup;
    GameKeys keys;
    Legend legends[LEGENDS_MAX];
    int legend_count;
    bool on_keys; /* the second page, where the rules and the keys need one each */
} HelpScreen;

/* Where each legend's keys go, and how far after them its words. */
typedef struct {
    Point places[LEGENDS_MAX];
    int indents[LEGENDS_MAX];
    Size size;
} HelpLayout;

static HelpLayout in_columns(const Legend *legends, int count)
{
    HelpLayout layout = {.size = {0, (count + COLUMNS - 1) / COLUMNS}};
    for (int first = 0, end = 0; first < count; first = end) {
        /* A legend with no keys is a heading, and starts a column. */
        do
            end++;
        while (end < min(first + layout.size.height, count) && *legends[end].keys.text);
        const int x = first ? layout.size.width + GAP + 1 : 0;
        int indent = 0;
        for (int i = first; i < end; i++)
            indent = max(indent, text_width(legends[i].keys.text) + GAP);
        for (int i = first; i < end; i++) {
            layout.places[i] = (Point){x, i - first};
            layout.indents[i] = indent;
            layout.size.width = max(layout.size.width, x + indent + text_width(legends[i].words));
        }
    }
    return layout;
}

static HelpLayout run_together(const Legend *legends, int count, int width)
{
    HelpLayout layout = {.size = {width, 1}};
    for (int i = 0, x = 0; i < count; i++) {
        layout.indents[i] = text_width(legends[i].keys.text) + 1;
        const int length = layout.indents[i] + text_width(legends[i].words);
        if (x + length > width) {
            x = 0;
            layout.size.height++;
        }
        layout.places[i] = (Point){x, layout.size.height - 1};
        x += length + GAP;
    }
    return layout;
}

static void draw_keys(Canvas *canvas, Point corner, const HelpLayout *layout, const Legend *legends,
                      int count)
{
    for (int i = 0; i < count; i++) {
        const Point at = {corner.x + layout->places[i].x, corner.y + layout->places[i].y};
        canvas_text(canvas, at.x, at.y, PEN_BOLD(COLOUR_NONE), legends[i].keys.text);
        canvas_text(canvas, at.x + layout->indents[i], at.y, PEN(COLOUR_QUIET), legends[i].words);
    }
}

typedef struct {
    char lesson[LESSON_BYTES];
    Legend legends[LEGENDS_MAX];
    HelpLayout keys;
    int width, lesson_rows;
    bool has_two_pages;
} HelpPage;

static HelpPage lay_out(const HelpScreen *help, const Canvas *canvas)
{
    const Game *game = help->setup.game;
    const Rect area = page_area(canvas);
    const int count = help->legend_count;
    HelpPage page = {.width = min(HELP_WIDTH, area.width) - 4};
    Text lesson = TEXT_IN(page.lesson);
    for (int i = 0; i < count; i++)
        page.legends[i] = (Legend){key_legend(&canvas->style, help->legends[i].keys.text),
                                   help->legends[i].words};
    page.keys = in_columns(page.legends, count);
    if (page.keys.size.width > page.width)
        page.keys = run_together(page.legends, count, page.width);
    text_add(&lesson, "%s", _(game->lesson));
    if (game->view.variant_lesson)
        game->view.variant_lesson(&help->setup, &lesson);
    page.lesson_rows = wrapped_height(page.lesson, page.width);
    page.has_two_pages = 2 + page.lesson_rows + 1 + page.keys.size.height > area.height;
    return page;
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    const HelpScreen *help = (HelpScreen *)screen;
    const Game *game = help->setup.game;
    const Rect area = page_area(canvas);
    const HelpPage page = lay_out(help, canvas);
    const Legend legends[] = {{{"tab"}, help->on_keys ? _("rules") : _("keys")},
                              {label_of("%s", _("any key")), _("back")}};
    const int lesson_rows = page.has_two_pages && help->on_keys ? 0 : page.lesson_rows;
    const int key_rows = page.has_two_pages && !help->on_keys ? 0 : page.keys.size.height;
    const int bare = 2 + lesson_rows + !page.has_two_pages + key_rows;
    const int example_rows =
        key_rows > 0 && bare + EXAMPLE_HEIGHT + 1 <= area.height ? EXAMPLE_HEIGHT + 1 : 0;
    const int margin = bare + example_rows + 2 <= area.height ? 1 : 0;
    Rect room = page_panel(canvas, area, (Size){page.width + 4, bare + example_rows + 2 * margin},
                           game->hue, label_of(_("how to play %s"), game_title(game)).text);
    room.y += margin;
    if (lesson_rows > 0)
        room.y += canvas_wrap(canvas, room, PEN(COLOUR_NONE), page.lesson) + 1;
    if (example_rows > 0)
        game->view.example(canvas, (Point){room.x + (page.width - EXAMPLE_WIDTH) / 2, room.y});
    const Point corner = {room.x + (page.width - page.keys.size.width) / 2, room.y + example_rows};
    if (key_rows > 0)
        draw_keys(canvas, corner, &page.keys, page.legends, help->legend_count);
    legends_draw(canvas, &legends[!page.has_two_pages], 1 + page.has_two_pages);
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    HelpScreen *help = (HelpScreen *)screen;
    if (!event->pressed)
        return true;
    if (event_is_key(event, "Tab") && lay_out(help, &screen->ui->canvas).has_two_pages) {
        help->on_keys = !help->on_keys;
        return true;
    }
    ui_pop(screen);
    if (screen->in_game && command_is(event->command, CONTROL_QUIT))
        ui_quit(screen->ui);
    return true;
}

void help_open(Ui *ui, const Setup *setup, int people)
{
    static const ScreenKind KIND = {.draw = draw, .input = take_input};
    HelpScreen *help = ui_push(ui, &KIND, sizeof *help);
    help->setup = *setup;
    /* These belong to the game, and one that is watched may end meanwhile. */
    help->setup.position = help->setup.pieces = nullptr;
    game_keys_init(&help->keys, &ui->profile->settings, &help->setup, people);
    help->legend_count = legends_of_game(&help->keys, true, help->legends);
    help->screen.keymap = &help->keys.keymap;
    help->screen.in_game = help->screen.below->in_game;
}

void help_open_with(Ui *ui, const Setup *setup, const Legend *legends, int count)
{
    help_open(ui, setup, 0);
    HelpScreen *help = (HelpScreen *)ui->top;
    help->legend_count = min(count, LEGENDS_MAX);
    for (int i = 0; i < help->legend_count; i++)
        help->legends[i] = legends[i];
}
