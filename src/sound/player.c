#include "player.h"

#include "ochige/language.h"
#include "ochige/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    STALL_MILLISECONDS = 3000,
    EXIT_MILLISECONDS = 200,
    POLL_MILLISECONDS = 2,
    DROPPED_WRITES_MAX = TICKS_PER_SECOND,
};

static const char ENDED[] = N_("no sound: the player is missing or has ended");
static const char STALLED[] = N_("no sound: the player has stopped reading");

static void note_trouble(SoundPlayer *player, const char *trouble)
{
    if (!player->trouble)
        player->trouble = trouble;
}

/* It has a process group of its own, and nothing that it prints reaches the screen. */
void sound_player_start(SoundPlayer *player, const char *command, bool live)
{
    int ends[PIPE_ENDS];
    *player = (SoundPlayer){.fd = NO_FILE, .trouble = ENDED};
    if (!pipe_open(ends))
        return;
    signal(SIGPIPE, SIG_IGN);
    fcntl(ends[PIPE_WRITE], F_SETFL, O_NONBLOCK);
    const pid_t pid =
        process_start(command, (ProcessOptions){ends[PIPE_READ], NO_FILE, NO_FILE, 0});
    if (pid)
        *player = (SoundPlayer){pid, .fd = ends[PIPE_WRITE], .live = live};
    else
        close(ends[PIPE_WRITE]);
    close(ends[PIPE_READ]);
}

static void give_up(SoundPlayer *player, const char *trouble)
{
    close(player->fd);
    player->fd = NO_FILE;
    note_trouble(player, trouble);
}

void sound_player_write(SoundPlayer *player, const void *bytes, size_t size)
{
    if (player->fd < 0)
        return;
    struct pollfd room = {.fd = player->fd, .events = POLLOUT};
    if (!player->live)
        poll(&room, 1, STALL_MILLISECONDS);
    if (write(player->fd, bytes, size) >= 0)
        player->dropped_writes = 0;
    else if (errno != EAGAIN || !player->live)
        give_up(player, errno == EAGAIN ? STALLED : ENDED);
    else if (++player->dropped_writes == DROPPED_WRITES_MAX)
        note_trouble(player, STALLED);
}

static int unread_bytes(const SoundPlayer *player)
{
    int count = 0;
    ioctl(player->fd, FIONREAD, &count);
    return count;
}

/* Waits until the pipe is empty, and gives up on a player that ends or stalls before then. */
static void drain(SoundPlayer *player)
{
    struct pollfd reader_gone = {.fd = player->fd};
    int idle = 0;
    for (int unread = unread_bytes(player); unread > 0;) {
        const bool ended = poll(&reader_gone, 1, POLL_MILLISECONDS) > 0;
        const int before = unread;
        unread = unread_bytes(player);
        idle = unread < before ? 0 : idle + POLL_MILLISECONDS;
        if (unread > 0 && (ended || idle >= STALL_MILLISECONDS)) {
            give_up(player, ended ? ENDED : STALLED);
            return;
        }
    }
}

/* Returns its status if it exits soon; or else kills it, and returns 0. */
static int end_soon(pid_t pid)
{
    int status = 0;
    for (int waited = 0; waited < EXIT_MILLISECONDS; waited += POLL_MILLISECONDS) {
        if (waitpid(pid, &status, WNOHANG) != 0)
            return status;
        poll(nullptr, 0, POLL_MILLISECONDS);
    }
    kill(-pid, SIGKILL);
    waitpid(pid, nullptr, 0);
    return 0;
}

void sound_player_stop(SoundPlayer *player)
{
    if (player->pid == 0)
        return;
    if (!player->live && player->fd >= 0)
        drain(player);
    const bool has_whole_stream = !player->live && player->fd >= 0;
    if (player->fd >= 0)
        close(player->fd);
    int status = 0;
    if (has_whole_stream)
        waitpid(player->pid, &status, 0);
    else
        status = end_soon(player->pid);
    if (status != 0)
        note_trouble(player, ENDED);
}
