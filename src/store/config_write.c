/* Changes one line of config.ini, and copies the rest byte for byte. */
#include "config.h"
#include "files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *section, *name, *value;
    FILE *out;
    const char *line_end; /* as the file has them */
    bool in_section;
    bool done;
} Edit;

/* The section or the name that a line gives. */
static Label subject_of(const char *line, bool *is_section)
{
    line = text_skip_mark(line);
    line += strspn(line, " \t");
    *is_section = *line == '[';
    line += *is_section;
    Label raw = label_of("%.*s", (int)strcspn(line, "]=:;#"), line);
    return label_of("%s", text_trim(raw.text));
}

static void write_pair(Edit *edit, const char *comment)
{
    if (edit->value)
        fprintf(edit->out, "%s = %s%s", edit->name, edit->value, *comment ? " " : "");
    if (edit->value || *comment)
        fprintf(edit->out, "%s%s", comment, edit->line_end);
    edit->done = true;
}

/* Returns whether the line is in the edit's section, or opens it. */
static bool follow_section(Edit *edit, const char *line, bool *names_pair)
{
    bool is_section = false;
    const Label subject = subject_of(line, &is_section);
    if (is_section)
        edit->in_section = word_is(subject.text, edit->section);
    *names_pair = !is_section && edit->in_section && word_is(subject.text, edit->name);
    return edit->in_section && *subject.text;
}

/* A new pair goes after the last line of its section; an old one is changed where it stands. */
static void copy_with_edit(Edit *edit, FILE *file)
{
    char *line = NULL;
    size_t capacity = 0;
    int last_of_section = -1;
    bool present = false;
    bool names_pair = false;
    const bool starts_inside = edit->in_section;
    for (int number = 0; getline(&line, &capacity, file) > 0; number++) {
        last_of_section = follow_section(edit, line, &names_pair) ? number : last_of_section;
        present |= names_pair;
        edit->line_end = strchr(line, '\r') ? "\r\n" : edit->line_end;
    }
    rewind(file);
    edit->in_section = starts_inside;
    for (int number = 0; getline(&line, &capacity, file) > 0; number++) {
        follow_section(edit, line, &names_pair);
        if (names_pair)
            write_pair(edit, text_trim(line + config_comment_at(line)));
        else
            fprintf(edit->out, "%s%s", line, strchr(line, '\n') ? "" : edit->line_end);
        if (number == last_of_section && !present)
            write_pair(edit, "");
    }
    free(line);
}

bool settings_store(const char *path, const char *section, const char *name, const char *value,
                    Fault *fault)
{
    FILE *file = fopen(path, "re");
    if (!file && errno != ENOENT)
        return fault_of_file(fault, "read", path);
    Draft draft;
    draft_open(&draft);
    Edit edit = {section,      name, value,
                 draft.stream, "\n", .in_section = strcmp(section, SECTION_SETTINGS) == 0};
    if (file) {
        copy_with_edit(&edit, file);
        fclose(file);
    }
    if (!edit.done && value) {
        fprintf(draft.stream, "%s[%s]%s", ftell(draft.stream) ? edit.line_end : "", section,
                edit.line_end);
        write_pair(&edit, "");
    }
    return draft_replace_file(&draft, path, fault);
}
