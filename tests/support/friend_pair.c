#include "friend_pair.h"

enum { AWAIT_TICKS_MAX = 60 * TICKS_PER_SECOND };

static const PlayerName NAMES[SEATS_MAX] = {{"ann"}, {"bob"}};

static Instant instant_of(const FriendPair *pair)
{
    return SECOND + pair->now * SECOND / TICKS_PER_SECOND;
}

static void empty_inbox(PairSide *side)
{
    for (; side->first < side->count; side->first++)
        free(side->inbox[side->first].lines);
    side->first = side->count = 0;
}

void pair_reconnect(FriendPair *pair)
{
    for (int i = 0; i < SEATS_MAX; i++) {
        PairSide *side = &pair->sides[i];
        empty_inbox(side);
        netmatch_set_time(side->match, instant_of(pair));
        netmatch_connect(side->match, &(Peer){NAMES[1 - i], .knows_us_as = NAMES[i]},
                         pair->delay > 1);
    }
}

void pair_open(FriendPair *pair, const Game *game, uint32_t seed, const char *settings)
{
    Setup setup = setup_initial(game, seed);
    History history;
    Fault fault;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        setup.names[seat] = label_of("%s", NAMES[seat].text);
    assert_true(setup_parse_list(game, &setup, "p2=friend", &fault) &&
                setup_parse_list(game, &setup, settings, &fault) &&
                history_start(&history, &setup, &fault));
    pair->random = (Random){seed};
    /* No table is for practice, so there bob starts with the game in hand. */
    History copy = history_copy(&history);
    copy.opening.own_seat = 1;
    pair->sides[0].match = netmatch_open(&history);
    pair->sides[1].match = netmatch_open(setup.practice ? &copy : nullptr);
    history_free(&copy);
    for (int i = 0; i < SEATS_MAX; i++)
        memory_file_open(&pair->sides[i].output);
    pair_reconnect(pair);
}

void pair_close(FriendPair *pair)
{
    for (PairSide *side = pair->sides; side < pair->sides + SEATS_MAX; side++) {
        netmatch_close(side->match);
        empty_inbox(side);
        free(side->inbox);
        memory_file_close(&side->output);
        free(side->output.bytes);
    }
}

static void read_lines(PairSide *side, char *lines)
{
    for (char *end = strchr(lines, '\n'); end && !*side->refusal.message;
         end = strchr(lines, '\n')) {
        *end = '\0';
        netmatch_read(side->match, lines, &side->refusal);
        lines = end + 1;
    }
    if (*side->refusal.message || !netmatch_settle(side->match, &side->refusal))
        netmatch_disconnect(side->match);
}

void pair_inject(FriendPair *pair, int side, const char *lines)
{
    char *copy = memory_copy_string(lines);
    read_lines(&pair->sides[side], copy);
    free(copy);
}

static void send_lines(FriendPair *pair, PairSide *from, PairSide *to)
{
    assert_int_equal(fseek(from->output.stream, 0, SEEK_SET), 0);
    netmatch_write(from->match, from->output.stream);
    if (ftell(from->output.stream) == 0)
        return;
    fputc('\0', from->output.stream);
    fflush(from->output.stream);
    to->inbox = memory_grow(to->inbox, to->count, &to->capacity, sizeof(Packet));
    to->inbox[to->count++] =
        (Packet){pair->now + pair->delay + random_below(&pair->random, pair->jitter + 1),
                 memory_copy_string(from->output.bytes)};
}

static void take_turn(FriendPair *pair, PairSide *side, int ticks)
{
    Rollback *rollback = netmatch_rollback(side->match);
    for (int left = netmatch_spend(side->match, ticks); left > 0 && rollback_tick(rollback); left--)
        rollback->events.count = 0;
    netmatch_set_time(side->match, instant_of(pair));
    for (; pair->now >= pair->stalled_until && side->first < side->count &&
           side->inbox[side->first].due <= pair->now;
         side->first++) {
        read_lines(side, side->inbox[side->first].lines);
        free(side->inbox[side->first].lines);
    }
    read_lines(side, (char[]){""});
}

void pair_step(FriendPair *pair, int ticks)
{
    pair->now += ticks;
    for (int i = 0; i < SEATS_MAX; i++) {
        if (pair->now < pair->sides[i].frozen_until)
            continue;
        take_turn(pair, &pair->sides[i], ticks);
        send_lines(pair, &pair->sides[i], &pair->sides[1 - i]);
    }
}

void pair_await(FriendPair *pair, MatchPhase phase)
{
    const int end = pair->now + AWAIT_TICKS_MAX;
    while (pair_standing(pair, 0).phase != phase || pair_standing(pair, 1).phase != phase) {
        if (pair->now > end)
            fail_msg("phases %d and %d, not %d: %s%s", pair_standing(pair, 0).phase,
                     pair_standing(pair, 1).phase, phase, pair->sides[0].refusal.message,
                     pair->sides[1].refusal.message);
        pair_step(pair, 3);
    }
}

Rollback *pair_rollback(const FriendPair *pair, int side)
{
    return netmatch_rollback(pair->sides[side].match);
}

MatchStanding pair_standing(const FriendPair *pair, int side)
{
    return netmatch_standing(pair->sides[side].match);
}
