/* The table of the program's own options. */
#pragma once

#include "arguments.h"

/* A bit for each Run that can set a game up. */
enum { ANY_START = 1U << RUN_GAME | 1U << RUN_ANALYSE | 1U << RUN_STUDY };

/* An option of the program, as against one of a game. */
typedef struct {
    const char *name;
    const char *value; /* what help calls it; null if it takes none */
    const char *summary;
    unsigned runs; /* a bit for each Run that it makes sense in */
    size_t flag;   /* where in Arguments it sets a bool, or 0; then its value is optional */
    size_t text;   /* where it keeps its value, or 0 */
    bool (*read)(Arguments *arguments, const char *value, Fault *fault);
    /*
     * It only describes a game or how it looks, and names no file, command, host, lobby or player,
     * so a script or a guest may give it. The options in a game's own table are all safe.
     */
    bool safe;
} Switch;

extern const Switch SWITCHES[];
extern const int SWITCH_COUNT;

const Switch *switch_named(const char *name);
