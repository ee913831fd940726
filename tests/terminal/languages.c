/* Who gets which language, and what is the same in all of them. */
#include "support/console.h"

#define JAPANESE_LOCALE "LANG=ja_JP.UTF-8 "

static const char ENGLISH_HELP[] = "? help";
static const char JAPANESE_HELP[] = "? ヘルプ";

static void assert_shows(Pty pty, const char *command, const char *text)
{
    pty_start(&pty, USUAL_SIZE, command);
    pty_await(&pty, text);
    pty_close(&pty);
}

static void assert_game_is(const char *help, const char *variables, const char *options)
{
    assert_shows((Pty){}, formatted("%s exec ochige " STILL_GAME " %s", variables, options), help);
}

static void write_setting(const char *folder, const char *language)
{
    shell_output(formatted("mkdir -p %s; printf '[settings]\\nlanguage = %s\\n' >%s/config.ini",
                           folder, language, folder));
}

TEST(the_first_locale_variable_that_is_set_chooses)
{
    fresh_home();
    assert_game_is(JAPANESE_HELP, JAPANESE_LOCALE, "");
    assert_game_is(JAPANESE_HELP, "LC_ALL= LC_MESSAGES=ja LANG=en_GB.UTF-8", "");
    assert_game_is(ENGLISH_HELP, "LC_MESSAGES=C " JAPANESE_LOCALE, "");
    assert_game_is(ENGLISH_HELP, "LC_ALL=C.UTF-8 LC_MESSAGES=ja_JP.UTF-8", "");
    assert_game_is(ENGLISH_HELP, "LANG=jam_JM.UTF-8", "");
}

TEST(the_option_overrules_the_setting_and_that_the_locale)
{
    fresh_home();
    write_setting(CONFIG_FOLDER, "en");
    assert_game_is(ENGLISH_HELP, JAPANESE_LOCALE, "");
    assert_game_is(JAPANESE_HELP, "", "--language ja");
    write_setting(CONFIG_FOLDER, "ja");
    assert_game_is(JAPANESE_HELP, "", "");
    assert_game_is(ENGLISH_HELP, JAPANESE_LOCALE, "--language en");
}

TEST(it_takes_unicode_but_not_narrow_boxes)
{
    Pty pty = {.wide_boxes = true};
    fresh_home();
    assert_game_is(ENGLISH_HELP, "LANG=ja_JP.eucJP", "");
    assert_game_is(ENGLISH_HELP, JAPANESE_LOCALE, "--ascii");
    pty_start(&pty, USUAL_SIZE, JAPANESE_LOCALE "exec ochige " STILL_GAME);
    pty_await(&pty, "左 右 移動");
    assert_null(strstr(pty_screen(&pty), "│"));
    pty_close(&pty);
}

TEST(a_scripted_run_is_english_unless_asked)
{
    fresh_home();
    write_setting(CONFIG_FOLDER, "ja");
    assert_holds(shell_output("echo | " JAPANESE_LOCALE "ochige " STILL_GAME), ENGLISH_HELP);
    assert_holds(shell_output("echo | ochige --language ja " STILL_GAME), JAPANESE_HELP);
    assert_string_equal(shell_output(JAPANESE_LOCALE "ochige scores"), "No scores yet.\n");
    assert_string_equal(shell_output("ochige scores --language ja"), "スコアはまだありません。\n");
    assert_refused(run_shell(JAPANESE_LOCALE "ochige pills --level"), 2, "needs a value");
}

TEST(help_and_errors_are_for_a_person)
{
    fresh_home();
    assert_holds(shell_output(JAPANESE_LOCALE "ochige gomoku --help"), "五目並べのオプション");
    assert_shows((Pty){}, JAPANESE_LOCALE "exec ochige pills --level", "値が必要です");
    assert_refused(run("", ARGS("replay", "--language", "ja", scratch_path("none"))), 1,
                   "そのようなファイル");
}

TEST(a_guest_has_their_own_locale_and_setting)
{
    static const char VISIT[] = "%s SSH_ORIGINAL_COMMAND='%s' exec ochige arcade --player %s";
    fresh_home();
    write_setting(CONFIG_FOLDER, "ja");
    write_setting(CONFIG_FOLDER "/players/bob", "ja");
    assert_shows((Pty){}, formatted(VISIT, "", STILL_GAME, "ann"), ENGLISH_HELP);
    assert_shows((Pty){}, formatted(VISIT, JAPANESE_LOCALE, STILL_GAME, "ann"), JAPANESE_HELP);
    assert_shows((Pty){}, formatted(VISIT, "", STILL_GAME, "bob"), JAPANESE_HELP);
    assert_shows((Pty){}, formatted(VISIT, "", "tens --level", "ann"), "needs a value");
    assert_shows((Pty){}, formatted(VISIT, "", "tens --level", "bob"), "値が必要です");
    assert_shows((Pty){}, formatted(VISIT, JAPANESE_LOCALE, "analyse tens --seed 1 --json", "bob"),
                 " points");
}

