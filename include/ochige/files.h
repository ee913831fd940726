/* Writing a file whole or not at all. */
#pragma once

#include "ochige/memory_file.h"
#include "ochige/text.h"

enum { PATH_BYTES = 4096 };

typedef struct {
    char text[PATH_BYTES];
} Path;

/*
 * Gives a file new content that is on the disk when this returns; after a failure or a crash it
 * has the old. Symbolic links are followed, dangling or not, and permissions are kept. What cannot
 * be replaced, such as a FIFO, a device or /dev/stdout, is written to. No folder is made.
 */
[[nodiscard]] bool file_replace(const char *path, const char *bytes, size_t size, Fault *fault);
/* Whether file_replace would be allowed. It changes nothing, and does not open a FIFO. */
bool file_check_writable(const char *path, Fault *fault);
/* Whether both lead to one regular file, so that replacing one would lose the other. */
bool file_is_same(const char *path, const char *other);
bool file_is_open_as(const char *path, int fd);
