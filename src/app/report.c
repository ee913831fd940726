#include "report.h"

#include "ochige/json.h"

#include <inttypes.h>

enum { REPORT_BYTES = 4 * POSITION_BYTES_MAX };

void goal_describe(Goal goal, Text *text)
{
    if (goal.kind == GOAL_CHAIN)
        text_add(text, "Make a chain of %d", goal.count);
    else if (goal.kind == GOAL_WIN)
        text_add(text, "Win in %d move%s", goal.count, goal.count == 1 ? "" : "s");
    else
        text_add(text, "Clear it with the pieces given");
}

static void add_seat(Text *json, const Match *match, int seat)
{
    static const char *const RESULTS[] = {
        [RESULT_WON] = "won", [RESULT_LOST] = "lost", [RESULT_DRAW] = "draw"};
    const SeatStatus *status = &match->status.seats[seat];
    Text position = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    match->game->notation.position(match->state, seat, &position);
    json_open(json, NULL, '{');
    json_string(json, "result", RESULTS[status->result]);
    json_number(json, "score", status->score);
    json_number(json, "moves", status->moves);
    json_number(json, "wins", status->wins);
    json_string(json, "position", position.bytes);
    match->game->notation.report(match->state, seat, json);
    json_close(json, '}');
}

static void add_puzzle(Text *json, const Match *match)
{
    const int number = match->setup.puzzle;
    if (number < 1 || number > match->game->puzzle_count)
        return;
    Text goal = TEXT_OF_SIZE(64);
    goal_describe(match->setup.goal, &goal);
    json_string(json, "goal", goal.bytes);
    json_string(json, "solution", match->game->puzzles[number - 1].solution);
}

void report_print(const Match *match)
{
    Text json = TEXT_OF_SIZE(REPORT_BYTES);
    json_open(&json, NULL, '{');
    json_string(&json, "game", match->game->name);
    json_number(&json, "seed", match->setup.seed);
    json_number(&json, "tick", match->tick);
    json_flag(&json, "over", match->status.over);
    json_string(&json, "digest",
                label_of("%016" PRIx64, match->game->rules.digest(match->state)).text);
    match->game->notation.report(match->state, WHOLE_GAME, &json);
    add_puzzle(&json, match);
    json_open(&json, "players", '[');
    for (int seat = 0; seat < setup_seats(&match->setup); seat++)
        add_seat(&json, match, seat);
    json_close(&json, ']');
    json_close(&json, '}');
    puts(json.bytes);
}
