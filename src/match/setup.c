#include "ochige/setup.h"

#include "ochige/rush.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS_MAX = 999, SECONDS_MAX = 3600 };

static const char *const PLAYERS[] = {"none",  "human", "bot:1", "bot:2",
                                      "bot:3", "bot:4", "bot:5", nullptr};
static const char *const PLAYER_TITLES[] = {N_("nobody"), N_("a person"), N_("bot 1"), N_("bot 2"),
                                            N_("bot 3"),  N_("bot 4"),    N_("bot 5"), nullptr};
static const char FRIEND[] = "friend";
static const char PLAIN_BOT[] = "bot:3";

const char *const SERIES_NAMES[] = {"none", "stage", "daily", nullptr};

static Label time_title(int seconds)
{
    return seconds ? label_of_ticks(seconds * TICKS_PER_SECOND) : label_of("%s", _("no limit"));
}

static const Option COMMON[COMMON_COUNT] = {
    [COMMON_P1] = {"p1", N_("who plays; or engine:COMMAND"), OPTION_CHOICE, PLAYER_HUMAN,
                   .choices = PLAYERS + 1, .frozen = true, .title = N_("player"),
                   .choice_titles = PLAYER_TITLES + 1, .unlisted = N_("engine")},
    [COMMON_P2] = {"p2", N_("the opponent; or friend, or engine:COMMAND"), OPTION_CHOICE,
                   PLAYER_NONE, .choices = PLAYERS, .frozen = true, .title = N_("opponent"),
                   .choice_titles = PLAYER_TITLES, .unlisted = N_("engine")},
    [COMMON_ROUNDS] = {"rounds", N_("rounds or levels that win the match"), OPTION_NUMBER,
                       .most = ROUNDS_MAX, .frozen = true, .title = N_("rounds to win")},
    [COMMON_PRACTICE] = {"practice", N_("no clock, and undo; unranked"), .kind = OPTION_FLAG,
                         .frozen = true, .title = N_("practice")},
    [COMMON_PUZZLE] = {"puzzle", N_("play this puzzle"), OPTION_NUMBER, .most = PUZZLES_MAX,
                       .frozen = true, .title = N_("puzzle")},
    [COMMON_TIME] = {"time", N_("score attack: the game ends after so many seconds"), OPTION_NUMBER,
                     .most = SECONDS_MAX, .title = N_("time"), .number_title = time_title},
    [COMMON_RUSH] = {"rush", N_("puzzles for three minutes, or until three misses"),
                     .kind = OPTION_FLAG, .title = N_("puzzle rush")},
};

static int *field(Setup *setup, int index)
{
    int *const common[COMMON_COUNT] = {&setup->players[0], &setup->players[1], &setup->rounds,
                                       &setup->practice,   &setup->puzzle,     &setup->time,
                                       &setup->rush};
    return index < COMMON_COUNT ? common[index] : &setup->options[index - COMMON_COUNT];
}

/* Which of the game's own options is a flag that stands for a choice of this one, or -1. */
static int flag_for(const Game *game, int index)
{
    for (int i = 0; index >= COMMON_COUNT && i < game->option_count; i++)
        if (game->options[i].stands_for == setup_option(game, index))
            return i;
    return -1;
}

/* A choice that a flag stands for is stored in the flag alone. */
static int stored(const Setup *setup, int index)
{
    Setup copy = *setup;
    return *field(&copy, index);
}

int setup_get(const Setup *setup, int index)
{
    const int flag = flag_for(setup->game, index);
    return flag >= 0 && setup->options[flag] ? setup->game->options[flag].stands_for_value
                                             : stored(setup, index);
}

Label setup_label(const Setup *setup, int index)
{
    if (index == COMMON_P2 && setup->with_friend)
        return label_of("%s", FRIEND);
    return option_label(setup_option(setup->game, index), setup_get(setup, index));
}

