#include "ochige/replay.h"

#include <errno.h>
#include <string.h>

static bool fail(LineReader *reader, Fault *fault, const char *cause)
{
    reader->failed = true;
    return fault_set(fault, "line %d: %s", reader->number, cause);
}

bool line_read(LineReader *reader, Fault *fault)
{
    while (fgets(reader->buffer, sizeof reader->buffer, reader->file)) {
        const size_t length = strlen(reader->buffer);
        reader->number++;
        reader->bytes += length;
        reader->complete = length > 0 && reader->buffer[length - 1] == '\n';
        if (length > LINE_BYTES_MAX)
            return fail(reader, fault, "the line is longer than 64 KiB");
        if (!reader->complete && !feof(reader->file))
            return fail(reader, fault, "this is not text");
        if (reader->bytes > FILE_BYTES_MAX)
            return fail(reader, fault, "the file is larger than 64 MiB");
        reader->line = text_trim((char *)text_skip_mark(reader->buffer));
        if (*reader->line)
            return true;
    }
    reader->failed = ferror(reader->file);
    return reader->failed && fault_set(fault, "%s", strerror(errno));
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
