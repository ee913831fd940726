/* --help, made from the same tables that the parser reads. */
#include "subcommands.h"
#include "switches.h"

#include "ochige/keymap.h"

enum { SUMMARY_COLUMN = 28 };

static void print_row(const char *left, const char *summary)
{
    if (text_width(left) >= SUMMARY_COLUMN - 3)
        printf("  %s\n%*s%s\n", left, SUMMARY_COLUMN, "", _(summary));
    else
        printf("  %-*s%s\n", SUMMARY_COLUMN - 2, left, _(summary));
}

/* The range of a common number depends on the game, so it is not shown. */
static void print_option(const Option *option, bool common)
{
    Text left = TEXT_OF_SIZE(128);
    text_add(&left, "--%s ", option->name);
    if (option->kind == OPTION_NUMBER && common)
        text_add(&left, "N");
    else if (option->kind != OPTION_FLAG)
        option_describe(option, &left);
    print_row(left.bytes, option->summary);
}

/* Those that are for a run, or with `others` those that are not. */
static void print_switches(Run run, bool others, bool for_guest)
{
    for (const Switch *option = SWITCHES; option < SWITCHES + SWITCH_COUNT; option++) {
        if ((option->runs >> run & 1) == others || (for_guest && !option->safe))
            continue;
        Text left = TEXT_OF_SIZE(64);
        text_add(&left, "--%s%s%s", option->name, option->flag ? "" : " ",
                 option->value ? option->value : "");
        print_row(left.bytes, option->summary);
    }
}

static void print_verbs(const Verb *verbs, int count)
{
    for (int i = 0; i < count; i++) {
        Text left = TEXT_OF_SIZE(128);
        text_add(&left, "%-12s%s", verbs[i].name, verbs[i].keys ? verbs[i].keys : "");
        if (verbs[i].summary)
            print_row(left.bytes, verbs[i].summary);
    }
}

static void print_game(const Game *game)
{
    printf(_("usage: ochige %s [OPTIONS]\n\n%s\n\nOptions of %s:\n"), game->name, _(game->tagline),
           game_title(game));
    for (int i = 0; i < game->option_count; i++)
        print_option(&game->options[i], false);
    printf("\n%s\n", _("Actions, and their keys:"));
    print_verbs(game->verbs, game->verb_count);
    print_verbs(CONTROLS, CONTROL_COUNT);
}

static void print_commands(bool for_guest)
{
    printf("%s\n\n%s\n", _("usage: ochige [GAME | COMMAND] [OPTIONS]"),
           _("Alone, it shows the menu. The games:"));
    for (int i = 0; i < game_count(); i++)
        printf("  %-8s%s\n", game_at(i)->name, _(game_at(i)->tagline));
    printf("\n%s\n", _("The commands:"));
    for (const Subcommand *command = SUBCOMMANDS; command < SUBCOMMANDS + RUN_COUNT; command++)
        if (command->name && (command->safe || !for_guest))
            print_row(label_of("%s %s", command->name, command->usage).text, command->summary);
}

static void print_common_options(bool for_guest)
{
    printf("\n%s\n", _("Options of every game:"));
    for (int index = 0; index < COMMON_COUNT; index++)
        print_option(setup_option(nullptr, index), true);
    print_switches(RUN_GAME, false, for_guest);
    printf("\n%s\n", _("Keys can be piped in: printf 'hhx ll ' | ochige pills --seed 7"));
}

/* What whoever sits down at a table may choose for themselves. */
static void print_own_options(const Game *game)
{
    for (int i = 0; i < game->option_count; i++)
        if (game->options[i].overrides)
            print_option(game->options[i].overrides, false);
}

/* `started` is the game that the command would set up, or null. */
static void print_command(Run run, const Game *started, bool for_guest)
{
    const Subcommand *command = &SUBCOMMANDS[run];
    const Label words =
        label_of("%s%s%s", command->name, *command->usage ? " " : "", command->usage);
    printf(_("usage: ochige %s [OPTIONS]\n\n%s\n\nOptions of %s:\n"), words.text,
           _(command->summary), command->name);
    for (int i = 0; started && i < started->option_count; i++)
        print_option(&started->options[i], false);
    for (int i = 0; run == RUN_JOIN && i < game_count(); i++)
        print_own_options(game_at(i));
    print_switches(run, false, for_guest);
}

void usage_print(const Arguments *arguments)
{
    const bool for_guest = arguments->guest != nullptr;
    if (arguments->run == RUN_MENU) {
        print_commands(for_guest);
        printf("\n%s\n", _("Options of some commands, which COMMAND --help lists:"));
        print_switches(RUN_GAME, true, for_guest);
        print_common_options(for_guest);
    } else if (arguments->run == RUN_GAME) {
        print_game(arguments->game);
        print_common_options(for_guest);
    } else {
        print_command(arguments->run, arguments->setup.game, for_guest);
        putchar('\n');
    }
    puts(_("See ochige(6)."));
}
