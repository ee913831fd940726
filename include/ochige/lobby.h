/*
 * Where players meet: a folder of Unix sockets, on this machine or at the far end of ssh.
 * ochige(5) gives the lines that are spoken. Once it is open, nothing here ever blocks.
 */
#pragma once

#include "ochige/name.h"
#include "ochige/random.h"
#include "ochige/watch.h"

enum { WIRE_VERSION = 1, NO_CHANNEL = -1 };

typedef enum {
    CARD_IDLE,
    CARD_PLAYING,
    CARD_WAITING, /* at a table that anyone may join */
    CARD_MISSING, /* in a match whose other player has gone */
} CardState;

/* What a player tells whoever asks. */
typedef struct {
    CardState state;
    Label game; /* its name, which this release may not know; "" when idle */
    bool watchable;
    PlayerName opponent; /* "" unless it is a match with a friend, like the next two */
    Digest match;
    int seat;
} Card;

/* A player in the lobby. */
typedef struct {
    PlayerName name;
    PlayerName knows_us_as; /* across accounts, each goes by the login name */
    bool relayed;           /* their game runs on another machine than the lobby's */
    Label address;
    Card card;
} Peer;

typedef enum {
    LOBBY_LISTED,    /* the answer to lobby_ask_who is there */
    LOBBY_CONNECTED, /* a call of ours has been answered */
    LOBBY_CALLED,    /* `text` is what the caller wants */
    LOBBY_LINE,
    LOBBY_CLOSED, /* `text` is why, in English, or "" if the other end just went */
    LOBBY_BROKEN, /* for good, and `text` is why; all channels have gone with it */
} LobbyEventKind;

typedef struct {
    LobbyEventKind kind;
    int channel;
    char *text; /* may be written to, and lasts until the next event */
    Peer peer;  /* of a new channel */
} LobbyEvent;

typedef struct Lobby Lobby;

/* The folder is not touched until it is needed, and is then made if it is missing. */
Lobby *lobby_open(const char *folder, const PlayerName *name);
/* Runs `SSH HOST ochige relay` and waits for its greeting, so ssh is free to use the terminal. */
Lobby *lobby_open_remote(const char *ssh, const char *host, const PlayerName *name, Fault *fault);
void lobby_close(Lobby *lobby);
bool lobby_is_remote(const Lobby *lobby);
/* The name that others see, which a relay may have chosen. */
const PlayerName *lobby_own_name(const Lobby *lobby);
/* Why it is of no more use, or null. */
const char *lobby_failure(const Lobby *lobby);

/* Others can call only while there is a card. Null takes it away. Free if nothing has changed. */
void lobby_show_card(Lobby *lobby, const Card *card);
void lobby_ask_who(Lobby *lobby);
/* The others, by name, as of the last LOBBY_LISTED. */
const Peer *lobby_peers(const Lobby *lobby, int *count);
/* Why someone who answered then is not among them, or null. */
const char *lobby_why_unlisted(const Lobby *lobby);

/* Returns the new channel. */
int lobby_call(Lobby *lobby, const Peer *peer, const char *purpose);
/* `lines` each end with a line feed. */
void lobby_send(Lobby *lobby, int channel, const char *lines);
/* With a reason, which may be null, for the other end to show. */
void lobby_hang_up(Lobby *lobby, int channel, const char *reason);

/* In each turn of the loop: take events until there are none, and flush after the frame. */
bool lobby_next(Lobby *lobby, LobbyEvent *event);
void lobby_flush(Lobby *lobby);
/* Adds its descriptors, and says when it wants a turn even if none is ready. */
void lobby_watch(const Lobby *lobby, Watches *watches);
Instant lobby_deadline(const Lobby *lobby);

/*
 * The far end of lobby_open_remote: serves the folder on standard input and output until the input
 * ends. With a `stamp`, that is the player's name whatever the far side claims. `heard` is called
 * for each of its commands.
 */
bool relay_run(const char *folder, const PlayerName *stamp, void (*heard)(), Fault *fault);
