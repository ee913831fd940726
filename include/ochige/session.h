/* A game under way: its history, the seats that feed it, the hint, and the effects on show. */
#pragma once

#include "ochige/rollback.h"
#include "ochige/seat.h"

typedef struct Session Session;

typedef struct {
    bool threaded;       /* bots think on a thread of their own */
    bool waits_for_bots; /* game time stops while one thinks, so that the game is repeatable */
    int move_limit;      /* of the first seat; 0 for none */
} SessionOptions;

/* Takes over the history and the seats. An empty seat is null. */
Session *session_open(History *history, Seat *const seats[SEATS_MAX], SessionOptions options);
void session_close(Session *session);
/* From now on it plays the rollback's game, which must outlive it, in place of its own. */
void session_share(Session *session, Rollback *rollback);

const History *session_history(const Session *session);
const Sim *session_sim(const Session *session);
/* Fills in what the session knows of a scene: its setup, effects, hint and view state. */
void session_describe(const Session *session, Scene *scene);
const Effects *session_effects(const Session *session);
/* The hint or the analysis of the move that a person is to make; null unless asked and ready. */
const Analysis *session_advice(const Session *session);
/* It has been asked for, and has no answer yet. */
bool session_awaits_advice(const Session *session);
bool session_analyses(const Session *session);

/* ---- Time ---- */

/* Lets time pass, and returns how much did: less when it must wait for a bot, or has stopped. */
int session_advance(Session *session, int ticks);
/* Lets time pass for the effects alone, as on a result screen. */
void session_animate(Session *session, int ticks);
/* Takes what the seats and the worker have for now, with no time passing. */
void session_poll(Session *session);
/* Adds the descriptors after which it should be polled. */
void session_watch(const Session *session, Watches *watches);
/* Ticks until the game or a seat next does something, or NEVER. */
int session_until_change(const Session *session);
bool session_is_waiting(const Session *session);
/* Over, or at its move limit. */
bool session_has_stopped(const Session *session);

/* ---- People at this terminal ---- */

/* The seat that input goes to when it names none, or NO_SEAT. */
int session_person_seat(const Session *session);
/* Makes it this person's seat, whoever is to move; NO_SEAT takes that back. */
void session_choose_seat(Session *session, int seat);
/* Whether a person, not a program standing in, can act in this seat now. */
bool session_awaits(const Session *session, int seat);
/* Why a person's last action was refused, the first time it is asked; else null. */
const char *session_take_refusal(Session *session);
void session_toggle(Session *session, int verb);
/* Seats forget the keys that are down, and the like. */
void session_interrupt(Session *session);

/* These return why not, or null. */
const char *session_ask_hint(Session *session);
const char *session_accept_help(Session *session); /* from elsewhere, such as a study */
const char *session_toggle_analysis(Session *session);
const char *session_jump(Session *session, EntryKind undo_or_redo);

/* Takes over `stand_in`, which has the seat for so many moves. `helps` leaves the game unranked. */
void session_stand_in(Session *session, int seat, Seat *stand_in, int moves, bool helps);
void session_rewind(Session *session, Moment moment);
/* For a game that went on from a checkpoint: see history_take_past. */
bool session_take_past(Session *session, History *past);

/* The first seat's last chain, where the mode can step through it. */
typedef struct {
    int count;
    struct {
        Moment moment;
        int points;
    } steps[EFFECTS_MAX];
} LastChain;

const LastChain *session_last_chain(const Session *session);
