#include "disk.h"

#include "ochige/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool fault_of_file(Fault *fault, FileUse use, const char *path)
{
    fault_set(fault, "%s", system_error(errno));
    switch (use) {
    case FILE_READ:
        return fault_prefix(fault, "cannot read %s", path);
    case FILE_WRITE:
        return fault_prefix(fault, "cannot write %s", path);
    case FILE_LOCK:
        return fault_prefix(fault, "cannot lock %s", path);
    case FILE_MOVE:
        return fault_prefix(fault, "cannot move %s", path);
    default:
        return fault_prefix(fault, "cannot set aside %s", path);
    }
}

bool path_format(Path *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length < PATH_BYTES)
        return true;
    path->text[0] = '\0';
    errno = ENAMETOOLONG;
    return false;
}

Path path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    Path folder = {"./"};
    if (slash)
        path_format(&folder, "%.*s/", (int)(slash - path), path);
    return folder;
}

Label random_suffix()
{
    uint32_t bits = 0;
    system_randomise(&bits, sizeof bits);
    return label_of("%08" PRIx32, bits);
}

bool disk_read_lines(const char *path, Existence existence, LinesRead read, void *context,
                     Fault *fault)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return (errno == ENOENT && existence == MAY_BE_MISSING) ||
               fault_of_file(fault, FILE_READ, path);
    LineReader reader;
    line_reader_open(&reader, fd, LINES_WAIT);
    const bool done = read(context, &reader, fault);
    close(fd);
    return done || fault_prefix(fault, "%s", path);
}

void make_folders(const char *path, Syncing syncing)
{
    Path folder;
    path_format(&folder, "%s", path);
    for (char *slash = strchr(folder.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder.text, S_IRWXU) == 0 && syncing == SYNC_NOW)
            sync_folder_of(folder.text);
        *slash = '/';
    }
}

/* A folder that may not be read, or whose file system cannot sync one, is as safe as it can be. */
bool sync_folder_of(const char *path)
{
    const int fd = open(path_folder(path).text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return errno == EACCES;
    const bool synced = fsync(fd) == 0 || errno == EINVAL;
    close(fd);
    return synced;
}

bool disk_write(int fd, const char *bytes, size_t size)
{
    signal(SIGXFSZ, SIG_IGN);
    while (size > 0) {
        const ssize_t written = write(fd, bytes, size);
        if (written <= 0)
            break;
        bytes += written;
        size -= (size_t)written;
    }
    return size == 0;
}

bool disk_reserve(int fd, size_t size)
{
    signal(SIGXFSZ, SIG_IGN);
    const int error = size > 0 ? system_reserve(fd, (off_t)size) : 0;
    errno = error;
    return error == 0;
}

bool disk_write_from(int fd, int64_t offset, const char *bytes, size_t size)
{
    if (ftruncate(fd, (off_t)offset) != 0 || lseek(fd, (off_t)offset, SEEK_SET) < 0)
        return false;
    if (disk_write(fd, bytes, size))
        return true;
    const int cause = errno;
    (void)!ftruncate(fd, (off_t)offset);
    errno = cause;
    return false;
}

struct flock lock_of(short type, off_t start, off_t length)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
}
