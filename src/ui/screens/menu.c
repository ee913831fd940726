#include "menu.h"

#include "../legends.h"
#include "../page.h"
#include "../persistence.h"
#include "daily.h"
#include "friends.h"
#include "help.h"
#include "journey.h"
#include "replays.h"
#include "resume.h"
#include "rush.h"
#include "saves.h"
#include "scores.h"
#include "settings.h"
#include "setup.h"
#include "stats.h"
#include "studies.h"
#include "watch.h"

#include "ochige/rival.h"

enum {
    MENU_ROWS = 21,
    CARD_WIDTH = PICTURE_WIDTH + 2,
    CARD_HEIGHT = PICTURE_HEIGHT + 3,
    CARD_PITCH = CARD_WIDTH + 1,
    LOGO_ROWS = 4,
    CONTINUE_ROW = LOGO_ROWS + 1,
    CARDS_ROW = CONTINUE_ROW + 1,
    NOTE_ROW = CARDS_ROW + CARD_HEIGHT,
    BUTTONS_ROW = NOTE_ROW + 3,
    BUTTON_GAP = 2,
    TILES_ROW = BUTTONS_ROW + 1,
    TILE_HEIGHT = 3,
    TILE_MARGINS = 5, /* the columns of a framed tile that are not its label */
};

/* clang-format off */
static const char *const LOGO[] = {
    "............Y.....G.............",
    "............Y...................",
    ".RRR...OOOO.YYYY..G..BBBB..PPP..",
    "R...R.O.....Y...Y.G.B...B.P...P.",
    "R...R.O.....Y...Y.G.B...B.PPPPP.",
    "r...r.o.....y...y.g..bbbb.p.....",
    ".rrr...oooo.y...y.g.....b..pppp.",
    ".....................bbb........",
    nullptr};
/* clang-format on */

/* The rows of the menu, in the order of its list and from top to bottom. */
typedef enum { ROW_CONTINUE, ROW_CARDS, ROW_BUTTONS, ROW_TILES, ROW_COUNT } MenuRow;

static void quit(Ui *ui)
{
    ui_pop(ui->top);
}

/*
 * All that lies under the games. A new place is one more tile, at the end:
 * {ROW_TILES, label, note, open, mark, hue, .badge = null}.
 */
static const struct {
    MenuRow row;
    const char *label, *note;
    void (*open)(Ui *ui);
    /* These are for tiles. The mark is one column wide, and the badge is optional. */
    wchar_t mark;
    Hue hue;
    Label (*badge)(Ui *ui); /* a few columns on how things stand, asked for as the menu is shown */
} PLACES[] = {
    {ROW_BUTTONS, N_("Watch"), N_("The bots play each game in turn."), .open = watch_open},
    {ROW_BUTTONS, N_("Scores"), N_("Your best games, and how you fare against the bots."),
     .open = scores_open},
    {ROW_BUTTONS, N_("Replays"), N_("Every game that you have finished."), .open = replays_open},
    {ROW_BUTTONS, N_("Settings"), N_("Theme, keys and sound."), .open = settings_open},
    {ROW_BUTTONS, N_("Quit"), .open = quit},
    {ROW_TILES, N_("Journey"),
     N_("Fifty short stages teach all five games. A good place to begin."), journey_open, L'★',
     HUE_YELLOW, journey_badge},
    {ROW_TILES, N_("Daily"), N_("One short game of each kind, the same for everyone today."),
     daily_open, L'●', HUE_ORANGE, daily_badge},
    {ROW_TILES, N_("Rush"), N_("As many puzzles as you can solve in three minutes."), rush_open,
     L'◆', HUE_RED, nullptr},
    {ROW_TILES, N_("Stats"), N_("Graphs of how you are getting on."), stats_open, L'▴', HUE_GREEN,
     nullptr},
    {ROW_TILES, N_("Friends"), N_("Play someone at another terminal, or watch them."), friends_open,
     L'●', HUE_TEAL, .badge = nullptr},
    {ROW_TILES, N_("Study"), N_("Set up a position, try variations, and ask the analysis."),
     studies_open, L'◆', HUE_PURPLE, nullptr},
};

typedef struct {
    Screen screen;
    int first_card; /* Continue comes before the cards, if there is anything to continue */
    Label bests[GAMES_MAX];
    Label badges[COUNT_OF(PLACES)];
} MenuScreen;

