/* Pacing, against a modelled link on a modelled clock. */
#include "support/support.h"

#include "term/link.h"

/* What is sent before the first answer cannot be paced, and takes this long to clear at worst. */
enum { SETTLING_MILLISECONDS = 1000 };
enum { FRAME_MILLISECONDS = 33, RUN_MILLISECONDS = 20000, FIRST_FRAME_BYTES = 2500 };

typedef struct {
    int bytes_a_second, round_trip, frame_bytes;
} Conditions;

typedef struct {
    int skipped, drawn;
    Instant worst_lag; /* from the drawing of a frame to its showing */
} Findings;

typedef struct {
    Link link;
    Instant free_at;
    Instant answers[QUESTIONS_MAX];
} Model;

static void ask_if_due(Model *model, Conditions conditions, Instant now)
{
    if (!link_wants_question(&model->link, now, false))
        return;
    model->answers[model->link.asked % QUESTIONS_MAX] =
        later(model->free_at, now) + conditions.round_trip * MILLISECOND;
    link_asked(&model->link, now);
}

static Findings run_model(Conditions conditions)
{
    Model model = {0};
    Findings findings = {0};
    Link *link = &model.link;
    ask_if_due(&model, conditions, 0);
    for (int time = 0; time < RUN_MILLISECONDS; time++) {
        const Instant now = time * MILLISECOND;
        while (link->answered < link->asked && model.answers[link->answered % QUESTIONS_MAX] <= now)
            link_answered(link, now);
        assert_true(now < link_silence_deadline(link));
        if (time % FRAME_MILLISECONDS != 0)
            continue;
        if (!link_is_ready(link)) {
            findings.skipped++;
            continue;
        }
        const int bytes = time == 0 ? FIRST_FRAME_BYTES : conditions.frame_bytes;
        model.free_at = later(model.free_at, now) + bytes * SECOND / conditions.bytes_a_second;
        const Instant lag = model.free_at + conditions.round_trip * MILLISECOND / 2 - now;
        if (time > SETTLING_MILLISECONDS && lag > findings.worst_lag)
            findings.worst_lag = lag;
        findings.drawn++;
        link_sent(link, bytes);
        ask_if_due(&model, conditions, now);
    }
    return findings;
}

TEST(a_slow_link_is_never_a_second_behind)
{
    for (int frame_bytes = 100; frame_bytes <= 1600; frame_bytes *= 2) {
        const Findings findings = run_model((Conditions){4000, 300, frame_bytes});
        assert_true(findings.worst_lag < SECOND);
        assert_true(findings.drawn * frame_bytes > 40000);
    }
}

TEST(a_fast_link_with_a_long_round_trip_skips_nothing)
{
    for (int frame_bytes = 100; frame_bytes <= 6400; frame_bytes *= 2)
        assert_int_equal(run_model((Conditions){10000000, 300, frame_bytes}).skipped, 0);
}

TEST(the_game_waits_for_a_frame_that_is_long_on_its_way)
{
    Link link = {0};
    link_asked(&link, 0);
    link_sent(&link, 8000);
    link_asked(&link, 0);
    link_answered(&link, 300 * MILLISECOND);
    assert_false(link_is_lagging(&link, 500 * MILLISECOND));
    assert_true(link_is_lagging(&link, 900 * MILLISECOND));
    link_answered(&link, 2200 * MILLISECOND);
    assert_false(link_is_lagging(&link, 2200 * MILLISECOND));
}

TEST(a_terminal_that_never_answers_is_not_waited_for)
{
    Link link = {0};
    for (Instant now = 0; now < 100 * SECOND; now += SECOND) {
        link_sent(&link, 5000);
        if (link_wants_question(&link, now, false))
            link_asked(&link, now);
        assert_true(link_is_ready(&link));
    }
    assert_int_equal(link.asked, 2);
    assert_true(link_silence_deadline(&link) == NO_DEADLINE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_link_is_never_a_second_behind),
        cmocka_unit_test(a_fast_link_with_a_long_round_trip_skips_nothing),
        cmocka_unit_test(the_game_waits_for_a_frame_that_is_long_on_its_way),
        cmocka_unit_test(a_terminal_that_never_answers_is_not_waited_for),
    };
    return RUN_TESTS(tests);
}
