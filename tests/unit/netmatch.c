/* Matches with a friend over a modelled link: agreement, pauses, claims and refusals. */
#include "support/friend_pair.h"

enum { MATCHES = 2000, MATCH_TICKS = 900, SETTLING_TICKS = 3 * TICKS_PER_SECOND };

static void open_playing(FriendPair *pair, const char *name, int delay)
{
    *pair = (FriendPair){.delay = delay};
    pair_open(pair, game_called(name), 1, "");
    pair_await(pair, PHASE_PLAYING);
}

static void pass(FriendPair *pair, int ticks)
{
    for (; ticks > 0; ticks--)
        pair_step(pair, 1);
}

static const char *act(const FriendPair *pair, int side, const char *verb, int argument)
{
    Rollback *rollback = pair_rollback(pair, side);
    return rollback_enter(
        rollback, (Entry){.action = {game_verb_named(rollback->present.game, verb), argument}});
}

static void put_stone(FriendPair *pair, int side, const char *word)
{
    Entry entry = {};
    assert_true(game_called("gomoku")->notation.word_to_action(word, &entry.action));
    assert_null(rollback_enter(pair_rollback(pair, side), entry));
    pass(pair, 4 * pair->delay + 4);
}

static void assert_same_replay(const FriendPair *pair)
{
    assert_string_equal(pair->sides[0].refusal.message, "");
    assert_string_equal(pair->sides[1].refusal.message, "");
    assert_string_equal(replay_text(&pair_rollback(pair, 0)->history),
                        replay_text(&pair_rollback(pair, 1)->history));
}

/* ---- Thousands of matches ---- */

static void act_at_random(FriendPair *pair, int side)
{
    Rollback *rollback = pair_rollback(pair, side);
    const Game *played = rollback->present.game;
    const int verb = random_below(&pair->random, played->verb_count);
    const int argument = random_below(&pair->random, played->verbs[verb].most + 1);
    Entry entry = {.action = {verb, played->verbs[verb].kind == VERB_TAKES_NUMBER ? argument : 0}};
    if (random_below(&pair->random, 8) == 0)
        entry = (Entry){.kind = ENTRY_UNDO};
    else if (played->verbs[verb].kind == VERB_TOGGLES_VIEW ||
             (played->view.interpret &&
              !played->view.interpret(rollback->present.state, &(ViewState){}, &entry.action)))
        return;
    rollback_enter(rollback, entry);
}

/* As after a crash: the side has only what it saved, which is its log as far as some move. */
static void restart_from_save(FriendPair *pair, int side)
{
    const History *history = &pair_rollback(pair, side)->history;
    History saved = history_copy(history);
    for (int i = history->log.count - 1; i >= 0; i--) {
        if (entry_is_check(&history->log.entries[i]) && random_below(&pair->random, 2)) {
            history_rewind(&saved, (Moment){i + 1, history->log.entries[i].tick});
            break;
        }
    }
    netmatch_close(pair->sides[side].match);
    pair->sides[side].match = netmatch_resume(&saved);
    pair_reconnect(pair);
}

static void stir(FriendPair *pair, int side)
{
    NetMatch *match = pair->sides[side].match;
    const MatchPhase phase = pair_standing(pair, side).phase;
    const int roll = random_below(&pair->random, 1000);
    if (pair->now < pair->sides[side].frozen_until || !pair_rollback(pair, 1))
        return;
    if (roll < 3)
        pair->stalled_until = pair->now + random_below(&pair->random, 120);
    else if (roll < 5)
        pair->sides[side].frozen_until = pair->now + random_below(&pair->random, 120);
    else if (roll < 6)
        restart_from_save(pair, side);
    else if (roll < 8)
        netmatch_pause(match);
    else if (roll < 200)
        netmatch_go_on(match);
    else if (phase == PHASE_PLAYING)
        act_at_random(pair, side);
}

