/* Names, and several players in one account. */
#include "support/inspector.h"

#include "ochige/arcade.h"
#include "ui/screens/saves.h"
#include "ui/screens/scores.h"

#include <unistd.h>

static Fault fault;

static PlayerName named(const char *word)
{
    PlayerName name;
    assert_true(name_parse(word, &name, &fault));
    return name;
}

/* Returns the path of its replay. */
static const char *finish_game(Profile *profile, int64_t points)
{
    History match = match_of("tens", 9, "", nullptr, nullptr);
    const GameEnding ending = {{"level=1"}, RESULT_LOST, points};
    const Score *score = nullptr;
    const bool done = profile_finish_game(profile, &(Save){}, &match, &ending, &score, &fault);
    history_free(&match);
    return done ? formatted("%s", profile_replay_path(profile, score->replay).text) : nullptr;
}

static void finish_game_as(const char *word, int64_t points)
{
    const PlayerName name = named(word);
    Profile profile;
    profile_open_as(&profile, &name);
    assert_non_null(finish_game(&profile, points));
    profile_close(&profile);
}

static void write_scores(const char *lines)
{
    fresh_home();
    shell_output(formatted("mkdir -p " DATA "; printf '%s' >" DATA "/scores", lines));
}

TEST(a_name_is_twelve_columns_of_any_script)
{
    static const char *const GOOD[] = {"a",   "Ann_B-2", "abcdefghijkl", "さくらさくら",
                                       "Аня", "हिन्दी",   "Jose\xCC\x81"};
    static const char *const BAD[][2] = {{"", "empty"},
                                         {"abcdefghijklm", "12 columns"},
                                         {"さくらさくらa", "12 columns"},
                                         {"a b", "only letters"},
                                         {"../a", "only letters"},
                                         {"a\033[2J", "only letters"},
                                         {"a\xFF", "only letters"},
                                         {"a\xE2\x80\x8D", "only letters"},
                                         {"\xE3\x85\xA4", "only letters"},
                                         {"\xCC\x81z", "only letters"}};
    for (int i = 0; i < COUNT_OF(GOOD); i++)
        assert_string_equal(named(GOOD[i]).text, GOOD[i]);
    for (int i = 0; i < COUNT_OF(BAD); i++)
        assert_refused(run("", ARGS("scores", "--player", BAD[i][0])), 2, BAD[i][1]);
    assert_string_equal(name_from_text("john.smith@example").text, "john_smith_e");
}

TEST(case_makes_no_difference)
{
    assert_true(name_equals("АНЯ", "аня") && name_equals("ΝΙΚΟΣ", "νικος"));
    assert_false(name_equals("ann", "anne") || name_equals("ann", "ann\xCC\x81"));
    assert_true(name_resembles("Ann", "ann\xCC\x81"));
}

TEST(saves_and_settings_are_private_and_the_accounts_stay_where_they_are)
{
    const PlayerName names[] = {name_of_login(), named("Ann")};
    fresh_home();
    for (int i = 0; i < COUNT_OF(names); i++) {
        History match = match_of(i ? "tens" : "blobs", 9, "", nullptr, nullptr);
        Profile profile;
        profile_open_as(&profile, &names[i]);
        profile_set(&profile, SETTING_REPEAT_DELAY, 5 + i);
        assert_true(profile_flush(&profile, &fault));
        assert_true(save_close(&profile, &(Save){}, &match, &fault));
        profile_close(&profile);
        history_free(&match);
    }
    assert_holds(shell_output("cat ~/.config/ochige/config.ini"), "= 5");
    assert_holds(shell_output("cat ~/.config/ochige/players/ann/config.ini"), "= 6");
    assert_string_equal(json_field(shell_output("ochige resume --json"), "game"), "blobs");
    assert_string_equal(json_field(shell_output("ochige resume --json --player ANN"), "game"),
                        "tens");
    assert_int_equal(run("", ARGS("resume", "--json", "--player", "bob")).status, 1);
}

TEST(the_tables_are_shared_and_show_a_player_their_own_best)
{
    write_scores("ochige scores 1\\n2027-01-02T10:00:00Z tens level=1 lost 500 7 a.replay\\n"
                 "2027-01-02T10:00:00Z tens against=bot:2 won 1 7 b.replay\\n");
    assert_holds(shell_output("ochige scores"), "500  2027-01-02  seed 7");
    finish_game_as("bob", 5);
    for (int i = 0; i < 10; i++)
        finish_game_as("さくら", 100 + i);
    const char *table = shell_output("ochige scores --player Bob");
    assert_holds(table, formatted("   1          500  %s ", name_of_login().text));
    assert_holds(table, "   2          109  さくら       2");
    assert_holds(table, "  12            5  bob          2");
    assert_null(strstr(table, "against"));
    const char *json = shell_output("ochige scores --json");
    assert_holds(json, "{\"rank\":2,\"name\":\"さくら\",\"score\":109,");
    assert_holds(json, "\"bots\":[{\"game\":\"tens\",\"level\":2,\"won\":1,\"lost\":0,");
    assert_null(strstr(json, "\"bob\""));
}