/* Where a row starts in the list; ROW_COUNT is its end. */
static int row_start(const Screen *screen, int row)
{
    int start = (row > ROW_CONTINUE ? ((const MenuScreen *)screen)->first_card : 0) +
                (row > ROW_CARDS ? game_count() : 0);
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        start += (int)PLACES[i].row < row;
    return start;
}

static void open_place(Screen *screen, int index)
{
    PLACES[index].open(screen->ui);
}

static void open_game(Screen *screen, int index)
{
    setup_open(screen->ui, index);
}

/* With more than one unfinished game, there is a choice to make. */
static void go_on(Screen *screen)
{
    const SaveList *saves = &screen->ui->profile->saves;
    if (saves->count > 1)
        saves_open(screen->ui);
    else
        resume_open(screen->ui, saves->entries[0].name, CLAIM_TO_PLAY);
}

static bool is_on_lone_save(const Screen *screen)
{
    return screen->selected == 0 && screen->ui->profile->saves.count == 1;
}

static void add_continue(List *list, const SaveList *saves)
{
    const Label label = saves->count > 1
                            ? label_of(_("Continue one of %d games"), saves->count)
                            : label_of(_("Continue %s"), game_title(saves->entries[0].game));
    list_add(list, label.text, go_on)->note = saves_first_free(saves) < 0
                                                  ? _("It is being played in another terminal.")
                                                  : _("Go on from where you left off.");
}

static void make_list(Screen *screen, List *list)
{
    const MenuScreen *menu = (MenuScreen *)screen;
    if (menu->first_card > 0)
        add_continue(list, &screen->ui->profile->saves);
    for (int i = 0; i < game_count(); i++) {
        Item *card = list_add_choice(list, game_title(game_at(i)), open_game, i);
        card->note = _(game_at(i)->tagline);
        card->value = menu->bests[i];
    }
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Item *place = list_add_choice(list, _(PLACES[i].label), open_place, i);
        place->note = PLACES[i].note ? _(PLACES[i].note) : nullptr;
        place->value = menu->badges[i];
    }
}

static Label best_of(const Profile *profile, const Game *game)
{
    const int64_t best = persistence_best(profile, game, nullptr);
    if (best > 0)
        return label_of(best < 1000000 ? _("best %s") : "%s", label_of_number(best).text);
    for (int level = BOT_STRONGEST; level >= BOT_WEAKEST; level--)
        if (scores_tally(&profile->scores, game, table_against(level).text).won > 0)
            return label_of(_("beat %s"), _(rival_of(game, level)->name));
    return (Label){""};
}

/* The selection keeps its item as Continue comes and goes, but never rests on a game in use. */
static void refresh(Screen *screen)
{
    MenuScreen *menu = (MenuScreen *)screen;
    Profile *profile = screen->ui->profile;
    const int card = screen->selected - menu->first_card;
    persistence_load_scores(screen->ui);
    profile_list_saves(profile);
    menu->first_card = profile->saves.count > 0;
    screen->selected =
        max(menu->first_card + card, saves_first_free(&profile->saves) < 0 ? menu->first_card : 0);
    for (int i = 0; i < game_count(); i++)
        menu->bests[i] = best_of(profile, game_at(i));
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        if (PLACES[i].badge)
            menu->badges[i] = PLACES[i].badge(screen->ui);
}

/*
 * Up and down keep to the column as far as they can; left and right run on into the next row.
 * The tiles are reached only from above, so that Quit stays one step back from the first game.
 */
static void move_selection(Screen *screen, Point step)
{
    int row = ROW_CONTINUE;
    while (screen->selected >= row_start(screen, row + 1))
        row++;
    const int column = screen->selected - row_start(screen, row);
    do
        row = wrap(row + step.y, step.y < 0 ? ROW_TILES : ROW_COUNT);
    while (row_start(screen, row) == row_start(screen, row + 1));
    const int reached = min(row_start(screen, row) + column, row_start(screen, row + 1) - 1);
    const int first = row == ROW_TILES ? row_start(screen, ROW_TILES) : 0;
    const int end = row_start(screen, row == ROW_TILES ? ROW_COUNT : ROW_TILES);
    screen->selected = first + wrap(reached + step.x - first, end - first);
}

