#include "ochige/system.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

void system_randomise(void *bytes, size_t size)
{
    (void)!getentropy(bytes, size);
}

struct timespec system_modified_time(const struct stat *file)
{
#ifdef __APPLE__
    return file->st_mtimespec;
#else
    return file->st_mtim;
#endif
}

/* Returns 0 or an errno. */
static int allocate(int fd, off_t size)
{
#ifdef __APPLE__
    fstore_t room = {F_ALLOCATEALL, F_PEOFPOSMODE, .fst_length = size};
    const int error = fcntl(fd, F_PREALLOCATE, &room) == 0 ? 0 : errno;
    return error == ENOTSUP ? 0 : error;
#else
    /* NetBSD, and FreeBSD on ZFS, may say that they cannot. */
    const int error = posix_fallocate(fd, 0, size);
    return error == EOPNOTSUPP || error == EINVAL ? 0 : error;
#endif
}

int system_reserve(int fd, off_t size)
{
    struct stat file;
    const int error = allocate(fd, size);
    if (error)
        return error;
    return fstat(fd, &file) == 0 && (file.st_size >= size || ftruncate(fd, size) == 0) ? 0 : errno;
}

bool system_peer_user(int socket, uid_t *user)
{
#ifdef __linux__
    struct ucred credentials = {};
    socklen_t size = sizeof credentials;
    const bool known = getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &credentials, &size) == 0;
    *user = credentials.uid;
    return known;
#else
    gid_t group = 0;
    return getpeereid(socket, user, &group) == 0;
#endif
}
