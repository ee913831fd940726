/* A Setup by name: one set of options for the command line, the menu and the replay header. */
#pragma once

#include "ochige/game.h"

/* The options that every game has come first, and the game's own follow them. */
typedef enum {
    COMMON_P1,
    COMMON_P2,
    COMMON_ROUNDS,
    COMMON_PRACTICE,
    COMMON_PUZZLE,
    COMMON_TIME,
    COMMON_RUSH,
    COMMON_COUNT
} CommonOption;

/* In replays and the names of score tables, by Series. Ends with null. */
extern const char *const SERIES_NAMES[];

Setup setup_initial(const Game *game, uint32_t seed);
/* A copy that owns its strings, which `setup_free` lets go. */
Setup setup_copy(const Setup *setup);
void setup_free(Setup *setup);
/* Takes the last move off the position of a setup that owns its strings, if it has one. */
bool setup_step_back(Setup *setup);
/* Where a game's running hash starts. */
Digest setup_digest(const Setup *setup);
bool setup_is_default(const Setup *setup, int index);
/* Whether files, digests and table names hold the option; see Option.frozen. */
bool setup_records_option(const Setup *setup, int index);

int setup_option_count(const Game *game);
const Option *setup_option(const Game *game, int index);
/* The index of an option, or -1. */
int setup_option_named(const Game *game, const char *name);
/* A value as files and the command line spell it, where a second human may be a `friend`. */
Label setup_label(const Setup *setup, int index);
int setup_get(const Setup *setup, int index);
void setup_put(Setup *setup, int index, int value);
/* Reads an option's value from a word. */
bool setup_parse(Setup *setup, int index, const char *word, Fault *fault);
/* Reads `name=value name=value`. */
bool setup_parse_list(const Game *game, Setup *setup, const char *list, Fault *fault);
/* Fills in what a puzzle decides. */
bool setup_take_puzzle(Setup *setup, Fault *fault);
/* Refuses seats that the game cannot fill, and modes that do not go together. */
bool setup_check(const Setup *setup, Fault *fault);
/* The ticks that the game may last, or NEVER. */
int setup_time_limit(const Setup *setup);
/* Whether each seat has a time of its own, which practice lifts. */
bool setup_has_clock(const Setup *setup);
/* Whether both seats play by the same options. */
bool setup_is_even(const Setup *setup);
bool setup_has_engine(const Setup *setup);

/* The index of the option that gives the second seat its own value of the named one, or -1. */
int own_option_named(const Game *game, const char *name);
/* What the second seat has of its own: `level=5 speed=hi`. */
Label own_options_of(const Setup *setup);
/* Takes those of such words that the game knows, where the setup leaves the choice open. */
void own_options_apply(Setup *setup, const char *words);

bool seed_parse(const char *word, uint32_t *seed, Fault *fault);

bool option_parse(const Option *option, const char *word, int *value, Fault *fault);
/* A value as files and the command line spell it. */
Label option_label(const Option *option, int value);
/* An option and its value as screens show them, in the player's language. */
const char *option_title(const Option *option);
Label option_value_title(const Option *option, int value);
/* The value `step` places on, going round at the ends. */
int option_step(const Option *option, int value, int step);
/* `0..20` or `low|med|hi`. */
void option_describe(const Option *option, Text *text);
