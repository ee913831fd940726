#include "support.h"

Match match_of(const char *game, uint32_t seed, const char *settings, const char *position,
               const char *pieces)
{
    Fault fault;
    Match match = {0};
    const Game *named = game_named(game, &fault);
    assert_non_null(named);
    Setup setup = setup_initial(named, seed);
    setup.position = position;
    setup.pieces = pieces;
    if (!setup_parse_list(named, &setup, settings, &fault) ||
        !match_start(&match, named, &setup, &fault))
        fail_msg("%s", fault.message);
    return match;
}

int match_await(Match *match, int seat)
{
    const int start = match->tick;
    while (!match->status.seats[seat].can_act && match_tick(match))
        continue;
    return match->tick - start;
}

void match_play(Match *match, int seat, const char *actions)
{
    const Game *game = match->game;
    for (char *rest = (char *)formatted("%s", actions); *rest;) {
        const char *word = text_take_word(&rest);
        Action action = {game_verb_named(game, word), 0};
        if (action.verb < 0)
            assert_true(game->notation.word_to_action &&
                        game->notation.word_to_action(word, &action));
        else if (game->verbs[action.verb].kind == VERB_TAKES_NUMBER)
            action.argument = (int)strtol(text_take_word(&rest), NULL, 10);
        match_await(match, seat);
        const char *refusal = match_enter(match, (Entry){.seat = seat, .action = action});
        if (refusal)
            fail_msg("%s: %s", word, refusal);
    }
}

const char *match_position(const Match *match, int seat)
{
    Text text = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    match->game->notation.position(match->state, seat, &text);
    return formatted("%s", text.bytes);
}

Digest match_digest(const Match *match)
{
    return match->game->rules.digest(match->state);
}

void match_step_randomly(Match *match, Random *random)
{
    enum { TICKS_PER_ACTION = 5 };
    match->events.count = 0;
    if (random_below(random, TICKS_PER_ACTION) > 0 && match_tick(match))
        return;
    Entry entry = {.seat = random_below(random, SEATS_MAX)};
    entry.action.verb = random_below(random, match->game->verb_count);
    const Verb *verb = &match->game->verbs[entry.action.verb];
    if (verb->kind == VERB_TAKES_NUMBER)
        entry.action.argument = random_below(random, verb->most + 1);
    if (verb->kind != VERB_TOGGLES_VIEW)
        match_enter(match, entry);
}
