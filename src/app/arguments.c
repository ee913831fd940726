#include "arguments.h"

#include "subcommands.h"
#include "switches.h"

#include "ochige/lines.h"
#include "ochige/link.h"
#include "ochige/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_PACE_TICKS = 6,
    DEFAULT_COLUMNS = 80,
    DEFAULT_ROWS = 24,
};

/* One option as typed: `--name value` or `--name=value`. */
typedef struct {
    char name[48];
    const char *value;
    char ***rest; /* the words after it */
} TypedOption;

static bool take_value(TypedOption *typed, Fault *fault)
{
    if (!typed->value && **typed->rest)
        typed->value = *(*typed->rest)++;
    if (!typed->value)
        return fault_set(fault, "--%s needs a value", typed->name);
    return strlen(typed->value) <= LINE_BYTES_MAX ||
           fault_set(fault, "the value of --%s is longer than 64 KiB", typed->name);
}

static bool admits(const Arguments *arguments, bool safe)
{
    return safe || !arguments->line;
}

static bool read_switch(Arguments *arguments, const Switch *option, TypedOption *typed,
                        Fault *fault)
{
    char *fields = (char *)arguments;
    if (!admits(arguments, option->safe))
        return fault_set(fault, "--%s is not allowed here, since it does not describe a game",
                         option->name);
    if (!(option->runs >> arguments->run & 1))
        return SUBCOMMANDS[arguments->run].name
                   ? fault_set(fault, "--%s is not for %s", option->name,
                               SUBCOMMANDS[arguments->run].name)
                   : fault_set(fault, "--%s needs a game to be named", option->name);
    if (!option->value && typed->value)
        return fault_set(fault, "--%s takes no value", option->name);
    if (!option->flag && !take_value(typed, fault))
        return false;
    if (option->flag)
        *(bool *)(fields + option->flag) = true;
    if (option->text)
        memcpy(fields + option->text, &typed->value, sizeof typed->value);
    return !option->read || option->read(arguments, typed->value, fault);
}

static bool starts_game(const Arguments *arguments)
{
    return arguments->game && ANY_START >> arguments->run & 1;
}

/* What follows `engine:`, "" if nothing does, or null if the word names no engine. */
static const char *engine_command(const char *word)
{
    const size_t length = strcspn(word, ":");
    if (!word_is(label_of("%.*s", (int)length, word).text, "engine"))
        return nullptr;
    return text_skip_spaces(word + length + (word[length] == ':'));
}

static bool read_engine(Arguments *arguments, int seat, const char *command, Fault *fault)
{
    if (!admits(arguments, false))
        return fault_set(fault, "an engine is not allowed here, since it is a command");
    if (!*command)
        return fault_set(fault, "an engine needs a command, as in --p%d engine:./bot", seat + 1);
    arguments->engines[seat] = command;
    arguments->setup.players[seat] = PLAYER_ENGINE;
    arguments->options_given |= 1U << (COMMON_P1 + seat);
    return true;
}

static bool read_game_option(Arguments *arguments, int index, TypedOption *typed, Fault *fault)
{
    const Game *game = arguments->game;
    if (index <= COMMON_P2 && (arguments->run == RUN_GAME || arguments->run == RUN_RESUME)) {
        if (!take_value(typed, fault))
            return false;
        if (engine_command(typed->value))
            return read_engine(arguments, index - COMMON_P1, engine_command(typed->value), fault);
        arguments->engines[index - COMMON_P1] = nullptr;
    }
    if (!starts_game(arguments))
        return fault_set(fault, "--%s is for a new game, named before it", typed->name);
    if (setup_option(game, index)->kind == OPTION_FLAG && !typed->value)
        typed->value = "on";
    if (!take_value(typed, fault))
        return false;
    arguments->options_given |= 1U << index;
    if (setup_parse(&arguments->setup, index, typed->value, fault))
        return true;
    /* Any number that is no puzzle's is refused later, with the range. */
    arguments->setup.puzzle = 0;
    return index == COMMON_PUZZLE;
}

static bool refuse_option(const Arguments *arguments, const char *word, Fault *fault)
{
    const Game *game = starts_game(arguments) ? arguments->game : nullptr;
    Text valid = TEXT_OF_SIZE(sizeof fault->message);
    for (int index = 0; game && index < setup_option_count(game); index++)
        text_add(&valid, " --%s", setup_option(game, index)->name);
    for (int i = 0; i < SWITCH_COUNT; i++)
        if (SWITCHES[i].runs >> arguments->run & 1 && admits(arguments, SWITCHES[i].safe))
            text_add(&valid, " --%s", SWITCHES[i].name);
    return fault_set(fault, "unknown option '%s'; the options here are%s", label_quoted(word).text,
                     valid.bytes);
}

