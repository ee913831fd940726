/* Replay files, whose format is in ochige(5). */
#pragma once

#include "ochige/match.h"

#include <stdio.h>

typedef struct {
    const Game *game;
    Setup setup;
    Log log;
    int *lines; /* where each entry stood in the file */
    int line_capacity;
    size_t open_bytes; /* how much of the file comes before an `end` or a torn line */
} Recording;

void replay_write_header(FILE *file, const Match *match);
/* Writes the log from entry `first` on. */
void replay_write_entries(FILE *file, const Match *match, int first);
void replay_write_end(FILE *file, const Match *match);
void replay_write(FILE *file, const Match *match);

typedef enum {
    READ_WHOLE, /* the file must close with its `end` line */
    READ_TORN,  /* it may break off anywhere after the header, as a save can */
} ReadMode;

/* On failure there is nothing to free, and the fault names the line. */
bool recording_read(Recording *recording, FILE *file, ReadMode mode, Fault *fault);
/* The same for a path, which the fault names too. */
bool recording_load(Recording *recording, const char *path, ReadMode mode, Fault *fault);
/* A copy of the match so far, as if it had been written and read. */
void recording_of_match(Recording *recording, const Match *match);
void recording_free(Recording *recording);
/* Brings the match up to entry `index`, and applies it or checks against it. */
bool recording_apply(const Recording *recording, int index, Match *match, Fault *fault);
/* Starts a match and plays the whole recording into it. On failure there is nothing to free. */
bool recording_play(const Recording *recording, Match *match, Fault *fault);

/* Reads a text file a line at a time, trimmed, skipping blank lines and a byte-order mark. */
typedef struct {
    FILE *file;
    char *line;
    int number;
    bool complete; /* the line had its line end */
    size_t bytes;  /* read so far */
    bool failed;
    char buffer[LINE_BYTES_MAX + 4];
} LineReader;

/* False at the end of the file, or with `failed` and the fault set. */
bool line_read(LineReader *reader, Fault *fault);
/* The same, but every line, as it stands and with its line end. */
bool line_read_raw(LineReader *reader, Fault *fault);
/* Checks a file's first line: `ochige KIND VERSION`, with a version no newer than `known`. */
bool signature_check(char *line, const char *kind, int known, Fault *fault);
bool version_check(const char *word, int known, const char *what, Fault *fault);
