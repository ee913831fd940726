#include "support/support.h"

#include "sound/synth.h"

#include <sys/stat.h>

static const Music DRONE = {60, {{WAVE_TRIANGLE, 0, "A4 - - -"}, {WAVE_SQUARE, 1, "A6 - - -"}}};

/* Upward zero crossings in a second. */
static int frequency_of(Synth *synth, Mood mood, int ticks)
{
    int16_t samples[TICK_SAMPLES];
    int crossings = 0;
    bool below = false;
    for (int tick = 0; tick < ticks; tick++) {
        synth_tick(synth, mood, samples);
        for (int i = 0; i < TICK_SAMPLES; i++) {
            crossings += below && samples[i] >= 0;
            below = samples[i] < 0;
        }
    }
    return crossings * TICKS_PER_SECOND / ticks;
}

TEST(the_tune_sinks_in_danger_and_gains_a_voice_as_play_advances)
{
    Synth synth = {};
    assert_in_range(frequency_of(&synth, (Mood){&DRONE, 0, false}, 60), 439, 441);
    frequency_of(&synth, (Mood){&DRONE, 0, true}, 60);
    assert_in_range(frequency_of(&synth, (Mood){&DRONE, 0, true}, 60), 369, 371);
    frequency_of(&synth, (Mood){&DRONE, 0, false}, 60);
    assert_true(frequency_of(&synth, (Mood){&DRONE, 1, false}, 60) > 1000);
}

TEST(clears_rise_with_the_chain)
{
    int last = 0;
    for (int step = 1; step < 10; step++) {
        Synth synth = {};
        synth_effect(&synth, &(Event){EVENT_CLEARED, .count = step});
        const int frequency = frequency_of(&synth, (Mood){}, 12);
        assert_true(frequency > last);
        last = frequency;
    }
}

TEST(every_game_has_a_well_spelt_tune_that_grows)
{
    for (int i = 0; i < game_count(); i++) {
        const Music *music = game_at(i)->music;
        int last_stage = 0;
        assert_non_null(music);
        for (const Voice *voice = music->voices; voice < music->voices + MUSIC_VOICES; voice++) {
            const char *notes = voice->notes ? voice->notes : "";
            int pitch = 0;
            NoteStep step = STEP_NOTE;
            while (step < STEP_END)
                step = notes_next(&notes, &pitch);
            assert_int_equal(step, STEP_END);
            last_stage = max(last_stage, voice->from_stage);
        }
        assert_true(last_stage > 0);
    }
}

static void check_length(const char *game)
{
    const char *path = scratch_path("game.wav");
    const char *json =
        run_script("drop wait 9s drop", ARGS(game, formatted("--sound=cat > %s", path)));
    const long data = json_int(json, "tick") * TICK_SAMPLES * 2;
    const unsigned char *wave = (const unsigned char *)file_content(path);
    struct stat about;
    stat(path, &about);
    assert_int_equal(about.st_size, 44 + data);
    assert_memory_equal(wave, "RIFF", 4);
    assert_int_equal(wave[40] | wave[41] << 8 | wave[42] << 16 | wave[43] << 24, data);
}

TEST(a_soundtrack_is_as_long_as_its_game)
{
    check_length("pills");
    check_length("fruit");
}

TEST(a_missing_dead_or_stalled_player_is_told_of_once_and_changes_nothing)
{
    static const char *const PLAYERS[] = {"--sound=no-such-player", "--sound=head -c 100",
                                          "--sound=sleep 60"};
    const char *quiet = run_output("    ", ARGS("pills", "--seed", "1", "--json"));
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        const Outcome outcome = run("    ", ARGS("pills", "--seed", "1", "--json", PLAYERS[i]));
        assert_refused(outcome, 0, "no sound");
        assert_string_equal(outcome.out, quiet);
    }
}

TEST(a_player_that_has_read_a_soundtrack_is_left_to_finish)
{
    const char *path = scratch_path("late.wav");
    run_script("wait 1s", ARGS("pills", formatted("--sound=cat > %s.part; sleep 4; mv %s.part %s",
                                                  path, path, path)));
    assert_memory_equal(file_content(path), "RIFF", 4);
}

TEST(a_player_that_never_reads_is_not_waited_for_however_short_the_stream)
{
    assert_refused(run("", ARGS("pills", "--json", "--sound=sleep 600")), 0, "stopped reading");
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tune_sinks_in_danger_and_gains_a_voice_as_play_advances),
        cmocka_unit_test(clears_rise_with_the_chain),
        cmocka_unit_test(every_game_has_a_well_spelt_tune_that_grows),
        cmocka_unit_test(a_soundtrack_is_as_long_as_its_game),
        cmocka_unit_test(a_missing_dead_or_stalled_player_is_told_of_once_and_changes_nothing),
        cmocka_unit_test(a_player_that_has_read_a_soundtrack_is_left_to_finish),
        cmocka_unit_test(a_player_that_never_reads_is_not_waited_for_however_short_the_stream),
    };
    return RUN_TESTS(tests);
}
