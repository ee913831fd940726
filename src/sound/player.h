/* The command that plays the stream. */
#pragma once

#include "ochige/base.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;
    int fd;              /* NO_FILE once it is given up */
    bool live;           /* it is never waited for; otherwise it is, for as long as it reads */
    int dropped_writes;  /* in a row */
    const char *trouble; /* the first thing that went wrong */
} SoundPlayer;

void sound_player_start(SoundPlayer *player, const char *command, bool live);
/* Writes all or nothing; at most PIPE_BUF bytes. */
void sound_player_write(SoundPlayer *player, const void *bytes, size_t size);
/* A player that is not live, and has read the whole stream, may take as long as it likes. */
void sound_player_stop(SoundPlayer *player);
