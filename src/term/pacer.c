#include "pacer.h"

enum {
    BYTES_BETWEEN_PINGS = 512,
    URGENT_BYTES_BETWEEN_PINGS = 2048,
    FIRST_PINGS = 2, /* before and after the first frame, to measure the link's speed */
    ASSUMED_BYTES = 40,
    SAMPLE_DECAY = 4,
    SMOOTH_BYTES_A_SECOND = 24000,
    FREE_BYTES = 2000,
};

constexpr Instant ASSUMED_TIME = 10 * MILLISECOND;
constexpr Instant BACKLOG_ALLOWED = 250 * MILLISECOND;
constexpr Instant LAG_ALLOWED = 550 * MILLISECOND;
constexpr Instant HEARTBEAT = 900 * MILLISECOND;
constexpr Instant OVERDUE = 2 * SECOND;
constexpr Instant FIRST_ANSWER_TIMEOUT = 600 * MILLISECOND;

static int open_pings(const Pacer *pacer)
{
    return (int)(pacer->asked - pacer->answered);
}

static const Ping *oldest_ping(const Pacer *pacer)
{
    return &pacer->pings[pacer->answered % PINGS_MAX];
}

/* A terminal that has not answered by then gets no more pings. */
static Instant first_answer_deadline(const Pacer *pacer)
{
    return oldest_ping(pacer)->asked + FIRST_ANSWER_TIMEOUT;
}

void pacer_sent(Pacer *pacer, int bytes)
{
    pacer->bytes_sent += bytes;
}

/* What the link can carry in one round trip, and a little backlog besides. */
static int64_t window(const Pacer *pacer)
{
    return (pacer->sample_bytes + ASSUMED_BYTES) * (pacer->round_trip + BACKLOG_ALLOWED) /
           (pacer->sample_time + ASSUMED_TIME);
}

bool pacer_is_ready(const Pacer *pacer)
{
    if (pacer->answered == 0 || open_pings(pacer) == 0)
        return true;
    return pacer->bytes_sent - pacer->bytes_arrived <= window(pacer) &&
           open_pings(pacer) < PINGS_MAX && !pacer->silence_reported;
}

/* A few bytes are given free, so that one late answer to a small frame proves nothing. */
bool pacer_is_slow(const Pacer *pacer)
{
    return (pacer->sample_bytes + FREE_BYTES) * SECOND < SMOOTH_BYTES_A_SECOND * pacer->sample_time;
}

bool pacer_is_lagging(const Pacer *pacer, Instant now)
{
    return pacer->answered > 0 && open_pings(pacer) > 0 &&
           now - oldest_ping(pacer)->asked > pacer->round_trip + LAG_ALLOWED;
}

bool pacer_wants_ping(const Pacer *pacer, Instant now, bool urgent)
{
    const int64_t unasked = pacer->bytes_sent - pacer->bytes_asked_for;
    if (pacer->asked < FIRST_PINGS)
        return true;
    const bool ignored = pacer->answered == 0 && now > first_answer_deadline(pacer);
    if (ignored || open_pings(pacer) == PINGS_MAX || unasked == 0)
        return false;
    if (urgent)
        return unasked >= URGENT_BYTES_BETWEEN_PINGS;
    return unasked >= BYTES_BETWEEN_PINGS || now - pacer->last_ping >= HEARTBEAT;
}

void pacer_asked(Pacer *pacer, Instant now)
{
    pacer->pings[pacer->asked++ % PINGS_MAX] = (Ping){now, pacer->bytes_sent};
    pacer->bytes_asked_for = pacer->bytes_sent;
    pacer->last_ping = now;
}

void pacer_answered(Pacer *pacer, Instant now)
{
    if (open_pings(pacer) == 0)
        return;
    const Ping *ping = oldest_ping(pacer);
    if (pacer->answered == 0 || now - ping->asked < pacer->round_trip)
        pacer->round_trip = now - ping->asked;
    const Instant earliest_arrival = later(pacer->last_answer, ping->asked + pacer->round_trip);
    pacer->sample_bytes += ping->bytes - pacer->bytes_arrived - pacer->sample_bytes / SAMPLE_DECAY;
    pacer->sample_time += now - earliest_arrival - pacer->sample_time / SAMPLE_DECAY;
    pacer->bytes_arrived = ping->bytes;
    pacer->last_answer = now;
    pacer->silence_reported = false;
    pacer->answered++;
}

Instant pacer_silence_deadline(const Pacer *pacer)
{
    if (pacer->answered == 0 || open_pings(pacer) == 0 || pacer->silence_reported)
        return NO_DEADLINE;
    return later(pacer->last_answer, oldest_ping(pacer)->asked + pacer->round_trip) + OVERDUE;
}

Instant pacer_drain_deadline(const Pacer *pacer)
{
    if (open_pings(pacer) == 0 || pacer->silence_reported)
        return 0;
    if (pacer->answered == 0)
        return first_answer_deadline(pacer);
    return pacer_silence_deadline(pacer);
}
