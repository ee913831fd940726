/* A game as an outside engine is told of it. */
#include "rules.h"

int gomocup_rule_code(RuleSet rules)
{
    enum { EXACTLY_FIVE = 1, FOULS = 4, BLOCKED_ENDS = 8 };
    switch (rules) {
    case FREESTYLE:
        break;
    case STANDARD:
        return EXACTLY_FIVE;
    case RENJU:
        return FOULS;
    case CARO:
        return BLOCKED_ENDS;
    }
    return 0;
}

static GomokuTask task_of(const Gomoku *game)
{
    if (game->phase == PHASE_PLAY)
        return GOMOKU_TASK_STONE;
    if (game->opening != OPENING_SWAP2)
        return GOMOKU_TASK_OTHER;
    return gomoku_is_choosing(game) || game->goban.stones == 0 ? GOMOKU_TASK_SWAP2
                                                               : GOMOKU_TASK_OTHER;
}

static int milliseconds_of(int ticks)
{
    return (int)((int64_t)ticks * MILLISECONDS_PER_SECOND / TICKS_PER_SECOND);
}

GomokuTurn gomoku_turn_of(const void *state)
{
    const Gomoku *game = state;
    GomokuTurn turn = {.board = {.size = game->goban.size, .count = game->goban.stones},
                       .rules = game->goban.rules,
                       .side = gomoku_turn(game),
                       .task = task_of(game),
                       .is_choice = gomoku_is_choosing(game),
                       .time_allowed = milliseconds_of(game->clock.allowed),
                       .time_left = milliseconds_of(game->clock.left[gomoku_seat_to_act(game)])};
    for (int move = 0; move < turn.board.count; move++)
        turn.board.stones[move] = (GomokuStone){point_of(game->spots[move]),
                                                goban_stone(&game->goban, game->spots[move])};
    return turn;
}
