#include "table.h"

#include "../legends.h"
#include "../page.h"
#include "../together.h"
#include "match.h"

#include <string.h>

enum { PANEL_WIDTH = 38 };

constexpr Instant SEATING_TIME = 5 * SECOND;

typedef struct {
    Screen screen;
    Setup setup;     /* of our own table; it has no game at someone else's */
    PlayerName host; /* of someone else's */
    FriendLink link; /* it has no match while nobody is sitting down */
    Instant taken_until;
} TableScreen;

/* `join`, perhaps with the caller's own options. One who is coming back gives a digest instead. */
static bool asks_for_seat(const char *purpose)
{
    return strcmp(purpose, "join") == 0 ||
           (strncmp(purpose, "join ", strlen("join ")) == 0 && strchr(purpose, '='));
}

static void seat_guest(TableScreen *table, const LobbyEvent *call)
{
    const Peer *peer = &call->peer;
    const bool is_namesake = name_equals(peer->name.text, peer->knows_us_as.text);
    Setup setup = table->setup;
    History history;
    own_options_apply(&setup, call->text + strlen("join"));
    setup.names[0] = label_of("%s", peer->knows_us_as.text);
    setup.names[1] =
        label_of("%s", (is_namesake ? name_of_namesake(&peer->name) : peer->name).text);
    friend_link_close(&table->link);
    if (!history_start(&history, &setup, &(Fault){""}))
        return;
    table->link = friend_link_open(table->screen.ui->together->lobby, netmatch_open(&history));
    friend_link_accept(&table->link, call);
}

static void take_failure(TableScreen *table)
{
    Ui *ui = table->screen.ui;
    Fault fault = table->link.trouble;
    friend_link_close(&table->link);
    if (!table->setup.game) {
        if (!*fault.message)
            fault_set(&fault, "the table is no longer there");
        fault_prefix(&fault, "cannot join %s", table->host.text);
        ui_fail(&table->screen, &fault);
    } else if (*fault.message) {
        ui_notify(ui, _("Someone could not sit down: %s"), fault.message);
    }
}

/* Whoever calls and then says nothing does not keep the seat from the next. */
static bool hear(Screen *screen, const LobbyEvent *event)
{
    TableScreen *table = (TableScreen *)screen;
    if (event->kind == LOBBY_BROKEN) {
        Fault fault;
        fault_set(&fault, "%s", event->text);
        ui_fail(screen, &fault);
        return true;
    }
    if (event->kind == LOBBY_CALLED && table->setup.game && asks_for_seat(event->text)) {
        const bool is_taken = table->link.match && clock_now() < table->taken_until;
        if (!is_taken) {
            seat_guest(table, event);
            table->taken_until = clock_now() + SEATING_TIME;
        }
        return !is_taken;
    }
    if (!table->link.match || !friend_link_hear(&table->link, event))
        return false;
    const MatchPhase phase = netmatch_standing(table->link.match).phase;
    if (friend_link_is_down(&table->link))
        take_failure(table);
    else if (phase != PHASE_MISSING && phase != PHASE_MEETING)
        match_screen_open(screen->ui, &table->link);
    return true;
}

static const History *publish(const Screen *screen, Card *card)
{
    const Game *game = ((const TableScreen *)screen)->setup.game;
    card->state = game ? CARD_WAITING : CARD_IDLE;
    card->game = label_of("%s", game ? game->name : "");
    return nullptr;
}

static bool persist(Screen *screen)
{
    TableScreen *table = (TableScreen *)screen;
    if (table->link.match)
        friend_link_send(&table->link);
    return false;
}

static void make_list(Screen *screen, List *list)
{
    list_add(list, ((TableScreen *)screen)->setup.game ? _("Close the table") : _("Back"), ui_pop);
}

static void describe(const TableScreen *table, Text *words)
{
    const Ui *ui = table->screen.ui;
    if (!table->setup.game) {
        text_add(words, _("Sitting down at the table of %s."), table->host.text);
        return;
    }
    text_add(words,
             _("Waiting for a friend, who finds your table under Friends in the menu, or runs:"));
    text_add(words, "\n\nochige join %s", lobby_own_name(ui->together->lobby)->text);
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const Legend legends[] = {{{"esc"}, _("back")}};
    const TableScreen *table = (TableScreen *)screen;
    const Game *game = table->setup.game;
    Text words = TEXT_OF_SIZE(NOTICE_BYTES);
    describe(table, &words);
    const int picture = game ? PICTURE_HEIGHT + 1 : 0;
    const int rows = wrapped_height(words.bytes, PANEL_WIDTH - 4) + 1;
    Rect room = page_panel(canvas, page_area(canvas), (Size){PANEL_WIDTH, picture + rows + 5},
                           game ? game->hue : PAGE_HUE, game ? game_title(game) : _("Friends"));
    rect_take_rows(&room, 1);
    const Rect frame = rect_take_rows(&room, picture);
    if (game)
        game->view.picture(canvas, (Point){frame.x + (frame.width - PICTURE_WIDTH) / 2, frame.y});
    canvas_wrap_centred(canvas, rect_take_rows(&room, rows), PEN(COLOUR_NONE), words.bytes);
    list_draw(list, canvas, rect_take_rows(&room, 1));
    legends_draw(canvas, legends, COUNT_OF(legends));
}

static void close_screen(Screen *screen)
{
    TableScreen *table = (TableScreen *)screen;
    friend_link_close(&table->link);
    setup_free(&table->setup);
}

static TableScreen *push(Ui *ui)
{
    static const ScreenKind KIND = {.list = make_list,
                                    .draw = draw,
                                    .persist = persist,
                                    .hear = hear,
                                    .publish = publish,
                                    .close = close_screen};
    return ui_push(ui, &KIND, sizeof(TableScreen));
}

bool table_open(Ui *ui, const Setup *setup, Fault *fault)
{

    if (!ui->together)
        return fault_set(fault, "a match with a friend needs a terminal, and no script");
    if (lobby_failure(ui->together->lobby))
        return fault_set(fault, "%s", lobby_failure(ui->together->lobby));
    if (setup->practice || setup->players[0] != PLAYER_HUMAN)
        return fault_set(fault, "a friend plays against you, and not in practice");
    if (!sim_can_start(setup, fault))
        return false;
    push(ui)->setup = setup_copy(setup);
    return true;
}

void table_join(Ui *ui, const Peer *peer)
{
    TableScreen *table = push(ui);
    table->host = peer->name;
    table->link = friend_link_open(ui->together->lobby, netmatch_open(nullptr));
    friend_link_call(&table->link, peer, ui->together->own_options.text);
}

void table_open_from_menu(Ui *ui, Setup options)
{
    Setup setup = setup_initial(options.game, seeds_next(&ui->seeds));
    Fault fault;
    memcpy(setup.options, options.options, sizeof setup.options);
    setup.rounds = setup_seats(&options) > 1 ? options.rounds : 0;
    setup.players[1] = PLAYER_HUMAN;
    setup.with_friend = true;
    if (!table_open(ui, &setup, &fault))
        ui_notify(ui, "%s", fault.message);
}