TEST(a_long_path_is_printed_whole_and_safely)
{
    write_scores("ochige scores 1\\n2027-01-02T10:00:00Z tens level=1 lost 500 7 a.replay\\n");
    const char *table =
        shell_output("far=~/$(printf '%0200d/%0200d/%0200d/\\033' 1 2 3) && mkdir -p $far &&"
                     "mv ~/.local/share/ochige $far && XDG_DATA_HOME=$far ochige scores");
    assert_holds(table, "0003/?/ochige/replays/a.replay\n");
}

TEST(a_change_of_name_holds_for_earlier_lines_unless_it_is_torn)
{
    write_scores("D tens level=1 lost 9 7 ann a.replay\\nrenamed Ann anne D\\n"
                 "D tens level=1 lost 8 7 ann b.replay\\nrenamed anne an");
    const Outcome outcome = run("", ARGS("scores", "--json"));
    assert_holds(outcome.out, "\"name\":\"anne\",\"score\":9");
    assert_holds(outcome.out, "\"name\":\"ann\",\"score\":8");
    assert_holds(outcome.err, "line 4: this is not a whole change of name");
}

static void grow(const char *path, off_t size)
{
    assert_int_equal(truncate(path, size), 0);
}

TEST(a_quota_removes_old_replays_and_the_best_last_but_never_a_save)
{
    enum { MEGABYTE = 1024 * 1024 };
    const Guest guest = {{.limits = {[LIMIT_DISK_MEGABYTES] = 1}}, named("ann"), .keeps = true};
    const char *replays[12];
    Profile profile;
    fresh_home();
    finish_game_as("bob", 1);
    shell_output("truncate -s 2M " DATA "/replays/*");
    profile_open_guest(&profile, &guest);
    for (int i = 0; i < COUNT_OF(replays); i++)
        replays[i] = finish_game(&profile, 100 - i);
    grow(replays[10], MEGABYTE);
    assert_non_null(finish_game(&profile, 1));
    for (int i = 0; i < COUNT_OF(replays); i++)
        assert_int_equal(access(replays[i], F_OK) == 0, i != 10);

    shell_output("truncate -s 1M ~/.local/state/ochige/players/ann/tens.replay");
    assert_null(finish_game(&profile, 2));
    assert_holds(fault.message, "your share of the disk is full");
    assert_string_equal(shell_output("find ~/.local -size +1000k | wc -l"), "2\n");
    assert_int_equal(profile.scores.count, COUNT_OF(replays) + 1);
    /* No replay goes for room that cannot be made. */
    for (int i = 0; i < COUNT_OF(replays); i++)
        assert_int_equal(access(replays[i], F_OK) == 0, i != 10);
    profile_close(&profile);
}

TEST(the_tables_show_a_game_that_was_finished_on_a_screen_over_them)
{
    static Inspector inspector;
    fresh_home();
    finish_game_as("ann", 111);
    inspector_open(&inspector, "ann");
    scores_open(&inspector.ui);
    saves_open(&inspector.ui);
    ui_settle(&inspector.ui);
    assert_non_null(finish_game(&inspector.profile, 222));
    inspector_press(&inspector, "Escape");
    assert_holds(inspector_text(&inspector), "222");
    inspector_close(&inspector);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_twelve_columns_of_any_script),
        cmocka_unit_test(case_makes_no_difference),
        cmocka_unit_test(saves_and_settings_are_private_and_the_accounts_stay_where_they_are),
        cmocka_unit_test(the_tables_are_shared_and_show_a_player_their_own_best),
        cmocka_unit_test(the_tables_show_a_game_that_was_finished_on_a_screen_over_them),
        cmocka_unit_test(a_long_path_is_printed_whole_and_safely),
        cmocka_unit_test(a_change_of_name_holds_for_earlier_lines_unless_it_is_torn),
        cmocka_unit_test(a_quota_removes_old_replays_and_the_best_last_but_never_a_save),
    };
    return RUN_TESTS(tests);
}
