#include "completion.h"

#include "presentation.h"
#include "subcommands.h"
#include "switches.h"

#include "ochige/language.h"
#include "ochige/settings.h"

#include <string.h>

/* A longer range of numbers is easier to type than to read. */
enum { NUMBERS_MAX = 32 };

static const char ENGINE[] = "engine:";

typedef struct {
    Arguments arguments; /* what the operands so far say */
    const char *word;    /* the one being typed */
    const char *rest;    /* the end of it that offers replace */
} Completion;

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void print_heading(const Completion *completion, const char *kind)
{
    printf("%s %.*s\n", kind, (int)(completion->rest - completion->word), completion->word);
}

static void offer(const Completion *completion, const char *word, const char *summary)
{
    if (begins_with(word, completion->rest))
        printf("%s\t%s\n", word, summary ? _(summary) : "");
}

static void offer_values(const Completion *completion, const Option *option)
{
    if (option->kind == OPTION_NUMBER && option->most - option->least > NUMBERS_MAX)
        return;
    int value = option->least;
    do {
        offer(completion, option_label(option, value).text, nullptr);
        value = option_step(option, value, 1);
    } while (value != option->least);
}

static const char *heading_for(const char *value)
{
    if (word_is(value, "FILE"))
        return "files";
    return word_is(value, "DIR") ? "folders" : "words";
}

static void complete_switch_value(const Completion *completion, const Switch *option)
{
    const char *value = option->flag ? "" : option->value;
    print_heading(completion, heading_for(value));
    for (int i = 0; word_is(value, "FORMAT") && export_format_at(i); i++)
        offer(completion, export_format_at(i), nullptr);
    for (int i = 0; *value && i < SETTING_COUNT; i++)
        if (word_is(option->name, SETTINGS[i].name))
            offer_values(completion, &SETTINGS[i]);
}

static bool is_seat(int index)
{
    return index == COMMON_P1 || index == COMMON_P2;
}

/* Until a game is named, any game's values may be meant. Shells drop what is offered twice. */
static void complete_game_value(Completion *completion, const char *name)
{
    const Arguments *arguments = &completion->arguments;
    const bool takes_engine =
        is_seat(setup_option_named(game_at(0), name)) && arguments->run != RUN_ANALYSE;
    if (takes_engine && begins_with(completion->rest, ENGINE)) {
        completion->rest += strlen(ENGINE);
        print_heading(completion, "files");
        return;
    }
    print_heading(completion, "words");
    if (takes_engine)
        offer(completion, ENGINE, nullptr);
    for (int i = 0; i < game_count() && arguments->run != RUN_RESUME; i++) {
        const Game *game = game_at(i);
        const int index = setup_option_named(game, name);
        if (index < 0 || (arguments->game && arguments->game != game))
            continue;
        offer_values(completion, setup_option(game, index));
        if (index == COMMON_P2)
            offer(completion, "friend", nullptr);
    }
}

static void complete_value(Completion *completion, const char *option_word)
{
    const char *start = option_word + strspn(option_word, "-");
    const Label name = label_of("%.*s", (int)strcspn(start, "="), start);
    const Switch *option = switch_named(name.text);
    if (option)
        complete_switch_value(completion, option);
    else
        complete_game_value(completion, name.text);
}

static void offer_option(const Completion *completion, const char *name, const char *summary)
{
    offer(completion, label_of("--%s", name).text, summary);
}

static bool takes_game_option(const Arguments *arguments, const Game *game, int index)
{
    if (arguments->run == RUN_JOIN)
        return own_option_named(game, setup_option(game, index)->name) >= 0;
    if (arguments->run == RUN_RESUME)
        return is_seat(index);
    return game == arguments->setup.game;
}

static void complete_option(const Completion *completion)
{
    const Arguments *arguments = &completion->arguments;
    print_heading(completion, "words");
    for (int i = 0; i < game_count(); i++)
        for (int index = 0; index < setup_option_count(game_at(i)); index++) {
            const Option *option = setup_option(game_at(i), index);
            if (takes_game_option(arguments, game_at(i), index))
                offer_option(completion, option->name, option->summary);
        }
    for (const Switch *option = SWITCHES; option < SWITCHES + SWITCH_COUNT; option++)
        if (option->runs >> arguments->run & 1)
            offer_option(completion, option->name, option->summary);
}

static void complete_operand(const Completion *completion)
{
    const Arguments *arguments = &completion->arguments;
    const bool first = arguments->run == RUN_MENU;
    const OperandKind kind =
        arguments->game || arguments->operand ? OPERAND_NONE : SUBCOMMANDS[arguments->run].operand;
    if (!first && kind == OPERAND_NONE) {
        complete_option(completion);
        return;
    }
    const bool either = kind == OPERAND_GAME_OR_RECORD;
    print_heading(completion, either || kind == OPERAND_RECORD ? "files" : "words");
    for (int i = 0; (first || either || kind == OPERAND_GAME) && i < game_count(); i++)
        offer(completion, game_at(i)->name, nullptr);
    for (Run run = RUN_MENU; first && run < RUN_COUNT; run++)
        if (SUBCOMMANDS[run].name)
            offer(completion, SUBCOMMANDS[run].name, SUBCOMMANDS[run].summary);
}

/* The last of the words, if it is an option that still lacks its value. */
static const char *option_left_open(char **words)
{
    const char *open = nullptr;
    for (; *words; words++)
        open = !open && option_takes_next_word(*words) ? *words : nullptr;
    return open;
}

void completion_print(char **words)
{
    char **last = words;
    while (last[0] && last[1])
        last++;
    const char *word = *last ? *last : "";
    Completion completion = {.word = word, .rest = word};
    *last = nullptr;
    if (!arguments_parse_operands(&completion.arguments, words, &(Fault){""})) {
        print_heading(&completion, "words");
        return;
    }
    completion.arguments.help = true; /* the summaries are in the language that help would be */
    language_follow_arguments(&completion.arguments);
    if (option_left_open(words)) {
        complete_value(&completion, option_left_open(words));
    } else if (*word == '-' && strchr(word, '=')) {
        completion.rest = strchr(word, '=') + 1;
        complete_value(&completion, word);
    } else {
        (*word == '-' ? complete_option : complete_operand)(&completion);
    }
}