/* Returns whether the rules ended it. */
static bool play_stirred(const Game *played, uint32_t seed)
{
    Random random = {seed};
    FriendPair pair = {.delay = random_below(&random, 30), .jitter = random_below(&random, 12)};
    const int resigner = random_below(&random, SEATS_MAX);
    /* Practice stands for any game that now moves and now rests. */
    const char *options = random_below(&random, 4) ? "rounds=1" : "rounds=1 practice=on";
    pair_open(&pair, played, seed, played->takes_turns ? "" : options);
    while (pair.now < MATCH_TICKS && pair_standing(&pair, 0).phase != PHASE_OVER) {
        pair_step(&pair, 1 + random_below(&random, 8));
        stir(&pair, 0);
        stir(&pair, 1);
    }
    while (pair_standing(&pair, resigner).phase == PHASE_MEETING && pair.now < 2 * MATCH_TICKS)
        pair_step(&pair, 4);
    netmatch_resign(pair.sides[resigner].match);
    pair_await(&pair, PHASE_OVER);
    pair_step(&pair, SETTLING_TICKS);
    pair_step(&pair, SETTLING_TICKS);
    assert_same_replay(&pair);
    const bool by_rules = pair_rollback(&pair, 0)->history.sim.forfeit.reason == FORFEIT_NONE;
    pair_close(&pair);
    return by_rules;
}

TEST(both_sides_end_with_the_same_replay)
{
    int by_rules = 0;
    for (int index = 0, played = 0; played < MATCHES; index++) {
        const Game *next = game_at(index % game_count());
        /* A game of physics costs as much as dozens of the others. */
        const bool is_dear = next == game_called("fruit");
        if (next->seats < SEATS_MAX || (is_dear && index / game_count() % 50 != 0))
            continue;
        by_rules += play_stirred(next, (uint32_t)++played);
    }
    assert_in_range(by_rules, MATCHES / 20, MATCHES - MATCHES / 20);
}

/* ---- Play ---- */

TEST(an_action_shows_at_once_and_is_confirmed_later)
{
    FriendPair pair;
    open_playing(&pair, "tens", 9);
    pass(&pair, TICKS_PER_SECOND);
    const Rollback *own = pair_rollback(&pair, 0);
    const Digest before = sim_digest(&own->present);
    assert_null(act(&pair, 0, "left", 0));
    assert_true(sim_digest(&own->present) != before);
    assert_int_equal(own->history.log.count, 0);
    pass(&pair, TICKS_PER_SECOND);
    assert_int_equal(own->history.log.count, 1);
    assert_int_equal(pair_rollback(&pair, 1)->history.log.count, 1);
    pair_close(&pair);
}

TEST(only_the_confirmed_past_ends_a_round)
{
    FriendPair pair;
    open_playing(&pair, "blobs", 20);
    const Rollback *other = pair_rollback(&pair, 1);
    while (other->history.sim.status.seats[1].wins == 0) {
        assert_int_equal(other->present.status.seats[1].wins, 0);
        act(&pair, 0, "drop", 0);
        pair_step(&pair, 1);
    }
    pair_close(&pair);
}

TEST(the_side_that_is_ahead_gives_up_ticks)
{
    FriendPair pair;
    open_playing(&pair, "tens", 9);
    pair.sides[1].frozen_until = pair.now + 16;
    pass(&pair, 16);
    assert_true(pair_rollback(&pair, 0)->frame > pair_rollback(&pair, 1)->frame + 4);
    pass(&pair, 8 * TICKS_PER_SECOND);
    assert_true(abs(pair_rollback(&pair, 0)->frame - pair_rollback(&pair, 1)->frame) <= 4);
    pair_close(&pair);
}