void setup_put(Setup *setup, int index, int value)
{
    const Game *game = setup->game;
    const Option *option = setup_option(game, index);
    const int flag = flag_for(game, index);
    if (flag >= 0)
        setup->options[flag] = value == game->options[flag].stands_for_value;
    *field(setup, index) = flag >= 0 && setup->options[flag] ? option->initial : value;
    if (option->stands_for && value)
        setup->options[option->stands_for - game->options] = option->stands_for->initial;
}

Setup setup_initial(const Game *game, uint32_t seed)
{
    Setup setup = {game, game->rules_version, seed, .players = {PLAYER_HUMAN, game->opponent}};
    for (int i = 0; i < game->option_count; i++)
        setup.options[i] = game->options[i].initial;
    return setup;
}

Setup setup_copy(const Setup *setup)
{
    Setup copy = *setup;
    copy.position = memory_copy_string(setup->position);
    copy.pieces = memory_copy_string(setup->pieces);
    return copy;
}

void setup_free(Setup *setup)
{
    free((char *)setup->position);
    free((char *)setup->pieces);
    setup->position = setup->pieces = nullptr;
}

bool setup_step_back(Setup *setup)
{
    Text earlier = TEXT_OF_SIZE(POSITION_BYTES_MAX);
    const Notation *notation = &setup->game->notation;
    if (!notation->step_back || !notation->step_back(setup, &earlier))
        return false;
    free((char *)setup->position);
    setup->position = memory_copy_string(earlier.bytes);
    return true;
}

bool setup_is_default(const Setup *setup, int index)
{
    const Setup usual = setup_initial(setup->game, 0);
    return stored(setup, index) == stored(&usual, index);
}

bool setup_records_option(const Setup *setup, int index)
{
    return setup_option(setup->game, index)->frozen || !setup_is_default(setup, index);
}

static Digest digest_of_series(const Setup *setup)
{
    Digest digest = 0;
    if (setup->series == SERIES_NONE && setup->target.kind == TARGET_NONE)
        return digest;
    const int64_t fields[] = {setup->series, setup->target.kind, setup->target.amount};
    digest_add_all(&digest, fields, COUNT_OF(fields));
    digest_add_string(&digest, setup->part.text);
    return digest;
}

/* Later options are summed, so that their order in the tables does not matter. */
Digest setup_digest(const Setup *setup)
{
    Digest digest = 0;
    Digest additions = digest_of_series(setup);
    digest_add_string(&digest, setup->game->name);
    digest_add(&digest, setup->seed);
    digest_add(&digest, setup->goal.kind);
    digest_add(&digest, setup->goal.count);
    for (int index = 0; index < setup_option_count(setup->game); index++) {
        const Option *option = setup_option(setup->game, index);
        Digest named = 0;
        if (option->frozen) {
            digest_add(&digest, setup_get(setup, index));
        } else if (!setup_is_default(setup, index)) {
            digest_add_string(&named, option->name);
            digest_add_string(&named, option_label(option, setup_get(setup, index)).text);
        }
        additions += named;
    }
    if (setup->rules_version > 1)
        digest_add(&additions, setup->rules_version);
    if (additions != 0)
        digest_add(&digest, (int64_t)additions);
    return digest;
}

int setup_option_count(const Game *game)
{
    return COMMON_COUNT + (game ? game->option_count : 0);
}

const Option *setup_option(const Game *game, int index)
{
    return index < COMMON_COUNT ? &COMMON[index] : &game->options[index - COMMON_COUNT];
}

int setup_option_named(const Game *game, const char *name)
{
    for (int index = 0; index < setup_option_count(game); index++)
        if (word_is(name, setup_option(game, index)->name))
            return index;
    return -1;
}

bool setup_parse(Setup *setup, int index, const char *word, Fault *fault)
{
    if (index <= COMMON_P2 && word_is(word, "bot"))
        word = PLAIN_BOT;
    if (index == COMMON_P2) {
        setup->with_friend = word_is(word, FRIEND);
        word = setup->with_friend ? "human" : word;
    }
    int value = 0;
    if (!option_parse(setup_option(setup->game, index), word, &value, fault))
        return false;
    setup_put(setup, index, value);
    return true;
}

