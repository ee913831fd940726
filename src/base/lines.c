#include "ochige/lines.h"

#include "ochige/clock.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char TOO_LARGE[] = N_("the file is larger than 64 MiB");

void line_reader_open(LineReader *reader, int fd, LineWaiting waiting)
{
    memset(reader, 0, offsetof(LineReader, buffer));
    reader->fd = fd;
    reader->waiting = waiting;
    reader->line = reader->buffer;
    reader->line_end = "";
    reader->buffer[0] = '\0';
}

void line_reader_open_text(LineReader *reader, const char *text, size_t size)
{
    line_reader_open(reader, NO_FILE, LINES_WAIT);
    reader->text = text;
    reader->text_left = size;
}

static LineResult fail(LineReader *reader, Fault *fault, const char *cause)
{
    reader->failed = true;
    reader->too_large = cause == TOO_LARGE;
    fault_set(fault, "%s", _(cause));
    return LINE_FAULT;
}

static LineResult refuse_line(const LineReader *reader, Fault *fault, const char *cause)
{
    fault_set(fault, "line %d: %s", reader->number, cause);
    return LINE_FAULT;
}

static ssize_t read_text(LineReader *reader, char *into, size_t room)
{
    const size_t count = reader->text_left < room ? reader->text_left : room;
    if (count == 0)
        return 0;
    memcpy(into, reader->text, count);
    reader->text += count;
    reader->text_left -= count;
    return (ssize_t)count;
}

/* As read(2), with EAGAIN if nothing has come. A closed descriptor is an empty one. */
static ssize_t read_descriptor(int fd, char *into, size_t room, LineWaiting waiting)
{
    struct pollfd watch = {.fd = fd, .events = POLLIN};
    const int ready = poll(&watch, 1, waiting == LINES_WAIT ? -1 : 0);
    if (ready == 0)
        errno = EAGAIN;
    if (ready <= 0)
        return -1;
    return watch.revents & POLLNVAL ? 0 : read(fd, into, room);
}

static bool is_oversized_file(const LineReader *reader)
{
    struct stat about;
    return !reader->unlimited && reader->fd >= 0 && fstat(reader->fd, &about) == 0 &&
           about.st_size > FILE_BYTES_MAX;
}

/* Moves what is unread to the front of the buffer, and adds to it or finds the end of the input. */
static LineResult fill(LineReader *reader, LineWaiting waiting, Fault *fault)
{
    if (reader->bytes == 0 && is_oversized_file(reader))
        return fail(reader, fault, TOO_LARGE);
    reader->end -= reader->start;
    reader->scanned -= reader->start;
    memmove(reader->buffer, reader->buffer + reader->start, reader->end + 1);
    reader->start = 0;

    char *into = reader->buffer + reader->end;
    const size_t room = LINE_BUFFER_BYTES - reader->end;
    const ssize_t count = reader->fd < 0 ? read_text(reader, into, room)
                                         : read_descriptor(reader->fd, into, room, waiting);
    if (count < 0)
        return errno == EAGAIN || errno == EINTR ? LINE_NOT_YET
                                                 : fail(reader, fault, system_error(errno));
    reader->ended = count == 0;
    reader->end += (size_t)count;
    reader->buffer[reader->end] = '\0';
    if (!reader->unlimited && reader->bytes + reader->end > FILE_BYTES_MAX)
        return fail(reader, fault, TOO_LARGE);
    return LINE_READY;
}

static LineResult await_more(LineReader *reader, Fault *fault)
{
    LineResult result = fill(reader, reader->waiting, fault);
    while (result == LINE_NOT_YET && reader->waiting == LINES_WAIT)
        result = fill(reader, LINES_WAIT, fault);
    return result;
}

static void consume(LineReader *reader, size_t count)
{
    reader->start += count;
    reader->scanned = reader->start;
    reader->bytes += count;
}

/* A line is handed out at its CR, so the LF of a CR LF may come later. */
static void drop_late_line_feed(LineReader *reader)
{
    if (!reader->after_return || reader->start == reader->end)
        return;
    reader->after_return = false;
    if (reader->buffer[reader->start] == '\n')
        consume(reader, 1);
}

