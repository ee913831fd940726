#include "friends.h"

#include "../legends.h"
#include "../match_saves.h"
#include "../page.h"
#include "../together.h"
#include "resume.h"
#include "seating.h"
#include "spectator.h"
#include "table.h"

#include <string.h>

enum { PANEL_WIDTH = 48, PEERS_ON_PAGE = 100 };

/* Asking wakes every player, so it stops soon after the last key. */
constexpr Instant ASKING_INTERVAL = 2 * SECOND;
constexpr Instant ASKING_TIME = 60 * SECOND;

typedef struct {
    Screen screen;
    int game_index; /* of the table that would be opened */
    int page;
    Label chosen; /* the address of the selected player, whom the selection follows */
    Instant next_asking, last_asking;
} FriendsScreen;

static void open_list_at(Ui *ui, const Peer *peer);

/* ---- Joining and watching ---- */

static bool is_waiting(const Peer *peer)
{
    return peer->card.state == CARD_WAITING;
}

static bool misses_us(const Peer *peer)
{
    const char *opponent = peer->card.opponent.text;
    return peer->card.state == CARD_MISSING &&
           (name_equals(opponent, peer->knows_us_as.text) ||
            name_equals(opponent, name_of_namesake(&peer->knows_us_as).text));
}

static bool can_be_watched(const Peer *peer)
{
    return peer->card.watchable;
}

static bool shows_game(const Peer *peer)
{
    return can_be_watched(peer) && peer->card.state != CARD_IDLE && !is_waiting(peer);
}

static bool is_anyone(const Peer *)
{
    return true;
}

/* Returns how many fit, and sets `found` to the first. */
static int find(const Ui *ui, const char *name, bool (*fits)(const Peer *), const Peer **found)
{
    int total = 0;
    int count = 0;
    const Peer *peers = lobby_peers(ui->together->lobby, &total);
    for (int i = 0; i < total; i++) {
        if (!fits(&peers[i]) || (name && !name_equals(name, peers[i].name.text)))
            continue;
        if (count++ == 0)
            *found = &peers[i];
    }
    return count;
}

static void sit_down(Ui *ui, const Peer *peer)
{
    profile_list_saves(ui->profile);
    const SaveEntry *save =
        is_waiting(peer) ? nullptr : match_save_find(ui->profile, nullptr, &peer->card);
    if (save)
        resume_open(ui, save->name, CLAIM_TO_PLAY);
    else
        table_join(ui, peer);
}

static bool refuse(const Ui *ui, Fault *fault)
{
    const char *unlisted = lobby_why_unlisted(ui->together->lobby);
    return unlisted && fault_set(fault, "%s; %s", fault->message, unlisted);
}

bool friends_join(Ui *ui, const char *name, Fault *fault)
{
    const Peer *peer = nullptr;
    int count = find(ui, name, misses_us, &peer);
    if (count == 0)
        count = find(ui, name, is_waiting, &peer);
    profile_list_saves(ui->profile);
    const SaveEntry *save = count == 0 ? match_save_find(ui->profile, name, nullptr) : nullptr;
    if (count > 1)
        open_list_at(ui, peer);
    else if (count == 1)
        sit_down(ui, peer);
    else if (save)
        resume_open(ui, save->name, CLAIM_TO_PLAY);
    else if (name)
        fault_set(fault, "%s has no table open", label_quoted(name).text);
    else
        fault_set(fault, "nobody has a table open; open one with --p2 friend");
    return count > 0 || save || refuse(ui, fault);
}

bool friends_watch(Ui *ui, const char *name, Fault *fault)
{
    const Peer *peer = nullptr;
    int count = find(ui, name, shows_game, &peer);
    if (count == 0)
        count = find(ui, name, can_be_watched, &peer);
    if (count > 1 && !name)
        open_list_at(ui, peer);
    else if (count > 0)
        spectator_open(ui, peer);
    else if (!name)
        fault_set(fault, "nobody here lets others watch");
    else if (find(ui, name, is_anyone, &peer))
        fault_set(fault, "%s does not let others watch", label_quoted(name).text);
    else
        fault_set(fault, "%s is not here, or does not let others watch", label_quoted(name).text);
    return count > 0 || refuse(ui, fault);
}

Label friends_describe(const Card *card)
{
    const char *game = game_title_of(card->game.text);
    if (card->state == CARD_IDLE)
        return label_of("%s", _("between games"));
    if (card->state == CARD_WAITING)
        return label_of(_("%s, seat free"), game);
    if (card->state == CARD_MISSING)
        return label_of(_("%s, awaits %s"), game, card->opponent.text);
    if (*card->opponent.text)
        return label_of(_("%s against %s"), game, card->opponent.text);
    return label_of("%s", game);
}

/* ---- The list ---- */

static void step_game(FriendsScreen *friends, int step)
{
    do
        friends->game_index = wrap(friends->game_index + step, game_count());
    while (game_at(friends->game_index)->seats < SEATS_MAX);
}

static void adjust_game(Screen *screen, int index, int step)
{
    ((FriendsScreen *)screen)->game_index = index;
    step_game((FriendsScreen *)screen, step);
}

static void open_table(Screen *screen)
{
    Ui *ui = screen->ui;
    table_open_from_menu(ui, ui->profile->settings.last[((FriendsScreen *)screen)->game_index]);
}

