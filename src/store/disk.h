/* The system calls that the store's files share. Those that return false set errno. */
#pragma once

#include "ochige/files.h"
#include "ochige/lines.h"
#include "ochige/system.h"

#include <fcntl.h>

typedef enum { FILE_READ, FILE_WRITE, FILE_LOCK, FILE_MOVE, FILE_SET_ASIDE } FileUse;

/* Sets the fault from errno, as `cannot VERB PATH: cause`, and returns false. */
bool fault_of_file(Fault *fault, FileUse use, const char *path);
/* Sets the path, or fails if it would be too long. */
PRINTF_LIKE(2) bool path_format(Path *path, const char *format, ...);
/* The folder that holds a file, with its closing slash. */
Path path_folder(const char *path);
/* Eight hex digits for a file's name, unlike any other process's. */
Label random_suffix();

typedef enum { MUST_EXIST, MAY_BE_MISSING } Existence;
typedef bool (*LinesRead)(void *context, LineReader *reader, Fault *fault);

/* Hands a file's lines to `read`, whose fault then gains the path. */
bool disk_read_lines(const char *path, Existence existence, LinesRead read, void *context,
                     Fault *fault);

typedef enum { SYNC_NEVER, SYNC_NOW } Syncing;

/* Makes the folders that lead to a path. A failure shows when the file is opened. */
void make_folders(const char *path, Syncing syncing);
/* Makes the creation, renaming or removal of a file durable. */
bool sync_folder_of(const char *path);

/* For these a file size limit is a failure, where it would otherwise end the process. */
bool disk_write(int fd, const char *bytes, size_t size);
bool disk_reserve(int fd, size_t size);
/* Cuts the file back to `offset` and adds the bytes; on failure, leaves it cut. */
bool disk_write_from(int fd, int64_t offset, const char *bytes, size_t size);

/* For fcntl(2), over a range of bytes. */
struct flock lock_of(short type, off_t start, off_t length);