/* The command has each code in turn as $L. */
static void assert_same_in_both(const char *command)
{
    const char *english = shell_output(formatted("L=en; %s", command));
    assert_true(strlen(english) > 0);
    assert_string_equal(shell_output(formatted("L=ja; %s", command)), english);
}

TEST(what_programs_read_is_the_same_in_every_language)
{
    static const char *const COMMANDS[] = {
        "echo state drop state | ochige blobs --puzzle 5 --seed 1 --script - --language $L | grep "
        "'^{'",
        "echo state | ochige gomoku --puzzle 5 --seed 1 --script - --language $L | grep '^{'",
        "echo state | ochige blobs --position 'https://ishikawapuyo.net/simu/pn.html?9_01__u01' "
        "--seed 1 --script - --language $L | grep '^{.*\"goal\"'",
        "echo h8 | ochige gomoku --seed 1 --p2 bot:1 --script - --language $L --record $HOME/r "
        ">/dev/null; cat $HOME/r; for f in sgf psq moves; do ochige export $HOME/r --as $f "
        "--language $L; done",
        "ochige analyse tens --seed 1 --json --language $L",
        "echo | ochige tens --seed 1 --cast - --language $L | sed -n 1p",
        "echo wait 1s | ochige tens --seed 1 --p1 \"engine:head -n 1 >$HOME/asked\" --script - "
        "--language $L >/dev/null 2>&1; cat $HOME/asked",
        "printf 'START 15\\nTURN 99,99\\n' | LANG=$L.UTF-8 ochige brain",
    };
    fresh_home();
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_same_in_both(COMMANDS[i]);
}

TEST(friends_need_not_share_a_language)
{
    Pty ann = {};
    Pty bob = {};
    const char *first = scratch_path("ann.replay");
    const char *second = scratch_path("bob.replay");
    fresh_home();
    pty_play(&ann, formatted("gomoku --p2 friend --player ann --language ja --record %s", first),
             "卓を閉じる");
    assert_holds(shell_output("ochige who"), "gomoku, seat free");
    assert_holds(shell_output("ochige who --language ja"), "五目並べ、空席あり");
    pty_play(&bob, formatted("join --player bob --record %s", second), "ann");
    pty_await_beside(&ann, &bob, "黒番");
    pty_await_beside(&bob, &ann, "black to move");
    pty_send(&ann, "p");
    pty_await_beside(&ann, &bob, "投了");
    pty_send(&ann, "rr");
    pty_await_beside(&bob, &ann, "ann resigned");
    pty_await_beside(&ann, &bob, "annの投了");
    Pty *const both[] = {&ann, &bob};
    for (int i = 0; i < COUNT_OF(both); i++) {
        pty_quit(both[i]);
    }
    assert_string_equal(file_content(first), file_content(second));
}

/* The lines are those of ochige(5), sent by hand to the one socket in this test's own lobby. */
static const char *farewell_after(const char *lobby, const char *greeting)
{
    return shell_output(formatted(
        "python3 -c \"import glob, socket; s = socket.socket(socket.AF_UNIX); "
        "s.connect(glob.glob('%s/*')[0]); s.sendall(b'%s\\n'); print(s.makefile().read())\"",
        lobby, greeting));
}

TEST(the_wire_gives_its_reasons_in_english)
{
    Pty ann = {};
    const char *lobby = scratch_path("lobby");
    fresh_home();
    pty_play(&ann, formatted("gomoku --p2 friend --language ja --lobby %s", lobby), "卓を閉じる");
    pty_await_idle(&ann);
    assert_holds(farewell_after(lobby, "hello"), "bye the other end does not greet");
    assert_holds(farewell_after(lobby, "ochige lobby 1 bob near watch"),
                 "bye this player does not let others watch");
    pty_close(&ann);
}

TEST(a_refusal_heeds_the_option_wherever_the_bad_word_stands)
{
    assert_refused(run("", ARGS("--language", "ja", "nogame")), 2, "ありません");
    assert_refused(run("", ARGS("blobs", "--level", "99", "--language=ja")), 2, "の数です");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_locale_variable_that_is_set_chooses),
        cmocka_unit_test(the_option_overrules_the_setting_and_that_the_locale),
        cmocka_unit_test(it_takes_unicode_but_not_narrow_boxes),
        cmocka_unit_test(a_scripted_run_is_english_unless_asked),
        cmocka_unit_test(help_and_errors_are_for_a_person),
        cmocka_unit_test(a_guest_has_their_own_locale_and_setting),
        cmocka_unit_test(what_programs_read_is_the_same_in_every_language),
        cmocka_unit_test(friends_need_not_share_a_language),
        cmocka_unit_test(the_wire_gives_its_reasons_in_english),
        cmocka_unit_test(a_refusal_heeds_the_option_wherever_the_bad_word_stands),
    };
    return RUN_TESTS(tests);
}
