/* Going on from a save's checkpoint, and thinking ahead: two short cuts that must change nothing.
 */
#include "support/support.h"

#include "ochige/memory_file.h"
#include "ochige/replay.h"
#include "ochige/worker.h"

enum { LONG_TICKS = 61 * TICKS_PER_SECOND };

static Recording saved(const History *match, size_t bytes_lost)
{
    static LineReader reader;
    MemoryFile text;
    Recording recording;
    Fault fault;
    memory_file_open(&text);
    replay_write(text.stream, match);
    replay_write_checkpoint(text.stream, &match->sim);
    memory_file_close(&text);
    line_reader_open_text(&reader, text.bytes, text.size - bytes_lost);
    assert_true(replay_read(&recording, &reader, READ_TORN, &fault));
    free(text.bytes);
    return recording;
}

static bool starts_at_checkpoint(const Recording *recording, History *history)
{
    return history_start_at_checkpoint(history, &recording->setup, &recording->log,
                                       recording->checkpoint);
}

TEST(a_game_goes_on_from_its_checkpoint_as_from_its_log_and_then_can_undo)
{
    static const char *const OPTIONS[] = {"set=round", "set=odd"};
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        History match = match_lasting("fruit", OPTIONS[i], LONG_TICKS);
        Recording recording = saved(&match, 0);
        History resumed;
        History past;
        assert_true(starts_at_checkpoint(&recording, &resumed));
        Random randoms[2] = {{2}, {2}};
        for (int step = 0; step < 200 && !match.sim.status.over; step++) {
            match_step_randomly(&match, &randoms[0]);
            match_step_randomly(&resumed, &randoms[1]);
        }
        assert_int_equal(sim_checksum(&resumed.sim), sim_checksum(&match.sim));
        assert_true(recording_play(&recording, &past, &(Fault){""}));
        assert_true(history_take_past(&resumed, &past));
        for (int back = 0; back < 5; back++) {
            assert_null(history_enter(&match, (Entry){.kind = ENTRY_UNDO}));
            assert_null(history_enter(&resumed, (Entry){.kind = ENTRY_UNDO}));
        }
        assert_int_equal(sim_checksum(&resumed.sim), sim_checksum(&match.sim));
        history_free(&past);
        history_free(&resumed);
        history_free(&match);
    }
}

TEST(a_checkpoint_that_is_changed_or_torn_is_passed_over)
{
    History match = match_lasting("fruit", "", LONG_TICKS);
    History resumed;
    Recording recording = saved(&match, 0);
    assert_true(recording.checkpoint.count > 50);
    for (int i = 0; i < recording.checkpoint.count; i++) {
        recording.checkpoint.numbers[i] += 1 << 20;
        assert_false(starts_at_checkpoint(&recording, &resumed));
        recording.checkpoint.numbers[i] -= 1 << 20;
    }
    recording_free(&recording);
    for (size_t lost = 20; lost < 150; lost++) {
        recording = saved(&match, lost);
        assert_false(starts_at_checkpoint(&recording, &resumed));
        recording_free(&recording);
    }
    history_free(&match);
}

TEST(a_past_that_leads_elsewhere_is_refused)
{
    History match = match_lasting("fruit", "", LONG_TICKS);
    History other = match_lasting("fruit", "set=odd", LONG_TICKS);
    Recording recording = saved(&match, 0);
    History resumed;
    assert_true(starts_at_checkpoint(&recording, &resumed));
    assert_false(history_take_past(&resumed, &other));
    recording_free(&recording);
    history_free(&resumed);
    history_free(&other);
    history_free(&match);
}

static Plan plan_of(Worker *worker, const Sim *sim)
{
    worker_ask(worker, 0, sim, 0, 3);
    for (worker_poll(worker, 0); worker_is_busy(worker); worker_poll(worker, 0)) {
        Watches watches = {};
        worker_watch(worker, &watches);
        watches_wait(&watches, NO_DEADLINE);
        watches_free(&watches);
    }
    const Plan plan = worker_search(worker, 0)->plan;
    worker_cancel(worker, 0);
    return plan;
}

/* The second seat plays at random, so that some forecasts come true and some do not. */
TEST(a_bot_that_thinks_ahead_plans_the_same_moves)
{
    static const char *const GAMES[] = {"pills", "blobs", "tens"};
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        History match = match_of(GAMES[i], 1, "p2=human", nullptr, nullptr);
        const Sim *sim = &match.sim;
        Worker *ahead = worker_open(sim->game, true);
        Worker *plain = worker_open(sim->game, false);
        Random random = {1};
        int compared = 0;
        for (int asked_at = -1; compared < 6 && !sim->status.over;) {
            const SeatStatus *own = &sim->status.seats[0];
            if (!own->can_act) {
                worker_think_ahead(ahead, 0, sim, 0, 3);
            } else if (own->decisions != asked_at) {
                const Plan plans[] = {plan_of(ahead, sim), plan_of(plain, sim)};
                assert_string_equal(sim->game->moves.write(sim->state, 0, plans[0].move).text,
                                    sim->game->moves.write(sim->state, 0, plans[1].move).text);
                asked_at = own->decisions;
                compared++;
            }
            match_step_randomly(&match, &random);
        }
        assert_true(compared >= 3);
        worker_close(ahead);
        worker_close(plain);
        history_free(&match);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_goes_on_from_its_checkpoint_as_from_its_log_and_then_can_undo),
        cmocka_unit_test(a_checkpoint_that_is_changed_or_torn_is_passed_over),
        cmocka_unit_test(a_past_that_leads_elsewhere_is_refused),
        cmocka_unit_test(a_bot_that_thinks_ahead_plans_the_same_moves),
    };
    return RUN_TESTS(tests);
}
