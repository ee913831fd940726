#include "folder.h"

#include "ochige/clock.h"
#include "ochige/system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { ADDRESS_DIGITS = 8 };

static bool fault_of_folder(const Folder *folder, Fault *fault)
{
    fault_set(fault, "%s", system_error(errno));
    return fault_prefix(fault, "cannot use the lobby %s", folder->path);
}

static void make_private_folders(char *path)
{
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    mkdir(path, S_IRWXU);
}

bool folder_open(Folder *folder, Fault *fault)
{
    struct stat about;
    if (folder->entries)
        return true;
    if (!*folder->path)
        return fault_set(fault, "there is no home folder for a lobby; give --lobby");
    make_private_folders(folder->path);
    folder->entries = opendir(folder->path);
    folder->fd = folder->entries ? dirfd(folder->entries) : NO_FILE;
    if (folder->fd < 0 || fstat(folder->fd, &about) != 0)
        return fault_of_folder(folder, fault);
    folder->is_shared = about.st_mode & (S_IWGRP | S_IWOTH);
    return true;
}

void folder_close(Folder *folder)
{
    if (folder->entries)
        closedir(folder->entries);
    free(folder->path);
    *folder = (Folder){};
}

typedef enum { SOCKET_BIND, SOCKET_CONNECT } SocketUse;

static bool use_address(int fd, SocketUse use, const struct sockaddr_un *address)
{
    const struct sockaddr *plain = (const struct sockaddr *)address;
    return (use == SOCKET_BIND ? bind(fd, plain, sizeof *address)
                               : connect(fd, plain, sizeof *address)) == 0;
}

/* A socket's path holds only about a hundred bytes, so a deeper one is reached from its folder. */
static bool use_name(const Folder *folder, int fd, SocketUse use, const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const int size = sizeof address.sun_path;
    if (snprintf(address.sun_path, (size_t)size, "%s/%s", folder->path, name) < size)
        return use_address(fd, use, &address);
    snprintf(address.sun_path, (size_t)size, "%s", name);
    const int working = open(".", O_RDONLY | O_CLOEXEC);
    if (working < 0)
        return false;
    const bool used = fchdir(folder->fd) == 0 && use_address(fd, use, &address);
    const bool is_back = fchdir(working) == 0;
    close(working);
    return used && is_back;
}

static int open_socket(const Folder *folder, SocketUse use, const char *name)
{
    const int fd = socket(AF_UNIX, SOCK_STREAM, 0);
    if (fd < 0)
        return NO_FILE;
    fcntl(fd, F_SETFD, FD_CLOEXEC);
    fcntl(fd, F_SETFL, O_NONBLOCK);
    if (use_name(folder, fd, use, name))
        return fd;
    const int cause = errno;
    close(fd);
    errno = cause;
    return NO_FILE;
}

/* It gets its name only once it listens, or someone might take it for a dead one. */
int folder_listen(const Folder *folder, Label *address, Fault *fault)
{
    *address = label_of("%0*" PRIx32, ADDRESS_DIGITS, clock_random_seed());
    const Label unlisted = label_of(".%s", address->text);
    const mode_t mask = umask(folder->is_shared ? 0 : S_IRWXG | S_IRWXO);
    const int fd = open_socket(folder, SOCKET_BIND, unlisted.text);
    umask(mask);
    if (fd != NO_FILE && listen(fd, SOMAXCONN) == 0 &&
        renameat(folder->fd, unlisted.text, folder->fd, address->text) == 0)
        return fd;
    fault_of_folder(folder, fault);
    if (fd != NO_FILE) {
        folder_remove(folder, unlisted.text);
        close(fd);
    }
    return NO_FILE;
}

void folder_remove(const Folder *folder, const char *address)
{
    unlinkat(folder->fd, address, 0);
}

static bool is_address(const char *name)
{
    return strlen(name) == ADDRESS_DIGITS && strspn(name, "0123456789abcdef") == ADDRESS_DIGITS;
}

int folder_connect(const Folder *folder, const char *address)
{
    struct stat about;
    if (!is_address(address) || fstatat(folder->fd, address, &about, AT_SYMLINK_NOFOLLOW) != 0 ||
        !S_ISSOCK(about.st_mode))
        return NO_FILE;
    const int fd = open_socket(folder, SOCKET_CONNECT, address);
    if (fd == NO_FILE && errno == ECONNREFUSED)
        folder_remove(folder, address);
    return fd;
}

const char *folder_next_address(Folder *folder)
{
    const struct dirent *entry = readdir(folder->entries);
    while (entry && !is_address(entry->d_name))
        entry = readdir(folder->entries);
    return entry ? entry->d_name : nullptr;
}

AccountKind folder_account_of(const Folder *folder, int socket, PlayerName *login)
{
    uid_t user = 0;
    if (!system_peer_user(socket, &user))
        return ACCOUNT_UNWELCOME;
    if (user == geteuid())
        return ACCOUNT_OWN;
    const struct passwd *account = getpwuid(user);
    *login = name_from_text(account ? account->pw_name : label_of("%ju", (uintmax_t)user).text);
    return folder->is_shared ? ACCOUNT_OTHER : ACCOUNT_UNWELCOME;
}
