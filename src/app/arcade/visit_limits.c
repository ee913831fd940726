#include "visit_limits.h"

#include "../arguments.h"

#include "ochige/clock.h"
#include "ochige/language.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { SLICE_MILLISECONDS = 50, SECONDS_TO_END = 4, WHOLE_PERCENT = 100 };

/* Signal handlers read this, so all but `reached` is set only while their timers are off. */
static struct {
    unsigned idle_seconds;
    Instant slice_cost; /* how long it takes the guest's share to pay for one slice */
    Instant credit;     /* how far ahead of the clock the debt may run */
    atomic_llong *paid_off;
    Fault idle, spent, barred, renamed;
    const char *_Atomic reached;
} limits;

static void write_error(const char *text)
{
    (void)!write(STDERR_FILENO, text, strlen(text));
}

/* A run that has a screen catches SIGTERM, and saves. Any other has nothing to save. */
static void end_visit(const Fault *reason)
{
    struct sigaction present;
    if (atomic_exchange(&limits.reached, reason->message))
        return;
    sigaction(SIGTERM, nullptr, &present);
    if (present.sa_handler == SIG_DFL) {
        write_error("ochige: ");
        write_error(reason->message);
        write_error("\n");
        _exit(EXIT_FAILED);
    }
    signal(SIGALRM, SIG_DFL);
    alarm(SECONDS_TO_END);
    kill(getpid(), SIGTERM);
}

/* The debt outlasts the process and the machine's uptime, so it goes by the date. */
static Instant date_now()
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

/* A leaky bucket, kept as the time at which it will be empty. Says whether there is room left. */
static bool charge(Instant cost)
{
    const Instant now = date_now();
    const Instant most = now + limits.credit + 2 * limits.slice_cost;
    long long before = atomic_load(limits.paid_off);
    long long after = 0;
    do
        after = earlier(later(earlier(before, most), now) + cost, most);
    while (!atomic_compare_exchange_weak(limits.paid_off, &before, after));
    return after - now <= limits.credit;
}

static void on_signal(int number)
{
    const int saved_errno = errno;
    if (number == SIGALRM)
        end_visit(&limits.idle);
    else if (number == DISMISSAL_BARRED)
        end_visit(&limits.barred);
    else if (number == DISMISSAL_RENAMED)
        end_visit(&limits.renamed);
    else if (!charge(limits.slice_cost))
        end_visit(&limits.spent);
    errno = saved_errno;
}

static void set_slice_timer(int milliseconds)
{
    const struct timeval slice = {.tv_usec = milliseconds * MILLISECONDS_PER_SECOND};
    setitimer(ITIMER_PROF, &(struct itimerval){slice, slice}, nullptr);
}

bool limits_start(const ArcadeSettings *settings, atomic_llong *paid_off, Fault *fault)
{
    const int minutes = settings->limits[LIMIT_IDLE_MINUTES];
    const int percent = settings->limits[LIMIT_PROCESSOR_PERCENT];
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    limits_stop();
    limits.idle_seconds = (unsigned)minutes * SECONDS_PER_MINUTE;
    limits.slice_cost = SLICE_MILLISECONDS * MILLISECOND * WHOLE_PERCENT / percent;
    limits.credit = settings->limits[LIMIT_PROCESSOR_SECONDS] * SECOND * WHOLE_PERCENT / percent;
    limits.paid_off = paid_off;
    fault_set(&limits.idle,
              P_("the visit has ended after %d minute without a key",
                 "the visit has ended after %d minutes without a key", minutes),
              minutes);
    fault_set(&limits.spent,
              "you have used up your share of the processor; come back in a few minutes");
    fault_set(&limits.barred, "the host has barred you from this arcade");
    fault_set(&limits.renamed, "the host has changed your name; come in again to go on");
    if (!charge(0))
        return fault_set(fault, "%s", limits.spent.message);
    sigaction(SIGALRM, &action, nullptr);
    sigaction(SIGPROF, &action, nullptr);
    sigaction(DISMISSAL_BARRED, &action, nullptr);
    sigaction(DISMISSAL_RENAMED, &action, nullptr);
    set_slice_timer(SLICE_MILLISECONDS);
    limits_note_input();
    return true;
}

void limits_stop()
{
    set_slice_timer(0);
    limits.idle_seconds = 0;
    if (!limits.reached)
        alarm(0);
}

void limits_note_input()
{
    if (limits.idle_seconds > 0 && !limits.reached)
        alarm(limits.idle_seconds);
}

const char *limits_reached()
{
    return limits.reached;
}
