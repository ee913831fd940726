#include "moves.h"

#include <assert.h>

static_assert((int)STONES_MAX <= (int)MOVES_MAX, "every point must fit in a list of moves");

static const struct {
    GomokuVerb verb;
    const char *name;
} CHOICES[] = {
    {GOMOKU_BLACK, "black"},
    {GOMOKU_WHITE, "white"},
    {GOMOKU_ADD, "add"},
    {GOMOKU_TEN, "ten"},
};

Action gomoku_action_of(Move move)
{
    return gomoku_action_at((GomokuVerb)move.turn, move.place);
}

static bool is_legal(const Gomoku *game, Move move)
{
    return !gomoku_refusal(game, gomoku_seat_to_act(game), gomoku_action_of(move));
}

int gomoku_list_choices(const Gomoku *game, Move choices[GOMOKU_CHOICES_MAX])
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(CHOICES); i++)
        if (is_legal(game, (Move){.turn = (int)CHOICES[i].verb}))
            choices[count++] = (Move){.turn = (int)CHOICES[i].verb};
    for (Move number = {{1, 0}, GOMOKU_OFFER}; is_legal(game, number); number.place.x++)
        choices[count++] = number;
    return count;
}

int gomoku_list_moves(const void *state, int, Move moves[MOVES_MAX])
{
    const Gomoku *game = state;
    int count = gomoku_list_choices(game, moves);
    for (int x = 0; x < game->goban.size; x++) {
        for (int y = 0; y < game->goban.size; y++) {
            const Move move = {{x, y}, GOMOKU_PLAY};
            if (is_legal(game, move))
                moves[count++] = move;
        }
    }
    return count;
}

static bool read_action(const char *word, Action *action)
{
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        if (word_is(word, CHOICES[i].name)) {
            *action = (Action){.verb = (int)CHOICES[i].verb};
            return true;
        }
    }
    return gomoku_word_to_action(word, action);
}

static const char *example_for(const Gomoku *game)
{
    if (game->phase == PHASE_NAMING)
        return _("a number of offers such as offer3");
    return gomoku_is_choosing(game) ? _("a choice such as white") : _("a point such as h8");
}

bool gomoku_read_move(const void *state, int seat, const char *word, Move *move, Fault *fault)
{
    const Gomoku *game = state;
    Action action;
    if (!read_action(word, &action))
        return fault_set(fault, "expected %s, not '%s'", example_for(game),
                         label_quoted(word).text);
    const char *refusal = gomoku_refusal(game, seat, action);
    if (refusal)
        return fault_set(fault, "%s: %s", label_quoted(word).text, _(refusal));
    *move = (Move){{action.argument, 0}, action.verb};
    if (action.verb == GOMOKU_PLAY)
        move->place = gomoku_target(game, game->anchor, action);
    return true;
}

Label gomoku_write_move(const void *state, int, Move move)
{
    const Gomoku *game = state;
    for (int i = 0; i < COUNT_OF(CHOICES); i++)
        if (move.turn == (int)CHOICES[i].verb)
            return label_of("%s", CHOICES[i].name);
    if (move.turn == GOMOKU_OFFER)
        return label_of(OFFER_WORD "%d", move.place.x);
    assert(move.turn == GOMOKU_PLAY);
    const Label point = gomoku_name_of(spot_at(move.place));
    return game->phase == PHASE_OFFERING ? label_of(OFFER_WORD "-%s", point.text) : point;
}

void gomoku_play_move(void *state, int seat, Move move)
{
    assert(is_legal(state, move));
    gomoku_act(state, seat, gomoku_action_of(move), nullptr);
}

bool gomoku_steer(const void *, int, const Plan *plan, Action *action)
{
    *action = gomoku_action_of(plan->move);
    return true;
}

Move gomoku_made_move(const void *state, int, const Action *action)
{
    const Gomoku *game = state;
    if (action->verb != GOMOKU_DROP && action->verb != GOMOKU_PLAY)
        return (Move){{action->argument, 0}, action->verb};
    if (game->phase == PHASE_OFFERING || game->phase == PHASE_PICKING)
        return (Move){point_of(game->offers[game->offer_count - 1]), GOMOKU_PLAY};
    return (Move){point_of(gomoku_recent(game, 0)), GOMOKU_PLAY};
}
