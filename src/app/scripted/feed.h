/* Where a scripted run's cues come from: piped keys, or a script. */
#pragma once

#include "script.h"

enum { FEED_BUFFER_BYTES = 16384 };

typedef struct {
    int fd; /* or NO_FILE for no input at all */
    const char *name;
    bool is_script;
    bool waits; /* for input that has not come yet; a demo cannot */
    bool ended;
    bool unreadable; /* the fault is the file's, not the script's */
    size_t total;
    char bytes[FEED_BUFFER_BYTES];
    const char *cursor, *end;
    bool after_return;
    Decoder decoder;
    Script script;
} Feed;

typedef enum { FEED_CUE, FEED_EMPTY, FEED_ENDED, FEED_FAULT } FeedResult;

void feed_open(Feed *feed, int fd, const char *name, bool is_script);
/* Text that is already in memory, and outlives the feed. */
void feed_open_text(Feed *feed, const char *name, const char *script);
FeedResult feed_next(Feed *feed, Cue *cue, Fault *fault);
