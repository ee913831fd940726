/* The arcade, given the variables that sshd gives it. tests/ssh/check.sh uses the real sshd. */
#include "support/console.h"

#include "app/arcade/visit_limits.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#define GUESTS DATA "/arcade/guests"
#define NAME_QUESTION "What is your name?"

/* A key is known here by a word, and "" is no key. */
static const char *visit_command(const char *key, const char *words)
{
    const char *login = *key ? formatted("publickey ssh-ed25519 AAAA%s\n", key) : "password\n";
    return formatted("SSH_USER_AUTH=%s SSH_ORIGINAL_COMMAND=$(cat %s) exec ochige arcade",
                     scratch_file(formatted("login-%s", key), login),
                     scratch_file(formatted("words-%s", key), words));
}

static Outcome ask(const char *key, const char *words)
{
    return run_shell(visit_command(key, words));
}

static const char *name_of(const char *key)
{
    return json_field(ask(key, "scores --json").out, "player");
}

static void visit(Pty *pty, const char *key, const char *words, const char *text)
{
    pty_start(pty, USUAL_SIZE, visit_command(key, words));
    pty_await(pty, text);
}

static void add_key(const char *name, const char *key)
{
    shell_output(formatted("ochige guests %s --add-key %s", name,
                           scratch_file("key.pub", formatted("ssh-ed25519 AAAA%s a@b\r\n", key))));
}

/* A new arcade, whose one guest is ann with the key `ann`. */
static void open_arcade(const char *settings)
{
    fresh_home();
    shell_output(
        formatted("mkdir -p " CONFIG_FOLDER "; echo '%s' >" CONFIG_FOLDER "/arcade.ini", settings));
    add_key("ann", "ann");
}

static void make_a_move(Pty *pty, const char *key)
{
    visit(pty, key, STILL_GAME " --pieces 'RB YY'", "░░");
    pty_send(pty, " ");
    while (ask(key, "resume --json").status != 0)
        pty_pass(pty, 50);
}

TEST(a_new_key_is_asked_once_for_a_name_that_is_free)
{
    static const char *const REFUSED[][2] = {{"ANN", "ANN is taken"},
                                             {"Guest-1", "cannot begin"},
                                             {"ann-2", "cannot end"},
                                             {"a/b", "only letters"},
                                             {"old", "old is taken"}};
    Pty pty = {};
    open_arcade("greeting = Mind the step");
    shell_output("mkdir -p " CONFIG_FOLDER "/players/old");
    assert_holds(name_of("new"), "guest-");
    visit(&pty, "new", "", NAME_QUESTION);
    assert_holds(pty_screen(&pty), "Mind the step");
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        pty_send(&pty, formatted("\025%s\r", REFUSED[i][0]));
        pty_await(&pty, REFUSED[i][1]);
    }
    pty_send(&pty, formatted("\025%s\r", name_of_login().text));
    pty_await(&pty, formatted("%s is taken", name_of_login().text));
    pty_send(&pty, "\025\033[200~ Аня\n\033[201~\r");
    pty_await(&pty, "Settings");
    pty_send(&pty, "q");
    assert_int_equal(pty_await_exit(&pty), 0);
    assert_left_clean(&pty);
    pty_close(&pty);

    assert_string_equal(name_of("new"), "Аня");
    visit(&pty, "new", "", "Mind the step");
    assert_holds(pty_screen(&pty), "Settings");
    pty_close(&pty);
}

TEST(those_without_a_key_or_a_name_play_and_nothing_is_kept)
{
    open_arcade("");
    const char *files = shell_output("ochige arcade </dev/null >/dev/null; find ~ -type f | sort");
    for (int keyed = 0; keyed < 2; keyed++) {
        Pty pty = {};
        visit(&pty, keyed ? "new" : "", STILL_GAME, keyed ? NAME_QUESTION : "░░");
        pty_send(&pty, keyed ? "\033[B\r" : "");
        pty_await(&pty, "so nothing is kept");
        pty_send(&pty, " q");
        assert_int_equal(pty_await_exit(&pty), 0);
        pty_close(&pty);
    }
    assert_string_equal(shell_output("find ~ -type f | sort"), files);
}