TEST(an_undo_needs_both_and_a_game_at_rest_needs_no_time)
{
    FriendPair pair;
    open_playing(&pair, "gomoku", 9);
    put_stone(&pair, 0, "h8");
    put_stone(&pair, 1, "h9");
    const Sim *sim = &pair_rollback(&pair, 1)->history.sim;
    for (int side = 0; side < SEATS_MAX; side++) {
        assert_int_equal(sim_moves(sim), 2);
        assert_null(rollback_enter(pair_rollback(&pair, side), (Entry){.kind = ENTRY_UNDO}));
        pass(&pair, TICKS_PER_SECOND);
        assert_int_equal(netmatch_until_change(pair.sides[side].match), NEVER);
    }
    assert_int_equal(sim_moves(sim), 0);
    assert_same_replay(&pair);
    pair_close(&pair);
}

TEST(a_rematch_needs_both_and_changes_who_starts)
{
    FriendPair pair;
    open_playing(&pair, "gomoku", 9);
    netmatch_resign(pair.sides[1].match);
    pair_await(&pair, PHASE_OVER);
    for (int round = 1; round <= 4; round++) {
        netmatch_ask_rematch(pair.sides[round / 2 % 2].match, 7);
        pass(&pair, TICKS_PER_SECOND);
        assert_int_equal(pair_standing(&pair, 0).phase, PHASE_OVER);
        netmatch_ask_rematch(pair.sides[1 - round / 2 % 2].match, 7);
        pair_await(&pair, PHASE_PLAYING);
        assert_int_equal(pair_rollback(&pair, 0)->seat, round % 2);
        put_stone(&pair, round % 2, "h8");
        netmatch_resign(pair.sides[0].match);
        pair_await(&pair, PHASE_OVER);
        assert_same_replay(&pair);
    }
    pair_close(&pair);
}

/* ---- Standing still ---- */

TEST(a_pause_stops_both_but_not_for_ever)
{
    FriendPair pair;
    open_playing(&pair, "pills", 9);
    assert_true(netmatch_pause(pair.sides[0].match));
    pair_await(&pair, PHASE_PAUSED);
    const int frame = pair_rollback(&pair, 1)->frame;
    netmatch_end_their_pause(pair.sides[1].match);
    pass(&pair, PAUSE_SECONDS * TICKS_PER_SECOND);
    assert_int_equal(pair_rollback(&pair, 1)->frame, frame);
    netmatch_end_their_pause(pair.sides[1].match);
    pair_await(&pair, PHASE_PLAYING);
    assert_false(netmatch_pause(pair.sides[0].match));
    assert_true(netmatch_pause(pair.sides[1].match));
    pair_close(&pair);
}

TEST(someone_who_is_gone_forfeits_only_when_it_is_claimed)
{
    FriendPair pair;
    open_playing(&pair, "pills", 9);
    pass(&pair, TICKS_PER_SECOND);
    pair.sides[1].frozen_until = NEVER;
    pass(&pair, 2 * TICKS_PER_SECOND);
    netmatch_claim(pair.sides[0].match);
    pass(&pair, 2 * CLAIM_SECONDS * TICKS_PER_SECOND);
    assert_int_equal(pair_standing(&pair, 0).phase, PHASE_SILENT);
    netmatch_claim(pair.sides[0].match);
    pair.sides[1].frozen_until = 0;
    pair_await(&pair, PHASE_OVER);
    assert_int_equal(pair_rollback(&pair, 1)->history.sim.forfeit.reason, FORFEIT_ABSENT);
    assert_same_replay(&pair);
    pair_close(&pair);
}

/* ---- Refusals ---- */

