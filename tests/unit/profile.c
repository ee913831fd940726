/* A profile's settings, scores and list of saves. */
#include "support/support.h"

#include "ochige/keymap.h"
#include "ochige/store.h"

#include <unistd.h>

#define SOUND_LINE "2027-01-02T10:00:00Z tens level=1 lost 120 7 a.replay"

static Profile profile;
static Fault fault;

static void open_home(const char *command)
{
    fresh_home();
    shell_output(
        formatted("cd; mkdir -p .config/ochige .local/share/ochige " SAVES "; %s", command));
    profile_close(&profile);
    profile_open(&profile);
}

static void finish_a_game()
{
    History match = match_of("tens", 9, "", nullptr, nullptr);
    const GameEnding ending = {{"level=1"}, RESULT_LOST, 340};
    const Score *score = nullptr;
    assert_true(profile_finish_game(&profile, &(Save){}, &match, &ending, &score, &fault));
    history_free(&match);
}

TEST(bad_lines_of_scores_hide_nothing_and_are_named_once)
{
    static const struct {
        const char *content;
        int sound;
        const char *warning;
    } CASES[] = {
        {"\\n", 0, nullptr},
        {"\\n" SOUND_LINE "\\n", 1, nullptr},
        {"ochige scores 1\\n" SOUND_LINE "\\n\\0\\0\\0\\0", 1, nullptr},
        {"ochige scores 1\\n" SOUND_LINE "\\0\\0\\0\\0", 1, nullptr},
        {"ochige sco", 0, "scores: line 1: this is not a whole score"},
        {"ochige scores 1\\n" SOUND_LINE "\\n2027-01-02T10:00:00Z tens level=1 lost 1 7 b.rep", 1,
         "line 3: the line should end with the name of a replay"},
        {"# note\\nochige scores 1\\n%070000d\\n" SOUND_LINE "\\nx\\n", 1,
         "line 1: this is not a whole score; also line 3, 5"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_home(formatted("printf '%s' | tee before > " SCORES, CASES[i].content));
        assert_true(profile_load_scores(&profile, &fault));
        assert_int_equal(profile.scores.count, CASES[i].sound);
        assert_int_equal(profile_take_warning(&profile, &fault), CASES[i].warning != nullptr);
        if (CASES[i].warning)
            assert_holds(fault.message, CASES[i].warning);
        finish_a_game();
        assert_true(profile_load_scores(&profile, &fault));
        assert_int_equal(profile.scores.count, CASES[i].sound + 1);
        assert_false(profile_take_warning(&profile, &fault));
        assert_holds(shell_output("ochige scores"), " 340 ");
        shell_output("cd; head -c $(wc -c < before) " SCORES " | cmp - before");
    }
}

TEST(settings_are_written_at_the_flush_and_through_a_dangling_link)
{
    open_home("ln -s ../../kept.ini " CONFIG);
    assert_true(profile_load_settings(&profile, nullptr, &BINDING_SYNTAX, &fault));
    profile_set(&profile, SETTING_GLOW, false);
    profile_bind(&profile, "drop", "; x #");
    profile_set(&profile, SETTING_ASCII, true);
    shell_output("test ! -e $HOME/kept.ini");
    assert_true(profile_flush(&profile, &fault));
    assert_string_equal(shell_output("test -L " CONFIG " && cat $HOME/kept.ini"),
                        "[settings]\nglow = off\nascii = on\n\n[keys]\ndrop = Semicolon x Hash\n");
}

TEST(an_edit_keeps_every_other_line)
{
    open_home(
        "printf '\\357\\273\\277Glow: on # why\\r\\n[ Keys ] ; mine\\r\\n left = a ; old\\r\\n"
        "\\r\\n[tens]\\r\\n; last' > " CONFIG);
    assert_true(profile_load_settings(&profile, nullptr, &BINDING_SYNTAX, &fault));
    assert_true(profile.settings.given[SETTING_GLOW]);
    assert_false(profile.settings.given[SETTING_THEME]);
    History match = match_of("tens", 1, "practice=on", nullptr, nullptr);
    for (int i = 0; i < game_count(); i++)
        if (game_at(i) == match.sim.game)
            profile_set_last(&profile, i, &match.sim.setup);
    history_free(&match);
    profile_set(&profile, SETTING_GLOW, false);
    profile_bind(&profile, "left", nullptr);
    assert_true(profile_flush(&profile, &fault));
    assert_string_equal(shell_output("cat " CONFIG),
                        "\xEF\xBB\xBFglow = off # why\r\n[ Keys ] ; mine\r\n; old\r\n\r\n"
                        "[tens]\r\npractice = on\r\n; last\r\n");
}

TEST(no_break_spaces_in_the_settings_are_spaces)
{
    open_home("printf '\u00A0 theme\u00A0=\u00A0dark\u00A0\\n\u00A0\\n"
              "\u00A0[keys]\\ndrop = Space\u00A0d\\n' > " CONFIG);
    assert_true(profile_load_settings(&profile, nullptr, &BINDING_SYNTAX, &fault));
    assert_int_equal(profile.settings.values[SETTING_THEME], THEME_DARK);
    assert_string_equal(settings_keys(&profile.settings, "drop"), "Space d");
}

TEST(an_empty_profile_keeps_nothing)
{
    fresh_home();
    profile_close(&profile);
    profile_open_empty(&profile);
    const char *config = scratch_file("given.ini", "theme = dark\n");
    assert_true(profile_load_settings(&profile, config, &BINDING_SYNTAX, &fault));
    assert_int_equal(profile.settings.values[SETTING_THEME], THEME_DARK);
    profile_set(&profile, SETTING_THEME, THEME_MONO);
    assert_true(profile_flush(&profile, &fault));
    finish_a_game();
    assert_string_equal(file_content(config), "theme = dark\n");
    assert_string_equal(shell_output("ls -A $HOME"), "");
}

TEST(all_saves_are_listed_and_a_future_date_hides_none)
{
    open_home("cd " SAVES "; for n in $(seq 150); do echo > fruit-$n.replay; done; "
              "touch -d 2001-01-01 *; echo > tens.replay; mkdir blobs.replay; "
              "for name in pills 2002-01-01-000000-gomoku; do "
              "echo > $name.replay; touch -d '+5 years' $name.replay; done");
    profile_list_saves(&profile);
    assert_int_equal(profile.saves.count, 153);
    assert_string_equal(profile.saves.entries[0].game->name, "tens");
    assert_string_equal(profile.saves.entries[1].game->name, "gomoku");
    assert_string_equal(profile.saves.entries[152].game->name, "pills");
}

TEST(damaged_saves_are_set_aside_and_none_is_lost)
{
    open_home("echo first > " SAVES "/tens.replay.damaged; echo second > " SAVES "/tens.replay");
    Save save = {};
    Recording recording;
    Path moved_to;
    assert_int_equal(save_claim(&profile, &save, "tens.replay", CLAIM_TO_PLAY, &recording, &fault),
                     CLAIM_UNREADABLE);
    assert_true(save_set_aside(&profile, "tens.replay", &moved_to, &fault));
    assert_string_equal(file_content(moved_to.text), "second\n");
    assert_string_equal(shell_output("cat " SAVES "/*"), "first\nsecond\n");
    profile_list_saves(&profile);
    assert_int_equal(profile.saves.count, 0);
}

TEST(a_save_holds_only_the_entries_asked_for)
{
    open_home("true");
    History match = match_of("tens", 1, "", nullptr, nullptr);
    Save save = {};
    match_play(&match, 0, "left left right");
    assert_true(save_update(&profile, &save, &match, 1, &fault));
    assert_string_equal(shell_output("grep -c '^[0-9]' " SAVES "/*"), "1\n");
    assert_true(save_update(&profile, &save, &match, 3, &fault));
    assert_string_equal(shell_output("grep -c '^[0-9]' " SAVES "/*"), "3\n");
    save_release(&profile, &save);
    history_free(&match);
}

TEST(a_later_option_names_a_table_only_when_it_is_changed)
{
    const Option options[] = {{"old", nullptr, OPTION_NUMBER, .most = 9, .frozen = true},
                              {"new", nullptr, OPTION_NUMBER, .most = 9, .initial = 2}};
    Game game = *game_called("tens");
    game.options = options;
    game.option_count = COUNT_OF(options);
    Setup setup = setup_initial(&game, 1);
    assert_string_equal(table_of_setup(&setup).text, "old=0");
    setup.options[1] = 0;
    assert_string_equal(table_of_setup(&setup).text, "old=0,new=0");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_lines_of_scores_hide_nothing_and_are_named_once),
        cmocka_unit_test(settings_are_written_at_the_flush_and_through_a_dangling_link),
        cmocka_unit_test(an_edit_keeps_every_other_line),
        cmocka_unit_test(no_break_spaces_in_the_settings_are_spaces),
        cmocka_unit_test(an_empty_profile_keeps_nothing),
        cmocka_unit_test(all_saves_are_listed_and_a_future_date_hides_none),
        cmocka_unit_test(damaged_saves_are_set_aside_and_none_is_lost),
        cmocka_unit_test(a_save_holds_only_the_entries_asked_for),
        cmocka_unit_test(a_later_option_names_a_table_only_when_it_is_changed),
    };
    return RUN_TESTS(tests);
}
