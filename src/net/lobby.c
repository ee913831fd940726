/* Speaks to an exchange, in this process or behind a relay, and reads its events. */
#include "exchange.h"
#include "ssh.h"
#include "wire.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { EVENTS_PER_TURN = 2048, PEERS_MAX = 4096 };

typedef struct {
    Peer *list;
    int count, capacity;
    Fault unlisted; /* why someone who answered is not among them */
} Peers;

struct Lobby {
    Exchange *exchange; /* null if it is remote */
    Ssh ssh;
    PlayerName name;
    Fault failure;

    LineQueue commands; /* they wait for the flush, so that an event's text outlasts them */
    LineQueue *events;  /* null between turns */
    int events_taken;
    bool has_more;

    char card[CARD_BYTES];
    int last_channel; /* of the outgoing ones, which are even */
    Peers peers, arriving;
};

Lobby *lobby_open(const char *folder, const PlayerName *name)
{
    const Lobby lobby = {exchange_open(folder, name, false), .name = *name};
    return memory_copy(&lobby, sizeof lobby);
}

Lobby *lobby_open_remote(const char *ssh, const char *host, const PlayerName *name, Fault *fault)
{
    Lobby lobby = {.name = *name};
    return ssh_open(&lobby.ssh, ssh, host, &lobby.name, fault) ? memory_copy(&lobby, sizeof lobby)
                                                               : nullptr;
}

void lobby_close(Lobby *lobby)
{
    lobby_flush(lobby);
    if (lobby->exchange)
        exchange_close(lobby->exchange);
    ssh_close(&lobby->ssh);
    queue_free(&lobby->commands);
    free(lobby->peers.list);
    free(lobby->arriving.list);
    free(lobby);
}

bool lobby_is_remote(const Lobby *lobby)
{
    return !lobby->exchange;
}

const PlayerName *lobby_own_name(const Lobby *lobby)
{
    return &lobby->name;
}

const char *lobby_failure(const Lobby *lobby)
{
    return *lobby->failure.message ? lobby->failure.message : nullptr;
}

const Peer *lobby_peers(const Lobby *lobby, int *count)
{
    *count = lobby->peers.count;
    return lobby->peers.list;
}

const char *lobby_why_unlisted(const Lobby *lobby)
{
    return *lobby->peers.unlisted.message ? lobby->peers.unlisted.message : nullptr;
}

/* ---- Commands ---- */

void lobby_show_card(Lobby *lobby, const Card *card)
{
    Text text = TEXT_OF_SIZE(CARD_BYTES);
    if (card)
        card_write(card, &text);
    if (strcmp(text.bytes, lobby->card) == 0)
        return;
    memcpy(lobby->card, text.bytes, sizeof lobby->card);
    queue_add(&lobby->commands, "card %s", lobby->card);
}

void lobby_ask_who(Lobby *lobby)
{
    queue_add(&lobby->commands, "who");
}

int lobby_call(Lobby *lobby, const Peer *peer, const char *purpose)
{
    lobby->last_channel += 2;
    queue_add(&lobby->commands, "call %d %s %s", lobby->last_channel, peer->address.text, purpose);
    return lobby->last_channel;
}

void lobby_send(Lobby *lobby, int channel, const char *lines)
{
    for (const char *end = strchr(lines, '\n'); end; lines = end + 1, end = strchr(lines, '\n'))
        queue_add(&lobby->commands, "%d %.*s", channel, (int)(end - lines), lines);
}

void lobby_hang_up(Lobby *lobby, int channel, const char *reason)
{
    if (channel != NO_CHANNEL)
        queue_add(&lobby->commands, "close %d %s", channel, reason ? reason : "");
}

void lobby_flush(Lobby *lobby)
{
    LineQueue *commands = &lobby->commands;
    for (char *line = queue_take(commands); line; line = queue_take(commands)) {
        if (lobby_failure(lobby))
            continue;
        if (lobby->exchange)
            exchange_obey(lobby->exchange, line, &(Fault){""});
        else
            queue_add(&lobby->ssh.stream->unsent, "%s", line);
    }
    commands->overflowed = false;
    if (lobby->exchange)
        exchange_flush(lobby->exchange);
    else
        stream_flush(lobby->ssh.stream);
}

/* ---- Events ---- */

