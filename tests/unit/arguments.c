/* Lines of words that someone else wrote. */
#include "support/support.h"

#include "app/subcommands.h"
#include "app/switches.h"
#include "ochige/words.h"

static const char *split_with_bars(const char *line)
{
    Fault fault;
    Text joined = TEXT_OF_SIZE(256);
    char **words = words_split(line, &fault);
    if (!words)
        return formatted("%s", fault.message);
    for (char **word = words; *word; word++)
        text_add(&joined, "%s|", *word);
    free((void *)words);
    return formatted("%s", joined.bytes);
}

static const char *refusal_of(const char *line)
{
    Arguments arguments;
    Fault fault = {""};
    arguments_parse_line(&arguments, line, &fault);
    arguments_free(&arguments);
    return formatted("%s", fault.message);
}

TEST(a_line_is_split_as_a_shell_would_but_nothing_is_expanded)
{
    assert_string_equal(split_with_bars(""), "");
    assert_string_equal(split_with_bars("a b c"), "a|b|c|");
    assert_string_equal(split_with_bars(" a\t'b c' \"d e\"f '' # g\r\n"), "a|b c|d ef||");
    assert_string_equal(split_with_bars("'it'\\''s' \"a\\\"\\n\" a#b \\"), "it's|a\"\\n|a#b|\\|");
    assert_string_equal(split_with_bars("$HOME ~ * `x` a;b"), "$HOME|~|*|`x`|a;b|");
    assert_string_equal(split_with_bars("a 'b"), "a quotation mark is not closed");
}

TEST(a_line_may_describe_a_game)
{
    Arguments arguments;
    Fault fault;
    assert_true(
        arguments_parse_line(&arguments, "Blobs --seed=5 --pieces 'RG BY' --p2 bot:2", &fault));
    assert_string_equal(arguments.game->name, "blobs");
    assert_int_equal(arguments.setup.seed, 5);
    assert_int_equal(arguments.setup.players[1], PLAYER_HUMAN + 2);
    assert_string_equal(arguments.setup.pieces, "RG BY");
    arguments_free(&arguments);
}

TEST(a_line_may_name_no_file_or_command)
{
    static const char *const PLACES[] = {"FILE", "DIR", "COMMAND", "HOST"};
    for (const Switch *option = SWITCHES; option < SWITCHES + SWITCH_COUNT; option++) {
        for (int i = 0; option->value && i < COUNT_OF(PLACES); i++)
            assert_false(option->safe && strstr(option->value, PLACES[i]));
        if (!option->safe)
            assert_holds(refusal_of(formatted("pills --%s=x", option->name)), "not allowed");
    }
    for (const Subcommand *command = SUBCOMMANDS; command < SUBCOMMANDS + RUN_COUNT; command++)
        assert_false(command->safe && command->operand == OPERAND_RECORD);
    assert_holds(refusal_of("replay x"), "replay is not allowed");
    assert_null(strstr(refusal_of("pills --nonsense"), "--record"));
}

TEST(the_help_of_a_command_lists_just_the_options_that_it_takes)
{
    for (Run each = 0; each < RUN_COUNT; each++) {
        const char *name = SUBCOMMANDS[each].name;
        if (!name)
            continue;
        const char *help = run_output("", ARGS(name, "--help"));
        assert_holds(help, formatted("usage: ochige %s ", name));
        for (const Switch *option = SWITCHES; option < SWITCHES + SWITCH_COUNT; option++) {
            const char *row =
                formatted("\n  --%s%s", option->name, option->flag && option->value ? "[" : " ");
            assert_int_equal(strstr(help, row) != nullptr, option->runs >> each & 1);
        }
    }
    assert_null(strstr(run_output("", ARGS("pills", "--help")), "--rename"));
    assert_holds(run_output("", ARGS("--help")), "--rename");
    assert_null(strstr(run_output("", ARGS("study", "--help")), "--json"));
    assert_holds(run_output("", ARGS("study", "gomoku", "--help")), "--opening");
    assert_holds(run_output("", ARGS("join", "--help")), "--speed low|med|hi");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_split_as_a_shell_would_but_nothing_is_expanded),
        cmocka_unit_test(a_line_may_describe_a_game),
        cmocka_unit_test(a_line_may_name_no_file_or_command),
        cmocka_unit_test(the_help_of_a_command_lists_just_the_options_that_it_takes),
    };
    return RUN_TESTS(tests);
}
