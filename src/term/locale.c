#include "ochige/terminal.h"

#include "ochige/language.h"

#include <string.h>

/* Over SSH the locale is often unset, or one that the server lacks; the terminal is UTF-8 still. */
bool locale_is_ascii()
{
    const char *name = locale_for("LC_CTYPE");
    const char *encoding = strchr(name, '.');
    if (encoding)
        return !strstr(encoding, "UTF") && !strstr(encoding, "utf");
    return strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
}
