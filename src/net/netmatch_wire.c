/* The lines of a match, each way. */
#include "netmatch_state.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { LINE_BURST = 4000, COUNT_INS_MAX = 100, CHECK_FRAMES = 2 * TICKS_PER_SECOND };

constexpr Instant LINE_INTERVAL = 2 * MILLISECOND;

/* ---- Reading ---- */

static bool read_horizon(NetMatch *match, char *line, Fault *fault)
{
    int horizon = 0;
    int lead = 0;
    return wire_take_number(&line, 0, INT32_MAX, &horizon, fault) &&
           wire_take_number(&line, 0, 2 * (ROLLBACK_LEAD_MAX + 1), &lead, fault) &&
           rollback_take_horizon(&match->rollback, horizon, lead - (ROLLBACK_LEAD_MAX + 1), fault);
}

static bool read_check(NetMatch *match, char *line, Fault *fault)
{
    PeerCheck *check = &match->meeting.check;
    return netmatch_settle(match, fault) &&
           wire_take_number(&line, 0, INT32_MAX, &check->index, fault) &&
           wire_take_digest(&line, &check->checksum, fault);
}

static bool read_go(NetMatch *match, Fault *fault)
{
    if (++match->meeting.count_ins > COUNT_INS_MAX)
        return fault_set(fault, "the match has been stopped too often");
    match->meeting.paused_by[their_seat(match)] = false;
    netmatch_count_in(match);
    return true;
}

static void read_pause(NetMatch *match)
{
    const int seat = their_seat(match);
    match->meeting.paused_by[seat] = !match->out_of_pauses[seat];
    match->paused_for[seat] += PAUSE_PRICE;
}

static bool read_overrule(NetMatch *match, Fault *fault)
{
    const int seat = match->rollback.seat;
    if (match->paused_for[seat] < PAUSE_SECONDS * SECOND - LEEWAY)
        return fault_set(fault, "the pause was ended before its time");
    match->out_of_pauses[seat] = true;
    match->meeting.paused_by[seat] = false;
    return read_go(match, fault);
}

static bool read_word(NetMatch *match, const char *word, char *line, Fault *fault)
{
    Meeting *meeting = &match->meeting;
    const int seat = their_seat(match);
    if (strcmp(word, "at") == 0)
        return read_horizon(match, line, fault);
    if (strcmp(word, "check") == 0)
        return read_check(match, line, fault);
    if (strcmp(word, "go") == 0)
        return read_go(match, fault);
    if (strcmp(word, "overrule") == 0)
        return read_overrule(match, fault);
    if (strcmp(word, "pause") == 0)
        read_pause(match);
    else if (strcmp(word, "out") == 0 || strcmp(word, "in") == 0)
        meeting->is_out[seat] = strcmp(word, "out") == 0;
    else if (strcmp(word, "again") == 0)
        meeting->wants_rematch[seat] = true;
    else
        return wire_refuse(word, fault);
    return true;
}

static bool begin_log(NetMatch *match, char *line, Fault *fault)
{
    if (!wire_take_number(&line, 1, SEATS_MAX, &match->offered_seat, fault))
        return false;
    match->offered_seat--;
    transfer_begin(&match->transfer);
    return true;
}

bool netmatch_read(NetMatch *match, char *line, Fault *fault)
{
    Entry input;
    match->had_silence |= match->now - match->last_heard >= CLAIM_SECONDS * SECOND - LEEWAY;
    match->last_heard = match->now;
    if (match->transfer.under_way)
        return netmatch_take_log(match, line, fault);
    if (!rate_allows(&match->rate, match->now, LINE_INTERVAL, LINE_BURST))
        return fault_set(fault, "too many lines came at once");
    const char *word = isdigit((unsigned char)*line) ? "" : text_take_word(&line);
    if (strcmp(word, "log") == 0)
        return begin_log(match, line, fault);
    /* What was still on its way when a rematch began belongs to the game before. */
    if (!match->meeting.has_met)
        return match->generation > 0 || wire_refuse(*word ? word : line, fault);
    if (*word)
        return read_word(match, word, line, fault);
    return replay_read_entry(match->rollback.present.game, line, &input, fault) &&
           (is_over(match) || rollback_take_input(&match->rollback, input, fault));
}

/* ---- Writing ---- */

static void write_moves(NetMatch *match, FILE *file)
{
    Rollback *rollback = &match->rollback;
    Meeting *meeting = &match->meeting;
    for (int i = 0; i < rollback->unsent.count; i++) {
        replay_write_entry(file, rollback->present.game, &rollback->unsent.entries[i]);
        meeting->frame_sent = rollback->unsent.entries[i].tick;
    }
    rollback->unsent.count = 0;
    const int unreported = rollback->frame - meeting->frame_sent;
    const bool has_stopped = rollback_until_change(rollback) == NEVER || rollback->held ||
                             netmatch_standing(match).phase != PHASE_PLAYING;
    if (unreported >= (has_stopped ? 1 : match->heartbeat)) {
        fprintf(file, "at %d %d\n", rollback->frame, rollback->lead + ROLLBACK_LEAD_MAX + 1);
        meeting->frame_sent = rollback->frame;
    }
}

/* Each check covers all before it, so one now and then is enough. It rides with other lines. */
static void write_check(NetMatch *match, FILE *file)
{
    const History *history = &match->rollback.history;
    Meeting *meeting = &match->meeting;
    int index = history->log.count - 1;
    if (is_over(match) && !meeting->end_sent)
        fprintf(file, "check %d %016" PRIx64 "\n", index + 1, sim_checksum(&history->sim));
    meeting->end_sent = is_over(match);
    if (is_over(match) || meeting->frame_sent != match->rollback.frame ||
        (meeting->frame_sent < meeting->frame_checked + CHECK_FRAMES &&
         !rollback_is_at_rest(&match->rollback)))
        return;
    while (index >= meeting->checked && !entry_is_check(&history->log.entries[index]))
        index--;
    if (index >= meeting->checked) {
        fprintf(file, "check %d %016" PRIx64 "\n", index, history->log.entries[index].checksum);
        meeting->frame_checked = meeting->frame_sent;
    }
    meeting->checked = history->log.count;
}

static void write_words(NetMatch *match, FILE *file)
{
    for (const char *word = queue_take(&match->unsent); word; word = queue_take(&match->unsent))
        fprintf(file, "%s\n", word);
}

/* A wish for a rematch must come before the log that begins it. */
void netmatch_write(NetMatch *match, FILE *file)
{
    if (!match->is_linked || !match->has_game)
        return;
    if (match->meeting.has_met && !match->owes_log) {
        write_moves(match, file);
        write_check(match, file);
    }
    if (match->generation > 0 && !match->meeting.has_met)
        write_words(match, file);
    if (match->owes_log) {
        fprintf(file, "log %d\n", match->rollback.seat + 1);
        replay_write(file, &match->rollback.history);
        match->owes_log = false;
    }
    write_words(match, file);
}
