#include "signals.h"

#include "ochige/base.h"
#include "ochige/clock.h"
#include "ochige/process.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static const int HANDLED[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGQUIT, SIGHUP};

enum { SECONDS_TO_END = 4 };

static volatile sig_atomic_t pending[NSIG];
static volatile sig_atomic_t ending;
static int wake_pipe[PIPE_ENDS] = {NO_FILE, NO_FILE};

/* A write to a dead link can block for ever, so an alarm makes sure of the end. */
static void begin_ending(int number)
{
    if (!ending)
        alarm(SECONDS_TO_END);
    ending = number;
}

static void on_signal(int number)
{
    const int saved_errno = errno;
    pending[number] = true;
    if (number == SIGINT || number == SIGTERM || number == SIGQUIT || number == SIGHUP)
        begin_ending(number);
    (void)!write(wake_pipe[PIPE_WRITE], "", 1);
    errno = saved_errno;
}

static void handle(int number, void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigaction(number, &action, nullptr);
}

bool signals_install()
{
    if (!pipe_open_nonblocking(wake_pipe))
        return false;
    for (int i = 0; i < COUNT_OF(HANDLED); i++)
        handle(HANDLED[i], on_signal);
    /* A file at its size limit is a failed write, to be reported, and not the end of the game. */
    handle(SIGXFSZ, SIG_IGN);
    return true;
}

int signals_watch_fd()
{
    return wake_pipe[PIPE_READ];
}

void signals_drain()
{
    char bytes[256];
    (void)!read(wake_pipe[PIPE_READ], bytes, sizeof bytes);
}

bool signals_take(int number)
{
    if (!pending[number])
        return false;
    pending[number] = false;
    return true;
}

int signals_ending()
{
    return (int)ending;
}

void signals_raise_default(int number)
{
    handle(number, SIG_DFL);
    raise(number);
    handle(number, on_signal);
}
