/* Lines to and from a descriptor, without ever waiting for it. */
#pragma once

#include "ochige/lines.h"
#include "ochige/watch.h"

enum { QUEUE_BYTES_MAX = 8 * 1024 * 1024 };

/* Lines that wait their turn. Starts zeroed. */
typedef struct {
    char *bytes;
    int start, end, capacity;
    bool overflowed; /* lines have been lost */
} LineQueue;

/* The line feed is added here. */
PRINTF_LIKE(2) void queue_add(LineQueue *queue, const char *format, ...);
/* The oldest line, which lasts until the queue is next used; or null. */
char *queue_take(LineQueue *queue);
bool queue_is_empty(const LineQueue *queue);
void queue_free(LineQueue *queue);

typedef struct {
    int output;
    LineQueue unsent;
    LineReader reader;
} LineStream;

/* Takes the descriptors over. They may be one and the same. */
LineStream *stream_open(int input, int output);
/* What can be sent at once still is. */
void stream_close(LineStream *stream);
/* As line_read. A last line that was cut short is dropped, and too long a backlog is a fault. */
LineResult stream_read(LineStream *stream, Fault *fault);
/* Whether the other end has closed, though lines of its may still be unread. */
bool stream_has_hung_up(const LineStream *stream);
void stream_flush(LineStream *stream);
void stream_watch(const LineStream *stream, Watches *watches);
