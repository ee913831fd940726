/* Seeking in a replay, in every game. */
#include "support/support.h"

#include "ochige/timeline.h"

enum { STEPS = 3000, PROBES = 12 };

static Match game_with_undos(const Game *game, bool practice)
{
    Random random = {3};
    Match match = match_of(game->name, 3, practice ? "practice=on" : "", NULL, NULL);
    for (int step = 0; step < STEPS; step++) {
        match_step_randomly(&match, &random);
        if (step % 500 == 499)
            match_enter(&match, (Entry){.kind = ENTRY_UNDO});
    }
    return match;
}

static void check_seeking(const Game *game, bool practice)
{
    Match played = game_with_undos(game, practice);
    Recording recording;
    Timeline timeline;
    Match match;
    Fault fault;
    recording_of_match(&recording, &played);
    assert_true(match_start(&match, game, &recording.setup, &fault));
    timeline_begin(&timeline, &recording, &match);
    for (int index = 0; index < recording.log.count; index++)
        assert_true(timeline_extend(&timeline, index, &match, &fault));

    Digest digests[PROBES];
    const int stride = timeline.length / PROBES;
    for (int i = 0; i < PROBES; i++) {
        timeline_advance(&timeline, stride);
        digests[i] = game->rules.digest(timeline.state);
    }
    timeline_advance(&timeline, timeline.length);
    assert_true(game->rules.digest(timeline.state) == match_digest(&played));
    for (int i = PROBES - 1; i >= 0; i--) {
        timeline_seek(&timeline, (i + 1) * stride);
        assert_true(game->rules.digest(timeline.state) == digests[i]);
    }
    timeline_free(&timeline);
    recording_free(&recording);
    match_free(&match);
    match_free(&played);
}

TEST(seeking_back_lands_where_playing_forward_did)
{
    for (int i = 0; i < 2 * game_count(); i++)
        check_seeking(game_at(i / 2), i % 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_back_lands_where_playing_forward_did),
    };
    return RUN_TESTS(tests);
}
