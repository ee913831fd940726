#include "ownership.h"

#include "disk.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    /* The owner locks exactly so many bytes, "ochi" in ASCII, and is known by that. */
    OWNED_BYTES = 0x6f636869,
    PAUSE_MILLISECONDS = 10,
    TRIES_BEFORE_KILL = 150,
    TRIES_MAX = 300,
};

/* A claimant locks a byte beyond the owner's, and which byte tells its purpose. */
static struct flock claim_lock(short type, ClaimPurpose purpose)
{
    return lock_of(type, OWNED_BYTES + (off_t)purpose, 1);
}

static bool set_lock(int fd, struct flock lock)
{
    return fcntl(fd, F_SETLK, &lock) == 0;
}

/* Another process's lock that stands in the way of this one; of type F_UNLCK if none does. */
static struct flock find_conflict(int fd, struct flock lock)
{
    if (fcntl(fd, F_GETLK, &lock) != 0)
        lock.l_type = F_UNLCK;
    return lock;
}

static struct flock find_writer(int fd)
{
    return find_conflict(fd, lock_of(F_RDLCK, 0, OWNED_BYTES));
}

/* The system adds " (deleted)" to the name of a program that has since been upgraded. */
static bool runs_ochige(pid_t pid)
{
    Path program = {""};
    if (readlink(label_of("/proc/%d/exe", (int)pid).text, program.text, PATH_BYTES - 1) < 0)
        return false;
    const char *slash = strrchr(program.text, '/');
    return slash && (strcmp(slash, "/ochige") == 0 || strcmp(slash, "/ochige (deleted)") == 0);
}

/* The ochige that owns the save, or 0. Release 1 locks the whole file, as any program might. */
static pid_t find_owner(int fd)
{
    const struct flock lock = find_writer(fd);
    if (lock.l_type != F_WRLCK || lock.l_start != 0 || lock.l_pid <= 0)
        return 0;
    const bool known = lock.l_len == OWNED_BYTES || (lock.l_len == 0 && runs_ochige(lock.l_pid));
    return known ? lock.l_pid : 0;
}

/* On a file system that has no locks, a game is played without one. */
bool ownership_try(int fd)
{
    return set_lock(fd, lock_of(F_WRLCK, 0, OWNED_BYTES)) || errno == ENOLCK;
}

/* The owner saves as it ends. One that cannot, stuck on a dead link, has saved its last move. */
static bool end_owner_and_take(int fd)
{
    pid_t asked = 0;
    int asked_at = 0;
    for (int try = 0; try < TRIES_MAX; try++) {
        if (ownership_try(fd))
            return true;
        const pid_t owner = find_owner(fd);
        if (owner && owner != asked) {
            kill(owner, SIGTERM);
            kill(owner, SIGCONT);
            asked = owner;
            asked_at = try;
        } else if (owner && try == asked_at + TRIES_BEFORE_KILL) {
            kill(owner, SIGKILL);
        }
        poll(nullptr, 0, PAUSE_MILLISECONDS);
    }
    return false;
}

bool ownership_take(int fd, ClaimPurpose purpose, Fault *fault)
{
    set_lock(fd, claim_lock(F_RDLCK, purpose));
    const bool taken = end_owner_and_take(fd);
    set_lock(fd, claim_lock(F_UNLCK, purpose));
    if (taken)
        return true;
    if (find_owner(fd))
        return fault_set(fault, "another ochige will not let the game go");
    return fault_set(fault, "another program has the game's file locked");
}

bool ownership_is_taken(int fd)
{
    return find_writer(fd).l_type != F_UNLCK;
}

bool ownership_is_claimed(int fd, ClaimPurpose purpose)
{
    return find_conflict(fd, claim_lock(F_WRLCK, purpose)).l_type != F_UNLCK;
}
