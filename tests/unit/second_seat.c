/* What a person sees and hears who has the second seat. */
#include "support/inspector.h"

#include "ui/screens/replays.h"

enum { SOUND_TICKS = 20 };

/* Black is to move, and has a five at l8. */
static const char BLACK_HAS_FOUR[] = "h8g8i8a1j8a3k8a5";

static History seated(History match, int seat)
{
    match.opening.own_seat = match.sim.setup.own_seat = seat;
    return match;
}

/* A checksum of the sound that the ends of rounds among these events make. */
static const char *sound_of(const Events *events, const Setup *setup)
{
    const char *path = scratch_path("end.wav");
    Audio audio = {.sound = sound_open(formatted("cat >%s", path), false)};
    Events ends = {};
    Effects effects = {};
    for (const Event *event = events->list; event < events->list + events->count; event++)
        if (event->kind == EVENT_WON || event->kind == EVENT_LOST)
            events_add(&ends, *event);
    effects_absorb(&effects, &ends);
    for (int tick = 0; tick < SOUND_TICKS; tick++)
        audio_tick(&audio, (Soundscape){&effects, .setup = setup});
    assert_null(audio_close(&audio));
    return shell_output(formatted("cksum <%s", path));
}

static void assert_sounds(const History *match, EventKind kind)
{
    const Setup alone = setup_initial(game_at(0), 0);
    const char *silence = sound_of(&(Events){}, &alone);
    const char *wanted = sound_of(&(Events){{{.kind = kind}}, 1}, &alone);
    assert_string_not_equal(wanted, silence);
    assert_string_equal(sound_of(&match->events, &match->sim.setup), wanted);
}

/* The seat drops every piece where it enters, until the round is over. */
static void lose_round(History *match, int seat)
{
    while (match->sim.status.seats[1 - seat].wins == 0) {
        match->events.count = 0;
        if (match->sim.status.seats[seat].can_act)
            match_play(match, seat, "drop");
        history_tick(match);
    }
}

static const struct {
    const char *players;
    int own_seat;
    EventKind ends[SEATS_MAX]; /* as they sound, by the winner's seat */
} SEATINGS[] = {
    {"p1=human p2=bot:1", 0, {EVENT_WON, EVENT_LOST}},
    {"p1=bot:1 p2=human", 0, {EVENT_LOST, EVENT_WON}},
    {"p2=friend", 0, {EVENT_WON, EVENT_LOST}},
    {"p2=friend", 1, {EVENT_LOST, EVENT_WON}},
    {"p2=human", 0, {EVENT_WON, EVENT_WON}},
};

TEST(a_rounds_end_sounds_as_it_is_for_the_people_here)
{
    for (int i = 0; i < COUNT_OF(SEATINGS); i++) {
        const char *players = SEATINGS[i].players;
        for (int winner = 0; winner < SEATS_MAX; winner++) {
            History duel =
                seated(match_of("pills", 1, players, nullptr, nullptr), SEATINGS[i].own_seat);
            lose_round(&duel, 1 - winner);
            assert_sounds(&duel, SEATINGS[i].ends[winner]);
            history_free(&duel);
        }
        History game =
            seated(match_of("gomoku", 1, players, BLACK_HAS_FOUR, nullptr), SEATINGS[i].own_seat);
        match_play(&game, 0, "l8");
        assert_sounds(&game, SEATINGS[i].ends[0]);
        history_free(&game);
    }
}

TEST(a_draw_is_heard_from_either_seat)
{
    static const char ALL_BUT_ONE[] = "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5";
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        History game =
            seated(match_of("gomoku", 1, "p2=friend size=5", ALL_BUT_ONE, nullptr), seat);
        match_play(&game, 0, "e5");
        assert_int_equal(game.sim.status.seats[seat].result, RESULT_DRAW);
        assert_sounds(&game, EVENT_LOST);
        history_free(&game);
    }
}

TEST(the_music_sinks_only_for_the_seat_in_danger)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        History duel = seated(match_of("pills", 1, "p2=friend", nullptr, nullptr), seat);
        lose_round(&duel, 1);
        assert_int_equal(soundscape_of(&duel.sim, nullptr).mood.danger, seat == 1);
        history_free(&duel);
    }
}

TEST(the_result_counts_ones_own_rounds_first)
{
    static const char *const GAMES[] = {"pills", "fruit"};
    const char *script = scratch_file("drops", "drop*400");
    for (int i = 0; i < COUNT_OF(GAMES); i++)
        assert_holds(run_output("", ARGS(GAMES[i], "--seed", "1", "--p1", "bot:1", "--p2", "human",
                                         "--rounds", "1", "--script", script)),
                     "0 to 1");
}

TEST(a_replay_is_listed_under_the_friends_name_from_either_seat)
{
    static Inspector inspector;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        History game = seated(match_of("gomoku", 1, "p2=friend", BLACK_HAS_FOUR, nullptr), seat);
        game.opening.names[seat] = label_of("ann");
        game.opening.names[1 - seat] = label_of("bob");
        match_play(&game, 0, "l8");
        const GameEnding ending = {table_of_setup(&game.opening), RESULT_WON, 0};
        const Score *score = nullptr;
        fresh_home();
        inspector_open(&inspector, "ann");
        assert_true(profile_finish_game(&inspector.profile, &(Save){}, &game, &ending, &score,
                                        &(Fault){""}));
        replays_open(&inspector.ui);
        do {
            inspector_text(&inspector);
            inspector_turn(&inspector, 1);
        } while (ui_until_change(&inspector.ui) == 0);
        assert_holds(inspector_text(&inspector), "vs bob");
        inspector_close(&inspector);
        history_free(&game);
    }
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rounds_end_sounds_as_it_is_for_the_people_here),
        cmocka_unit_test(a_draw_is_heard_from_either_seat),
        cmocka_unit_test(the_music_sinks_only_for_the_seat_in_danger),
        cmocka_unit_test(the_result_counts_ones_own_rounds_first),
        cmocka_unit_test(a_replay_is_listed_under_the_friends_name_from_either_seat),
    };
    return RUN_TESTS(tests);
}
