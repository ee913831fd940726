/* A match's phases: count-ins, pauses, waiting for the other side, and claims. */
#include "netmatch_state.h"

#include "ochige/mode.h"

#include <stdlib.h>

/* In frames. Over ssh each packet costs some fifty bytes more than it holds. */
enum { HEARTBEAT_NEAR = 3, HEARTBEAT_FAR = 12 };

constexpr Instant PATIENCE_IN_PLAY = 300 * MILLISECOND;
constexpr Instant PATIENCE_AT_REST = 2 * SECOND;

NetMatch *netmatch_open(History *history)
{
    NetMatch *match = memory_zeroed(sizeof *match);
    if (history)
        netmatch_install(match, history, history->opening.own_seat);
    return match;
}

NetMatch *netmatch_resume(History *history)
{
    NetMatch *match = netmatch_open(history);
    match->is_from_save = match->had_silence = true;
    return match;
}

void netmatch_close(NetMatch *match)
{
    rollback_close(&match->rollback);
    transfer_cancel(&match->transfer);
    queue_free(&match->unsent);
    free(match);
}

Rollback *netmatch_rollback(NetMatch *match)
{
    return match->has_game ? &match->rollback : nullptr;
}

int netmatch_generation(const NetMatch *match)
{
    return match->generation;
}

void netmatch_disconnect(NetMatch *match)
{
    if (match->meeting.has_met)
        match->missing_since =
            match->meeting.waiting_since ? match->meeting.waiting_since : match->now;
    match->is_linked = false;
    match->meeting = (Meeting){.check.index = NO_CHECK};
    transfer_cancel(&match->transfer);
    queue_free(&match->unsent);
}

void netmatch_connect(NetMatch *match, const Peer *peer, bool is_far)
{
    netmatch_disconnect(match);
    match->is_linked = true;
    match->peer = *peer;
    match->heartbeat = is_far ? HEARTBEAT_FAR : HEARTBEAT_NEAR;
    match->owes_log = match->has_game;
    match->rate = (RateLimit){};
    if (!match->last_heard)
        match->last_heard = match->now;
}

/* ---- How things stand ---- */

static bool has_clock(const NetMatch *match)
{
    return mode_of(&match->rollback.present.setup)->has_clock ||
           !rollback_is_at_rest(&match->rollback);
}

static bool is_paused(const NetMatch *match)
{
    return match->meeting.paused_by[0] || match->meeting.paused_by[1];
}

static Instant silent_from(const NetMatch *match)
{
    const Meeting *meeting = &match->meeting;
    if (!meeting->waiting_since)
        return NO_DEADLINE;
    if (meeting->is_out[their_seat(match)])
        return meeting->waiting_since;
    return meeting->waiting_since +
           (rollback_is_at_rest(&match->rollback) ? PATIENCE_AT_REST : PATIENCE_IN_PLAY);
}

static MatchPhase phase_of(const NetMatch *match)
{
    if (is_over(match))
        return PHASE_OVER;
    if (!match->meeting.has_met)
        return match->is_linked ? PHASE_MEETING : PHASE_MISSING;
    if (match->now >= silent_from(match))
        return PHASE_SILENT;
    if (is_paused(match))
        return PHASE_PAUSED;
    return match->meeting.count_in > 0 ? PHASE_COUNTING : PHASE_PLAYING;
}

/* Until this side may claim the match or end the other's pause. */
static Instant time_left(const NetMatch *match)
{
    const MatchPhase phase = phase_of(match);
    const Instant claim_time = CLAIM_SECONDS * SECOND;
    if (match->has_game && (phase == PHASE_MISSING || phase == PHASE_MEETING))
        return later(match->missing_since + claim_time - match->now, 0);
    if (phase == PHASE_SILENT)
        return later(match->meeting.waiting_since + claim_time - match->now, 0);
    if (phase == PHASE_PAUSED && match->meeting.paused_by[their_seat(match)])
        return later(PAUSE_SECONDS * SECOND - match->paused_for[their_seat(match)], 0);
    return NO_DEADLINE;
}

MatchStanding netmatch_standing(const NetMatch *match)
{
    const Meeting *meeting = &match->meeting;
    const Instant left = time_left(match);
    return (MatchStanding){phase_of(match),
                           (meeting->count_in + COUNT_IN_BEAT_TICKS - 1) / COUNT_IN_BEAT_TICKS,
                           {meeting->paused_by[0], meeting->paused_by[1]},
                           {meeting->wants_rematch[0], meeting->wants_rematch[1]},
                           match->is_linked,
                           left == NO_DEADLINE ? NEVER : (int)((left + SECOND - 1) / SECOND)};
}

/* ---- Time ---- */

void netmatch_set_time(NetMatch *match, Instant now)
{
    for (int seat = 0; seat < SEATS_MAX; seat++)
        if (match->meeting.paused_by[seat])
            match->paused_for[seat] += now - match->now;
    if (!match->missing_since)
        match->missing_since = now;
    match->now = now;
}

void netmatch_count_in(NetMatch *match)
{
    match->meeting.count_in = has_clock(match) ? COUNT_IN_BEATS * COUNT_IN_BEAT_TICKS : 0;
    match->meeting.waiting_since = 0;
}