bool setup_parse_list(const Game *game, Setup *setup, const char *list, Fault *fault)
{
    Text copy = TEXT_OF_SIZE(512);
    text_add(&copy, "%s", list);
    for (char *rest = text_trim(copy.bytes); *rest;) {
        char *name = text_take_word(&rest);
        const char *value = text_split(name, '=');
        const int index = setup_option_named(game, name);
        if (index < 0)
            return fault_set(fault, "%s has no option '%s'", game->name, label_quoted(name).text);
        if (!setup_parse(setup, index, value, fault))
            return false;
    }
    return true;
}

bool setup_take_puzzle(Setup *setup, Fault *fault)
{
    const Game *game = setup->game;
    const int number = setup->puzzle;
    if (game->puzzle_count == 0)
        return fault_set(fault, "%s has no puzzles", game->name);
    if (number < 1 || number > game->puzzle_count)
        return fault_set(fault, "%s has puzzles 1 to %d", game->name, game->puzzle_count);
    const Puzzle *puzzle = &game->puzzles[number - 1];
    const int solver = setup->players[0];
    *setup = setup_initial(game, setup->seed);
    setup->players[0] = solver;
    if (game->opponent != PLAYER_NONE)
        setup->players[1] = BOT_STRONGEST;
    setup->puzzle = number;
    setup->practice = true;
    setup->goal = puzzle->goal;
    setup->position = puzzle->position;
    setup->pieces = puzzle->pieces;
    return true;
}

static bool check_rush(const Setup *setup, Fault *fault)
{
    bool is_plain = !setup->position && !setup->pieces;
    for (int index = 0; index < setup_option_count(setup->game); index++)
        is_plain &= index == COMMON_P1 || index == COMMON_RUSH || setup_is_default(setup, index);
    if (setup->game->puzzle_count == 0)
        return fault_set(fault, "%s has no puzzles", setup->game->name);
    return is_plain || fault_set(fault, "a rush sets its own puzzles, time, opponent and options");
}

int setup_time_limit(const Setup *setup)
{
    const int seconds = setup->rush ? RUSH_SECONDS : setup->time;
    return seconds > 0 && !setup->practice ? seconds * TICKS_PER_SECOND : NEVER;
}

bool setup_has_clock(const Setup *setup)
{
    for (int i = 0; i < setup->game->option_count; i++)
        if (setup->game->options[i].kind == OPTION_CLOCK && setup->options[i] > 0)
            return !setup->practice;
    return false;
}

bool setup_check(const Setup *setup, Fault *fault)
{
    const Game *game = setup->game;
    if (setup_seats(setup) > game->seats)
        return fault_set(fault, "%s has one seat, so there is no p2", game->name);
    if (setup_seats(setup) == 1 && game->opponent != PLAYER_NONE)
        return fault_set(fault, "%s needs two players", game->name);
    for (int index = COMMON_COUNT; setup_seats(setup) == 1 && index < setup_option_count(game);
         index++)
        if (setup_option(game, index)->overrides && !setup_is_default(setup, index))
            return fault_set(fault, "--%s needs an opponent: add --p2",
                             setup_option(game, index)->name);
    if (setup->rush)
        return check_rush(setup, fault);
    if (setup->time > 0 && setup_seats(setup) > 1)
        return fault_set(fault, "--time is for a game with one player");
    if (setup->time > 0 && setup->practice)
        return fault_set(fault, "practice has no clock, so it takes no --time");
    return true;
}

bool setup_is_even(const Setup *setup)
{
    int second[OPTIONS_MAX];
    game_seat_options(setup, 1, second);
    return memcmp(second, setup->options, sizeof second) == 0;
}

bool setup_has_engine(const Setup *setup)
{
    return setup->players[0] == PLAYER_ENGINE || setup->players[1] == PLAYER_ENGINE;
}

bool seed_parse(const char *word, uint32_t *seed, Fault *fault)
{
    int64_t number = 0;
    if (!word_to_number(word, 0, UINT32_MAX, &number))
        return fault_set(fault, "seed is a number from 0 to %" PRIu32 ", not '%s'", UINT32_MAX,
                         label_quoted(word).text);
    *seed = (uint32_t)number;
    return true;
}
