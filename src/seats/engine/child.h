/* An engine's processes and pipes. Nothing here blocks for long, whatever the engine does. */
#pragma once

#include "ochige/lines.h"
#include "ochige/process.h"
#include "ochige/watch.h"

/* Starts zeroed, as one that is not running. */
typedef struct {
    pid_t pid;
    pid_t watchdog; /* leads the process group, and kills it when its input closes */
    int watchdog_input;
    int input[PIPE_ENDS];
    char *unsent;
    size_t unsent_size;
    Instant leave_by; /* once it has been told to go; else 0 */
    LineReader output;
} EngineChild;

bool child_start(EngineChild *child, const char *command, bool shows_errors, Fault *fault);
void child_send(EngineChild *child, const char *bytes, size_t size);
/* Also sends whatever did not fit in the pipe before. */
LineResult child_read_line(EngineChild *child, Fault *fault);
void child_watch(const EngineChild *child, Watches *watches);

/* Closes its input, and gives it a moment to leave. */
void child_dismiss(EngineChild *child);
/* After that: whether it has closed its output, or its moment is over. */
bool child_has_left(EngineChild *child);
/* Kills all that is left of it, and returns its status, as from waitpid. */
int child_kill(EngineChild *child);
