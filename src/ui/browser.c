#include "browser.h"

#include <strings.h>

enum {
    WIDTH_MOST = 96,
    WIDE_COLUMNS = 76, /* from here on, the picture is beside the list and not under it */
    CAPTION_ROWS = 3,
    GAME_COLUMNS = 8,
    WHEN_COLUMNS = 13,
    EVERY_GAME = -1,
};

constexpr Instant SLICE = 5 * MILLISECOND;

typedef struct {
    Screen screen;
    const BrowserKind *kind;
    int filter; /* a game's place in the table, or EVERY_GAME */
    int page;
    int matching;
    int count; /* on this page */
    int indices[PAGE_ROWS];
    Preview previews[PAGE_ROWS];
    /* Where these were last drawn. */
    Rect tabs[GAMES_MAX + 1], pager, button;
} Browser;

/* ---- The page ---- */

static BrowserRow row_at(const Browser *browser, int row)
{
    return browser->kind->row(browser->screen.ui->profile, browser->indices[row]);
}

static bool passes_filter(const Browser *browser, int index)
{
    return browser->filter == EVERY_GAME ||
           strcasecmp(browser->kind->game_name(browser->screen.ui->profile, index),
                      game_at(browser->filter)->name) == 0;
}

static void close_previews(Screen *screen)
{
    for (int row = 0; row < PAGE_ROWS; row++)
        preview_close(&((Browser *)screen)->previews[row]);
}

static void turn_to(Browser *browser, int page)
{
    const int total = browser->kind->count(browser->screen.ui->profile);
    close_previews(&browser->screen);
    browser->matching = browser->count = 0;
    for (int index = 0; index < total; index++)
        browser->matching += passes_filter(browser, index);
    browser->page = clamp(page, 0, page_count(browser->matching) - 1);
    for (int index = 0, seen = 0; index < total && browser->count < PAGE_ROWS; index++)
        if (passes_filter(browser, index) && seen++ >= browser->page * PAGE_ROWS)
            browser->indices[browser->count++] = index;
}

static void shown(Screen *screen)
{
    Browser *browser = (Browser *)screen;
    if (browser->kind->refresh)
        browser->kind->refresh(screen->ui->profile);
    turn_to(browser, browser->page);
}

/* ---- Work between keys ---- */

/* Every file is read first. Then the selected game is played, and any whose score is unknown. */
static int next_to_work_on(const Browser *browser)
{
    const int selected = min(browser->screen.selected, browser->count - 1);
    if (browser->screen.ui->top != &browser->screen || browser->count == 0)
        return -1;
    for (int row = 0; row < browser->count; row++)
        if (browser->previews[row].stage == PREVIEW_UNREAD)
            return row;
    if (browser->previews[selected].stage == PREVIEW_PLAYING)
        return selected;
    for (int row = 0; row < browser->count; row++)
        if (browser->previews[row].stage == PREVIEW_PLAYING && !*row_at(browser, row).outcome.text)
            return row;
    return -1;
}

static void work(Screen *screen)
{
    Browser *browser = (Browser *)screen;
    const Instant deadline = clock_now() + SLICE;
    for (int row = 0; clock_now() <= deadline && (row = next_to_work_on(browser)) >= 0;) {
        if (browser->previews[row].stage == PREVIEW_UNREAD)
            preview_read(&browser->previews[row], row_at(browser, row).path.text);
        else
            preview_play(&browser->previews[row], deadline);
    }
}

static bool is_waiting(const Screen *screen)
{
    return next_to_work_on((const Browser *)screen) >= 0;
}

static int until_change(const Screen *screen)
{
    return is_waiting(screen) ? 0 : NEVER;
}

/* ---- Drawing ---- */

static bool is_wide(const Canvas *canvas)
{
    return canvas->width >= WIDE_COLUMNS;
}

static int list_columns(const Canvas *canvas)
{
    return min(canvas->width, WIDTH_MOST) - 4 - (is_wide(canvas) ? THUMBNAIL_WIDTH + 2 : 0);
}

static Label outcome_of(const BrowserRow *row, const Preview *preview)
{
    if (*row->outcome.text || preview->stage != PREVIEW_READY)
        return row->outcome;
    const Sim *sim = &preview->history.sim;
    const int moves = sim_moves(sim);
    if (sim->game->scoreless)
        return label_of(P_("%d move", "%d moves", moves), moves);
    return label_of_number(sim->status.seats[setup_seat_here(&sim->setup)].score);
}

