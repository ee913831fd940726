/* The command that plays the stream: the program's only child process. */
#pragma once

#include "ochige/base.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int fd; /* below 0 once it is given up */
    int refusals;
    const char *trouble; /* the first thing that went wrong */
} Player;

void player_start(Player *player, const char *command);
/* Writes all or nothing; at most PIPE_BUF bytes. A `patient` write waits a while for room. */
void player_write(Player *player, const void *bytes, size_t size, bool patient);
void player_stop(Player *player, bool patient);
