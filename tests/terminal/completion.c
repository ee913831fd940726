/* Tab in real shells, and that the parser takes whatever is offered. */
#include "app/arguments.h"
#include "app/switches.h"
#include "support/console.h"

/* What is typed, and the words that the shell has then. */
static const struct {
    const char *typed, *words;
} CASES[] = {
    {"gom\t", "gomoku"},
    {"pills --speed m\t", "pills|--speed|med"},
    {"blobs --p2 b\t3\t--ro\t", "blobs|--p2|bot:3|--rounds"},
    {"--p2 bot:4\tpi\t", "--p2|bot:4|pills"},
    {"--theme=da\t--as\t", "--theme=dark|--ascii"},
    {"--position 'a b' gomoku --rules=renj\t", "--position|a b|gomoku|--rules=renju"},
    {"tens --p1 en\tmine.r\t", "tens|--p1|engine:mine.replay"},
    {"export mine.r\t--as sg\t", "export|mine.replay|--as|sgf"},
    {"analyse two\t", "analyse|two words.sgf"},
    {"--script=mine.r\t", "--script=mine.replay"},
    {"who --lobby mi\tx", "who|--lobby|mine/x"},
    {"pills --seed mine.r\t", "pills|--seed|mine.r"},
    {"join --spee\t", "join|--speed"},
};

/* Each line is run as `show ochige WORDS`, which is put before it once the Tabs have worked. */
static void check_shell(const char *shell, const char *start_up)
{
    static const char TO_LINE_START[] = "\001";
    Pty pty = {};
    const char *folder = scratch_path(formatted("in-%.3s", shell));
    shell_output(formatted("mkdir -p %s/mine %s/own && cp src/package/completions/ochige.zsh "
                           "%s/own/_ochige && cp src/package/completions/* %s/own && cd %s && "
                           "touch mine.replay 'two words.sgf'",
                           folder, folder, folder, folder, folder));
    const char *show = scratch_file("show", "shift; IFS='|'; echo \"got $*.\"\n");
    pty_start(&pty, (Size){120, 60}, formatted("cd %s && exec %s", folder, shell));
    pty_send(&pty, formatted("%s; sh %s - ready\n", start_up, show));
    pty_await(&pty, "got ready.");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        pty_send(&pty, formatted("ochige %s%ssh %s \n", CASES[i].typed, TO_LINE_START, show));
        pty_await(&pty, formatted("got %s.", CASES[i].words));
    }
    pty_send(&pty, "ochige --theme=\t\t");
    pty_await(&pty, "colourblind");
    pty_close(&pty);
}

TEST(bash_completes)
{
    check_shell("bash --norc", "set -o emacs; . own/ochige.bash");
}

TEST(zsh_completes)
{
    check_shell("zsh -f", "bindkey -e; fpath=($PWD/own $fpath); autoload compinit; compinit -uD");
}

TEST(fish_completes)
{
    check_shell("fish --no-config --private", "source own/ochige.fish");
}

/* Takes the next offer off what `--complete` printed, after its heading. */
static char *next_offer(char **lines)
{
    char *end = strchr(*lines, '\n');
    if (!end || !end[1])
        return nullptr;
    *lines = end + 1;
    return (char *)formatted("%.*s", (int)strcspn(*lines, "\t"), *lines);
}

static void check_values(char *command, char *option)
{
    char *values = (char *)run_output("", ARGS("--complete", command, option, ""));
    for (char *value = next_offer(&values); value; value = next_offer(&values)) {
        Arguments arguments;
        Fault fault = {""};
        char *whole = word_is(value, "engine:") ? "engine:cat" : value;
        if (!arguments_parse(&arguments, (char *[]){command, option, whole, "-h", nullptr}, &fault))
            fail_msg("%s %s %s: %s", command, option, value, fault.message);
    }
}

TEST(the_parser_takes_every_offer)
{
    int count = 0;
    char *commands = (char *)run_output("", ARGS("--complete", ""));
    for (char *command = next_offer(&commands); command; command = next_offer(&commands)) {
        char *options = (char *)run_output("", ARGS("--complete", command, "--"));
        for (char *option = next_offer(&options); option; option = next_offer(&options)) {
            Arguments arguments;
            Fault fault = {""};
            if (!arguments_parse(&arguments, (char *[]){command, "-h", option, nullptr}, &fault))
                assert_holds(fault.message, "needs a value");
            if (option_takes_next_word(option) && (!switch_named(option + 2) || count == 0))
                check_values(command, option);
        }
        count++;
    }
    assert_int_equal(count, game_count() + RUN_COUNT - RUN_RESUME);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bash_completes), cmocka_unit_test(zsh_completes),
        cmocka_unit_test(fish_completes), cmocka_unit_test(the_parser_takes_every_offer)};
    return RUN_TESTS(tests);
}