static void describe(const BrowserKind *kind, const BrowserRow *row, const Preview *preview,
                     Text *text)
{
    const char *opponent = *row->opponent.text ? row->opponent.text : preview->opponent.text;
    if (kind->lists_studies)
        text_add(text, "%s", preview->variant.text);
    else if (*preview->opponent.text)
        text_add(text, _("vs %s, %s"), opponent, preview->mode.text);
    else
        text_add(text, "%s", preview->mode.text);
}

static void make_list(Screen *screen, List *list)
{
    const Browser *browser = (Browser *)screen;
    const Canvas *canvas = &screen->ui->canvas;
    for (int i = 0; i < browser->count; i++) {
        const BrowserRow row = row_at(browser, i);
        const char *game =
            game_title_of(browser->kind->game_name(screen->ui->profile, browser->indices[i]));
        Text label = TEXT_OF_SIZE(sizeof list->items->label);
        Text about = TEXT_OF_SIZE(sizeof list->items->label);
        const int columns = max(game_title_columns() + 1, GAME_COLUMNS);
        text_add_padded(&label, label_fitted(game, columns - 1).text, columns);
        if (is_wide(canvas))
            text_add_padded(&label, row.when.text, WHEN_COLUMNS);
        describe(browser->kind, &row, &browser->previews[i], &about);
        const Label outcome = outcome_of(&row, &browser->previews[i]);
        const int room =
            list_columns(canvas) - text_width(label.bytes) - text_width(outcome.text) - 3;
        text_add(&label, "%s", label_fitted(about.bytes, room).text);
        list_add_choice(list, label.bytes, browser->kind->choose, browser->indices[i])->value =
            outcome;
    }
}

static void draw_tabs(Browser *browser, Canvas *canvas, Rect row)
{
    const int room = row.width - text_width(_("all")) - 2 - game_count() * (1 + is_wide(canvas));
    for (int game = EVERY_GAME, x = row.x; game < game_count(); game++) {
        const bool chosen = game == browser->filter;
        const Label name =
            game == EVERY_GAME ? label_of("%s", _("all")) : page_tab_title(game, chosen, room);
        const int width = canvas_text(
            canvas, x + 1, row.y, chosen ? PEN_BOLD(COLOUR_ACCENT) : PEN(COLOUR_QUIET), name.text);
        if (chosen) {
            canvas_put(canvas, x, row.y, L'[', PEN(COLOUR_ACCENT));
            canvas_put(canvas, x + 1 + width, row.y, L']', PEN(COLOUR_ACCENT));
        }
        browser->tabs[game + 1] = (Rect){x + 1, row.y, width, 1};
        x += width + 1 + is_wide(canvas);
    }
}

