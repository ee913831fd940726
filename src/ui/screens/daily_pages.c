#include "daily_pages.h"

#include "../legends.h"
#include "../page.h"

#include "ochige/daily.h"

enum {
    TABLE_PLAYERS = 14,
    PLAYERS_MAX = 1024,
    NAME_COLUMNS = 3 + PLAYER_NAME_COLUMNS + 1,
    TOTAL_COLUMNS = 5,
    RESULT_COLUMNS = 11,
    SHARE_WIDTH = 34,
};

typedef struct {
    Screen screen;
    int today, day;
    DailyCard cards[PLAYERS_MAX];
    int count;
} DailyPage;

static void turn_day(Screen *screen, int step)
{
    DailyPage *page = (DailyPage *)screen;
    page->day = min(page->day + step, page->today);
    page->count = daily_table(screen->ui->profile, page->day, page->cards, PLAYERS_MAX);
}

static void list_table(Screen *, List *list)
{
    list_add(list, _("Back"), ui_pop);
    list_add_choice(list, _("Day before"), turn_day, -1);
    list_add_choice(list, _("Day after"), turn_day, 1);
}

static bool take_table_input(Screen *screen, const UiEvent *event)
{
    const int step = event_direction(event).x;
    if (step != 0)
        turn_day(screen, step);
    return step != 0;
}

/* A narrow window has each game's stars in place of its result. */
static void draw_card(Canvas *canvas, Rect row, const DailyCard *card, int rank, Pen pen)
{
    const int pitch = (row.width - NAME_COLUMNS - TOTAL_COLUMNS) / DAILY_GAMES;
    canvas_text(canvas, row.x, row.y, pen, label_of("%2d", rank).text);
    canvas_text(canvas, row.x + 3, row.y, pen, card->player);
    for (int index = 0; index < DAILY_GAMES; index++) {
        const bool brief = pitch < RESULT_COLUMNS && card->tries[index];
        const Label result = brief ? label_of("%d", card->stars[index]) : daily_result(card, index);
        canvas_text_right(canvas, row.x + NAME_COLUMNS + (index + 1) * pitch, row.y, pen,
                          result.text);
    }
    canvas_text_right(canvas, row.x + row.width, row.y, PEN_BOLD(COLOUR_ACCENT),
                      label_of("%d★", card->total).text);
}

static void draw_games(Canvas *canvas, Rect row, int day)
{
    const int pitch = (row.width - NAME_COLUMNS - TOTAL_COLUMNS) / DAILY_GAMES;
    for (int index = 0; index < DAILY_GAMES; index++) {
        const Game *game = daily_setup(day, index).game;

        canvas_text_right(canvas, row.x + NAME_COLUMNS + (index + 1) * pitch, row.y,
                          PEN(COLOUR(game->hue, SHADE_TEXT)),
                          label_cut(game_title(game), pitch - 1).text);
    }
}

/* The player's own row takes the last place, if it would not be shown otherwise. */
static int card_in_row(const DailyPage *page, int row, int rows)
{
    for (int i = rows; row == rows - 1 && i < page->count; i++)
        if (name_equals(page->cards[i].player, page->screen.ui->profile->name.text))
            return i;
    return row;
}

static void draw_table(Screen *screen, Canvas *canvas, List *list)
{
    const Legend legends[] = {{{"← →"}, _("another day")}, {{"esc"}, _("back")}};
    const DailyPage *page = (DailyPage *)screen;
    const int rows = clamp(page->count, 1, TABLE_PLAYERS);
    const Size size = {NAME_COLUMNS + DAILY_GAMES * RESULT_COLUMNS + TOTAL_COLUMNS + 4,
                       rows + list->count + 5};
    Rect room = page_panel(canvas, page_area(canvas), size, HUE_ORANGE, daily_date(page->day).text);
    rect_take_rows(&room, 1);
    draw_games(canvas, rect_take_rows(&room, 1), page->day);
    if (page->count == 0)
        canvas_text_centred(canvas, room, room.y, PEN(COLOUR_QUIET), _("Nobody has played."));
    for (int row = 0; row < min(rows, page->count); row++) {
        const int place = card_in_row(page, row, rows);
        const DailyCard *card = &page->cards[place];
        const bool own = name_equals(card->player, screen->ui->profile->name.text);
        draw_card(canvas, (Rect){room.x, room.y + row, room.width, 1}, card, place + 1,
                  (Pen){.bold = own});
    }
    rect_take_rows(&room, rows + 1);
    list_draw(list, canvas, room);
    legends_draw(canvas, legends, COUNT_OF(legends));
}

void daily_table_open(Ui *ui, int day)
{
    static const ScreenKind KIND = {
        .list = list_table, .draw = draw_table, .input = take_table_input};
    DailyPage *page = ui_push(ui, &KIND, sizeof *page);
    page->today = page->day = day;
    turn_day(&page->screen, 0);
}

typedef struct {
    Screen screen;
    DailyShare share;
} SharePage;

static void list_share(Screen *, List *list)
{
    list_add(list, _("Back"), ui_pop);
}

/* Bare and at the left edge, so that a selection takes in nothing else. */
static void draw_share(Screen *screen, Canvas *canvas, List *list)
{
    const Legend legends[] = {{{"esc"}, _("back")}};
    Rect room = rect_inset(page_area(canvas), 0, 1);
    const char *advice =
        _("To copy these lines, hold Shift and drag over them, or run: ochige daily --share");
    const int rows = canvas_wrap(canvas, room, PEN(COLOUR_NONE), ((SharePage *)screen)->share.text);
    rect_take_rows(&room, rows + 2);
    rect_take_rows(&room, canvas_wrap(canvas, room, PEN(COLOUR_QUIET), advice) + 1);
    list_draw(list, canvas, (Rect){room.x, room.y, SHARE_WIDTH, 1});
    legends_draw(canvas, legends, COUNT_OF(legends));
}

void daily_share_open(Ui *ui, int day)
{
    static const ScreenKind KIND = {.list = list_share, .draw = draw_share};
    SharePage *page = ui_push(ui, &KIND, sizeof *page);
    page->share = daily_share(&ui->profile->scores, day);
}
