#include "link.h"

enum {
    BYTES_BETWEEN_QUESTIONS = 512,
    URGENT_BYTES_BETWEEN_QUESTIONS = 2048,
    FIRST_QUESTIONS = 2, /* round the first frame, whose passage first tells the link's speed */
    ASSUMED_BYTES = 40,
    FADE = 4,
};

static const Instant ASSUMED_TIME = 10 * MILLISECOND;
static const Instant BACKLOG_ALLOWED = 250 * MILLISECOND;
static const Instant LAG_ALLOWED = 550 * MILLISECOND;
static const Instant HEARTBEAT = 900 * MILLISECOND;
static const Instant OVERDUE = 2 * SECOND;
static const Instant FIRST_ANSWER_PATIENCE = 600 * MILLISECOND;

static int open_questions(const Link *link)
{
    return (int)(link->asked - link->answered);
}

static const Question *oldest_question(const Link *link)
{
    return &link->questions[link->answered % QUESTIONS_MAX];
}

/* A terminal that has said nothing by then is asked no more. */
static Instant first_answer_deadline(const Link *link)
{
    return oldest_question(link)->asked + FIRST_ANSWER_PATIENCE;
}

void link_sent(Link *link, int bytes)
{
    link->bytes_sent += bytes;
}

/* What the link can carry in one round trip, and a little backlog besides. */
static int64_t window(const Link *link)
{
    return (link->sample_bytes + ASSUMED_BYTES) * (link->round_trip + BACKLOG_ALLOWED) /
           (link->sample_time + ASSUMED_TIME);
}

bool link_is_ready(const Link *link)
{
    if (link->answered == 0 || open_questions(link) == 0)
        return true;
    return link->bytes_sent - link->bytes_arrived <= window(link) &&
           open_questions(link) < QUESTIONS_MAX && !link->silence_reported;
}

bool link_is_lagging(const Link *link, Instant now)
{
    return link->answered > 0 && open_questions(link) > 0 &&
           now - oldest_question(link)->asked > link->round_trip + LAG_ALLOWED;
}

bool link_wants_question(const Link *link, Instant now, bool urgent)
{
    const int64_t unasked = link->bytes_sent - link->bytes_asked_for;
    if (link->asked < FIRST_QUESTIONS)
        return true;
    const bool ignored = link->answered == 0 && now > first_answer_deadline(link);
    if (ignored || open_questions(link) == QUESTIONS_MAX || unasked == 0)
        return false;
    if (urgent)
        return unasked >= URGENT_BYTES_BETWEEN_QUESTIONS;
    return unasked >= BYTES_BETWEEN_QUESTIONS || now - link->last_question >= HEARTBEAT;
}

void link_asked(Link *link, Instant now)
{
    link->questions[link->asked++ % QUESTIONS_MAX] = (Question){now, link->bytes_sent};
    link->bytes_asked_for = link->bytes_sent;
    link->last_question = now;
}

void link_answered(Link *link, Instant now)
{
    if (open_questions(link) == 0)
        return;
    const Question *question = oldest_question(link);
    if (link->answered == 0 || now - question->asked < link->round_trip)
        link->round_trip = now - question->asked;
    const Instant could_have_come = later(link->last_answer, question->asked + link->round_trip);
    link->sample_bytes += question->bytes - link->bytes_arrived - link->sample_bytes / FADE;
    link->sample_time += now - could_have_come - link->sample_time / FADE;
    link->bytes_arrived = question->bytes;
    link->last_answer = now;
    link->silence_reported = false;
    link->answered++;
}

Instant link_silence_deadline(const Link *link)
{
    if (link->answered == 0 || open_questions(link) == 0 || link->silence_reported)
        return NO_DEADLINE;
    return later(link->last_answer, oldest_question(link)->asked + link->round_trip) + OVERDUE;
}

Instant link_drain_deadline(const Link *link)
{
    if (open_questions(link) == 0 || link->silence_reported)
        return 0;
    if (link->answered == 0)
        return first_answer_deadline(link);
    return link_silence_deadline(link);
}
