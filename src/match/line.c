#include "ochige/line.h"

#include "keyframes.h"

#include <stdlib.h>
#include <string.h>

enum { STEERING_STEPS_MAX = 10000 };

/* A part of the log without an undo or a redo. */
typedef struct {
    Moment start, end;
} Stretch;

/* What is known of a seat's coming move. */
typedef struct {
    bool is_open;
    Moment before;
} OpenTurn;

struct LineWalk {
    const History *history;
    Stretch *stretches; /* still to come, last first */
    int stretch_count;
    int taken_back; /* as in Line */
    Moment end;     /* of the stretch that the cursor is in */
    Sim cursor, earlier;
    OpenTurn turns[SEATS_MAX];
};

/* The stretches that lead to the present, last first. */
static Stretch *find_stretches(const History *history, int *count, int *taken_back)
{
    const Keyframes *keyframes = history->keyframes;
    Stretch *stretches = nullptr;
    int capacity = 0;
    Moment end = sim_moment(&history->sim);
    for (*count = 0;;) {
        int first = end.entries;
        while (first > 0 && !entry_is_jump(&history->log.entries[first - 1]))
            first--;
        const Moment start = {first, first > 0 ? history->log.entries[first - 1].tick : 0};
        stretches = memory_grow(stretches, *count, &capacity, sizeof *stretches);
        stretches[(*count)++] = (Stretch){start, end};
        if (first == 0)
            return stretches;
        const Keyframe *jump = &keyframes->list[keyframes_find(keyframes, start)];
        end = keyframes->list[jump->holder].at;
        *taken_back = max(keyframes->given - jump->holder, 0);
    }
}

/* A round that ends with a piece in hand counts as a decision, but is not a move. */
static bool has_decided(const SeatStatus *before, const SeatStatus *after, const Entry *entry)
{
    return after->moves > before->moves || (entry && after->decisions > before->decisions);
}

static void note_turns(const Sim *sim, OpenTurn turns[SEATS_MAX])
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const bool can_act = sim->status.seats[seat].can_act;
        if (!turns[seat].is_open)
            turns[seat].before = sim_moment(sim);
        turns[seat].is_open = can_act;
    }
}

LineWalk *line_walk_open(const History *history)
{
    LineWalk *walk = memory_zeroed(sizeof *walk);
    *walk = (LineWalk){history, .cursor = sim_copy(&history->sim), sim_copy(&history->sim)};
    walk->stretches = find_stretches(history, &walk->stretch_count, &walk->taken_back);
    history_seek(history, &walk->cursor, walk->end);
    return walk;
}

void line_walk_close(LineWalk *walk)
{
    sim_free(&walk->cursor);
    sim_free(&walk->earlier);
    free(walk->stretches);
    free(walk);
}

Moment line_walk_moment(const LineWalk *walk)
{
    return sim_moment(&walk->cursor);
}

static bool begin_stretch(LineWalk *walk)
{
    if (walk->stretch_count == 0)
        return false;
    const Stretch stretch = walk->stretches[--walk->stretch_count];
    history_seek(walk->history, &walk->cursor, stretch.start);
    walk->end = stretch.end;
    memset(walk->turns, 0, sizeof walk->turns);
    return true;
}

bool line_walk_step(LineWalk *walk, Line *line, Events *events)
{
    Sim *cursor = &walk->cursor;
    const Sim *earlier = &walk->earlier;
    const Moves *moves = &cursor->game->moves;
    if (cursor->entries >= walk->end.entries && cursor->tick >= walk->end.tick)
        return begin_stretch(walk);
    const Entry *entry = cursor->entries < walk->end.entries
                             ? &walk->history->log.entries[cursor->entries]
                             : nullptr;
    if (entry && entry->tick > cursor->tick)
        entry = nullptr;
    const Moment decided = sim_moment(cursor);
    note_turns(cursor, walk->turns);
    sim_assign(&walk->earlier, cursor);
    if (entry)
        sim_apply(cursor, entry, events);
    else
        sim_tick(cursor, events);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (!has_decided(&earlier->status.seats[seat], &cursor->status.seats[seat], entry))
            continue;
        const Move move = moves->made(cursor->state, seat, entry ? &entry->action : nullptr);
        const Label word = moves->write(earlier->state, seat, move);
        line->moves = memory_grow(line->moves, line->count, &line->capacity, sizeof(PlayedMove));
        line->moves[line->count++] =
            (PlayedMove){seat, move, word, walk->turns[seat].before, decided, sim_moment(cursor)};
        walk->turns[seat].is_open = false;
    }
    return true;
}

Line line_of_history(const History *history)
{
    Line line = {};
    LineWalk *walk = line_walk_open(history);
    while (line_walk_step(walk, &line, nullptr))
        continue;
    line.taken_back = walk->taken_back;
    line_walk_close(walk);
    return line;
}

void line_free(Line *line)
{
    free(line->moves);
    *line = (Line){};
}

void history_settle(History *history)
{
    while (!sim_is_settled(&history->sim) && history_tick(history))
        history->events.count = 0;
}

/* Takes the next action towards the move, or waits a tick. Returns why it cannot, or null. */
static const char *steer_once(History *history, int seat, Move move, Entry *entry)
{
    const Sim *sim = &history->sim;
    const Plan plan = {move, .interval = BOT_INTERVAL_MIN};
    history->events.count = 0;
    if (sim->status.over || !sim->status.seats[seat].can_act)
        return sim->status.over ? N_("the game is already over")
                                : N_("it is not this player's move");
    if (sim->game->moves.steer(sim->state, seat, &plan, &entry->action))
        return history_enter(history, *entry);
    return history_tick(history) ? nullptr : N_("the piece cannot get there");
}

bool history_play_move(History *history, int seat, Move move, Fault *fault)
{
    const Sim *sim = &history->sim;
    const Moves *moves = &sim->game->moves;
    history_settle(history);
    Sim start = sim_copy(sim);
    const int decisions = sim->status.seats[seat].decisions;
    Entry entry = {.seat = seat};
    const char *refusal = nullptr;
    for (int steps = 0; !refusal && sim->status.seats[seat].decisions == decisions; steps++) {
        refusal = steps < STEERING_STEPS_MAX ? steer_once(history, seat, move, &entry)
                                             : N_("the piece cannot get there");
        for (int tick = 0; tick < BOT_INTERVAL_MIN; tick++)
            if (sim->status.seats[seat].decisions == decisions)
                history_tick(history);
    }
    if (!refusal) {
        const Move made = moves->made(sim->state, seat, &entry.action);
        if (strcmp(moves->write(start.state, seat, made).text,
                   moves->write(start.state, seat, move).text) != 0)
            refusal = N_("the piece cannot get there in time");
    }
    sim_free(&start);
    history_settle(history);
    history->events.count = 0;
    return !refusal || fault_set(fault, "%s", _(refusal));
}
