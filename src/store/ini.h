/* The syntax of config.ini, for its reader and its writer alike. */
#pragma once

#include "ochige/files.h"
#include "ochige/settings.h"

#define SECTION_SETTINGS "settings"
#define SECTION_KEYS "keys"

/* Whether a game's section may hold this one of its options. */
static inline bool ini_holds_option(int index)
{
    return index >= 0 && index != COMMON_PUZZLE && index != COMMON_RUSH;
}

typedef enum { INI_BLANK, INI_SECTION, INI_PAIR, INI_MALFORMED, INI_TOO_LONG } IniKind;

enum { INI_LINE_BYTES_MAX = 198 };

typedef struct {
    IniKind kind;
    char section[VALUE_BYTES]; /* that the line opens or is in */
    char name[VALUE_BYTES], value[VALUE_BYTES];
    const char *comment; /* within the text that was parsed; empty if there is none */
} IniLine;

/* Lines before any heading are in [settings]. */
#define INI_START ((IniLine){.section = SECTION_SETTINGS})

/* Moves `line` on to the next line of the file, whose text this is. */
void ini_parse(IniLine *line, const char *text);
/* Hands each `name = value` to `take`. A fault, whether its own or of syntax, names the line. */
bool ini_read(LineReader *reader, bool (*take)(void *context, IniLine *line, Fault *fault),
              void *context, Fault *fault);
/* A key as the file spells it, where `;` and `#` would start a comment; and the reverse. */
const char *ini_spell_key(const char *key);
const char *ini_unspell_key(const char *word);

/* Sets one line, or removes it. */
typedef struct {
    Label section, name;
    char value[VALUE_BYTES];
    bool removes;
} IniEdit;

/* Copies a file's text with the edit made. Every other line stays as it is. */
bool ini_copy_edited(LineReader *reader, const IniEdit *edit, FILE *out, Fault *fault);
/* Makes all the edits or none, durably. A missing file is made. */
bool ini_edit_file(const char *path, const IniEdit *edits, int count, Fault *fault);
