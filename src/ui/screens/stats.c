#include "stats.h"

#include "../legends.h"
#include "../page.h"
#include "../statistics_panels.h"

enum { PANEL_WIDTH_MOST = 64, PANEL_HEIGHT_MOST = 14, ACROSS_MOST = 2 };

/* Replays are read between frames, so the graphs fill in while the keys still work. */
constexpr Instant SLICE = 30 * MILLISECOND;

/* The list is for the mouse: a tab for each game, and the panels, which turn the page. */
typedef struct {
    Screen screen;
    Measures measures;
    Statistics statistics;
    int game, page;
} StatsScreen;

static void show_game(Screen *screen, int index)
{
    StatsScreen *self = (StatsScreen *)screen;
    index = wrap(index, game_count());
    self->page = index == self->game ? self->page : 0;
    self->game = index;
    statistics_free(&self->statistics);
    self->statistics = statistics_of(&self->measures, game_at(index));
}

static Rect panels_area(const Canvas *canvas)
{
    Rect area = page_area(canvas);
    rect_take_rows(&area, 1);
    return area;
}

static Size grid_of(const StatsScreen *self)
{
    const Rect area = panels_area(&self->screen.ui->canvas);
    const int count = max(statistics_panel_count(&self->statistics), 1);
    const int across = clamp(area.width / PANEL_WIDTH_LEAST, 1, min(ACROSS_MOST, count));
    return (Size){across,
                  clamp(area.height / PANEL_HEIGHT_LEAST, 1, (count + across - 1) / across)};
}

static int pages_of(const StatsScreen *self)
{
    const Size grid = grid_of(self);
    return max(statistics_panel_count(&self->statistics) - 1, 0) / (grid.width * grid.height) + 1;
}

static void turn_page(Screen *screen, int step)
{
    StatsScreen *self = (StatsScreen *)screen;
    self->page = wrap(self->page + step, pages_of(self));
}

static void make_list(Screen *, List *list)
{
    for (int i = 0; i < game_count(); i++)
        list_add_choice(list, game_title(game_at(i)), show_game, i);
    list_add_choice(list, "", turn_page, 1);
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    const Point step = event_direction(event);
    if (step.x != 0)
        show_game(screen, ((StatsScreen *)screen)->game + step.x);
    else if (step.y != 0)
        turn_page(screen, step.y);
    return step.x != 0 || step.y != 0 || event->nav == NAV_CHOOSE;
}

static void draw_tabs(const StatsScreen *self, Canvas *canvas, List *list, int y)
{
    const int room = canvas->width - 2 * game_count();
    int width = 0;
    for (int i = 0; i < game_count(); i++)
        width += text_width(page_tab_title(i, i == self->game, room).text) + 2;
    int x = (canvas->width - width) / 2;
    for (int i = 0; i < game_count(); i++) {
        const bool shown = i == self->game;
        const Pen pen = shown ? PEN_BOLD(COLOUR_ACCENT) : PEN(COLOUR_QUIET);
        const Label tab = label_of(shown ? "[%s]" : " %s ", page_tab_title(i, shown, room).text);
        list->items[i].rect = (Rect){x, y, canvas_text(canvas, x, y, pen, tab.text), 1};
        x += list->items[i].rect.width;
    }
}

static void draw_legends(const StatsScreen *self, Canvas *canvas)
{
    const Label page = label_of(_("page %d of %d"), self->page + 1, pages_of(self));
    Legend legends[4];
    int count = 0;
    if (self->measures.left > 0)
        legends[count++] = (Legend){label_of("%d", self->measures.left), _("replays to read")};
    legends[count++] = (Legend){{"← →"}, _("game")};
    if (pages_of(self) > 1)
        legends[count++] = (Legend){{"↑ ↓"}, page.text};
    legends[count++] = (Legend){{"esc"}, _("back")};
    legends_draw(canvas, legends, count);
}

static void draw_nothing_yet(Canvas *canvas, Rect area, const Game *game)
{
    enum { SENTENCE_ROWS = 3 };
    const Rect inside = canvas_panel(canvas, area, nullptr);
    Rect room = rect_centred(inside, inside.width, PICTURE_HEIGHT + 1 + SENTENCE_ROWS);
    page_pictures(canvas, rect_take_rows(&room, PICTURE_HEIGHT + 1), game);
    canvas_wrap_centred(canvas, room, PEN(COLOUR_QUIET),
                        _("Graphs come from games that you finish alone or against a rival, with "
                          "no hint or undo."));
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    StatsScreen *self = (StatsScreen *)screen;
    const Size grid = grid_of(self);
    const Rect all = panels_area(canvas);
    const Rect area = rect_centred(all, min(all.width / grid.width, PANEL_WIDTH_MOST) * grid.width,
                                   min(all.height / grid.height, PANEL_HEIGHT_MOST) * grid.height);
    self->page = min(self->page, pages_of(self) - 1);
    draw_tabs(self, canvas, list, area.y - 1);
    list->items[game_count()].rect = area;
    statistics_draw(canvas, area, &self->statistics, self->page * grid.width * grid.height, grid);
    if (statistics_panel_count(&self->statistics) == 0)
        draw_nothing_yet(canvas, area, game_at(self->game));
    draw_legends(self, canvas);
}

static void poll_replays(Screen *screen)
{
    StatsScreen *self = (StatsScreen *)screen;
    if (self->measures.left == 0)
        return;
    measures_continue(&self->measures, clock_now() + SLICE);
    show_game(screen, self->game);
}

static int until_change(const Screen *screen)
{
    return ((const StatsScreen *)screen)->measures.left > 0 ? 0 : NEVER;
}

static void close_screen(Screen *screen)
{
    StatsScreen *self = (StatsScreen *)screen;
    statistics_free(&self->statistics);
    measures_close(&self->measures);
}

void stats_open(Ui *ui)
{
    static const ScreenKind KIND = {.list = make_list,
                                    .draw = draw,
                                    .input = take_input,
                                    .until_change = until_change,
                                    .poll = poll_replays,
                                    .close = close_screen};
    const Scores *scores = &ui->profile->scores;
    StatsScreen *self = ui_push(ui, &KIND, sizeof *self);
    int last_played = 0;
    for (int i = 0; i < game_count() && scores->count > 0; i++)
        if (word_is(scores->entries[scores->count - 1].game, game_at(i)->name))
            last_played = i;
    measures_open(&self->measures, ui->profile, nullptr);
    show_game(&self->screen, last_played);
}
