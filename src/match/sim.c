#include "ochige/sim.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Entry entry_of_forfeit(int tick, int seat, ForfeitReason reason)
{
    return (Entry){tick, ENTRY_FORFEIT, seat, .action.argument = (int)reason};
}

bool entry_equals(const Entry *entry, const Entry *other)
{
    return entry->tick == other->tick && entry->kind == other->kind && entry->seat == other->seat &&
           entry->action.verb == other->action.verb &&
           entry->action.argument == other->action.argument && entry->checksum == other->checksum;
}

bool entry_is_check(const Entry *entry)
{
    return entry->kind == ENTRY_CHECK || entry->kind == ENTRY_END;
}

bool entry_is_jump(const Entry *entry)
{
    return entry->kind == ENTRY_UNDO || entry->kind == ENTRY_REDO;
}

Moment sim_moment(const Sim *sim)
{
    return (Moment){sim->entries, sim->tick};
}

int sim_moves(const Sim *sim)
{
    return sim->status.seats[0].moves + sim->status.seats[1].moves;
}

Digest sim_digest(const Sim *sim)
{
    return sim->game->rules.digest(sim->state);
}

Digest sim_checksum(const Sim *sim)
{
    Digest checksum = sim->running_hash;
    digest_add(&checksum, sim->tick);
    digest_add(&checksum, (int64_t)sim_digest(sim));
    return checksum;
}

Entry sim_end_entry(const Sim *sim)
{
    return (Entry){sim->tick, ENTRY_END, .checksum = sim_checksum(sim)};
}

bool sims_share_position(const Sim *one, const Sim *other, int seat)
{
    Text first = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    Text second = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    one->game->notation.position(one->state, seat, &first);
    other->game->notation.position(other->state, seat, &second);
    return strcmp(first.bytes, second.bytes) == 0;
}

static bool is_at_limit(const Sim *sim)
{
    return sim->tick >= MATCH_TICKS_MAX || sim->entries >= MATCH_ENTRIES_MAX;
}

static void end_by_forfeit(Sim *sim)
{
    sim->status.over = true;
    for (int seat = 0; seat < setup_seats(&sim->setup); seat++) {
        sim->status.seats[seat].result = seat == sim->forfeit.seat ? RESULT_LOST : RESULT_WON;
        sim->status.seats[seat].can_act = false;
    }
}

/* ---- Score attack, targets and rush. Taking a replay over as practice lifts them all. ---- */

int sim_time_left(const Sim *sim)
{
    const int limit = setup_time_limit(&sim->setup);
    return limit == NEVER ? NEVER : limit - sim->tick;
}

int64_t sim_progress(const Sim *sim)
{
    const SeatStatus *own = &sim->status.seats[0];
    return sim->setup.target.kind == TARGET_CHAIN ? own->best_chain : own->score;
}

static bool is_rushing(const Sim *sim)
{
    return sim->setup.rush && !sim->setup.practice;
}

static Cutoff cutoff_of(const Sim *sim)
{
    const Target target = sim->setup.target;
    const bool out_of_time = sim_time_left(sim) <= 0;
    /* The chain that reaches a target is seen to its end. */
    if (target.kind != TARGET_NONE && !sim->setup.practice && sim_progress(sim) >= target.amount &&
        (sim->status.seats[0].can_act || sim->status.over || out_of_time))
        return CUTOFF_TARGET;
    if (is_rushing(sim) && sim->rush.misses >= RUSH_MISSES)
        return CUTOFF_MISSES;
    return out_of_time && !sim->status.over ? CUTOFF_TIME : CUTOFF_NONE;
}

/* Lasting the time out is a win, unless there was something else to do in it. */
static void cut_off(Sim *sim)
{
    const bool had_aim = sim->setup.target.kind != TARGET_NONE || sim->setup.rounds > 0;
    const bool won = sim->cutoff == CUTOFF_TARGET || (sim->cutoff == CUTOFF_TIME && !had_aim);
    sim->status.over = true;
    sim->status.seats[0].can_act = sim->status.seats[1].can_act = false;
    sim->status.seats[0].result = won ? RESULT_WON : RESULT_LOST;
}

static void judge_rush(Sim *sim)
{
    rush_judge(&sim->rush, &sim->status);
    if (!is_rushing(sim))
        return;
    sim->status.over = false;
    sim->status.seats[0].result = sim->status.seats[1].result = RESULT_NONE;
}

static bool start_rules(Sim *sim, Fault *fault)
{
    if (!sim->setup.rush)
        return sim->game->rules.start(sim->state, &sim->setup, fault);
    const Setup puzzle = rush_next(&sim->rush, &sim->setup, &sim->status);
    sim->setup.players[1] = puzzle.players[1];
    memset(sim->state, 0, sim->game->state_size);
    return sim->game->rules.start(sim->state, &puzzle, fault);
}

/* ---- Playing ---- */

static void update_status(Sim *sim)
{
    sim->status = sim->game->rules.status(sim->state);
    if (sim->setup.rush)
        judge_rush(sim);
    sim->cutoff = cutoff_of(sim);
    if (sim->cutoff != CUTOFF_NONE)
        cut_off(sim);
    if (sim->forfeit.reason != FORFEIT_NONE)
        end_by_forfeit(sim);
    if (!is_at_limit(sim) || sim->status.over)
        return;
    sim->status.over = true;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        sim->status.seats[seat].result = RESULT_DRAW;
}