static TypedOption split_option(const char *word, char ***rest)
{
    TypedOption typed = {.rest = rest};
    const char *name = strcmp(word, "-h") == 0 ? "help" : word + min((int)strspn(word, "-"), 2);
    const size_t length = strcspn(name, "=");
    snprintf(typed.name, sizeof typed.name, "%.*s", (int)length, name);
    typed.value = name[length] ? name + length + 1 : nullptr;
    return typed;
}

/* The table's game is not known yet, so the first game that has the option checks its value. */
static const Game *game_with_own_option(const char *name)
{
    for (int i = 0; i < game_count(); i++)
        if (own_option_named(game_at(i), name) >= 0)
            return game_at(i);
    return nullptr;
}

static bool read_own_option(Arguments *arguments, const Game *game, TypedOption *typed,
                            Fault *fault)
{
    const int index = own_option_named(game, typed->name);
    Setup setup = setup_initial(game, 0);
    int value = 0;
    if (!take_value(typed, fault) ||
        !option_parse(setup_option(game, index)->overrides, typed->value, &value, fault))
        return false;
    own_options_apply(&setup, arguments->own_options.text);
    setup_put(&setup, index, value);
    arguments->own_options = own_options_of(&setup);
    return true;
}

static bool read_option(Arguments *arguments, const char *word, char ***rest, Fault *fault)
{
    TypedOption typed = split_option(word, rest);
    const Switch *option = switch_named(typed.name);
    if (option)
        return read_switch(arguments, option, &typed, fault);
    if (arguments->run == RUN_JOIN && game_with_own_option(typed.name))
        return read_own_option(arguments, game_with_own_option(typed.name), &typed, fault);
    const int index = setup_option_named(arguments->game, typed.name);
    if (index >= 0)
        return read_game_option(arguments, index, &typed, fault);
    return refuse_option(arguments, word, fault);
}

static bool is_option(const char *word)
{
    return word[0] == '-' && word[1];
}

bool option_takes_next_word(const char *word)
{
    if (!is_option(word))
        return false;
    const TypedOption typed = split_option(word, nullptr);
    const Switch *option = switch_named(typed.name);
    if (typed.value || option)
        return !typed.value && !option->flag;
    for (int i = 0; i < game_count(); i++) {
        const int index = setup_option_named(game_at(i), typed.name);
        if (index >= 0)
            return setup_option(game_at(i), index)->kind != OPTION_FLAG;
    }
    return word[1] == '-';
}

static bool read_command(Arguments *arguments, const char *word, Fault *fault)
{
    Text names = TEXT_OF_SIZE(sizeof fault->message);
    for (Run run = RUN_MENU; run < RUN_COUNT; run++) {
        if (!SUBCOMMANDS[run].name)
            continue;
        arguments->run = run;
        if (word_is(word, SUBCOMMANDS[run].name))
            return admits(arguments, SUBCOMMANDS[run].safe) ||
                   fault_set(fault, "%s is not allowed here", SUBCOMMANDS[run].name);
        if (admits(arguments, SUBCOMMANDS[run].safe))
            text_add_item(&names, ", ", SUBCOMMANDS[run].name);
    }
    arguments->run = RUN_GAME;
    arguments->game = game_named(word, fault);
    if (!arguments->game)
        return fault_set(fault, "%s, and the commands %s", fault->message, names.bytes);
    arguments->setup = setup_initial(arguments->game, 0);
    return true;
}

/* This is what lets a command that takes a game or a record be safe. */
static bool read_record(Arguments *arguments, const char *word, Fault *fault)
{
    arguments->operand = word;
    return admits(arguments, false) ||
           fault_set(fault, "'%s' is not a game, and no file may be named here",
                     label_quoted(word).text);
}

static bool read_operand(Arguments *arguments, const char *word, Fault *fault)
{
    const Run run = arguments->run;
    if (run == RUN_MENU)
        return read_command(arguments, word, fault);
    const OperandKind kind = SUBCOMMANDS[run].operand;
    if (kind == OPERAND_RECORD && !arguments->operand)
        return read_record(arguments, word, fault);
    if (kind == OPERAND_NAME && !arguments->operand) {
        arguments->operand = word;
        return true;
    }
    if (kind == OPERAND_GAME_OR_RECORD && !arguments->game && !arguments->operand) {
        arguments->game = game_named(word, &(Fault){""});
        if (!arguments->game)
            return read_record(arguments, word, fault);
        arguments->setup = setup_initial(arguments->game, 0);
        return true;
    }
    if (kind == OPERAND_GAME && !arguments->game) {
        arguments->game = game_named(word, fault);
        return arguments->game != nullptr;
    }
    return fault_set(fault, "'%s' is one word too many", label_quoted(word).text);
}

