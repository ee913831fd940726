#include "friend_link.h"

#include "ochige/memory_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

FriendLink friend_link_open(Lobby *lobby, NetMatch *match)
{
    netmatch_set_time(match, clock_now());
    return (FriendLink){lobby, match, NO_CHANNEL, .calling = NO_CHANNEL};
}

static void hang_up(FriendLink *link, const char *reason)
{
    lobby_hang_up(link->lobby, link->channel, reason);
    lobby_hang_up(link->lobby, link->calling, nullptr);
    link->channel = link->calling = NO_CHANNEL;
    link->may_be_crossed = false;
    netmatch_disconnect(link->match);
}

void friend_link_close(FriendLink *link)
{
    if (!link->match)
        return;
    friend_link_send(link);
    hang_up(link, nullptr);
    netmatch_close(link->match);
    link->match = nullptr;
}

bool friend_link_is_down(const FriendLink *link)
{
    return link->channel == NO_CHANNEL && link->calling == NO_CHANNEL;
}

static Label purpose_of_return(Digest match)
{
    return label_of("join %016" PRIx64, match);
}

void friend_link_call(FriendLink *link, const Peer *peer, const char *own_options)
{
    Text purpose = TEXT_OF_SIZE(2 * sizeof(Label));
    if (peer->card.state != CARD_WAITING)
        text_add(&purpose, "%s", purpose_of_return(peer->card.match).text);
    else
        text_add(&purpose, "join%s%s", *own_options ? " " : "", own_options);
    link->calling = lobby_call(link->lobby, peer, purpose.bytes);
    link->may_be_crossed = true;
}

void friend_link_accept(FriendLink *link, const LobbyEvent *call)
{
    if (call->channel != link->calling)
        hang_up(link, N_("the match goes on in another terminal"));
    link->calling = NO_CHANNEL;
    link->channel = call->channel;
    link->trouble = (Fault){""};
    netmatch_connect(link->match, &call->peer, call->peer.relayed || lobby_is_remote(link->lobby));
}

static void call_if_found(FriendLink *link, const Rollback *rollback)
{
    const Setup *setup = &rollback->history.opening;
    const Peer *found = nullptr;
    int count = 0;
    const Peer *peers = lobby_peers(link->lobby, &count);
    for (const Peer *peer = peers; count > 0 && peer < peers + count; peer++)
        if (*peer->card.opponent.text && peer->card.match == netmatch_id(setup) &&
            peer->card.seat != rollback->seat &&
            netmatch_is_seat_of(setup, peer->card.seat, &peer->name) &&
            (!found || peer->card.state == CARD_MISSING))
            found = peer;
    if (found)
        friend_link_call(link, found, "");
}

/*
 * The old link may be dead without anyone knowing, so a new one takes its place. If both sides
 * call at once, the first seat's call wins: that side refuses the other's, and the second seat
 * gives its own up before it sends a line. So a call that comes after a line has crossed none.
 * Only one is refused, in case the first seat has called a relay whose player has gone.
 */
static bool answer_return(FriendLink *link, const Rollback *rollback, const LobbyEvent *call)
{
    const Setup *setup = &rollback->history.opening;
    if (strcmp(call->text, purpose_of_return(netmatch_id(setup)).text) != 0 ||
        !netmatch_is_seat_of(setup, 1 - rollback->seat, &call->peer.name))
        return false;
    if (link->may_be_crossed && rollback->seat == 0)
        lobby_hang_up(link->lobby, call->channel, nullptr);
    else
        friend_link_accept(link, call);
    link->may_be_crossed = false;
    return true;
}

static void take_close(FriendLink *link, const LobbyEvent *event)
{
    fault_set(&link->trouble, "%s", _(event->text));
    /* The last lines may have ended the game. */
    netmatch_settle(link->match, &link->trouble);
    hang_up(link, nullptr);
}

/* The trouble is made in English, as the wire is, and each side translates it for its player. */
static void hang_up_in_trouble(FriendLink *link)
{
    hang_up(link, link->trouble.message);
    fault_set(&link->trouble, "%s", _(link->trouble.message));
}

static void take_line(FriendLink *link, char *line)
{
    link->may_be_crossed = false;
    const bool suspended = language_suspend(true);
    const bool sound = netmatch_read(link->match, line, &link->trouble);
    language_suspend(suspended);
    if (!sound)
        hang_up_in_trouble(link);
}

bool friend_link_hear(FriendLink *link, const LobbyEvent *event)
{
    const Rollback *rollback = netmatch_rollback(link->match);
    netmatch_set_time(link->match, clock_now());
    if (event->kind == LOBBY_CALLED)
        return rollback && answer_return(link, rollback, event);
    if (event->kind == LOBBY_LISTED) {
        if (rollback && friend_link_is_down(link))
            call_if_found(link, rollback);
        return false;
    }
    if (event->kind != LOBBY_BROKEN && event->channel != link->channel &&
        event->channel != link->calling)
        return false;
    if (event->kind == LOBBY_CONNECTED)
        friend_link_accept(link, event);
    else if (event->kind != LOBBY_LINE)
        take_close(link, event);
    else
        take_line(link, event->text);
    return true;
}

void friend_link_settle(FriendLink *link)
{
    netmatch_set_time(link->match, clock_now());
    const bool suspended = language_suspend(true);
    const bool sound = netmatch_settle(link->match, &link->trouble);
    language_suspend(suspended);
    if (!sound) {
        friend_link_send(link);
        hang_up_in_trouble(link);
    }
}

void friend_link_send(FriendLink *link)
{
    MemoryFile lines;
    if (link->channel == NO_CHANNEL)
        return;
    memory_file_open(&lines);
    netmatch_write(link->match, lines.stream);
    memory_file_close(&lines);
    lobby_send(link->lobby, link->channel, lines.bytes);
    free(lines.bytes);
}
