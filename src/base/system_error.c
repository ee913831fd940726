/* The C library translates errors only where a locale is installed, so the usual ones are here. */
#include "ochige/text.h"

#include <errno.h>
#include <string.h>

const char *system_error(int number)
{
    static const struct {
        int number;
        const char *message;
    } USUAL[] = {
        {ENOENT, N_("No such file or directory")},
        {EACCES, N_("Permission denied")},
        {EPERM, N_("Operation not permitted")},
        {EISDIR, N_("Is a directory")},
        {ENOTDIR, N_("Not a directory")},
        {EEXIST, N_("File exists")},
        {ENOSPC, N_("No space left on device")},
        {EDQUOT, N_("Disk quota exceeded")},
        {EFBIG, N_("File too large")},
        {EROFS, N_("Read-only file system")},
        {ENAMETOOLONG, N_("File name too long")},
        {EMFILE, N_("Too many open files")},
        {EIO, N_("Input/output error")},
        {ELOOP, N_("Too many levels of symbolic links")},
        {ECONNREFUSED, N_("Connection refused")},
        {ECONNRESET, N_("Connection reset by peer")},
        {EPIPE, N_("Broken pipe")},
    };
    for (int i = 0; i < COUNT_OF(USUAL); i++)
        if (USUAL[i].number == number)
            return _(USUAL[i].message);
    return strerror(number);
}