/* Moves `scanned` to the first line end, or to the end of what has come. */
static bool find_line_end(LineReader *reader)
{
    drop_late_line_feed(reader);
    while (reader->scanned < reader->end) {
        reader->scanned += strcspn(reader->buffer + reader->scanned, "\r\n");
        if (reader->buffer[reader->scanned] != '\0')
            return true;
        if (reader->scanned < reader->end)
            reader->scanned++;
    }
    return false;
}

/* Hands out the bytes up to `scanned`, and passes over the line end that stands there. */
static void cut_line(LineReader *reader)
{
    char *end = reader->buffer + reader->scanned;
    if (end[0] == '\r')
        reader->line_end = end[1] == '\n' ? "\r\n" : "\r";
    else
        reader->line_end = end[0] == '\n' ? "\n" : "";
    reader->after_return = end[0] == '\r' && end[1] != '\n';
    reader->line = reader->buffer + reader->start;
    reader->length = reader->scanned - reader->start;
    *end = '\0';
    consume(reader, reader->length + strlen(reader->line_end));
}

/* Cuts a line, or once it is known to be too long, as much of it as has come. */
static LineResult next_piece(LineReader *reader, Fault *fault)
{
    while (!find_line_end(reader) && !reader->ended &&
           reader->end - reader->start <= LINE_BYTES_MAX) {
        const LineResult result = await_more(reader, fault);
        if (result != LINE_READY)
            return result;
    }
    if (reader->start == reader->end)
        return LINE_NO_MORE;
    /* Look past a last CR without waiting, so that a file's line ends are always told exactly. */
    const bool ends_in_return =
        reader->scanned + 1 == reader->end && reader->buffer[reader->scanned] == '\r';
    if (ends_in_return && reader->end - reader->start < LINE_BUFFER_BYTES &&
        fill(reader, LINES_NEVER_WAIT, fault) == LINE_FAULT)
        return LINE_FAULT;
    cut_line(reader);
    return LINE_READY;
}

LineResult line_read_raw(LineReader *reader, Fault *fault)
{
    if (reader->failed)
        return LINE_NO_MORE;
    LineResult result = next_piece(reader, fault);
    while (result == LINE_READY && reader->skipping) {
        reader->skipping = !*reader->line_end;
        result = next_piece(reader, fault);
    }
    if (result != LINE_READY)
        return result;
    reader->number++;
    if (reader->length > LINE_BYTES_MAX) {
        reader->skipping = !*reader->line_end;
        reader->length = LINE_BYTES_MAX;
        reader->line[LINE_BYTES_MAX] = '\0';
        return refuse_line(reader, fault, _("the line is longer than 64 KiB"));
    }
    /* A crash can leave zeros at the very end of a file, where they are only a torn line. */
    if (*reader->line_end && strlen(reader->line) < reader->length)
        return refuse_line(reader, fault, _("this is not UTF-8 text"));
    return LINE_READY;
}

LineResult line_read(LineReader *reader, Fault *fault)
{
    for (;;) {
        const LineResult result = line_read_raw(reader, fault);
        if (result != LINE_READY)
            return result;
        reader->line = text_trim((char *)text_skip_mark(reader->line));
        if (*reader->line)
            return LINE_READY;
    }
}

LineResult line_read_bytes(LineReader *reader, const char **bytes, size_t *count, Fault *fault)
{
    if (reader->failed)
        return LINE_NO_MORE;
    drop_late_line_feed(reader);
    while (reader->start == reader->end) {
        const LineResult result = reader->ended ? LINE_NO_MORE : await_more(reader, fault);
        if (result != LINE_READY)
            return result;
        drop_late_line_feed(reader);
    }
    *bytes = reader->buffer + reader->start;
    *count = reader->end - reader->start;
    consume(reader, *count);
    return LINE_READY;
}

bool version_check(const char *word, int known, const char *what, Fault *fault)
{
    int64_t version = 0;
    if (!word_to_number(word, 1, INT32_MAX, &version))
        return fault_set(fault, "'%s' is not a version of the %s", label_quoted(word).text, what);
    return version <= known ||
           fault_set(fault, "version %d of the %s needs a newer ochige", (int)version, what);
}

bool signature_check(char *line, const char *kind, int known, Fault *fault)
{
    if (!word_is(text_take_word(&line), "ochige") || !word_is(text_take_word(&line), kind))
        return fault_set(fault, "this is not an ochige %s file", kind);
    return version_check(line, known, _("file format"), fault);
}
