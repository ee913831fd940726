/* The script language, read a byte at a time so that a pipe can be followed as it fills. */
#pragma once

#include "../keymap.h"

#include "ochige/input.h"

typedef enum {
    CUE_NONE,
    CUE_INPUT,
    CUE_LINE_END, /* among piped keys */
    CUE_WORD,     /* an action or a command; what it means depends on the game */
    CUE_WAIT,
    CUE_PACE,
    CUE_BOT,
    CUE_SAY,
    CUE_SHOT,
} CueKind;

typedef struct {
    CueKind kind;
    int line;
    Input input;
    Label word;
    int number; /* a word's argument, or ticks, or moves */
    int repeats;
    const char *text; /* good until the next byte is read */
} Cue;

enum { END_OF_SCRIPT = -1 };

/* Starts zeroed. */
typedef struct {
    int lines, column; /* read so far */
    enum { IN_SPACE, IN_WORD, IN_QUOTES, IN_ESCAPE, IN_COMMENT } place;
    Cue pending; /* it waits for its argument */
    size_t length;
    char word[LINE_BYTES_MAX + 1];
} Script;

/* Takes a byte or END_OF_SCRIPT. The cue's kind is CUE_NONE unless this completes one. */
bool script_read(Script *script, int byte, Cue *cue, Fault *fault);
/* What a word means in a game. With no game, it only checks that some game knows the word. */
bool cue_to_deed(const Cue *cue, const Game *game, Deed *deed, Fault *fault);
/* `1.5s` or `200ms`, to the nearest tick. With `bare_milliseconds`, `200` too. */
bool duration_parse(const char *word, bool bare_milliseconds, int *ticks, Fault *fault);
