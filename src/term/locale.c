#include "ochige/terminal.h"

#include <stdlib.h>
#include <string.h>

/* Over SSH the locale is often unset, or one that the server lacks; the terminal is UTF-8 still. */
bool locale_is_ascii()
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (!name || !*name)
            continue;
        const char *encoding = strchr(name, '.');
        if (encoding)
            return !strstr(encoding, "UTF") && !strstr(encoding, "utf");
        return strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
    }
    return false;
}