TEST(bad_lines_are_refused_by_name_and_change_nothing)
{
    const char *const CASES[][2] = {
        {"\033[2J\n", "'?[2J' makes no sense"},
        {"at 5000 91\n", "too far ahead"},
        {"5000 p2 left\n", "too far ahead"},
        {"at 2 91\n", "already past"},
        {"100 p1 drop\n", "may do"},
        {"100 forfeit p1 resigned\n", "may do"},
        {"100 hint\n", "may do"},
        {"100 p2 fly\n", "no action 'fly'"},
        {"overrule\n", "before its time"},
        {"check 0 0123456789abcdef\n", "come to differ"},
        {"log 2\nochige replay 1\ngame tens 99\n0 end 0\n", "needs a newer ochige"},
        {repeated("100 p2 left\n", "", 40), "too many actions"},
        {repeated("in\n", "", 5000), "too many lines"},
        {repeated("go\n", "", 200), "too often"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        FriendPair pair;
        open_playing(&pair, "tens", 0);
        pass(&pair, TICKS_PER_SECOND / 2);
        assert_null(act(&pair, 0, "drop", 0));
        pass(&pair, TICKS_PER_SECOND / 2);
        const int entries = pair_rollback(&pair, 0)->history.log.count;
        pair_inject(&pair, 0, CASES[i][0]);
        assert_holds(pair.sides[0].refusal.message, CASES[i][1]);
        assert_int_equal(pair_rollback(&pair, 0)->history.log.count, entries);
        assert_int_equal(pair_standing(&pair, 0).phase, PHASE_MISSING);
        pair_close(&pair);
    }
}

TEST(a_claim_against_someone_who_is_there_is_refused)
{
    FriendPair pair;
    open_playing(&pair, "tens", 0);
    rollback_forfeit(pair_rollback(&pair, 1), 0, FORFEIT_ABSENT);
    const char *claim = replay_text(&pair_rollback(&pair, 1)->history);
    pair_inject(&pair, 0, formatted("log 2\n%s", claim));
    assert_holds(pair.sides[0].refusal.message, "without cause");
    pair_close(&pair);
}

TEST(a_claim_reaches_someone_who_comes_back_later)
{
    FriendPair pair;
    open_playing(&pair, "tens", 9);
    pass(&pair, TICKS_PER_SECOND);
    assert_null(act(&pair, 0, "drop", 0));
    pass(&pair, 12);
    netmatch_disconnect(pair.sides[0].match);
    netmatch_disconnect(pair.sides[1].match);
    pair.stalled_until = pair.now + CLAIM_SECONDS * TICKS_PER_SECOND + 1;
    pass(&pair, CLAIM_SECONDS * TICKS_PER_SECOND);
    netmatch_claim(pair.sides[0].match);
    pair_reconnect(&pair);
    pair_await(&pair, PHASE_OVER);
    pass(&pair, TICKS_PER_SECOND);
    assert_same_replay(&pair);
    pair_close(&pair);
}

TEST(moves_that_were_never_made_are_refused_on_meeting_again)
{
    FriendPair pair;
    open_playing(&pair, "gomoku", 0);
    Entry stone = {};
    assert_true(game_called("gomoku")->notation.word_to_action("a1", &stone.action));
    assert_null(history_enter(&pair_rollback(&pair, 1)->history, stone));
    pair_reconnect(&pair);
    pass(&pair, TICKS_PER_SECOND);
    assert_holds(pair.sides[0].refusal.message, "records of the match differ");
    assert_int_equal(pair_rollback(&pair, 0)->history.log.count, 0);
    pair_close(&pair);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_sides_end_with_the_same_replay),
        cmocka_unit_test(an_action_shows_at_once_and_is_confirmed_later),
        cmocka_unit_test(only_the_confirmed_past_ends_a_round),
        cmocka_unit_test(the_side_that_is_ahead_gives_up_ticks),
        cmocka_unit_test(an_undo_needs_both_and_a_game_at_rest_needs_no_time),
        cmocka_unit_test(a_rematch_needs_both_and_changes_who_starts),
        cmocka_unit_test(a_pause_stops_both_but_not_for_ever),
        cmocka_unit_test(someone_who_is_gone_forfeits_only_when_it_is_claimed),
        cmocka_unit_test(bad_lines_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(a_claim_against_someone_who_is_there_is_refused),
        cmocka_unit_test(a_claim_reaches_someone_who_comes_back_later),
        cmocka_unit_test(moves_that_were_never_made_are_refused_on_meeting_again),
    };
    return RUN_TESTS(tests);
}