static void choose_peer(Screen *screen, int index)
{
    int count = 0;
    const Peer *peer = &lobby_peers(screen->ui->together->lobby, &count)[index];
    if (is_waiting(peer))
        seating_open(screen->ui, peer);
    else if (misses_us(peer))
        sit_down(screen->ui, peer);
    else if (can_be_watched(peer))
        spectator_open(screen->ui, peer);
}

static void turn_page(Screen *screen, int pages, int step)
{
    FriendsScreen *friends = (FriendsScreen *)screen;
    friends->page = wrap(friends->page + step, pages);
}

static const char *note_of(const Peer *peer)
{
    if (is_waiting(peer))
        return _("Sit down and play.");
    if (misses_us(peer))
        return _("Go back to your match.");
    return can_be_watched(peer) ? _("Watch their games.") : _("They do not let others watch.");
}

/* Those with a seat for us come first. Returns the place of the first player. */
static int add_items(FriendsScreen *friends, List *list)
{
    int count = 0;
    const Peer *peers = lobby_peers(friends->screen.ui->together->lobby, &count);
    const int pages = max((count + PEERS_ON_PAGE - 1) / PEERS_ON_PAGE, 1);
    const int page = min(friends->page, pages - 1);
    list_add(list, _("Open a table"), open_table)->note =
        _("Wait for a friend, with the options that you last chose for the game.");
    list_add_value(list, _("game"), label_of("%s", game_title(game_at(friends->game_index))),
                   adjust_game, friends->game_index)
        ->note = _("The game at your table.");
    if (pages > 1)
        list_add_value(list, _("page"), label_of("%d/%d", page + 1, pages), turn_page, pages)
            ->note = _("More players are here than fit in one list.");
    const int first = list->count;
    for (int i = 0, place = 0; i < 2 * count; i++) {
        const Peer *peer = &peers[i % count];
        if ((is_waiting(peer) || misses_us(peer)) != (i < count) || place++ / PEERS_ON_PAGE != page)
            continue;
        Item *item = list_add_choice(list, peer->name.text, choose_peer, i % count);
        item->value = friends_describe(&peer->card);
        item->note = note_of(peer);
    }
    return first;
}

static void make_list(Screen *screen, List *list)
{
    add_items((FriendsScreen *)screen, list);
}

static void select_chosen(FriendsScreen *friends)
{
    List list = {.count = 0};
    int count = 0;
    const Peer *peers = lobby_peers(friends->screen.ui->together->lobby, &count);
    for (int i = add_items(friends, &list); i < list.count; i++)
        if (strcmp(peers[list.items[i].argument].address.text, friends->chosen.text) == 0)
            friends->screen.selected = i;
}

static bool hear(Screen *screen, const LobbyEvent *event)
{
    if (event->kind == LOBBY_LISTED)
        select_chosen((FriendsScreen *)screen);
    return false;
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    FriendsScreen *friends = (FriendsScreen *)screen;
    const Item *item = &list->items[list->selected];
    int count = 0;
    const Peer *peers = lobby_peers(screen->ui->together->lobby, &count);
    friends->chosen = item->choose == choose_peer ? peers[item->argument].address : (Label){""};
    const Label title =
        count > 0
            ? label_of(P_("friends: %d other is here", "friends: %d others are here", count), count)
            : label_of("%s", _("friends: nobody else is here"));
    const Game *game = item->choose == choose_peer
                           ? game_named(peers[item->argument].card.game.text, &(Fault){""})
                           : game_at(friends->game_index);
    page_pictured_menu(canvas, list, PANEL_WIDTH, title.text, game);
}

/* ---- Keeping it fresh ---- */

static void keep_asking(Screen *screen)
{
    ((FriendsScreen *)screen)->last_asking = clock_now() + ASKING_TIME;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    if (event->pressed)
        keep_asking(screen);
    return false;
}

static Instant next_asking(const FriendsScreen *friends)
{
    return friends->next_asking <= friends->last_asking ? friends->next_asking : NO_DEADLINE;
}

static bool ask_if_due(Screen *screen)
{
    FriendsScreen *friends = (FriendsScreen *)screen;
    if (screen == screen->ui->top && clock_now() >= next_asking(friends)) {
        friends->next_asking = clock_now() + ASKING_INTERVAL;
        lobby_ask_who(screen->ui->together->lobby);
    }
    return false;
}

static int until_change(const Screen *screen)
{
    const int ticks = clock_ticks_until(next_asking((const FriendsScreen *)screen));
    return max(ticks, 1);
}

/* With the peer selected, unless that is null. */
static void open_list_at(Ui *ui, const Peer *peer)
{
    static const ScreenKind KIND = {.list = make_list,
                                    .draw = draw,
                                    .input = take_input,
                                    .shown = keep_asking,
                                    .until_change = until_change,
                                    .persist = ask_if_due,
                                    .hear = hear};
    const char *failure = ui->together ? lobby_failure(ui->together->lobby)
                                       : _("a match with a friend needs a terminal, and no script");
    if (failure) {
        ui_notify(ui, "%s", failure);
        return;
    }
    FriendsScreen *friends = ui_push(ui, &KIND, sizeof *friends);
    friends->screen.is_hub = true;
    friends->game_index = game_count() - 1;
    step_game(friends, 1);
    friends->chosen = peer ? peer->address : (Label){""};
    select_chosen(friends);
}

void friends_open(Ui *ui)
{
    open_list_at(ui, nullptr);
}