TEST(a_guest_can_name_no_file_command_or_player)
{
    static const char *const WORDS[] = {"pills --record ~/x",
                                        "pills --script x",
                                        "--config x",
                                        "pills --sound=touch",
                                        "replay x",
                                        "guests ann --bar",
                                        "arcade",
                                        "brain",
                                        "resume --player ann",
                                        "scores; touch x",
                                        "$(touch x)",
                                        "pills `touch x`",
                                        "pills --p2 engine:cat",
                                        "who --lobby x",
                                        "join --host x",
                                        "pills --cast x",
                                        "review x",
                                        "analyse tests/replays/pills.replay",
                                        "export x --as sgf",
                                        "study x",
                                        "/usr/lib/sftp-server",
                                        "pills 'unclosed"};
    open_arcade("");
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        assert_refused(ask("ann", WORDS[i]), 2, "ochige: ");
    assert_holds(ask("ann", "analyse tens --json").out, "moves");
    assert_null(strstr(ask("ann", "ochige --help").out, "--record"));
    assert_holds(ask("ann", "ochige --help").out, "--seed");
}

TEST(a_guest_has_no_sound_whatever_the_settings_say)
{
    Pty pty = {};
    open_arcade("");
    shell_output("mkdir -p " CONFIG_FOLDER
                 "/players/ann; printf 'sound = on\nsound-command = touch "
                 "~/heard\n' >" CONFIG_FOLDER "/players/ann/config.ini");
    make_a_move(&pty, "ann");
    pty_quit(&pty);
    shell_output("test ! -e ~/heard");
}

TEST(the_host_can_add_a_key_rename_and_bar_in_the_middle_of_a_game)
{
    Pty pty = {};
    open_arcade("");
    add_key("bob", "bob");
    add_key("ANN", "laptop");
    shell_output("echo D tens level=1 lost 9 7 ann a.replay >~/.local/share/ochige/scores");
    make_a_move(&pty, "ann");
    assert_int_equal(ask("bob", "resume --json").status, 1);
    assert_refused(run("", ARGS("guests", "ann", "--rename", "Bob")), 1, "Bob is taken");
    shell_output("ochige guests ann --rename anne");
    assert_int_equal(pty_await_exit(&pty), 1);
    assert_holds(pty.transcript, "has changed your name");
    pty_close(&pty);
    assert_holds(ask("laptop", "resume --json").out, "\"moves\":1");
    assert_holds(ask("bob", "scores --json").out, "\"name\":\"anne\"");

    assert_null(strstr(ask("bob", "scores").out, "a.replay"));
    assert_holds(ask("bob", "scores --json").out, "\"replay\":null");

    visit(&pty, "ann", "", "Settings");
    shell_output("ochige guests Anne --bar");
    assert_int_equal(pty_await_exit(&pty), 1);
    assert_holds(pty.transcript, "has barred you");
    pty_close(&pty);
    assert_refused(ask("laptop", "scores"), 1, "anne is barred");
    assert_holds(shell_output("ochige guests"), "anne         ssh-ed25519 ...AAAAann  barred\n");
    shell_output("ochige guests anne --admit");
    assert_string_equal(name_of("ann"), "anne");
    shell_output("echo torn >>" GUESTS);
    assert_refused(ask("bob", "scores"), 1, "guests: line 5: ");
}

