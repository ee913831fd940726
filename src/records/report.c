#include "ochige/report.h"

#include <inttypes.h>

void goal_describe(const Game *game, Goal goal, Text *text)
{
    if (goal.kind == GOAL_CHAIN)
        text_add(text, _("Make a chain of %d"), goal.count);
    else if (goal.kind == GOAL_MAKE && game->notation.kind_name)
        text_add(text, _("Make the %s"), _(game->notation.kind_name(goal.count)));
    else if (goal.kind == GOAL_BREAK)
        text_add(text, "%s", _("Break every stone"));
    else if (goal.kind == GOAL_WIN)
        text_add(text, P_("Win in %d move", "Win in %d moves", goal.count), goal.count);
    else
        text_add(text, "%s", _("Clear it with the pieces given"));
}

/* Unlike player_name, it is the same in every language and for every reader. */
static Label name_of(const Setup *setup, int seat)
{
    if (*setup->names[seat].text)
        return setup->names[seat];
    return setup->players[seat] == PLAYER_HUMAN
               ? label_of("player %d", seat + 1)
               : option_label(setup_option(nullptr, COMMON_P2), setup->players[seat]);
}

static json_t *legal_moves(const Sim *sim, int seat)
{
    const Moves *rules = &sim->game->moves;
    Move moves[MOVES_MAX];
    const int count = rules->list(sim->state, seat, moves);
    json_t *json = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(json, json_string(rules->write(sim->state, seat, moves[i]).text));
    return json;
}

static json_t *seat_report(const Sim *sim, int seat)
{
    static const char *const RESULTS[] = {
        [RESULT_WON] = "won", [RESULT_LOST] = "lost", [RESULT_DRAW] = "draw"};
    const SeatStatus *status = &sim->status.seats[seat];
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    sim->game->notation.position(sim->state, seat, &position);
    const char *result = RESULTS[status->result];
    json_t *json = json_object();
    json_object_set_new(json, "result", result ? json_string(result) : json_null());
    json_object_set_new(json, "name", json_string(name_of(&sim->setup, seat).text));
    if (sim->forfeit.reason != FORFEIT_NONE && sim->forfeit.seat == seat)
        json_object_set_new(
            json, "forfeit",
            json_string(option_label(&FORFEIT_REASON, (int)sim->forfeit.reason).text));
    json_object_set_new(json, "score", json_integer(status->score));
    json_object_set_new(json, "moves", json_integer(status->moves));
    json_object_set_new(json, "wins", json_integer(status->wins));
    json_object_set_new(json, "position", json_string(position.bytes));
    sim->game->notation.report(sim->state, seat, json);
    if (status->can_act && !sim->status.over)
        json_object_set_new(json, "legal", legal_moves(sim, seat));
    return json;
}

static void add_puzzle(json_t *json, const Sim *sim)
{
    const int number = sim->setup.puzzle;
    Text own_goal = TEXT_OF_SIZE(256);
    if (sim->game->notation.goal)
        sim->game->notation.goal(sim->state, &own_goal);
    if (own_goal.length > 0)
        json_object_set_new(json, "goal", json_string(own_goal.bytes));
    if (number < 1 || number > sim->game->puzzle_count)
        return;
    Text goal = TEXT_OF_SIZE(64);
    goal_describe(sim->game, sim->setup.goal, &goal);
    json_object_set_new(json, "goal", json_string(goal.bytes));
    json_object_set_new(json, "solution", json_string(sim->game->puzzles[number - 1].solution));
}

static void add_limits(json_t *json, const Sim *sim)
{
    const Rush *rush = &sim->rush;
    if (sim_time_left(sim) != NEVER)
        json_object_set_new(json, "ticks_left", json_integer(sim_time_left(sim)));
    if (sim->setup.rush)
        json_object_set_new(json, "rush",
                            json_pack("{sisisi}", "puzzle", rush->puzzle, "solved", rush->solved,
                                      "misses", rush->misses));
}

json_t *report_of(const Sim *sim)
{
    const Label digest = label_of("%016" PRIx64, sim_digest(sim));
    json_t *json = json_object();
    json_object_set_new(json, "game", json_string(sim->game->name));
    json_object_set_new(json, "seed", json_integer(sim->setup.seed));
    json_object_set_new(json, "tick", json_integer(sim->tick));
    json_object_set_new(json, "over", json_boolean(sim->status.over));
    json_object_set_new(json, "digest", json_string(digest.text));
    sim->game->notation.report(sim->state, WHOLE_GAME, json);
    const bool suspended = language_suspend(true);
    add_puzzle(json, sim);
    language_suspend(suspended);
    add_limits(json, sim);
    json_t *players = json_array();
    for (int seat = 0; seat < setup_seats(&sim->setup); seat++)
        json_array_append_new(players, seat_report(sim, seat));
    json_object_set_new(json, "players", players);
    return json;
}