/* Null unless the selection is on a game's card. */
static const Game *selected_game(const Screen *screen)
{
    const int card = screen->selected - ((const MenuScreen *)screen)->first_card;
    return card >= 0 && card < game_count() ? game_at(card) : nullptr;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    const Point step = event_direction(event);
    if (event->input.kind == INPUT_KEY && (step.x != 0 || step.y != 0)) {
        move_selection(screen, step);
    } else if (event->nav == NAV_HELP && selected_game(screen)) {
        const Setup setup = setup_initial(selected_game(screen), 0);
        help_open(screen->ui, &setup, setup_humans(&setup));
    } else if (event_is_key(event, "g") && event->pressed && is_on_lone_save(screen)) {
        resume_open(screen->ui, screen->ui->profile->saves.entries[0].name, CLAIM_TO_GIVE_UP);
    } else {
        /* Escape is for going back, and must not go on to leave the program. */
        return event->nav == NAV_BACK;
    }
    return true;
}

static void draw_card(Canvas *canvas, const Item *item, bool selected)
{
    const Game *game = game_at(item->argument);
    const Rect rect = item->rect;
    const Colour ink = COLOUR(game->hue, SHADE_BASE);
    canvas_frame(canvas, rect, selected ? PEN_BOLD(ink) : PEN(COLOUR_FAINT));
    canvas_text_centred(canvas, rect, rect.y, (Pen){.bold = selected},
                        label_of(selected ? "▸ %s ◂" : " %s ", game_title(game)).text);
    game->view.picture(canvas, (Point){rect.x + 1, rect.y + 1});
    canvas_text_centred(canvas, rect, rect.y + rect.height - 2, PEN(COLOUR_QUIET),
                        item->value.text);
}

/* As many cards as fit, with the selected one among them. */
static void draw_cards(Canvas *canvas, List *list, int first, Rect page)
{
    const int shown = clamp((page.width - 3) / CARD_PITCH, 1, game_count());
    const int start = clamp(list->selected - first - shown + 1, 0, game_count() - shown);
    const Rect row = rect_centred((Rect){page.x, page.y + CARDS_ROW, page.width, CARD_HEIGHT},
                                  shown * CARD_PITCH - 1, CARD_HEIGHT);
    for (int i = 0; i < shown; i++) {
        Item *item = &list->items[first + start + i];
        item->rect = (Rect){row.x + i * CARD_PITCH, row.y, CARD_WIDTH, CARD_HEIGHT};
        draw_card(canvas, item, first + start + i == list->selected);
    }
    if (start > 0)
        canvas_put(canvas, row.x - 2, row.y + row.height / 2, L'◂', PEN(COLOUR_QUIET));
    if (start + shown < game_count())
        canvas_put(canvas, row.x + row.width + 1, row.y + row.height / 2, L'▸', PEN(COLOUR_QUIET));
}

static void draw_buttons(Canvas *canvas, List *list, int first, int end, Rect row)
{
    int width = 0;
    for (int i = first; i < end; i++)
        width += text_width(list->items[i].label) + 1;
    const int gap = width + (end - first) * BUTTON_GAP <= row.width ? BUTTON_GAP : 0;
    int x = row.x + (row.width - width - (end - first - 1) * gap) / 2;
    for (int i = first; i < end; i++) {
        Item *item = &list->items[i];
        const bool selected = i == list->selected;
        const Pen pen = selected ? PEN_BOLD(COLOUR_ACCENT) : PEN(COLOUR_NONE);
        item->rect = (Rect){x, row.y, text_width(item->label) + 1, 1};
        canvas_put(canvas, x, row.y, selected ? L'▸' : L' ', pen);
        x += 1 + canvas_text(canvas, x + 1, row.y, pen, item->label) + gap;
    }
}

