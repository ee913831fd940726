/* Whatever supplies one player's actions. A session knows its players only through this. */
#pragma once

#include "ochige/worker.h"

/* What a seat is shown. */
typedef struct {
    const Sim *sim;
    int seat;
    bool can_move;
    int64_t clock;    /* in ticks; runs while the game is at rest too, but not in a pause */
    int64_t acted_at; /* when a program last acted in this seat */
    Worker *worker;   /* the slot with the seat's number is the seat's to use */
} SeatContext;

typedef struct Seat Seat;

/* All but `until_action` and `next` are optional. */
typedef struct {
    /* A person at this terminal, whose actions the view sees first and who is told of refusals. */
    bool is_person;
    /* The game may have changed, or a watched descriptor may be ready. */
    void (*update)(Seat *seat, const SeatContext *context);
    /* Ticks until it next has an action, or NEVER. */
    int (*until_action)(const Seat *seat, const SeatContext *context);
    /* Yields an entry that is due, stamped with its tick; it is asked until it has no more. */
    bool (*next)(Seat *seat, const SeatContext *context, Entry *entry);
    /* Play has jumped or paused, so what the seat had in mind no longer holds. */
    void (*reset)(Seat *seat);
    void (*watch)(const Seat *seat, Watches *watches);
    /* It has asked another process for a move, so a scripted run stops game time. */
    bool (*is_thinking)(const Seat *seat);
    /* For a stand-in: it hands the seat back, though its moves have not all been made. */
    bool (*has_finished)(const Seat *seat, const SeatContext *context);
    /* Lets go of what it holds. The session frees the seat itself. */
    void (*close)(Seat *seat);
} SeatKind;

/* The first member of each kind's own struct. */
struct Seat {
    const SeatKind *kind;
};

/* An action of this seat's, at the present tick. */
static inline Entry seat_entry(const SeatContext *context, Action action)
{
    return (Entry){context->sim->tick, ENTRY_ACTION, context->seat, .action = action};
}
