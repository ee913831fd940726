/* Seeking, rewinding and undoing, in every game. */
#include "support/support.h"

#include "ochige/playback.h"

#include <sys/resource.h>

enum { STEPS = 3000, PROBES = 12, LONG_GAME_MOVES = 480, MANY_UNDOS = 100000 };

/* Undos and redos are refused where the mode has none. */
static void step_with_jumps(History *match, Random *random)
{
    const int roll = random_below(random, 200);
    if (roll < 3)
        history_enter(match, (Entry){.kind = roll == 0 ? ENTRY_REDO : ENTRY_UNDO});
    else
        match_step_randomly(match, random);
}

static History game_with_jumps(int index, Random *random, int steps)
{
    History match =
        match_of(game_at(index / 2)->name, 3, index % 2 ? "practice=on" : "", nullptr, nullptr);
    for (int step = 0; step < steps; step++)
        step_with_jumps(&match, random);
    return match;
}

TEST(seeking_back_lands_where_playing_forward_did)
{
    for (int index = 0; index < 2 * game_count(); index++) {
        History match = game_with_jumps(index, &(Random){3}, STEPS);
        Playback playback;
        Digest checksums[PROBES];
        playback_open(&playback, &match);
        const int stride = playback.length / PROBES;
        for (int i = 0; i < PROBES; i++) {
            playback_advance(&playback, stride);
            checksums[i] = sim_checksum(&playback.cursor);
        }
        playback_advance(&playback, playback.length);
        assert_true(sim_checksum(&playback.cursor) == sim_checksum(&match.sim));
        for (int i = PROBES - 1; i >= 0; i--) {
            playback_seek(&playback, (i + 1) * stride);
            assert_true(sim_checksum(&playback.cursor) == checksums[i]);
        }
        playback_close(&playback);
        history_free(&match);
    }
}

TEST(a_rewound_game_goes_on_as_if_the_rest_had_never_been)
{
    for (int index = 0; index < 2 * game_count(); index++) {
        Random random = {5};
        History match = game_with_jumps(index, &random, STEPS / 10);
        History straight = history_copy(&match);
        for (int part = 0; part < PROBES; part++) {
            Random same = random;
            for (int step = 0; step < STEPS / 10; step++)
                step_with_jumps(&match, &(Random){(uint64_t)(part * STEPS + step)});
            history_rewind(&match, sim_moment(&straight.sim));
            for (int step = 0; step < STEPS / 30; step++) {
                step_with_jumps(&match, &random);
                step_with_jumps(&straight, &same);
            }
            assert_true(sim_checksum(&match.sim) == sim_checksum(&straight.sim));
            assert_int_equal(match.log.count, straight.log.count);
        }
        history_free(&straight);
        history_free(&match);
    }
}

/* Two people fill a large board in an order that makes no five. */
static void place_stone(History *match, int move)
{
    enum { SIDE = 22 };
    const int y = move / SIDE;
    const int x = (move + (y / 2 % 2)) % SIDE;
    match_play(match, move % 2, formatted("%c%d", 'a' + x, y + 1));
}

TEST(undo_is_exact_far_beyond_the_snapshots_that_are_kept)
{
    Digest digests[LONG_GAME_MOVES];
    History match = match_of("gomoku", 1, "p2=human size=22", nullptr, nullptr);
    /* Each turn is reached through an undo, so making one again must follow the jumps. */
    for (int move = 0; move < LONG_GAME_MOVES; move++) {
        digests[move] = match_digest(&match);
        place_stone(&match, move);
        assert_null(history_enter(&match, (Entry){.kind = ENTRY_UNDO}));
        place_stone(&match, move);
    }
    for (int move = LONG_GAME_MOVES - 1; move >= 0; move--) {
        assert_null(history_enter(&match, (Entry){.kind = ENTRY_UNDO}));
        assert_true(match_digest(&match) == digests[move]);
    }
    for (int move = 1; move < LONG_GAME_MOVES; move++) {
        assert_null(history_enter(&match, (Entry){.kind = ENTRY_REDO}));
        assert_true(match_digest(&match) == digests[move]);
    }
    history_free(&match);
}

TEST(a_replay_of_very_many_undos_is_checked_in_little_memory)
{
    History match = match_of("fruit", 1, "practice=on", nullptr, nullptr);
    struct rusage usage;
    match_play(&match, 0, "drop");
    match_await(&match, 0);
    for (int i = 0; i < 2 * MANY_UNDOS; i++)
        assert_null(history_enter(&match, (Entry){.kind = i % 2 ? ENTRY_REDO : ENTRY_UNDO}));
    const char *path = scratch_file("undos", replay_text(&match));
    history_free(&match);
    assert_string_equal(json_field(run_output("", ARGS("replay", path, "--json")), "moves"), "1");
    getrusage(RUSAGE_CHILDREN, &usage);
    /* In kilobytes, with room for a sanitizer. A state for each undo would be over 4 GB. */
    assert_in_range(usage.ru_maxrss, 1, 500 * 1024);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_of_very_many_undos_is_checked_in_little_memory),
        cmocka_unit_test(seeking_back_lands_where_playing_forward_did),
        cmocka_unit_test(a_rewound_game_goes_on_as_if_the_rest_had_never_been),
        cmocka_unit_test(undo_is_exact_far_beyond_the_snapshots_that_are_kept),
    };
    return RUN_TESTS(tests);
}
