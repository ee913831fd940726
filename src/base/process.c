#include "ochige/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

bool pipe_open(int ends[PIPE_ENDS])
{
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[PIPE_READ], F_SETFD, FD_CLOEXEC);
    fcntl(ends[PIPE_WRITE], F_SETFD, FD_CLOEXEC);
    return true;
}

bool pipe_open_nonblocking(int ends[PIPE_ENDS])
{
    if (!pipe_open(ends))
        return false;
    fcntl(ends[PIPE_READ], F_SETFL, O_NONBLOCK);
    fcntl(ends[PIPE_WRITE], F_SETFL, O_NONBLOCK);
    return true;
}

static void give_file(posix_spawn_file_actions_t *files, int fd, int as)
{
    if (fd == NO_FILE)
        posix_spawn_file_actions_addopen(files, as, "/dev/null", O_RDWR, 0);
    else if (fd != as)
        posix_spawn_file_actions_adddup2(files, fd, as);
}

pid_t process_start_with(const char *command, const char *argument, ProcessOptions options)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigaddset(&ignored_here, SIGXFSZ);
    posix_spawn_file_actions_init(&files);
    give_file(&files, options.input, STDIN_FILENO);
    give_file(&files, options.output, STDOUT_FILENO);
    give_file(&files, options.errors, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
    if (options.group != OUR_GROUP) {
        posix_spawnattr_setpgroup(&attributes, options.group);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    }
    char *const words[] = {"sh", "-c", (char *)command, "sh", (char *)argument, nullptr};
    pid_t pid = 0;
    const int error = posix_spawn(&pid, "/bin/sh", &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    errno = error;
    return error == 0 ? pid : 0;
}

pid_t process_start(const char *command, ProcessOptions options)
{
    return process_start_with(command, nullptr, options);
}
