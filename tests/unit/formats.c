/* Games can gain options and rules without harm to what has been stored. */
#include "support/support.h"

#include "ochige/replay.h"
#include "ochige/scores.h"

enum { STEPS = 1500 };

static const Option NEW_OPTION = {"novelty", "", OPTION_NUMBER, .most = 9, .initial = 3};

static Game with_new_option(const Game *game, Option options[OPTIONS_MAX])
{
    Game grown = *game;
    memcpy(options, game->options, (size_t)game->option_count * sizeof(Option));
    options[grown.option_count++] = NEW_OPTION;
    grown.options = options;
    return grown;
}

/* The whole replay, with its digests, and the name of the table. */
static const char *stored_form(const Setup *setup)
{
    Random random = {1};
    History match;
    Fault fault;
    assert_true(history_start(&match, setup, &fault));
    for (int step = 0; step < STEPS; step++)
        match_step_randomly(&match, &random);
    const char *stored = formatted("%s%s", replay_text(&match), table_of_setup(setup).text);
    history_free(&match);
    return stored;
}

static const char *last_digest(const char *stored)
{
    return formatted("%.21s", strstr(stored, " end "));
}

TEST(a_new_option_counts_only_when_it_is_not_at_its_default)
{
    for (int i = 0; i < game_count(); i++) {
        Option options[OPTIONS_MAX];
        const Game grown = with_new_option(game_at(i), options);
        const Setup before = setup_initial(game_at(i), 7);
        Setup after = setup_initial(&grown, 7);
        const char *stored = stored_form(&before);
        assert_string_equal(stored_form(&after), stored);

        after.options[grown.option_count - 1] = 0;
        const char *changed = stored_form(&after);
        assert_holds(changed, "\nnovelty 0\n");
        assert_string_not_equal(last_digest(changed), last_digest(stored));
        if (grown.opponent == PLAYER_NONE)
            assert_holds(changed, ",novelty=0");
    }
}

static int version_given;

static bool note_version(void *state, const Setup *setup, Fault *fault)
{
    version_given = setup->rules_version;
    return game_at(0)->rules.start(state, setup, fault);
}

TEST(the_rules_are_told_the_version_that_a_record_names)
{
    Game revised = *game_at(0);
    revised.rules_version = 2;
    revised.rules.start = note_version;
    const Setup fresh = setup_initial(&revised, 7);
    assert_holds(stored_form(&fresh), "game pills 2\n");
    assert_int_equal(version_given, 2);

    Recording recording;
    History match;
    Fault fault;
    assert_true(recording_load(&recording, "tests/replays/pills.replay", &fault));
    recording.setup.game = &revised;
    assert_true(recording_play(&recording, &match, &fault));
    assert_int_equal(version_given, 1);
    assert_holds(stored_form(&match.opening), "game pills 1\n");
    history_free(&match);
}

/* Digests hold a frozen option's place and a choice's number, so more may only be added after. */
TEST(the_options_of_release_1_keep_their_order_and_their_choices)
{
    static const char *const FROZEN[][2] = {
        {"pills", "level 0..20 speed low|med|hi rules classic|party"},
        {"blobs", "colours 3..5 level 1..20"},
        {"tens", "level 1..20"},
        {"fruit", "set round|odd overflow grace|sudden"},
        {"gomoku", "size 5..22 rules freestyle|standard|renju swap2 off|on first black|white"},
    };
    for (int i = 0; i < COUNT_OF(FROZEN); i++) {
        const Game *game = game_called(FROZEN[i][0]);
        char *expected = (char *)formatted("%s", FROZEN[i][1]);
        for (const Option *option = game->options; option < game->options + game->option_count;
             option++) {
            Text values = TEXT_OF_SIZE(256);
            if (!option->frozen)
                continue;
            option_describe(option, &values);
            assert_string_equal(option->name, text_take_word(&expected));
            const char *first_values = text_take_word(&expected);
            assert_memory_equal(values.bytes, first_values, strlen(first_values));
        }
        assert_string_equal(expected, "");
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_option_counts_only_when_it_is_not_at_its_default),
        cmocka_unit_test(the_rules_are_told_the_version_that_a_record_names),
        cmocka_unit_test(the_options_of_release_1_keep_their_order_and_their_choices),
    };
    return RUN_TESTS(tests);
}