static void draw_tile(Canvas *canvas, const Item *item, bool selected)
{
    const Rect rect = item->rect;
    const Hue hue = PLACES[item->argument].hue;
    const Pen ink = PEN_BOLD(COLOUR(hue, SHADE_TEXT));
    const int y = rect.y + rect.height / 2;
    const bool framed = rect.height == TILE_HEIGHT;
    const int x = framed ? rect.x + (rect.width - text_width(item->label) - 2) / 2 : rect.x + 1;
    if (framed)
        canvas_frame(canvas, rect,
                     selected ? PEN_BOLD(COLOUR(hue, SHADE_BASE)) : PEN(COLOUR_FAINT));
    if (framed && item->value.text[0])
        canvas_text_centred(canvas, rect, y + 1, PEN(COLOUR_QUIET),
                            label_of(" %s ", item->value.text).text);
    canvas_put(canvas, x, y, selected ? L'▸' : PLACES[item->argument].mark, ink);
    canvas_text(canvas, x + 2, y, selected ? ink : PEN(COLOUR_NONE), item->label);
}

/* Side by side in frames if they fit, and otherwise bare, in as many rows as they need. */
static void draw_tiles(Canvas *canvas, List *list, int first, Rect page)
{
    const int count = list->count - first;
    int width = TILE_MARGINS;
    for (int i = first; i < list->count; i++)
        width = max(width, text_width(list->items[i].label) + TILE_MARGINS);
    const bool framed = count * width <= page.width;
    const int pitch = framed ? max(width, min(CARD_PITCH, page.width / max(count, 1))) : width - 1;
    const int across = clamp(page.width / pitch, 1, max(count, 1));
    const int left = (page.width - across * pitch + 1) / 2;
    for (int i = 0; i < count; i++) {
        Item *item = &list->items[first + i];
        item->rect = (Rect){left + i % across * pitch, page.y + TILES_ROW + !framed + i / across,
                            pitch - (framed && pitch > width), framed ? TILE_HEIGHT : 1};
        draw_tile(canvas, item, first + i == list->selected);
    }
}

static void draw_player(Canvas *canvas, const Profile *profile)
{
    if (!name_equals(profile->name.text, profile->account.text))
        canvas_text_right(canvas, canvas->width - 1, 0, PEN(COLOUR_QUIET), profile->name.text);
}

static void draw_legends(Screen *screen, Canvas *canvas)
{
    Legend legends[LEGENDS_MAX] = {{{"← → ↑ ↓"}, _("choose")}, {{"enter"}, _("go")}};
    int count = 2;
    if (is_on_lone_save(screen))
        legends[count++] = (Legend){{"g"}, _("give up")};
    else if (selected_game(screen))
        legends[count++] = (Legend){{"?"}, _("help")};
    legends[count++] = (Legend){{"q"}, _("quit")};
    legends_draw(canvas, legends, count);
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const int first = ((MenuScreen *)screen)->first_card;
    const Rect page = rect_centred(page_area(canvas), canvas->width, MENU_ROWS);
    const char *note = list->items[list->selected].note;
    const int zoom = page.y > LOGO_ROWS && page.width >= sprite_cells(LOGO, 2).width ? 2 : 1;
    const Size logo = sprite_cells(LOGO, zoom);
    canvas_sprite(canvas,
                  (Point){(page.width - logo.width + 1) / 2, page.y + LOGO_ROWS - logo.height},
                  LOGO, HUE_NONE, zoom);
    draw_buttons(canvas, list, 0, first, (Rect){0, page.y + CONTINUE_ROW, page.width, 1});
    draw_player(canvas, screen->ui->profile);
    draw_cards(canvas, list, first, page);
    const int gap = note && wrapped_height(note, page.width - 2) == 1;
    canvas_wrap_centred(canvas, (Rect){1, page.y + NOTE_ROW + gap, page.width - 2, 2},
                        PEN(COLOUR_NONE), note ? note : "");
    draw_buttons(canvas, list, row_start(screen, ROW_BUTTONS), row_start(screen, ROW_TILES),
                 (Rect){0, page.y + BUTTONS_ROW, page.width, 1});
    draw_tiles(canvas, list, row_start(screen, ROW_TILES), page);
    draw_legends(screen, canvas);
}

void menu_open_series(Ui *ui, Series series)
{
    (series == SERIES_JOURNEY ? journey_open : daily_open)(ui);
}

void menu_open(Ui *ui, const Game *game)
{
    static const ScreenKind KIND = {
        .list = make_list, .draw = draw, .input = take_input, .shown = refresh};
    MenuScreen *menu = ui_push(ui, &KIND, sizeof *menu);
    menu->first_card = 1;
    for (int i = 0; i < game_count(); i++)
        if (game_at(i) == game)
            menu->screen.selected = menu->first_card + i;
}