static void draw_preview(Browser *browser, Canvas *canvas, Rect room)
{
    const BrowserKind *kind = browser->kind;
    const Preview *preview = &browser->previews[browser->screen.selected];
    const BrowserRow row = row_at(browser, browser->screen.selected);
    const Rect picture =
        rect_centred(rect_take_rows(&room, THUMBNAIL_HEIGHT), THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    const Sim *sim = &preview->history.sim;
    Text about = TEXT_OF_SIZE(128);
    if (preview->stage == PREVIEW_READY)
        sim->game->view.thumbnail(sim->state, canvas, picture);
    else
        canvas_text_centred(canvas, picture, picture.y + picture.height / 2, PEN(COLOUR_QUIET),
                            preview->stage == PREVIEW_FAILED ? _("it cannot be read") : "…");
    if (is_wide(canvas))
        describe(kind, &row, preview, &about);
    else
        text_add(&about, "%s", row.when.text);
    rect_take_rows(&room, is_wide(canvas));
    canvas_wrap_centred(canvas, (Rect){room.x, room.y, room.width, room.height - 1},
                        PEN(COLOUR_NONE), row.note ? row.note : about.bytes);
    browser->button = (Rect){room.x, room.y + room.height - 1, room.width, 1};
    if (kind->other)
        canvas_text_centred(canvas, room, browser->button.y, PEN(COLOUR_QUIET),
                            label_of("[%s]", _(kind->other_words)).text);
}

static void draw_legends(const Browser *browser, Canvas *canvas)
{
    const BrowserKind *kind = browser->kind;
    Legend legends[LEGENDS_MAX];
    int count = 0;
    if (browser->count > 0)
        legends[count++] = (Legend){{"enter"}, _(kind->choosing)};
    legends[count++] = (Legend){{"tab"}, _("filter")};
    if (browser->count > 0 && kind->other)
        legends[count++] = (Legend){label_of("%s", kind->other_key), _(kind->other_words)};
    if (browser->matching > PAGE_ROWS)
        legends[count++] = (Legend){{"← →"}, _("page")};
    legends[count++] = (Legend){{"esc"}, _("back")};
    legends_draw(canvas, legends, count);
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    Browser *browser = (Browser *)screen;
    const int pages = page_count(browser->matching);
    const int below = is_wide(canvas) ? 0 : THUMBNAIL_HEIGHT + CAPTION_ROWS;
    const Size size = {WIDTH_MOST, PAGE_ROWS + 4 + below};
    Rect room = page_panel(canvas, page_area(canvas), size, PAGE_HUE, _(browser->kind->title));
    Text pager = TEXT_OF_SIZE(64);
    text_add(&pager, _(" ◂ page %d of %d ▸ "), browser->page + 1, pages);
    browser->pager = rect_centred((Rect){room.x, room.y + room.height, room.width, 1},
                                  text_width(pager.bytes), 1);
    if (pages > 1)
        canvas_text(canvas, browser->pager.x, browser->pager.y, PEN(COLOUR_QUIET), pager.bytes);
    draw_tabs(browser, canvas, rect_take_rows(&room, 1 + is_wide(canvas)));
    const Rect rows = {room.x, room.y, list_columns(canvas), room.height - below};
    const Rect beside = {room.x + room.width - THUMBNAIL_WIDTH, room.y, THUMBNAIL_WIDTH,
                         room.height};
    list_draw(list, canvas, rows);
    rect_take_rows(&room, rows.height);
    if (browser->count > 0)
        draw_preview(browser, canvas, is_wide(canvas) ? beside : room);
    else
        canvas_wrap_centred(canvas,
                            (Rect){room.x, rows.y + rows.height / 3, room.width, rows.height / 2},
                            PEN(COLOUR_QUIET), _(browser->kind->if_empty));
    draw_legends(browser, canvas);
}

/* ---- Input ---- */

static int tab_at(const Browser *browser, const Input *input)
{
    for (int game = EVERY_GAME; input->click && game < game_count(); game++)
        if (rect_holds(browser->tabs[game + 1], input->cell))
            return game;
    return browser->filter;
}

static int page_step(const Browser *browser, const UiEvent *event)
{
    const Input *input = &event->input;
    if (input->click && rect_holds(browser->pager, input->cell))
        return input->cell.x < browser->pager.x + browser->pager.width / 2 ? -1 : 1;
    return event_direction(event).x;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    Browser *browser = (Browser *)screen;
    const BrowserKind *kind = browser->kind;
    const bool tabbed = event->pressed && event_is_key(event, "Tab");
    const int filter =
        tabbed ? wrap(browser->filter + 2, game_count() + 1) - 1 : tab_at(browser, &event->input);
    const int step = page_step(browser, event);
    if (filter != browser->filter) {
        browser->filter = filter;
        screen->selected = 0;
        turn_to(browser, 0);
    } else if (step != 0) {
        turn_to(browser, wrap(browser->page + step, page_count(browser->matching)));
    } else if (kind->other && screen->selected < browser->count &&
               ((event->pressed && event_is_key(event, kind->other_key)) ||
                (event->input.click && rect_holds(browser->button, event->input.cell)))) {
        kind->other(screen, browser->indices[screen->selected]);
    } else {
        return false;
    }
    return true;
}

void browser_open(Ui *ui, const BrowserKind *kind, int selected)
{
    static const ScreenKind KIND = {.list = make_list,
                                    .draw = draw,
                                    .input = take_input,
                                    .shown = shown,
                                    .until_change = until_change,
                                    .is_waiting = is_waiting,
                                    .poll = work,
                                    .close = close_previews};
    Browser *browser = ui_push(ui, &KIND, sizeof *browser);
    browser->kind = kind;
    browser->filter = EVERY_GAME;
    browser->page = selected / PAGE_ROWS;
    browser->screen.selected = selected % PAGE_ROWS;
}

int browser_selected(const Screen *screen)
{
    return ((const Browser *)screen)->indices[screen->selected];
}
