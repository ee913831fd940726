#include "stream.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void make_room(LineQueue *queue, int length)
{
    if (queue->start > queue->capacity / 2 || queue_is_empty(queue)) {
        queue->end -= queue->start;
        if (queue->end > 0)
            memmove(queue->bytes, queue->bytes + queue->start, (size_t)queue->end);
        queue->start = 0;
    }
    while (queue->capacity <= queue->end + length)
        queue->bytes = memory_grow(queue->bytes, queue->capacity, &queue->capacity, 1);
}

void queue_add(LineQueue *queue, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(nullptr, 0, format, arguments);
    va_end(arguments);
    queue->overflowed |= length < 0 || queue->end - queue->start + length > QUEUE_BYTES_MAX;
    if (queue->overflowed)
        return;
    make_room(queue, length);
    va_start(arguments, format);
    queue->end += vsnprintf(queue->bytes + queue->end, (size_t)length + 1, format, arguments);
    va_end(arguments);
    queue->bytes[queue->end++] = '\n';
}

bool queue_is_empty(const LineQueue *queue)
{
    return queue->start == queue->end;
}

char *queue_take(LineQueue *queue)
{
    if (queue_is_empty(queue))
        return nullptr;
    char *line = queue->bytes + queue->start;
    char *end = memchr(line, '\n', (size_t)(queue->end - queue->start));
    *end = '\0';
    queue->start += (int)(end - line) + 1;
    return line;
}

void queue_free(LineQueue *queue)
{
    free(queue->bytes);
    *queue = (LineQueue){};
}

LineStream *stream_open(int input, int output)
{
    LineStream *stream = memory_zeroed(sizeof *stream);
    signal(SIGPIPE, SIG_IGN);
    fcntl(input, F_SETFD, FD_CLOEXEC);
    fcntl(output, F_SETFL, fcntl(output, F_GETFL) | O_NONBLOCK);
    stream->output = output;
    line_reader_open(&stream->reader, input, LINES_NEVER_WAIT);
    stream->reader.unlimited = true;
    return stream;
}

void stream_close(LineStream *stream)
{
    stream_flush(stream);
    if (stream->output != stream->reader.fd)
        close(stream->output);
    close(stream->reader.fd);
    queue_free(&stream->unsent);
    free(stream);
}

LineResult stream_read(LineStream *stream, Fault *fault)
{
    if (stream->unsent.overflowed) {
        fault_set(fault, "the other end has stopped reading");
        return LINE_FAULT;
    }
    const LineResult result = line_read_raw(&stream->reader, fault);
    const bool was_cut =
        stream->reader.failed || (result == LINE_READY && !*stream->reader.line_end);
    return was_cut ? LINE_NO_MORE : result;
}

bool stream_has_hung_up(const LineStream *stream)
{
    struct pollfd watch = {.fd = stream->reader.fd, .events = POLLIN};
    return poll(&watch, 1, 0) > 0 && watch.revents & POLLHUP;
}

/* If the other end has gone, that shows in reading, once its last words have been taken. */
void stream_flush(LineStream *stream)
{
    LineQueue *queue = &stream->unsent;
    if (queue_is_empty(queue))
        return;
    const ssize_t count =
        write(stream->output, queue->bytes + queue->start, (size_t)(queue->end - queue->start));
    if (count >= 0)
        queue->start += (int)count;
    else if (errno != EAGAIN && errno != EINTR)
        queue->start = queue->end;
}

void stream_watch(const LineStream *stream, Watches *watches)
{
    watches_add(watches, stream->reader.fd, POLLIN);
    if (!queue_is_empty(&stream->unsent))
        watches_add(watches, stream->output, POLLOUT);
}
