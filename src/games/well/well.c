/*
 * The phase machine of one well.
 *
 *   entry -> control -> land -> fall <-> flash
 *     ^                          |
 *     +--- finish <- garbage <---+   (garbage goes back to fall, once a move)
 */
#include "well.h"

#include <assert.h>
#include <string.h>

static void begin_phase(Well *well, Phase phase, int ticks)
{
    well->phase = phase;
    well->timer = max(ticks, 1);
}

static void emit_event(const Well *well, Events *events, EventKind kind, int count)
{
    events_add(events, (Event){kind, well->seat, well->piece.x, well->piece.y, .count = count});
}

/* A puzzle has only the pieces it was given; after them comes an empty pair. */
static Pair deal(Well *well)
{
    Dealer *dealer = &well->dealer;
    if (dealer->given_dealt < dealer->given_count)
        return dealer->given[dealer->given_dealt++];
    return well->goal.kind == GOAL_NONE ? well->rules->deal(dealer) : (Pair){};
}

int well_list_coming(const Well *well, Pair *pairs, int wanted)
{
    Dealer dealer = well->dealer;
    int count = 0;
    for (; count < min(well->rules->previews, wanted) && well->next[count].kinds[0]; count++)
        pairs[count] = well->next[count];
    while (count < wanted && dealer.given_dealt < dealer.given_count)
        pairs[count++] = dealer.given[dealer.given_dealt++];
    while (count < wanted && well->goal.kind == GOAL_NONE)
        pairs[count++] = well->rules->deal(&dealer);
    return count;
}

static void reset_round(Well *well)
{
    well->grid = (Grid){};
    well->piece = piece_entering(well->rules, (Pair){});
    well->marks = (Marks){};
    well->result = RESULT_NONE;
    well->round_ticks = well->pieces = well->rest = 0;
    well->chain = well->chain_score = well->drop_points = 0;
    well->incoming = well->outgoing = 0;
    well->owes_garbage_turn = false;
    memset(well->own, 0, sizeof well->own);
}

void well_begin_round(Well *well, const Grid *position)
{
    reset_round(well);
    if (well->round > 0)
        well->dealer.given_dealt = well->dealer.given_count;
    well->rules->fill(well);
    if (position)
        well->grid = *position;
    for (int i = 0; i < well->rules->previews; i++)
        well->next[i] = deal(well);
    begin_phase(well, PHASE_LAND, well->rules->timings.land);
}

static void take_next_piece(Well *well)
{
    const int last = well->rules->previews - 1;
    well->piece = piece_entering(well->rules, well->next[0]);
    memmove(&well->next[0], &well->next[1], (size_t)last * sizeof(Pair));
    well->next[last] = deal(well);
    well->pieces++;
    well->rest = 0;
    begin_phase(well, PHASE_CONTROL, well->rules->gravity(well));
}

static void note_arrivals(Well *well, const Grid *before)
{
    for (int y = well->rules->rows - 1; y >= 0; y--)
        for (int x = 0; x < well->rules->width; x++)
            if (well->grid.tiles[y][x].kind && !before->tiles[y][x].kind)
                well->arrivals[x] = (Arrival){well->ticks, y};
}

static void lock(Well *well, Events *events)
{
    const Grid before = well->grid;
    piece_lock(well->rules, &well->grid, &well->piece);
    note_arrivals(well, &before);
    well->moves++;
    well->owes_garbage_turn = true;
    emit_event(well, events, EVENT_LANDED, 0);
    begin_phase(well, PHASE_LAND, well->rules->timings.land);
}

static bool goal_is_met(const Well *well)
{
    if (well->goal.kind == GOAL_OWN)
        return well->rules->has_met_goal(well);
    if (well->goal.kind == GOAL_CHAIN)
        return well->best_chain >= well->goal.count;
    return well->goal.kind == GOAL_CLEAR && grid_is_empty(&well->grid);
}