static bool is_waiting(const NetMatch *match)
{
    const Rollback *rollback = &match->rollback;
    if (match->meeting.is_out[their_seat(match)])
        return true;
    if (is_paused(match) || match->meeting.count_in > 0)
        return rollback_has_resigned(rollback, rollback->seat);
    return rollback_is_blocked(rollback) ||
           (rollback_is_at_rest(rollback) && rollback->frame > rollback->horizon);
}

/* After a silence both count in, since neither can have been looking. */
static void follow_waiting(NetMatch *match)
{
    Meeting *meeting = &match->meeting;
    if (is_waiting(match)) {
        meeting->waiting_since = meeting->waiting_since ? meeting->waiting_since : match->now;
        return;
    }
    if (phase_of(match) == PHASE_SILENT && !is_paused(match) && has_clock(match)) {
        queue_add(&match->unsent, "go");
        netmatch_count_in(match);
    }
    meeting->waiting_since = 0;
}

static bool compare_check(NetMatch *match, Fault *fault)
{
    const History *history = &match->rollback.history;
    const PeerCheck check = match->meeting.check;
    const bool is_logged = check.index < history->log.count;
    if (check.index == NO_CHECK || (!is_logged && !is_over(match)))
        return true;
    match->meeting.check.index = NO_CHECK;
    return check.checksum == (is_logged ? history->log.entries[check.index].checksum
                                        : sim_checksum(&history->sim)) ||
           fault_set(fault, "the two games have come to differ");
}

bool netmatch_settle(NetMatch *match, Fault *fault)
{
    if (!match->meeting.has_met)
        return true;
    rollback_settle(&match->rollback);
    follow_waiting(match);
    if (!compare_check(match, fault))
        return false;
    netmatch_start_rematch(match);
    return true;
}

int netmatch_spend(NetMatch *match, int ticks)
{
    if (phase_of(match) == PHASE_COUNTING) {
        const int counted = min(ticks, match->meeting.count_in);
        match->meeting.count_in -= counted;
        ticks -= counted;
    }
    return phase_of(match) == PHASE_PLAYING ? ticks : 0;
}

static int ticks_in(Instant time)
{
    return (int)(time * TICKS_PER_SECOND / SECOND) + 1;
}

int netmatch_until_change(const NetMatch *match)
{
    const Meeting *meeting = &match->meeting;
    const MatchPhase phase = phase_of(match);
    const Instant left = time_left(match);
    if (phase == PHASE_COUNTING)
        return (meeting->count_in - 1) % COUNT_IN_BEAT_TICKS + 1;
    if (phase != PHASE_OVER && phase != PHASE_SILENT && meeting->waiting_since)
        return ticks_in(silent_from(match) - match->now);
    if (phase != PHASE_PLAYING)
        return left == NO_DEADLINE || left == 0 ? NEVER : ticks_in(left % SECOND);
    if (rollback_until_change(&match->rollback) == NEVER)
        return is_waiting(match) ? 1 : NEVER;
    return max(meeting->frame_sent + match->heartbeat - match->rollback.frame, 1);
}

/* ---- What the player does ---- */

bool netmatch_pause(NetMatch *match)
{
    const int seat = match->rollback.seat;
    if (!match->meeting.has_met || is_over(match))
        return has_clock(match);
    /* Whoever looks up from a game at rest may be wondering whether the other is still there. */
    rollback_probe(&match->rollback);
    if (!has_clock(match) || match->out_of_pauses[seat])
        return false;
    if (!match->meeting.paused_by[seat]) {
        queue_add(&match->unsent, "pause");
        match->paused_for[seat] += PAUSE_PRICE;
    }
    match->meeting.paused_by[seat] = true;
    return true;
}

void netmatch_go_on(NetMatch *match)
{
    if (!match->meeting.paused_by[match->rollback.seat])
        return;
    match->meeting.paused_by[match->rollback.seat] = false;
    queue_add(&match->unsent, "go");
    netmatch_count_in(match);
}

void netmatch_end_their_pause(NetMatch *match)
{
    if (phase_of(match) != PHASE_PAUSED || time_left(match) > 0)
        return;
    match->meeting.paused_by[0] = match->meeting.paused_by[1] = false;
    match->out_of_pauses[their_seat(match)] = true;
    queue_add(&match->unsent, "overrule");
    netmatch_count_in(match);
}

void netmatch_step_out(NetMatch *match, bool is_out)
{
    bool *was_out = &match->meeting.is_out[match->rollback.seat];
    if (match->meeting.has_met && *was_out != is_out)
        queue_add(&match->unsent, is_out ? "out" : "in");
    *was_out = is_out;
}

void netmatch_resign(NetMatch *match)
{
    Rollback *rollback = &match->rollback;
    if (match->meeting.has_met)
        rollback_enter(rollback, entry_of_forfeit(0, rollback->seat, FORFEIT_RESIGNED));
    else
        rollback_forfeit(rollback, rollback->seat, FORFEIT_RESIGNED);
}

void netmatch_claim(NetMatch *match)
{
    if (phase_of(match) == PHASE_PAUSED || time_left(match) > 0)
        return;
    rollback_forfeit(&match->rollback, their_seat(match), FORFEIT_ABSENT);
    match->owes_log = match->meeting.has_met;
}

void netmatch_ask_rematch(NetMatch *match, uint32_t seed)
{
    bool *wants = &match->meeting.wants_rematch[match->rollback.seat];
    if (!match->meeting.has_met || !is_over(match) || *wants)
        return;
    *wants = true;
    match->next_seed = seed;
    queue_add(&match->unsent, "again");
    netmatch_start_rematch(match);
}
