/* Carries a match over the lobby, and finds the other player again when they have been parted. */
#pragma once

#include "ui.h"

#include "ochige/netmatch.h"

typedef struct {
    Lobby *lobby;
    NetMatch *match;
    int channel;
    int calling;         /* the channel of a call that has yet to be answered */
    bool may_be_crossed; /* this side has called, and has neither heard a line nor refused a call */
    Fault trouble;       /* why the last link was given up; "" if the other side just went */
} FriendLink;

/* Takes the match over. */
FriendLink friend_link_open(Lobby *lobby, NetMatch *match);
void friend_link_close(FriendLink *link);
bool friend_link_is_down(const FriendLink *link);

/* `own_options` count only at a table that is waiting. */
void friend_link_call(FriendLink *link, const Peer *peer, const char *own_options);
void friend_link_accept(FriendLink *link, const LobbyEvent *call);
/* Says whether the event was for this link. */
bool friend_link_hear(FriendLink *link, const LobbyEvent *event);
/* Call in each turn of the loop, after its events. */
void friend_link_settle(FriendLink *link);
void friend_link_send(FriendLink *link);
