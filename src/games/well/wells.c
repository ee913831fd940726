/* A match of one well or two, round after round, as the rest of the program sees it. */
#include "well.h"

#include <assert.h>

enum {
    TICKS_BETWEEN_ROUNDS = 150,
    PIECES_PER_STAGE = 25,
    DANGER_ROWS = 3, /* below the entry */
};

const Verb WELL_VERBS[WELL_VERB_COUNT] = {
    [WELL_LEFT] = {"left", VERB_SLIDES, .keys = "Left h", .duel_keys = {"a", "Left"},
                   .summary = N_("move"), .reminder = N_("move"), .title = N_("move left")},
    [WELL_RIGHT] = {"right", VERB_SLIDES, .keys = "Right l", .duel_keys = {"d", "Right"},
                    .summary = N_("move"), .reminder = N_("move"), .title = N_("move right")},
    [WELL_CCW] = {"ccw", VERB_PLAIN, .keys = "z", .duel_keys = {"e", "/"},
                  .summary = N_("turn left"), .reminder = N_("turn"), .title = N_("turn left")},
    [WELL_CW] = {"cw", VERB_PLAIN, .keys = "x", .duel_keys = {"w", "Up"},
                 .summary = N_("turn right"), .reminder = N_("turn"), .title = N_("turn right")},
    [WELL_UP] = {"up", VERB_PLAIN, .keys = "Up k", .summary = N_("turn right"),
                 .title = N_("turn right, or move up")},
    [WELL_DROP] = {"drop", VERB_PLAIN, .keys = "Space", .duel_keys = {"Space", "Enter"},
                   .summary = N_("drop"), .reminder = N_("drop"), .title = N_("drop or place")},
    [WELL_DOWN] = {"down", VERB_SINKS, .keys = "Down j", .duel_keys = {"s", "Down"},
                   .summary = N_("down a row"), .reminder = N_("soft"), .title = N_("move down")},
};

static bool choose_rounds(Wells *wells, const WellRules *rules, const Setup *setup, Fault *fault)
{
    const bool versus = wells->seats > 1;
    if (setup->rounds > 0 && !versus && !rules->has_won)
        return fault_set(fault, "--rounds needs an opponent in this game: add --p2");
    if (setup->rounds > 0)
        wells->rounds = setup->rounds;
    else if (versus)
        wells->rounds = rules->versus_rounds;
    else
        wells->rounds = setup->position ? 1 : 0;
    return true;
}

bool wells_start(Wells *wells, const WellRules *rules, const Setup *setup, Fault *fault)
{
    wells->seats = setup_seats(setup);
    Well well = {
        .rules = rules,
        .versus = wells->seats > 1,
        .practice = setup->practice,
        .goal = setup->goal,
        .dealer = {.seed = setup->seed, .garbage = random_stream(setup->seed, STREAM_GARBAGE)},
    };
    assert(rules->width <= WELL_WIDTH_MAX && rules->ceiling <= WELL_HEIGHT_MAX);
    assert(rules->previews >= 1 && rules->previews <= PREVIEWS_MAX);
    for (int i = 0, slot = 0; i < setup->game->option_count; i++)
        if (setup->game->options[i].frozen)
            well.frozen_options[slot++] = setup->options[i];
    Grid position;
    if (setup->position && !grid_read(rules, setup->position, &position, fault))
        return fault_prefix(fault, "position");
    if (setup->pieces && !pairs_read(rules, setup->pieces, &well.dealer, fault))
        return fault_prefix(fault, "pieces");
    for (well.seat = 0; well.seat < wells->seats; well.seat++) {
        game_seat_options(setup, well.seat, well.options);
        wells->wells[well.seat] = well;
        well_begin_round(&wells->wells[well.seat], setup->position ? &position : nullptr);
    }
    return choose_rounds(wells, rules, setup, fault);
}

void wells_act(void *state, int seat, Action action, Events *events)
{
    Wells *wells = state;
    well_act(&wells->wells[seat], (WellVerb)action.verb, events);
}

static int result_sign(Result result)
{
    return (result == RESULT_WON) - (result == RESULT_LOST);
}

/* One well's end decides the other's; the same end on the same tick is a draw. */
static void settle_duel(Well *first, Well *second)
{
    const int lead = result_sign(first->result) - result_sign(second->result);
    first->result = second->result = RESULT_DRAW;
    if (lead != 0) {
        first->result = lead > 0 ? RESULT_WON : RESULT_LOST;
        second->result = lead > 0 ? RESULT_LOST : RESULT_WON;
    }
}

static void end_round(Wells *wells, Events *events)
{
    if (wells->seats > 1)
        settle_duel(&wells->wells[0], &wells->wells[1]);
    for (int seat = 0; seat < wells->seats; seat++) {
        Well *well = &wells->wells[seat];
        const bool won = well->result == RESULT_WON;
        well->phase = PHASE_END;
        well->marks = (Marks){};
        well->moves_judged = well->moves;
        well->wins += won;
        wells->over |= won ? well->wins == wells->rounds : wells->seats == 1;
        events_add(events, (Event){won ? EVENT_WON : EVENT_LOST, seat, .count = well->round});
    }
    wells->interval = wells->over ? 0 : TICKS_BETWEEN_ROUNDS;
}