/* Operands are read first, since the game decides which options there are. */
static bool read_operands(Arguments *arguments, char **words, Fault *fault)
{
    for (; *words; words++) {
        if (is_option(*words))
            words += option_takes_next_word(*words) && words[1];
        else if (!read_operand(arguments, *words, fault))
            return false;
    }
    return true;
}

static bool check_puzzle(Arguments *arguments, Fault *fault)
{
    const unsigned allowed = 1U << COMMON_PUZZLE | 1U << COMMON_P1 | 1U << COMMON_PRACTICE;
    if (arguments->options_given & ~allowed || arguments->setup.position || arguments->setup.pieces)
        return fault_set(fault, "a puzzle sets its own position, pieces, opponent and options");
    return setup_take_puzzle(&arguments->setup, fault);
}

static bool check_record_alone(const Arguments *arguments, Fault *fault)
{
    if (!arguments->operand)
        return fault_set(fault, "%s needs a game or a file", SUBCOMMANDS[arguments->run].name);
    if (arguments->seed_given || arguments->daily || arguments->setup.position ||
        arguments->setup.pieces)
        return fault_set(fault,
                         "'%s' is not a game, and a record has its own seed, position and pieces",
                         label_quoted(arguments->operand).text);
    return true;
}

static bool check_together(Arguments *arguments, Fault *fault)
{
    if (arguments->help || arguments->version)
        return true;
    if (arguments->setup.game && !link_adopt(&arguments->setup, fault))
        return false;
    if (arguments->lobby && arguments->host)
        return fault_set(fault, "--lobby and --host cannot both say where to meet");
    if (arguments->host && (*arguments->host == '-' || !*arguments->host))
        return fault_set(fault, "'%s' is not the name of a host",
                         label_quoted(arguments->host).text);
    if (arguments->seed_given && arguments->daily)
        return fault_set(fault, "--seed and --daily cannot both choose the seed");
    if (SUBCOMMANDS[arguments->run].operand == OPERAND_RECORD && !arguments->operand)
        return fault_set(fault, "%s needs a file", SUBCOMMANDS[arguments->run].name);
    if (SUBCOMMANDS[arguments->run].operand == OPERAND_GAME_OR_RECORD && !arguments->game &&
        !check_record_alone(arguments, fault))
        return false;
    if (arguments->run == RUN_MENU && arguments->json && !arguments->script)
        return fault_set(fault, "--json needs a game to be named");
    if (arguments->json && cast_goes_to_stdout(arguments))
        return fault_set(fault, "--json and --cast cannot both have standard output");
    if (arguments->options_given >> COMMON_ROUNDS & 1 && arguments->setup.rounds == 0)
        return fault_set(fault, "rounds must be at least 1");
    return !(arguments->options_given >> COMMON_PUZZLE & 1) || check_puzzle(arguments, fault);
}

static const Arguments DEFAULTS = {.pace = DEFAULT_PACE_TICKS,
                                   .screen = {DEFAULT_COLUMNS, DEFAULT_ROWS},
                                   .theme = NOT_GIVEN,
                                   .look = NOT_GIVEN};

static bool read_words(Arguments *arguments, char **words, Fault *fault)
{
    if (!read_operands(arguments, words, fault))
        return false;
    while (*words) {
        const char *word = *words++;
        if (is_option(word) && !read_option(arguments, word, &words, fault))
            return false;
    }
    return check_together(arguments, fault);
}

/* A refusal is worded in the language that was asked for, wherever the bad word stands. */
static void read_language(Arguments *arguments, char **words)
{
    while (*words) {
        const char *word = *words++;
        if (is_option(word) && word_is(split_option(word, nullptr).name, "language"))
            read_option(arguments, word, &words, &(Fault){""});
    }
}

bool arguments_parse(Arguments *arguments, char **words, Fault *fault)
{
    *arguments = DEFAULTS;
    if (read_words(arguments, words, fault))
        return true;
    read_language(arguments, words);
    return false;
}

bool arguments_parse_operands(Arguments *arguments, char **words, Fault *fault)
{
    *arguments = DEFAULTS;
    return read_operands(arguments, words, fault);
}

bool arguments_parse_line(Arguments *arguments, const char *line, Fault *fault)
{
    *arguments = DEFAULTS;
    arguments->line = words_split(line, fault);
    return arguments->line && read_words(arguments, arguments->line, fault);
}

void arguments_free(Arguments *arguments)
{
    free((void *)arguments->line);
    arguments->line = nullptr;
}

Seeds arguments_seeds(const Arguments *arguments)
{
    if (arguments->seed_given)
        return (Seeds){SEED_FIXED, arguments->setup.seed};
    return (Seeds){arguments->daily ? SEED_DAILY : SEED_RANDOM, 0};
}

bool cast_goes_to_stdout(const Arguments *arguments)
{
    return arguments->cast &&
           (strcmp(arguments->cast, "-") == 0 || strcmp(arguments->cast, "/dev/stdout") == 0);
}
