/* What a terminal's name says of it, where terminfo does not. */
#pragma once

typedef enum {
    FAMILY_XTERM, /* and all else that is modern */
    FAMILY_DEC,
    FAMILY_LINUX_CONSOLE,
    FAMILY_ANSI,
} Family;

/* `name` is the value of TERM, or null. */
Family family_of(const char *name);
/* The terminfo entry to use for a member that has none of its own. */
const char *family_fallback(Family family);
