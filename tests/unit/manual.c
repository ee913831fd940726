/* The manual and the README against the program. */
#include "support/support.h"

#include "app/subcommands.h"
#include "app/switches.h"
#include "ochige/keymap.h"

#include <ctype.h>

static bool is_word_part(char character)
{
    return isalnum((unsigned char)character) || character == '-';
}

static void assert_names(const char *page, const char *word)
{
    for (const char *found = strstr(page, word); found; found = strstr(found + 1, word))
        if (!is_word_part(found[strlen(word)]))
            return;
    fail_msg("the manual lacks '%s'", word);
}

static void assert_has_option(const char *page, const Option *option)
{
    assert_names(page, formatted("Fl -%s", option->name));
    for (const char *const *choice = option->choices; choice && *choice; choice++)
        if (strncmp(*choice, "bot:", strlen("bot:")) != 0)
            assert_names(page, formatted(" %s", *choice));
}

static void assert_has_commands_options_and_actions(const char *page)
{
    Bindable bindables[BINDINGS_MAX];
    for (int i = 0; i < RUN_COUNT; i++)
        if (SUBCOMMANDS[i].name)
            assert_names(page, formatted("Cm %s", SUBCOMMANDS[i].name));
    for (int i = 0; i < SWITCH_COUNT; i++)
        assert_names(page, formatted("Fl -%s", SWITCHES[i].name));
    for (int i = 0; i < game_count(); i++)
        for (int index = 0; index < setup_option_count(game_at(i)); index++)
            assert_has_option(page, setup_option(game_at(i), index));
    for (int i = bindables_list(bindables) - 1; i >= 0; i--)
        assert_names(page, formatted("Ic %s", bindables[i].verb->name));
}

TEST(every_command_option_and_action_is_in_the_manual)
{
    assert_has_commands_options_and_actions(file_content("man/ochige.6"));
}

TEST(every_command_option_and_action_is_in_the_japanese_manual)
{
    assert_has_commands_options_and_actions(file_content("man/ja/ochige.6"));
}

static int count_lines_of_macro(const char *path, const char *macro)
{
    const char *start = formatted("\n.%s", macro);
    int count = 0;
    for (const char *found = strstr(file_content(path), start); found;
         found = strstr(found + 1, start))
        count++;
    return count;
}

/* The keys of the viewer and the study are in no table, but each is an item of a list. */
TEST(the_japanese_manual_has_as_many_sections_and_items)
{
    static const char *const MACROS[] = {"Sh", "Ss", "It"};
    for (int i = 0; i < COUNT_OF(MACROS); i++)
        assert_int_equal(count_lines_of_macro("man/ja/ochige.6", MACROS[i]),
                         count_lines_of_macro("man/ochige.6", MACROS[i]));
}

TEST(every_script_word_and_setting_is_in_its_page)
{
    static const char *const KEYWORDS[] = {"key", "wait", "pace",  "bot",  "say",  "shot",
                                           "at",  "move", "state", "seat", "game", "speed"};
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        assert_names(file_content("man/ochige-scripting.7"), formatted("Ic %s", KEYWORDS[i]));
    for (int i = 0; i < SETTING_COUNT; i++)
        assert_names(file_content("man/ochige.5"), formatted("Cm %s", SETTINGS[i].name));
}

static bool is_example(const char *line)
{
    return strncmp(line, "    ochige ", strlen("    ochige ")) == 0 ||
           (strncmp(line, "    ", strlen("    ")) == 0 && strstr(line, "| ochige "));
}

TEST(the_examples_in_the_readme_run)
{
    char *rest = (char *)file_content("README");
    int examples = 0;
    for (const char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        if (!is_example(line))
            continue;
        const Outcome outcome = run_shell(line);
        assert_string_equal(outcome.err, "");
        assert_int_equal(outcome.status, 0);
        examples++;
    }
    assert_true(examples >= 4);
}

/* The display of a page that begins with these words. */
static const char *display_of(const char *path, const char *start)
{
    const char *text = strstr(file_content(path), formatted("indent\n%s", start));
    assert_non_null(text);
    text += strlen("indent\n");
    return formatted("%.*s", (int)(strstr(text, ".Ed\n") - text), text);
}

TEST(the_examples_of_the_formats_are_read)
{
    static const char *const STARTS[] = {"ochige replay", "(;GM",  "(;OCHIGE",
                                         "Piskvorky",     "1. H8", "# game"};
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        const char *record = display_of("man/ochige.5", STARTS[i]);
        assert_int_equal(run(record, ARGS("replay", "/dev/stdin", "--json")).status, 0);
    }
    const char *settings = display_of("man/ochige.5", "[settings]");
    assert_int_equal(run(settings, ARGS("pills", "--config", "/dev/stdin")).status, 0);
}

TEST(the_screen_in_the_readme_is_real)
{
    const Outcome outcome =
        run("hhx ll ", ARGS("pills", "--seed", "7", "--level", "5", "--screen", "72x22"));
    assert_holds(outcome.out, "viruses");
    assert_holds(file_content("README"), outcome.out);
}

TEST(the_recorded_games_still_play)
{
    for (int i = 0; i < game_count(); i++) {
        const Outcome outcome = run_shell(
            formatted("for f in tests/replays/%s*.replay; do ochige replay $f --json || exit; done",
                      game_at(i)->name));
        assert_string_equal(outcome.err, "");
        assert_string_equal(json_field(outcome.out, "game"), game_at(i)->name);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_option_and_action_is_in_the_manual),
        cmocka_unit_test(every_command_option_and_action_is_in_the_japanese_manual),
        cmocka_unit_test(the_japanese_manual_has_as_many_sections_and_items),
        cmocka_unit_test(every_script_word_and_setting_is_in_its_page),
        cmocka_unit_test(the_examples_in_the_readme_run),
        cmocka_unit_test(the_examples_of_the_formats_are_read),
        cmocka_unit_test(the_screen_in_the_readme_is_real),
        cmocka_unit_test(the_recorded_games_still_play),
    };
    return RUN_TESTS(tests);
}
