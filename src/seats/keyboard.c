/* A person's keys, with auto-repeat where the terminal reports releases. */
#include "ochige/seats.h"

#include <string.h>

enum { HELD_MAX = 8 };

static const Repeat SINKING = {.delay = 6, .interval = 2};

typedef struct {
    int code;
    Action action;
    VerbKind kind;
    int timer, interval;
} HeldKey;

typedef struct {
    Seat seat;
    Repeat repeat;
    bool tapped;
    Action tap;
    HeldKey held[HELD_MAX]; /* oldest first */
    int held_count;
    int64_t clock; /* up to which the timers have run */
    int decisions;
} KeyboardSeat;

static void forget(KeyboardSeat *keyboard, int index)
{
    keyboard->held_count--;
    memmove(&keyboard->held[index], &keyboard->held[index + 1],
            (size_t)(keyboard->held_count - index) * sizeof(HeldKey));
}

void keyboard_seat_tap(Seat *seat, Action action)
{
    KeyboardSeat *keyboard = (KeyboardSeat *)seat;
    keyboard->tapped = true;
    keyboard->tap = action;
}

void keyboard_seat_release(Seat *seat, int code)
{
    KeyboardSeat *keyboard = (KeyboardSeat *)seat;
    for (int i = keyboard->held_count - 1; i >= 0; i--)
        if (keyboard->held[i].code == code)
            forget(keyboard, i);
}

void keyboard_seat_hold(Seat *seat, int code, Action action, VerbKind kind)
{
    KeyboardSeat *keyboard = (KeyboardSeat *)seat;
    keyboard_seat_release(seat, code);
    if (keyboard->held_count == HELD_MAX || (kind != VERB_SLIDES && kind != VERB_SINKS))
        return;
    const Repeat repeat = kind == VERB_SINKS ? SINKING : keyboard->repeat;
    keyboard->held[keyboard->held_count++] =
        (HeldKey){code, action, kind, repeat.delay, repeat.interval};
}

/* With left and right both down, the later one repeats until it is let go. */
static bool is_overruled(const KeyboardSeat *keyboard, int index)
{
    for (int other = index + 1; other < keyboard->held_count; other++)
        if (keyboard->held[other].kind == keyboard->held[index].kind)
            return true;
    return false;
}

static int until_action(const Seat *seat, const SeatContext *)
{
    const KeyboardSeat *keyboard = (const KeyboardSeat *)seat;
    int ticks = NEVER;
    for (int i = 0; i < keyboard->held_count; i++)
        if (!is_overruled(keyboard, i))
            ticks = min(ticks, keyboard->held[i].timer);
    return ticks;
}

static bool next_repeat(KeyboardSeat *keyboard, int64_t clock, Action *action)
{
    const int passed = (int)(clock - keyboard->clock);
    HeldKey *due = nullptr;
    keyboard->clock = clock;
    for (int i = keyboard->held_count - 1; i >= 0; i--) {
        HeldKey *key = &keyboard->held[i];
        key->timer -= is_overruled(keyboard, i) ? 0 : passed;
        due = key->timer <= 0 ? key : due;
    }
    if (!due)
        return false;
    due->timer = due->interval;
    *action = due->action;
    return true;
}

/* What falls due while the seat cannot move is dropped. */
static bool next(Seat *seat, const SeatContext *context, Entry *entry)
{
    KeyboardSeat *keyboard = (KeyboardSeat *)seat;
    Action action = keyboard->tap;
    while (keyboard->tapped || next_repeat(keyboard, context->clock, &action)) {
        keyboard->tapped = false;
        *entry = seat_entry(context, action);
        if (context->can_move)
            return true;
    }
    return false;
}

/* A new piece does not start to sink because the key was down for the last one. */
static void update(Seat *seat, const SeatContext *context)
{
    KeyboardSeat *keyboard = (KeyboardSeat *)seat;
    const int decisions = context->sim->status.seats[context->seat].decisions;
    for (int i = keyboard->held_count - 1; i >= 0 && decisions != keyboard->decisions; i--)
        if (keyboard->held[i].kind == VERB_SINKS)
            forget(keyboard, i);
    keyboard->decisions = decisions;
}

static void reset(Seat *seat)
{
    ((KeyboardSeat *)seat)->held_count = 0;
}

Seat *keyboard_seat_open(Repeat repeat)
{
    static const SeatKind KIND = {.is_person = true,
                                  .update = update,
                                  .until_action = until_action,
                                  .next = next,
                                  .reset = reset};
    return memory_copy(&(KeyboardSeat){{&KIND}, .repeat = repeat}, sizeof(KeyboardSeat));
}