TEST(the_host_can_limit_bots_and_visits)
{
    Pty pty = {};
    open_arcade("strongest-bot = 2\nvisits = 1");
    assert_int_equal(ask("ann", "tens --p2 bot:2 --json").status, 0);
    assert_refused(ask("ann", "tens --p2 bot:3"), 2, "the strongest bot in this arcade is bot:2");
    assert_refused(ask("ann", "tens --p1 bot:3"), 2, "bot:2");
    visit(&pty, "ann", "", "Settings");
    assert_refused(ask("", "scores"), 1, "the arcade is full");
    pty_close(&pty);
    assert_int_equal(ask("", "scores").status, 0);
    open_arcade("visit = 1");
    assert_refused(ask("", "scores"), 1, "arcade.ini: line 1: 'visit' is not a setting");
}

TEST(a_lower_limit_on_bots_holds_for_a_game_that_was_saved_before_it)
{
    Pty pty = {};
    open_arcade("");
    visit(&pty, "ann", "gomoku --p2 bot:3", "h8");
    pty_send(&pty, " q");
    assert_int_equal(pty_await_exit(&pty), 0);
    pty_close(&pty);
    shell_output("echo strongest-bot = 2 >" CONFIG_FOLDER "/arcade.ini");
    assert_refused(ask("ann", "resume"), 1, "the strongest bot in this arcade is bot:2");
    assert_int_equal(ask("ann", "resume --json").status, 0);
    assert_int_equal(ask("ann", "gomoku --rush --json").status, 0);
}

TEST(a_guest_who_burns_the_processor_is_stopped_and_cannot_start_afresh)
{
    open_arcade("processor-seconds = 1\nprocessor-percent = 1");
    assert_refused(ask("ann", "blobs --p1 bot:5 --p2 bot:5 --rounds 999 --json"), 1,
                   "your share of the processor");
    assert_refused(ask("ann", "scores"), 1, "your share of the processor");
    assert_int_equal(ask("", "scores").status, 0);
}

static long seconds_to_alarm()
{
    struct itimerval timer;
    getitimer(ITIMER_REAL, &timer);
    return timer.it_value.tv_sec;
}

TEST(an_idle_visit_ends_with_its_game_saved)
{
    const ArcadeSettings settings = {.limits = {[LIMIT_IDLE_MINUTES] = 30,
                                                [LIMIT_PROCESSOR_PERCENT] = 50,
                                                [LIMIT_PROCESSOR_SECONDS] = 9}};
    atomic_llong paid_off = 0;
    assert_true(limits_start(&settings, &paid_off, &(Fault){""}));
    assert_in_range(seconds_to_alarm(), 1700, 1800);
    alarm(100);
    limits_note_input();
    assert_in_range(seconds_to_alarm(), 1700, 1800);
    limits_stop();

    Pty pty = {};
    open_arcade("");
    visit(&pty, "ann", STILL_GAME, "░░");
    pty_send(&pty, "h");
    pty_await_idle(&pty);
    kill(pty.pid, SIGALRM);
    assert_int_equal(pty_await_exit(&pty), 1);
    assert_holds(pty.transcript, "after 30 minutes without a key");
    assert_left_clean(&pty);
    pty_close(&pty);
    assert_int_equal(ask("ann", "resume --json").status, 0);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_key_is_asked_once_for_a_name_that_is_free),
        cmocka_unit_test(those_without_a_key_or_a_name_play_and_nothing_is_kept),
        cmocka_unit_test(a_guest_can_name_no_file_command_or_player),
        cmocka_unit_test(a_guest_has_no_sound_whatever_the_settings_say),
        cmocka_unit_test(the_host_can_add_a_key_rename_and_bar_in_the_middle_of_a_game),
        cmocka_unit_test(the_host_can_limit_bots_and_visits),
        cmocka_unit_test(a_lower_limit_on_bots_holds_for_a_game_that_was_saved_before_it),
        cmocka_unit_test(a_guest_who_burns_the_processor_is_stopped_and_cannot_start_afresh),
        cmocka_unit_test(an_idle_visit_ends_with_its_game_saved),
    };
    return RUN_TESTS(tests);
}
