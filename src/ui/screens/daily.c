#include "daily.h"

#include "../legends.h"
#include "../page.h"
#include "../persistence.h"
#include "daily_pages.h"
#include "game.h"
#include "series.h"

#include "ochige/daily.h"

enum { DAILY_WIDTH = 46, WEEK = 7, HEAD_ROWS = 3, NOTE_BYTES = 256 };

typedef struct {
    Screen screen;
    int day;
    int streak;
    bool under_way[DAILY_GAMES];
    DailyCard week[WEEK]; /* today's is the last */
    char notes[DAILY_GAMES][NOTE_BYTES];
} DailyScreen;

static const DailyCard *card_of(const DailyScreen *self)
{
    return &self->week[WEEK - 1];
}

static void write_note(const DailyScreen *self, int index, Text *text)
{
    const Setup setup = daily_setup(self->day, index);
    const int *marks = daily_marks(index);
    if (card_of(self)->tries[index])
        text_add(text, "%s", _("Your first try stands. Play it again if you like."));
    else if (setup.game->scoreless)
        text_add(text, _("Beat %s for a star; within %d moves for two, and %d for three."),
                 player_name(&setup, 1).text, marks[1], marks[2]);
    else
        text_add(text, _("One try, of %s. Stars at %s, %s and %s points."),
                 label_of_ticks(setup_time_limit(&setup)).text, label_of_number(marks[0]).text,
                 label_of_number(marks[1]).text, label_of_number(marks[2]).text);
}

/* The selection moves on from a game that has just been played. */
static void refresh(Screen *screen)
{
    DailyScreen *self = (DailyScreen *)screen;
    Profile *profile = screen->ui->profile;
    const int played_before = card_of(self)->played;
    persistence_load_scores(screen->ui);
    self->day = daily_today();
    self->streak = daily_streak(&profile->scores, self->day);
    for (int i = 0; i < WEEK; i++)
        self->week[i] = daily_card(&profile->scores, self->day - (WEEK - 1 - i));
    for (int index = 0; index < DAILY_GAMES; index++) {
        const Setup setup = daily_setup(self->day, index);
        self->under_way[index] = series_find_save(profile, &setup) != nullptr;
        write_note(self, index, &TEXT_IN(self->notes[index]));
    }
    if (card_of(self)->played == played_before)
        return;
    screen->selected = 0;
    while (screen->selected < DAILY_GAMES && card_of(self)->tries[screen->selected])
        screen->selected++;
}

/* After the first try, the same game is an ordinary one. */
static void play(Screen *screen, int index)
{
    const DailyScreen *self = (DailyScreen *)screen;
    /* The day may have turned, or another terminal have had the try. */
    refresh(screen);
    Setup setup = daily_setup(self->day, index);
    if (card_of(self)->tries[index]) {
        setup.series = SERIES_NONE;
        game_screen_play(screen->ui, &setup);
    } else {
        series_play(screen->ui, &setup);
    }
}

static void open_table(Screen *screen)
{
    daily_table_open(screen->ui, ((DailyScreen *)screen)->day);
}

static void open_share(Screen *screen)
{
    daily_share_open(screen->ui, ((DailyScreen *)screen)->day);
}

static void make_list(Screen *screen, List *list)
{
    const DailyScreen *self = (DailyScreen *)screen;
    const DailyCard *card = card_of(self);
    for (int index = 0; index < DAILY_GAMES; index++) {
        Item *item =
            list_add_choice(list, game_title(daily_setup(self->day, index).game), play, index);
        item->note = self->notes[index];
        if (card->tries[index])
            item->value = label_of("%s  %s", daily_result(card, index).text,
                                   label_of_stars(card->stars[index]).text);
        else
            item->value = label_of("%s", self->under_way[index] ? _("under way") : _("to play"));
    }
    list_add(list, _("Share"), open_share)->note = _("A few lines to paste to friends.");
    list_add(list, _("Standings"), open_table)->note =
        _("Everyone who plays on this account, day by day.");
    list_add(list, _("Back"), ui_pop)->note = _("The five change at midnight UTC.");
}