static bool has_lost(const Well *well)
{
    const WellRules *rules = well->rules;
    const Piece entering = piece_entering(rules, well->next[0]);
    return !entering.pair.kinds[0] || !piece_fits(rules, &well->grid, &entering) ||
           (rules->has_overflowed && rules->has_overflowed(well));
}

static void finish_move(Well *well, bool won)
{
    well->moves_judged = well->moves;
    if (won || has_lost(well)) {
        well->result = won ? RESULT_WON : RESULT_LOST;
        begin_phase(well, PHASE_END, 0);
    } else {
        begin_phase(well, PHASE_ENTRY, well->rules->entry_delay(well));
    }
}

static Point middle_of(const Marks *marks)
{
    Point sum = {0, 0};
    for (int y = 0; y < WELL_HEIGHT_MAX; y++)
        for (int x = 0; x < WELL_WIDTH_MAX; x++)
            if (marks_hold(marks, x, y))
                sum = (Point){sum.x + x, sum.y + y};
    const int count = max(marks_count(marks), 1);
    return (Point){sum.x / count, sum.y / count};
}

static void begin_step(Well *well, Events *events)
{
    const Point middle = middle_of(&well->marks);
    Event step = {EVENT_CLEARED, well->seat, middle.x, middle.y, .count = ++well->chain};
    well->rules->score(well, &step);
    well->score += step.points;
    well->chain_score += step.points;
    well->best_chain = max(well->best_chain, well->chain);
    well->best_chain_score = max(well->best_chain_score, well->chain_score);
    events_add(events, step);
    begin_phase(well, PHASE_FLASH, well->rules->timings.flash);
}

static void come_to_rest(Well *well, Events *events)
{
    const WellRules *rules = well->rules;
    if (rules->come_to_rest)
        rules->come_to_rest(well, events);
    well->chain = well->chain_score = 0;
    const int garbage = well->owes_garbage_turn && rules->receive ? rules->receive(well) : 0;
    well->owes_garbage_turn = false;
    if (garbage > 0) {
        emit_event(well, events, EVENT_GARBAGE, garbage);
        begin_phase(well, PHASE_LAND, rules->timings.fall);
    } else {
        finish_move(well, goal_is_met(well));
    }
}

/* Decides what follows any change to the grid. */
static void resolve(Well *well, Events *events)
{
    Grid trial = well->grid;
    if (grid_fall(well->rules, &trial))
        begin_phase(well, PHASE_FALL, well->rules->timings.fall);
    else if (well->rules->mark(&well->grid, &well->marks))
        begin_step(well, events);
    else
        come_to_rest(well, events);
}

static void finish_step(Well *well, Events *events)
{
    grid_remove_marked(&well->grid, &well->marks);
    well->marks = (Marks){};
    if (well->rules->has_won && well->rules->has_won(well))
        finish_move(well, true);
    else
        resolve(well, events);
}

ActivePiece well_active_piece(const Well *well)
{
    const int gravity = well->practice ? 0 : well->rules->gravity(well);
    return (ActivePiece){well->piece, gravity, well->timer, well->rest};
}

static void store_active_piece(Well *well, const ActivePiece *active)
{
    well->piece = active->piece;
    well->timer = active->timer;
    well->rest = active->rest;
}

static void tick_control(Well *well, Events *events)
{
    ActivePiece active = well_active_piece(well);
    const bool locks = active_piece_wait(well->rules, &well->grid, &active, 1);
    store_active_piece(well, &active);
    if (locks)
        lock(well, events);
}

static bool is_waiting(const Well *well)
{
    return well->phase == PHASE_END || (well->phase == PHASE_CONTROL && well->practice);
}

static void finish_phase(Well *well, Events *events)
{
    if (well->phase == PHASE_ENTRY) {
        take_next_piece(well);
    } else if (well->phase == PHASE_FLASH) {
        finish_step(well, events);
    } else {
        const Grid before = well->grid;
        if (well->phase == PHASE_FALL && grid_fall(well->rules, &well->grid))
            note_arrivals(well, &before);
        resolve(well, events);
    }
}