/* Wells of different levels leave different seeds, and both must be dealt the same pieces. */
static void begin_next_round(Wells *wells)
{
    const uint32_t seed = wells->wells[0].dealer.seed;
    for (int seat = 0; seat < wells->seats; seat++) {
        wells->wells[seat].round++;
        wells->wells[seat].dealer.seed = seed;
        well_begin_round(&wells->wells[seat], nullptr);
    }
}

/* Both wells tick before either attack crosses over, so that seat order gives no edge. */
static void finish_tick(Wells *wells, Events *events)
{
    const WellRules *rules = wells->wells[0].rules;
    bool decided = false;
    for (int seat = 0; seat < wells->seats; seat++) {
        decided |= wells->wells[seat].phase == PHASE_END;
        if (wells->seats > 1 && rules->send)
            rules->send(&wells->wells[seat], &wells->wells[1 - seat]);
    }
    if (decided)
        end_round(wells, events);
}

void wells_tick(void *state, Events *events)
{
    Wells *wells = state;
    if (wells->interval > 0) {
        if (--wells->interval == 0)
            begin_next_round(wells);
        return;
    }
    for (int seat = 0; seat < wells->seats; seat++)
        well_tick(&wells->wells[seat], events);
    finish_tick(wells, events);
}

static bool all_have_pieces(const Wells *wells)
{
    for (int seat = 0; seat < wells->seats; seat++)
        if (wells->wells[seat].phase != PHASE_CONTROL)
            return false;
    return true;
}

void wells_settle(Wells *wells)
{
    while (!wells->over && !all_have_pieces(wells)) {
        if (wells->interval > 0) {
            wells_tick(wells, nullptr);
            continue;
        }
        for (int seat = 0; seat < wells->seats; seat++)
            if (wells->wells[seat].phase != PHASE_CONTROL)
                well_tick(&wells->wells[seat], nullptr);
        finish_tick(wells, nullptr);
    }
}

int wells_until_change(const void *state)
{
    const Wells *wells = state;
    int ticks = wells->interval > 0 ? wells->interval : NEVER;
    for (int seat = 0; seat < wells->seats; seat++)
        ticks = min(ticks, well_until_change(&wells->wells[seat]));
    return ticks;
}

static bool is_in_danger(const Well *well)
{
    const Point spawn = well->rules->spawn;
    for (int y = spawn.y - DANGER_ROWS; y <= spawn.y; y++) {
        const Tile tile = well->grid.tiles[y][spawn.x];
        if (tile.kind && tile.bond != BOND_ROOTED)
            return true;
    }
    return false;
}

Status wells_status(const void *state)
{
    const Wells *wells = state;
    Status status = {
        .over = wells->over,
        .rounds = wells->rounds,
        .stage = wells->wells[0].pieces / PIECES_PER_STAGE,
    };
    for (int seat = 0; seat < wells->seats; seat++) {
        const Well *well = &wells->wells[seat];
        status.seats[seat] = (SeatStatus){
            .result = wells->over ? well->result : RESULT_NONE,
            .score = well->score,
            .moves = well->moves,
            .moves_judged = well->moves_judged,
            /* A round that ends with a piece in hand ends the decision about it too. */
            .decisions = well->moves + well->round,
            .wins = well->wins,
            .best_chain = well->best_chain,
            .can_act = well->phase == PHASE_CONTROL,
            .calm = well->phase == PHASE_CONTROL,
            .danger = is_in_danger(well),
        };
    }
    return status;
}

Digest wells_digest(const void *state)
{
    const Wells *wells = state;
    Digest digest = 0;
    digest_add(&digest, wells->rounds);
    digest_add(&digest, wells->interval);
    for (int seat = 0; seat < wells->seats; seat++)
        well_digest(&wells->wells[seat], &digest);
    return digest;
}

void wells_enter_practice(void *state)
{
    Wells *wells = state;
    for (int seat = 0; seat < wells->seats; seat++)
        wells->wells[seat].practice = true;
}

void wells_conceal(void *sight, int seat)
{
    Wells *wells = sight;
    if (wells->wells[seat].goal.kind != GOAL_NONE)
        return; /* all of a puzzle's pieces are shown */
    wells->wells[seat].dealer = (Dealer){};
    wells->wells[1 - seat].dealer = (Dealer){};
}

void wells_position(const void *state, int seat, Text *text)
{
    const Well *well = &((const Wells *)state)->wells[seat];
    grid_write(well->rules, &well->grid, text);
}

void wells_report(const void *state, int seat, json_t *json)
{
    if (seat == WHOLE_GAME)
        return;
    const Well *well = &((const Wells *)state)->wells[seat];
    const Label piece = pair_label(well->rules, well->piece.pair);
    json_object_set_new(json, "piece",
                        well->phase == PHASE_CONTROL ? json_string(piece.text) : json_null());
    json_t *next = json_array();
    for (int i = 0; i < well->rules->previews && well->next[i].kinds[0]; i++)
        json_array_append_new(next, json_string(pair_label(well->rules, well->next[i]).text));
    json_object_set_new(json, "next", next);
    json_object_set_new(json, "best_chain", json_integer(well->best_chain));
    json_object_set_new(json, "best_chain_score", json_integer(well->best_chain_score));
    json_object_set_new(json, "level", json_integer(well->level));
    if (well->versus)
        json_object_set_new(json, "incoming", json_integer(well->incoming));
    well_report_foresight(well, json);
}