/* A mark for each of the last seven days, and the streak. */
static void draw_week(const DailyScreen *self, Canvas *canvas, Rect room)
{
    enum { SPACED_WIDTH = 40 };
    const int pitch = room.width < SPACED_WIDTH ? 1 : 2;
    const int label = 1 + canvas_text(canvas, room.x, room.y + 1, PEN(COLOUR_QUIET), _("7 days"));
    for (int i = 0; i < WEEK; i++) {
        const int played = self->week[i].played;
        const wchar_t begun = played > 0 ? L'○' : L'·';
        canvas_put(canvas, room.x + label + i * pitch, room.y + 1,
                   played == DAILY_GAMES ? L'●' : begun,
                   PEN(played > 0 ? COLOUR(HUE_ORANGE, SHADE_TEXT) : COLOUR_QUIET));
    }
    Text streak = TEXT_OF_SIZE(64);
    text_add(&streak, P_("%d day in a row", "%d days in a row", self->streak), self->streak);
    canvas_text_right(canvas, room.x + room.width, room.y + 1, PEN_BOLD(COLOUR_NONE),
                      self->streak > 0 ? streak.bytes : _("no streak yet"));
}

/* The five side by side, each over its stars. */
static void draw_pictures(const DailyScreen *self, Canvas *canvas, Rect row)
{
    const int pitch = row.width / DAILY_GAMES;
    for (int index = 0; index < DAILY_GAMES; index++) {
        const Rect place = {row.x + index * pitch, row.y, PICTURE_WIDTH, PICTURE_HEIGHT};
        const int stars = card_of(self)->stars[index];
        daily_setup(self->day, index).game->view.picture(canvas, (Point){place.x, place.y});
        canvas_text_centred(
            canvas, place, place.y + place.height,
            stars > 0 ? PEN_BOLD(COLOUR_ACCENT) : PEN(COLOUR_QUIET),
            label_of(index == self->screen.selected ? "▸ %s ◂" : "%s", label_of_stars(stars).text)
                .text);
    }
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const DailyScreen *self = (DailyScreen *)screen;
    const int pictures_width = DAILY_GAMES * (PICTURE_WIDTH + 2);
    const int picture_rows = canvas->width >= pictures_width ? PICTURE_HEIGHT + 1 : 0;
    const int panel_rows = HEAD_ROWS + list->count + NOTE_ROWS + 3;
    Rect page = rect_centred(page_area(canvas), canvas->width, picture_rows + panel_rows);
    Text title = TEXT_OF_SIZE(128);
    text_add(&title, _("the daily five, %s"), daily_date(self->day).text);
    const Rect pictures = rect_take_rows(&page, picture_rows);
    if (picture_rows > 0)
        draw_pictures(self, canvas, rect_centred(pictures, pictures_width, picture_rows));
    Rect room = page_panel(canvas, page, (Size){DAILY_WIDTH, panel_rows}, HUE_ORANGE, title.bytes);
    draw_week(self, canvas, rect_take_rows(&room, HEAD_ROWS));
    list_draw(list, canvas, rect_take_rows(&room, list->count));
    rect_take_rows(&room, 1);
    canvas_wrap_centred(canvas, room, PEN(COLOUR_QUIET), list->items[list->selected].note);
    legends_draw_for_list(canvas);
}

void daily_open(Ui *ui)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw, .shown = refresh};
    DailyScreen *self = ui_push(ui, &KIND, sizeof *self);
    self->screen.is_hub = true;
}

Label daily_badge(Ui *ui)
{
    const int played = daily_card(&ui->profile->scores, daily_today()).played;
    return played > 0 ? label_of("%d/%d", played, DAILY_GAMES) : (Label){""};
}