bool sim_start(Sim *sim, const Setup *setup, Fault *fault)
{
    const Game *game = setup->game;
    *sim = (Sim){game, *setup, .state = memory_zeroed(game->state_size)};
    if (!setup_check(setup, fault) || !start_rules(sim, fault)) {
        sim_free(sim);
        return false;
    }
    sim->running_hash = setup_digest(setup);
    digest_add(&sim->running_hash, (int64_t)sim_digest(sim));
    update_status(sim);
    return true;
}

bool sim_can_start(const Setup *setup, Fault *fault)
{
    Sim sim;
    const bool started = sim_start(&sim, setup, fault);
    sim_free(&sim);
    return started;
}

Sim sim_copy(const Sim *sim)
{
    Sim copy = *sim;
    copy.state = memory_copy(sim->state, sim->game->state_size);
    return copy;
}

void sim_assign(Sim *sim, const Sim *source)
{
    void *state = sim->state;
    *sim = *source;
    sim->state = memcpy(state, source->state, source->game->state_size);
}

void sim_free(Sim *sim)
{
    free(sim->state);
    *sim = (Sim){};
}

const char *sim_refusal(const Sim *sim, const Entry *entry)
{
    const Rules *rules = &sim->game->rules;
    if (is_at_limit(sim))
        return N_("the game has reached its limit");
    if (sim->forfeit.reason != FORFEIT_NONE)
        return N_("the game is over");
    if (entry->kind == ENTRY_FORFEIT && entry->seat >= setup_seats(&sim->setup))
        return N_("nobody has this seat");
    if (entry->kind != ENTRY_ACTION)
        return sim->status.over && !entry_is_jump(entry) ? N_("the game is over") : nullptr;
    if (sim->status.over || !sim->status.seats[entry->seat].can_act)
        return N_("it is not this player's move");
    return rules->refusal ? rules->refusal(sim->state, entry->seat, entry->action) : nullptr;
}

/* A verb goes in by its name, so that a game may gain or reorder verbs and keep its replays. */
static void extend_running_hash(Sim *sim, const Entry *entry)
{
    const int64_t fields[] = {entry->tick, entry->kind, entry->seat, entry->action.argument};
    digest_add_all(&sim->running_hash, fields, COUNT_OF(fields));
    if (entry->kind == ENTRY_ACTION)
        digest_add_string(&sim->running_hash, sim->game->verbs[entry->action.verb].name);
}

static void enter_practice(Sim *sim)
{
    sim->setup.practice = true;
    sim->setup.players[0] = PLAYER_HUMAN;
    if (sim->game->rules.enter_practice)
        sim->game->rules.enter_practice(sim->state);
}

void sim_pass_over(Sim *sim, const Entry *entry)
{
    sim->tick = entry->tick;
    sim->entries++;
    if (!entry_is_check(entry)) {
        extend_running_hash(sim, entry);
        sim->assisted |= entry->kind != ENTRY_ACTION && entry->kind != ENTRY_FORFEIT;
    }
    if (entry->kind == ENTRY_PRACTICE)
        enter_practice(sim);
    else if (entry->kind == ENTRY_FORFEIT)
        sim->forfeit = (Forfeit){(ForfeitReason)entry->action.argument, entry->seat};
}

void sim_apply(Sim *sim, const Entry *entry, Events *events)
{
    assert(entry->tick == sim->tick);
    sim_pass_over(sim, entry);
    if (entry->kind == ENTRY_ACTION)
        sim->game->rules.act(sim->state, entry->seat, entry->action, events);
    update_status(sim);
}

void sim_set_state(Sim *sim, const void *state)
{
    memcpy(sim->state, state, sim->game->state_size);
    /* After a replay is taken over, undo can lead to a state from before that. */
    if (sim->setup.practice && sim->game->rules.enter_practice)
        sim->game->rules.enter_practice(sim->state);
    update_status(sim);
}

void sim_play(Sim *sim, int seat, Move move)
{
    sim->game->moves.play(sim->state, seat, move);
    update_status(sim);
}

bool sim_is_settled(const Sim *sim)
{
    bool calm = true;
    bool awaited = false;
    for (int seat = 0; seat < setup_seats(&sim->setup); seat++) {
        calm &= sim->status.seats[seat].calm;
        awaited |= sim->status.seats[seat].can_act;
    }
    return sim->status.over || (calm && awaited);
}

void sim_settle(Sim *sim)
{
    while (!sim_is_settled(sim) && sim_tick(sim, nullptr))
        continue;
}

int sim_until_change(const Sim *sim)
{
    if (sim->status.over)
        return NEVER;
    const int left = sim_time_left(sim);
    const int clock = left == NEVER ? NEVER : (left - 1) % TICKS_PER_SECOND + 1;
    const int next_puzzle = rush_until_next(&sim->rush);
    return min(clock,
               next_puzzle != NEVER ? next_puzzle : game_until_change(sim->game, sim->state));
}

bool sim_tick(Sim *sim, Events *events)
{
    if (sim_until_change(sim) == NEVER)
        return false;
    sim->tick++;
    if (rush_until_next(&sim->rush) != NEVER) {
        sim->rush.ticks_shown++;
        if (rush_until_next(&sim->rush) == 0 && sim_time_left(sim) > 0)
            start_rules(sim, &(Fault){""});
    } else if (sim_time_left(sim) == NEVER || game_until_change(sim->game, sim->state) != NEVER) {
        /* A clock runs on while the game is at rest, and then the rules are left alone. */
        sim->game->rules.tick(sim->state, events);
    }
    update_status(sim);
    return true;
}