static int compare_peers(const void *first, const void *second)
{
    const Peer *one = first;
    const Peer *other = second;
    const int order = strcmp(name_folded(one->name.text).text, name_folded(other->name.text).text);
    return order ? order : strcmp(one->address.text, other->address.text);
}

static void add_peer(Peers *peers, char *line)
{
    Peer peer = {.address = label_of("%s", text_take_word(&line))};
    if (peers->count == PEERS_MAX || !peer_read(&peer, &line, &peers->unlisted) ||
        !card_read(&peer.card, line, &peers->unlisted))
        return;
    peers->list = memory_grow(peers->list, peers->count, &peers->capacity, sizeof peer);
    peers->list[peers->count++] = peer;
}

static void end_listing(Lobby *lobby)
{
    free(lobby->peers.list);
    lobby->peers = lobby->arriving;
    lobby->arriving = (Peers){};
    if (lobby->peers.count > 0)
        qsort(lobby->peers.list, (size_t)lobby->peers.count, sizeof(Peer), compare_peers);
}

static bool read_channel_event(const char *verb, char *line, LobbyEvent *event, Fault *fault)
{
    if (!wire_take_number(&line, 0, INT32_MAX, &event->channel, fault))
        return false;
    if (strcmp(verb, "called") == 0 || strcmp(verb, "connected") == 0) {
        event->kind = strcmp(verb, "called") == 0 ? LOBBY_CALLED : LOBBY_CONNECTED;
        if (!peer_read(&event->peer, &line, fault))
            return false;
    } else if (strcmp(verb, "closed") == 0 || !*verb) {
        event->kind = *verb ? LOBBY_CLOSED : LOBBY_LINE;
    } else {
        return wire_refuse(verb, fault);
    }
    event->text = line;
    return true;
}

/* Says whether the line makes an event. One that makes no sense breaks the lobby. */
static bool read_event(Lobby *lobby, char *line, LobbyEvent *event)
{
    const char *verb = isdigit((unsigned char)*line) ? "" : text_take_word(&line);
    *event = (LobbyEvent){LOBBY_LISTED, NO_CHANNEL, .text = line};
    if (strcmp(verb, "listed") == 0) {
        end_listing(lobby);
        return true;
    }
    if (strcmp(verb, "here") == 0)
        add_peer(&lobby->arriving, line);
    else if (strcmp(verb, "unlisted") == 0)
        fault_set(&lobby->arriving.unlisted, "%s", _(line));
    else if (strcmp(verb, "broken") == 0)
        fault_set(&lobby->failure, "%s", *line ? _(line) : verb);
    else
        return read_channel_event(verb, line, event, &lobby->failure);
    return false;
}

/* Null ends the turn. */
static char *next_line(Lobby *lobby)
{
    lobby->has_more = lobby->events_taken++ == EVENTS_PER_TURN;
    if (lobby->has_more)
        return nullptr;
    if (lobby->exchange) {
        if (!lobby->events)
            lobby->events = exchange_poll(lobby->exchange);
        return queue_take(lobby->events);
    }
    const LineResult result = stream_read(lobby->ssh.stream, &lobby->failure);
    if (result == LINE_NO_MORE)
        ssh_explain(&lobby->ssh, &lobby->failure);
    return result == LINE_READY ? lobby->ssh.stream->reader.line : nullptr;
}

bool lobby_next(Lobby *lobby, LobbyEvent *event)
{
    if (lobby_failure(lobby))
        return false;
    for (char *line = next_line(lobby); line;
         line = lobby_failure(lobby) ? nullptr : next_line(lobby))
        if (read_event(lobby, line, event))
            return true;
    lobby->events_taken = 0;
    if (!lobby->has_more)
        lobby->events = nullptr;
    *event = (LobbyEvent){LOBBY_BROKEN, NO_CHANNEL, .text = lobby->failure.message};
    return lobby_failure(lobby) != nullptr;
}

void lobby_watch(const Lobby *lobby, Watches *watches)
{
    if (lobby_failure(lobby))
        return;
    if (lobby->exchange)
        exchange_watch(lobby->exchange, watches);
    else
        stream_watch(lobby->ssh.stream, watches);
}

Instant lobby_deadline(const Lobby *lobby)
{
    if (lobby_failure(lobby))
        return NO_DEADLINE;
    if (lobby->has_more)
        return 0;
    return lobby->exchange ? exchange_deadline(lobby->exchange) : NO_DEADLINE;
}
