/* Changes single lines of config.ini, and copies the rest byte for byte. */
#include "disk.h"
#include "ini.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const IniEdit *edit;
    FILE *out;
    const char *line_end; /* as the file has them */
    bool found;           /* the pair was there, and has been changed where it stood */
    long section_end;     /* where in the output the section's last line ends, or 0 */
} EditedCopy;

static void write_pair(FILE *out, const IniEdit *edit, const char *comment, const char *line_end)
{
    if (!edit->removes)
        fprintf(out, "%s = %s%s", edit->name.text, edit->value, *comment ? " " : "");
    if (!edit->removes || *comment)
        fprintf(out, "%s%s", comment, line_end);
}

static void copy_line(EditedCopy *copy, const IniLine *line, const LineReader *reader)
{
    const IniEdit *edit = copy->edit;
    const bool in_section = word_is(line->section, edit->section.text);
    if (*reader->line_end)
        copy->line_end = reader->line_end;
    if (in_section && line->kind == INI_PAIR && word_is(line->name, edit->name.text)) {
        const int mark_length = (int)(text_skip_mark(reader->line) - reader->line);
        fprintf(copy->out, "%.*s", mark_length, reader->line);
        write_pair(copy->out, edit, line->comment, copy->line_end);
        copy->found = true;
    } else {
        fprintf(copy->out, "%s%s", reader->line, copy->line_end);
    }
    if (in_section && line->kind != INI_BLANK)
        copy->section_end = ftell(copy->out);
}

/* A new pair goes after the last line of its section, or else in a new section at the end. */
static void write_with_new_pair(const EditedCopy *copy, const MemoryFile *text, FILE *out)
{
    const size_t before = copy->section_end ? (size_t)copy->section_end : text->size;
    fwrite(text->bytes, 1, before, out);
    if (!copy->section_end)
        fprintf(out, "%s[%s]%s", before ? copy->line_end : "", copy->edit->section.text,
                copy->line_end);
    write_pair(out, copy->edit, "", copy->line_end);
    fwrite(text->bytes + before, 1, text->size - before, out);
}

bool ini_copy_edited(LineReader *reader, const IniEdit *edit, FILE *out, Fault *fault)
{
    MemoryFile text;
    memory_file_open(&text);
    EditedCopy copy = {edit, text.stream, .line_end = "\n"};
    IniLine line = INI_START;
    LineResult result;
    while ((result = line_read_raw(reader, fault)) == LINE_READY) {
        ini_parse(&line, reader->line);
        copy_line(&copy, &line, reader);
    }
    memory_file_close(&text);
    if (copy.found || edit->removes)
        fwrite(text.bytes, 1, text.size, out);
    else
        write_with_new_pair(&copy, &text, out);
    free(text.bytes);
    return result == LINE_NO_MORE;
}

/* Each edit reads what the one before it wrote. The result is the caller's to free. */
static bool apply_edits(LineReader *reader, const IniEdit *edits, int count, MemoryFile *result,
                        Fault *fault)
{
    bool copied = true;
    for (int i = 0; i < count && copied; i++) {
        char *earlier = result->bytes;
        memory_file_open(result);
        copied = ini_copy_edited(reader, &edits[i], result->stream, fault);
        memory_file_close(result);
        free(earlier);
        line_reader_open_text(reader, result->bytes, result->size);
    }
    return copied;
}

bool ini_edit_file(const char *path, const IniEdit *edits, int count, Fault *fault)
{
    make_folders(path, SYNC_NOW);
    /* Settings that came from a pipe must not be waited for a second time. */
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0 && errno != ENOENT)
        return fault_of_file(fault, FILE_READ, path);
    if (fd >= 0 && !file_is_open_as(path, fd)) {
        close(fd);
        return fault_set(fault, "cannot write %s: it is not a regular file", path);
    }
    LineReader reader;
    if (fd < 0)
        line_reader_open_text(&reader, "", 0);
    else
        line_reader_open(&reader, fd, LINES_WAIT);
    MemoryFile text = {};
    const bool edited = apply_edits(&reader, edits, count, &text, fault);
    if (fd >= 0)
        close(fd);
    const bool written =
        edited ? file_replace(path, text.bytes, text.size, fault) : fault_prefix(fault, "%s", path);
    free(text.bytes);
    return written;
}