void well_tick(Well *well, Events *events)
{
    if (is_waiting(well))
        return;
    well->ticks++;
    well->round_ticks++;
    if (well->phase == PHASE_CONTROL)
        tick_control(well, events);
    else if (--well->timer == 0)
        finish_phase(well, events);
}

void well_skip(Well *well)
{
    while (well->phase != PHASE_CONTROL && well->phase != PHASE_END) {
        well->ticks += well->timer;
        well->round_ticks += well->timer;
        finish_phase(well, nullptr);
    }
}

int well_until_change(const Well *well)
{
    if (is_waiting(well))
        return NEVER;
    if (well->phase != PHASE_CONTROL)
        return well->timer;
    const ActivePiece active = well_active_piece(well);
    return active_piece_until_change(well->rules, &well->grid, &active);
}

void well_act(Well *well, WellVerb verb, Events *events)
{
    assert(well->phase == PHASE_CONTROL && verb < WELL_VERB_COUNT);
    const Piece before = well->piece;
    ActivePiece active = well_active_piece(well);
    const bool locks = active_piece_act(well->rules, &well->grid, &active, verb);
    store_active_piece(well, &active);
    if (verb == WELL_DOWN || verb == WELL_DROP) {
        const int points = (before.y - well->piece.y) * well->rules->drop_points;
        well->score += points;
        well->drop_points += points;
    } else if (well->piece.turn != before.turn) {
        emit_event(well, events, EVENT_TURNED, 0);
    } else if (well->piece.x != before.x) {
        emit_event(well, events, EVENT_MOVED, 0);
    }
    if (locks)
        lock(well, events);
}

static void digest_pair(Digest *digest, Pair pair)
{
    digest_add(digest, pair.kinds[0] << 8 | pair.kinds[1]);
}

static void digest_grid(Digest *digest, const WellRules *rules, const Grid *grid)
{
    for (int y = 0; y < rules->rows; y++) {
        uint64_t row = 0;
        for (int x = 0; x < rules->width; x++)
            row = row << 7 | (uint64_t)(grid->tiles[y][x].kind << 3 | grid->tiles[y][x].bond);
        digest_add(digest, (int64_t)row);
    }
}

void well_digest(const Well *well, Digest *digest)
{
    const Piece *piece = &well->piece;
    const Dealer *dealer = &well->dealer;
    const int64_t fields[] = {well->round,
                              well->level,
                              well->score,
                              well->moves,
                              well->wins,
                              well->best_chain,
                              well->best_chain_score,
                              well->ticks,
                              well->phase,
                              well->timer,
                              well->rest,
                              well->result,
                              well->pieces,
                              well->chain,
                              well->chain_score,
                              well->drop_points,
                              well->incoming,
                              well->outgoing,
                              piece->x,
                              piece->y,
                              piece->turn,
                              piece->kicks,
                              piece->primed,
                              dealer->seed,
                              (int64_t)dealer->random.state,
                              (int64_t)dealer->garbage.state,
                              dealer->pool_position};
    digest_add_all(digest, fields, COUNT_OF(fields));
    for (int i = 0; i < OWN_COUNT; i++)
        if (i < FROZEN_OWN_SLOTS || well->own[i] != 0)
            digest_add(digest, well->own[i]);
    for (int i = 0; i < FROZEN_OPTION_SLOTS; i++)
        digest_add(digest, well->frozen_options[i]);
    digest_pair(digest, piece->pair);
    for (int i = 0; i < well->rules->previews; i++)
        digest_pair(digest, well->next[i]);
    for (int i = dealer->given_dealt; i < dealer->given_count; i++)
        digest_pair(digest, dealer->given[i]);
    digest_grid(digest, well->rules, &well->grid);
}
