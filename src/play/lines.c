#include "ochige/replay.h"

#include <errno.h>
#include <string.h>

static bool fail(LineReader *reader, Fault *fault, const char *cause)
{
    reader->failed = true;
    return fault_set(fault, "line %d: %s", reader->number, cause);
}

/* Fills the buffer up to a line end, which is LF, CR LF or CR, and returns the bytes taken. */
static size_t take_line(LineReader *reader)
{
    size_t length = 0;
    reader->complete = false;
    while (!reader->complete && length <= LINE_BYTES_MAX) {
        const int byte = getc_unlocked(reader->file);
        if (byte == EOF)
            break;
        reader->buffer[length++] = (char)byte;
        reader->complete = byte == '\n' || byte == '\r';
    }
    if (reader->complete && reader->buffer[length - 1] == '\r') {
        const int next = getc_unlocked(reader->file);
        if (next == '\n')
            reader->buffer[length++] = '\n';
        else
            ungetc(next, reader->file);
    }
    reader->buffer[length] = '\0';
    return length;
}

bool line_read_raw(LineReader *reader, Fault *fault)
{
    const size_t length = take_line(reader);
    if (length == 0) {
        reader->failed = ferror(reader->file);
        return reader->failed && fault_set(fault, "%s", strerror(errno));
    }
    reader->number++;
    reader->bytes += length;
    reader->line = reader->buffer;
    /* A crash can leave zeros at the very end of a file, where they are only a torn line. */
    if (strlen(reader->buffer) < length && !feof(reader->file))
        return fail(reader, fault, "this is not UTF-8 text");
    if (length > LINE_BYTES_MAX)
        return fail(reader, fault, "the line is longer than 64 KiB");
    return reader->bytes <= FILE_BYTES_MAX || fail(reader, fault, "the file is larger than 64 MiB");
}

bool line_read(LineReader *reader, Fault *fault)
{
    while (line_read_raw(reader, fault)) {
        reader->line = text_trim((char *)text_skip_mark(reader->buffer));
        if (*reader->line)
            return true;
    }
    return false;
}

bool version_check(const char *word, int known, const char *what, Fault *fault)
{
    int64_t version = 0;
    if (!word_to_number(word, 1, INT32_MAX, &version))
        return fault_set(fault, "'%.40s' is not a version of the %s", word, what);
    return version <= known ||
           fault_set(fault, "version %d of the %s needs a newer ochige", (int)version, what);
}

bool signature_check(char *line, const char *kind, int known, Fault *fault)
{
    if (!word_is(text_take_word(&line), "ochige") || !word_is(text_take_word(&line), kind))
        return fault_set(fault, "this is not an ochige %s file", kind);
    return version_check(line, known, "file format", fault);
}
