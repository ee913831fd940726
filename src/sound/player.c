#include "player.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum {
    PATIENCE_MILLISECONDS = 3000,
    LIVE_PATIENCE_MILLISECONDS = 200,
    NAP_MILLISECONDS = 2,
    REFUSALS_MAX = TICKS_PER_SECOND,
};

static const char ENDED[] = "no sound: the player is missing or has ended";
static const char STALLED[] = "no sound: the player has stopped reading";

static void note_trouble(Player *player, const char *trouble)
{
    if (!player->trouble)
        player->trouble = trouble;
}

/* It has a process group of its own, and nothing that it prints reaches the screen. */
static bool spawn(pid_t *pid, const char *command, int input)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t usual;
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *const words[] = {"sh", "-c", (char *)command, NULL};
    const int error = posix_spawn(pid, "/bin/sh", &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error == 0;
}

void player_start(Player *player, const char *command)
{
    int ends[2];
    *player = (Player){.fd = -1, .trouble = ENDED};
    if (pipe(ends) != 0)
        return;
    signal(SIGPIPE, SIG_IGN);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    pid_t pid = 0;
    if (spawn(&pid, command, ends[0]))
        *player = (Player){pid, .fd = ends[1]};
    else
        close(ends[1]);
    close(ends[0]);
}

static void give_up(Player *player, const char *trouble)
{
    close(player->fd);
    player->fd = -1;
    note_trouble(player, trouble);
}

void player_write(Player *player, const void *bytes, size_t size, bool patient)
{
    if (player->fd < 0)
        return;
    struct pollfd room = {.fd = player->fd, .events = POLLOUT};
    if (patient)
        poll(&room, 1, PATIENCE_MILLISECONDS);
    if (write(player->fd, bytes, size) >= 0)
        player->refusals = 0;
    else if (errno != EAGAIN || patient)
        give_up(player, errno == EAGAIN ? STALLED : ENDED);
    else if (++player->refusals == REFUSALS_MAX)
        note_trouble(player, STALLED);
}

void player_stop(Player *player, bool patient)
{
    const bool sound = player->fd >= 0;
    if (sound)
        close(player->fd);
    if (player->pid == 0)
        return;
    int status = 0;
    int left = patient && sound ? PATIENCE_MILLISECONDS : LIVE_PATIENCE_MILLISECONDS;
    for (; left > 0 && waitpid(player->pid, &status, WNOHANG) == 0; left -= NAP_MILLISECONDS)
        poll(NULL, 0, NAP_MILLISECONDS);
    if (left <= 0) {
        kill(-player->pid, SIGKILL);
        waitpid(player->pid, NULL, 0);
    }
    if (status != 0 || (left <= 0 && patient))
        note_trouble(player, status != 0 ? ENDED : STALLED);
}
