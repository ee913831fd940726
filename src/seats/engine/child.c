#include "child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr Instant TIME_TO_LEAVE = 250 * MILLISECOND;

/* Its input closes however this program ends, even by SIGKILL, which it could not catch. */
static const char WATCHDOG[] = "trap '' HUP INT QUIT TERM; read line; kill -s KILL 0";

static void close_file(int *fd)
{
    if (*fd != NO_FILE)
        close(*fd);
    *fd = NO_FILE;
}

static bool start_watchdog(EngineChild *child)
{
    int ends[PIPE_ENDS];
    if (!pipe_open(ends))
        return false;
    child->watchdog =
        process_start(WATCHDOG, (ProcessOptions){ends[PIPE_READ], NO_FILE, NO_FILE, 0});
    child->watchdog_input = ends[PIPE_WRITE];
    close(ends[PIPE_READ]);
    return child->watchdog != 0;
}

/* Both ends of its input stay open here, so that writing to a dead engine raises no SIGPIPE. */
static bool start_engine(EngineChild *child, const char *command, int errors)
{
    int output[PIPE_ENDS];
    if (!pipe_open(child->input) || !pipe_open(output))
        return false;
    fcntl(child->input[PIPE_WRITE], F_SETFL, O_NONBLOCK);
    child->pid =
        process_start(command, (ProcessOptions){child->input[PIPE_READ], output[PIPE_WRITE], errors,
                                                child->watchdog});
    close(output[PIPE_WRITE]);
    line_reader_open(&child->output, output[PIPE_READ], LINES_NEVER_WAIT);
    child->output.unlimited = true;
    return child->pid != 0;
}

bool child_start(EngineChild *child, const char *command, bool shows_errors, Fault *fault)
{
    child->watchdog_input = child->output.fd = NO_FILE;
    child->input[PIPE_READ] = child->input[PIPE_WRITE] = NO_FILE;
    if (start_watchdog(child) &&
        start_engine(child, command, shows_errors ? STDERR_FILENO : NO_FILE))
        return true;
    fault_set(fault, "it cannot be started: %s", system_error(errno));
    child_kill(child);
    return false;
}

static void flush(EngineChild *child)
{
    if (child->unsent_size == 0)
        return;
    const ssize_t sent = write(child->input[PIPE_WRITE], child->unsent, child->unsent_size);
    if (sent <= 0)
        return;
    child->unsent_size -= (size_t)sent;
    memmove(child->unsent, child->unsent + sent, child->unsent_size);
}

void child_send(EngineChild *child, const char *bytes, size_t size)
{
    if (size == 0)
        return;
    char *unsent = realloc(child->unsent, child->unsent_size + size);
    if (!unsent)
        memory_exhausted();
    memcpy(unsent + child->unsent_size, bytes, size);
    child->unsent = unsent;
    child->unsent_size += size;
    flush(child);
}

LineResult child_read_line(EngineChild *child, Fault *fault)
{
    flush(child);
    return line_read_raw(&child->output, fault);
}

void child_watch(const EngineChild *child, Watches *watches)
{
    watches_add(watches, child->output.fd, POLLIN);
    if (child->leave_by)
        watches_add_deadline(watches, child->leave_by);
    else if (child->unsent_size > 0)
        watches_add(watches, child->input[PIPE_WRITE], POLLOUT);
}

void child_dismiss(EngineChild *child)
{
    close_file(&child->input[PIPE_WRITE]);
    child->leave_by = clock_now() + TIME_TO_LEAVE;
}

bool child_has_left(EngineChild *child)
{
    char unwanted[4096];
    return clock_now() >= child->leave_by ||
           (file_is_ready(child->output.fd, 0) &&
            read(child->output.fd, unwanted, sizeof unwanted) == 0);
}

int child_kill(EngineChild *child)
{
    int status = 0;
    if (child->watchdog) {
        kill(-child->watchdog, SIGKILL);
        waitpid(child->watchdog, nullptr, 0);
    }
    if (child->pid) {
        /* It may have left the group. */
        kill(child->pid, SIGKILL);
        waitpid(child->pid, &status, 0);
    }
    close_file(&child->watchdog_input);
    close_file(&child->input[PIPE_READ]);
    close_file(&child->input[PIPE_WRITE]);
    close_file(&child->output.fd);
    free(child->unsent);
    memset(child, 0, offsetof(EngineChild, output));
    return status;
}
