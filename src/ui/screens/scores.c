#include "scores.h"

#include "../legends.h"
#include "../page.h"
#include "../score_text.h"
#include "replays.h"

#include "ochige/rival.h"

#include <inttypes.h>
#include <string.h>

enum { SCORES_WIDTH = 66, PAGES_MAX = 1024 };

typedef struct {
    const Game *game;
    const char *table; /* null for the bots and friends */
} ScorePage;

/* It points into the scores, which a game on a screen over this one reads afresh. */
typedef struct {
    Screen screen;
    ScorePage pages[PAGES_MAX];
    int page_count;
    int page;
    TableRow top[TABLE_ROWS + 1];
    int top_count;
    Label tallies[BOT_STRONGEST + 1];
    const char *friends[FRIENDS_MAX];
    Label friend_tallies[FRIENDS_MAX];
    int friend_count;
} ScoresScreen;

static bool has_met_anyone(const Scores *scores, const Game *game)
{
    for (int level = BOT_WEAKEST; level <= BOT_STRONGEST; level++)
        if (*tally_label(scores, game, table_against(level).text).text)
            return true;
    return friend_tables(scores, game, (const char *[FRIENDS_MAX]){}) > 0;
}

static void find_pages(ScoresScreen *self, const Profile *profile)
{
    self->pages[0] = (ScorePage){};
    self->page_count = 0;
    for (int i = 0; i < game_count() && self->page_count + TABLES_MAX < PAGES_MAX; i++) {
        const char *tables[TABLES_MAX];
        const int table_count = scores_tables(&profile->all_scores, game_at(i), tables, TABLES_MAX);
        for (int table = 0; table < table_count; table++)
            self->pages[self->page_count++] = (ScorePage){game_at(i), tables[table]};
        if (has_met_anyone(&profile->scores, game_at(i)))
            self->pages[self->page_count++] = (ScorePage){game_at(i), nullptr};
    }
}

static void turn_to(ScoresScreen *self, int number)
{
    const Profile *profile = self->screen.ui->profile;
    self->page = wrap(number, max(self->page_count, 1));
    const ScorePage page = self->pages[self->page];
    self->top_count = page.table ? table_rows(profile, page.game, page.table, self->top) : 0;
    for (int level = BOT_WEAKEST; page.game && !page.table && level <= BOT_STRONGEST; level++)
        self->tallies[level] = tally_label(&profile->scores, page.game, table_against(level).text);
    self->friend_count =
        page.game && !page.table ? friend_tables(&profile->scores, page.game, self->friends) : 0;
    for (int i = 0; i < self->friend_count; i++)
        self->friend_tallies[i] = tally_label(&profile->scores, page.game, self->friends[i]);
}

static void shown(Screen *screen)
{
    ScoresScreen *self = (ScoresScreen *)screen;
    find_pages(self, screen->ui->profile);
    turn_to(self, self->page);
}

static void view(Screen *screen, int row)
{
    replays_view(screen, ((ScoresScreen *)screen)->top[row].score);
}

static void add_row(const ScoresScreen *self, List *list, int index)
{
    const Ui *ui = self->screen.ui;
    const TableRow *row = &self->top[index];
    const bool wide = ui->canvas.width >= SCORES_WIDTH;
    Text label = TEXT_OF_SIZE(sizeof list->items->label);
    const Label last_rank = label_of("%2d", self->top[self->top_count - 1].rank);
    const Label day = score_day(row->score);
    const char *after_year = strchr(day.text, '-');
    text_add(&label, "%*d  ", text_width(last_rank.text), row->rank);
    add_name_column(&label, profile_player_of(ui->profile, row->score));
    text_add(&label, "%s", wide || !after_year ? day.text : after_year + 1);
    if (wide)
        text_add(&label, "  %s %" PRIu32, _("seed"), row->score->seed);
    list_add_choice(list, label.bytes, view, index)->value = label_of_number(row->score->score);
}

static void make_list(Screen *screen, List *list)
{
    const ScoresScreen *self = (ScoresScreen *)screen;
    const ScorePage page = self->pages[self->page];
    for (int i = 0; i < self->top_count; i++)
        add_row(self, list, i);
    for (int level = BOT_WEAKEST; page.game && !page.table && level <= BOT_STRONGEST; level++)
        list_add(list, label_of(_("%s, bot %d"), _(rival_of(page.game, level)->name), level).text,
                 nullptr)
            ->value = self->tallies[level];
    for (int i = 0; i < self->friend_count; i++)
        list_add(list, friend_of_table(self->friends[i]).text, nullptr)->value =
            self->friend_tallies[i];
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    ScoresScreen *self = (ScoresScreen *)screen;
    if (event_direction(event).x != 0)
        turn_to(self, self->page + event_direction(event).x);
    return false;
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const ScoresScreen *self = (ScoresScreen *)screen;
    const ScorePage page = self->pages[self->page];
    const Label pages = label_of(_("table %d of %d"), self->page + 1, self->page_count);
    Legend legends[LEGENDS_MAX];
    int count = 0;
    Text title = TEXT_OF_SIZE(256);
    if (page.game)
        text_add(&title, "%s: %s", game_title(page.game),
                 page.table ? table_heading(page.game, page.table).text
                            : _("against bots and friends"));
    page_of_items(canvas, list, SCORES_WIDTH, page.game ? title.bytes : _("scores"),
                  _("No scores yet."));
    if (self->page_count > 1)
        legends[count++] = (Legend){{"← →"}, pages.text};
    if (page.table)
        legends[count++] = (Legend){{"enter"}, _("watch")};
    legends[count++] = (Legend){{"esc"}, _("back")};
    legends_draw(canvas, legends, count);
}

void scores_open(Ui *ui)
{
    static const ScreenKind KIND = {
        .list = make_list, .draw = draw, .input = take_input, .shown = shown};
    ui_push(ui, &KIND, sizeof(ScoresScreen));
}
