/*
 * Who is in the arcade. A visit locks one byte among the whole arcade's and one among its guest's,
 * so a process that dies leaves nothing to clear up. The file's content is a table, mapped by every
 * visit, of what each guest owes the processor.
 */
#include "disk.h"
#include "profile.h"

#include "ochige/arcade.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    VISITS_EACH = 32,
    DEBTS = 8192,
    DEBTS_BYTES = DEBTS * sizeof(atomic_llong),
    FIRST_GUEST_BYTE = 1 << 20,
    PAUSE_MILLISECONDS = 20,
    TRIES_MAX = 500, /* longer than a process that has been told to end can take */
};

/* So many that no two guests share one, and few enough that every byte has an offset. */
static const Digest GUEST_MASK = (UINT64_C(1) << 56) - 1;

static int open_file(const Profile *account, Fault *fault)
{
    const Path path = profile_data_path(account, "arcade/visits");
    if (!profile_check_path(account, &path, fault))
        return NO_FILE;
    make_folders(path.text, SYNC_NEVER);
    const int fd = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (fd < 0)
        fault_of_file(fault, FILE_WRITE, path.text);
    return fd;
}

static bool lock_one_of(int fd, off_t first, int count)
{
    for (int i = 0; i < count; i++) {
        struct flock lock = lock_of(F_WRLCK, first + i, 1);
        if (fcntl(fd, F_SETLK, &lock) == 0)
            return true;
    }
    return false;
}

static Digest digest_of(const char *who)
{
    Digest digest = 0;
    digest_add_string(&digest, who);
    return digest;
}

static off_t first_byte_of(const char *who)
{
    return FIRST_GUEST_BYTE + (off_t)(digest_of(who) & GUEST_MASK) * VISITS_EACH;
}

bool visit_open(Visit *visit, const Profile *account, int most, Fault *fault)
{
    *visit = (Visit){.fd = open_file(account, fault)};
    if (visit->fd < 0)
        return false;
    void *debts = disk_reserve(visit->fd, DEBTS_BYTES)
                      ? mmap(nullptr, DEBTS_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, visit->fd, 0)
                      : MAP_FAILED;
    if (debts == MAP_FAILED)
        return fault_of_file(fault, FILE_WRITE, _("the arcade's list of visits"));
    visit->debts = debts;
    return lock_one_of(visit->fd, 0, most) ||
           fault_set(fault, "the arcade is full; try again later");
}

bool visit_identify(Visit *visit, const char *who, Fault *fault)
{
    struct flock earlier = lock_of(F_UNLCK, FIRST_GUEST_BYTE, 0);
    fcntl(visit->fd, F_SETLK, &earlier);
    visit->paid_off = &visit->debts[digest_of(who) % DEBTS];
    return lock_one_of(visit->fd, first_byte_of(who), VISITS_EACH) ||
           fault_set(fault, "you are here %d times already", VISITS_EACH);
}

void visit_close(Visit *visit)
{
    if (visit->debts)
        munmap((void *)visit->debts, DEBTS_BYTES);
    if (visit->fd >= 0)
        close(visit->fd);
    *visit = (Visit){.fd = NO_FILE};
}

/* Sends each of the guest's visits a signal, which may be 0, and counts them. */
static int signal_visits(int fd, const PlayerName *name, int number)
{
    const off_t first = first_byte_of(name_folded(name->text).text);
    int count = 0;
    for (int i = 0; i < VISITS_EACH; i++) {
        struct flock lock = lock_of(F_WRLCK, first + i, 1);
        if (fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK && lock.l_pid > 0)
            count += kill(lock.l_pid, number) == 0 || errno != ESRCH;
    }
    return count;
}

bool visits_end(const Profile *account, const PlayerName *name, Dismissal why, Fault *fault)
{
    const int fd = open_file(account, fault);
    if (fd < 0)
        return false;
    int left = signal_visits(fd, name, (int)why);
    for (int try = 0; left > 0 && try < TRIES_MAX; try++) {
        poll(nullptr, 0, PAUSE_MILLISECONDS);
        left = signal_visits(fd, name, 0);
    }
    close(fd);
    return left == 0 || fault_set(fault, "%s is barred, but a visit will not end", name->text);
}
