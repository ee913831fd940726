/* Pacing, against a modelled link on a modelled clock. */
#include "support/support.h"

#include "term/pacer.h"

/* What is sent before the first answer cannot be paced, and takes this long to clear at worst. */
enum { SETTLING_MILLISECONDS = 1000 };
enum { FRAME_MILLISECONDS = 33, RUN_MILLISECONDS = 20000, FIRST_FRAME_BYTES = 2500 };

typedef struct {
    int bytes_a_second, round_trip, frame_bytes;
} LinkConditions;

typedef struct {
    int skipped, drawn;
    bool slow;         /* as it was judged in the end */
    Instant worst_lag; /* from the drawing of a frame to its showing */
} PacingResult;

typedef struct {
    Pacer pacer;
    Instant free_at;
    Instant answers[PINGS_MAX];
} SimulatedLink;

static void ping_if_due(SimulatedLink *model, LinkConditions conditions, Instant now)
{
    if (!pacer_wants_ping(&model->pacer, now, false))
        return;
    model->answers[model->pacer.asked % PINGS_MAX] =
        later(model->free_at, now) + conditions.round_trip * MILLISECOND;
    pacer_asked(&model->pacer, now);
}

static PacingResult run_model(LinkConditions conditions)
{
    SimulatedLink model = {};
    PacingResult result = {};
    Pacer *pacer = &model.pacer;
    ping_if_due(&model, conditions, 0);
    for (int time = 0; time < RUN_MILLISECONDS; time++) {
        const Instant now = time * MILLISECOND;
        while (pacer->answered < pacer->asked && model.answers[pacer->answered % PINGS_MAX] <= now)
            pacer_answered(pacer, now);
        assert_true(now < pacer_silence_deadline(pacer));
        if (time % FRAME_MILLISECONDS != 0)
            continue;
        if (!pacer_is_ready(pacer)) {
            result.skipped++;
            continue;
        }
        const int bytes = time == 0 ? FIRST_FRAME_BYTES : conditions.frame_bytes;
        model.free_at = later(model.free_at, now) + bytes * SECOND / conditions.bytes_a_second;
        const Instant lag = model.free_at + conditions.round_trip * MILLISECOND / 2 - now;
        if (time > SETTLING_MILLISECONDS && lag > result.worst_lag)
            result.worst_lag = lag;
        result.drawn++;
        pacer_sent(pacer, bytes);
        ping_if_due(&model, conditions, now);
    }
    result.slow = pacer_is_slow(pacer);
    return result;
}

TEST(a_slow_link_is_never_a_second_behind)
{
    for (int frame_bytes = 100; frame_bytes <= 1600; frame_bytes *= 2) {
        const PacingResult result = run_model((LinkConditions){4000, 300, frame_bytes});
        assert_true(result.worst_lag < SECOND);
        assert_true(result.drawn * frame_bytes > 40000);
    }
}

TEST(a_link_is_slow_by_what_it_carries_and_not_by_its_round_trip)
{
    assert_false(pacer_is_slow(&(Pacer){}));
    for (int frame_bytes = 200; frame_bytes <= 1600; frame_bytes *= 2) {
        assert_true(run_model((LinkConditions){4000, 20, frame_bytes}).slow);
        assert_false(run_model((LinkConditions){100000, 300, frame_bytes}).slow);
    }
}

TEST(a_fast_link_with_a_long_round_trip_skips_nothing)
{
    for (int frame_bytes = 100; frame_bytes <= 6400; frame_bytes *= 2)
        assert_int_equal(run_model((LinkConditions){10000000, 300, frame_bytes}).skipped, 0);
}

TEST(the_game_waits_for_a_frame_that_is_long_on_its_way)
{
    Pacer pacer = {};
    pacer_asked(&pacer, 0);
    pacer_sent(&pacer, 8000);
    pacer_asked(&pacer, 0);
    pacer_answered(&pacer, 300 * MILLISECOND);
    assert_false(pacer_is_lagging(&pacer, 500 * MILLISECOND));
    assert_true(pacer_is_lagging(&pacer, 900 * MILLISECOND));
    pacer_answered(&pacer, 2200 * MILLISECOND);
    assert_false(pacer_is_lagging(&pacer, 2200 * MILLISECOND));
}

TEST(a_terminal_that_never_answers_is_not_waited_for)
{
    Pacer pacer = {};
    for (Instant now = 0; now < 100 * SECOND; now += SECOND) {
        pacer_sent(&pacer, 5000);
        if (pacer_wants_ping(&pacer, now, false))
            pacer_asked(&pacer, now);
        assert_true(pacer_is_ready(&pacer));
    }
    assert_int_equal(pacer.asked, 2);
    assert_true(pacer_silence_deadline(&pacer) == NO_DEADLINE);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_link_is_never_a_second_behind),
        cmocka_unit_test(a_link_is_slow_by_what_it_carries_and_not_by_its_round_trip),
        cmocka_unit_test(a_fast_link_with_a_long_round_trip_skips_nothing),
        cmocka_unit_test(the_game_waits_for_a_frame_that_is_long_on_its_way),
        cmocka_unit_test(a_terminal_that_never_answers_is_not_waited_for),
    };
    return RUN_TESTS(tests);
}
