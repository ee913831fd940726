#include "support.h"

#include "ochige/memory_file.h"
#include "ochige/replay.h"
#include "ochige/seats.h"

const Game *game_called(const char *name)
{
    Fault fault;
    const Game *game = game_named(name, &fault);
    if (!game)
        fail_msg("%s", fault.message);
    return game;
}

History match_of(const char *game, uint32_t seed, const char *settings, const char *position,
                 const char *pieces)
{
    Fault fault;
    History match = {};
    const Game *named = game_called(game);
    Setup setup = setup_initial(named, seed);
    setup.position = position;
    setup.pieces = pieces;
    if (!setup_parse_list(named, &setup, settings, &fault) ||
        !history_start(&match, &setup, &fault)) {
        fail_msg("%s", fault.message);
        abort(); /* cmocka does not declare that a failure never returns */
    }
    return match;
}

Session *session_of(History *match, SessionOptions options, Seat *seats[SEATS_MAX])
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const int player = match->sim.setup.players[seat];
        seats[seat] =
            player == PLAYER_HUMAN ? keyboard_seat_open(match->sim.game->repeat) : nullptr;
        if (player >= BOT_WEAKEST)
            seats[seat] = bot_seat_open(player);
    }
    return session_open(match, seats, options);
}

int match_await(History *match, int seat)
{
    const int start = match->sim.tick;
    while (!match->sim.status.seats[seat].can_act && history_tick(match))
        continue;
    return match->sim.tick - start;
}

void match_play(History *match, int seat, const char *actions)
{
    const Game *game = match->sim.game;
    for (char *rest = (char *)formatted("%s", actions); *rest;) {
        const char *word = text_take_word(&rest);
        Action action = {game_verb_named(game, word), 0};
        if (action.verb < 0)
            assert_true(game->notation.word_to_action &&
                        game->notation.word_to_action(word, &action));
        else if (game->verbs[action.verb].kind == VERB_TAKES_NUMBER)
            action.argument = (int)strtol(text_take_word(&rest), nullptr, 10);
        match_await(match, seat);
        const char *refusal = history_enter(match, (Entry){.seat = seat, .action = action});
        if (refusal)
            fail_msg("%s: %s", word, refusal);
    }
}

const char *match_position(const History *match, int seat)
{
    Text text = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    match->sim.game->notation.position(match->sim.state, seat, &text);
    return formatted("%s", text.bytes);
}

Digest match_digest(const History *match)
{
    return match->sim.game->rules.digest(match->sim.state);
}

void match_step_randomly(History *match, Random *random)
{
    enum { TICKS_PER_ACTION = 5 };
    match->events.count = 0;
    if (random_below(random, TICKS_PER_ACTION) > 0 && history_tick(match))
        return;
    Entry entry = {.seat = random_below(random, SEATS_MAX)};
    entry.action.verb = random_below(random, match->sim.game->verb_count);
    const Verb *verb = &match->sim.game->verbs[entry.action.verb];
    if (verb->kind == VERB_TAKES_NUMBER)
        entry.action.argument = random_below(random, verb->most + 1);
    if (verb->kind != VERB_TOGGLES_VIEW)
        history_enter(match, entry);
}

History match_lasting(const char *game, const char *settings, int ticks)
{
    enum { UNDOS_AFTER_A_LOSS = 20 };
    Random random = {1};
    History match = match_of(game, 1, formatted("practice=on %s", settings), nullptr, nullptr);
    while (match.sim.tick < ticks || match.sim.status.over) {
        match_step_randomly(&match, &random);
        for (int back = match.sim.status.over ? UNDOS_AFTER_A_LOSS : 0; back > 0; back--)
            history_enter(&match, (Entry){.kind = ENTRY_UNDO});
    }
    return match;
}

const char *replay_text(const History *match)
{
    MemoryFile file;
    memory_file_open(&file);
    replay_write(file.stream, match);
    memory_file_close(&file);
    const char *text = formatted("%s", file.bytes);
    free(file.bytes);
    return text;
}

History match_replayed(const History *match)
{
    const char *text = replay_text(match);
    Recording recording;
    History copy = {};
    Fault fault;
    if (!REPLAY_FORMAT.read(&recording, text, strlen(text), &fault) ||
        !recording_play(&recording, &copy, &fault))
        fail_msg("%s: %s", match->sim.game->name, fault.message);
    return copy;
}

Scene match_scene(const History *match, Size window)
{
    static const Effects NO_EFFECTS;
    return (Scene){.area = {0, 0, window.width, window.height - 1},
                   .title = match->sim.game->name,
                   .setup = &match->sim.setup,
                   .effects = &NO_EFFECTS,
                   .shadow = true};
}
