#include "quota.h"

#include "disk.h"
#include "profile.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BLOCK_BYTES = 4096,     /* the least that a file takes */
    SCORE_LINE_BYTES = 160, /* near enough */
    STEP_BYTES = 64 * 1024, /* a growing file is looked at once in so many */
    RANKS_KEPT = 10,
};

static int64_t cost_of(int folder, const char *path)
{
    struct stat about;
    if (fstatat(folder, path, &about, 0) != 0 || !S_ISREG(about.st_mode))
        return 0;
    return (about.st_size / BLOCK_BYTES + 1) * BLOCK_BYTES;
}

static int64_t cost_of_folder(const Path *path)
{
    DIR *folder = opendir(path->text);
    int64_t cost = 0;
    if (!folder)
        return 0;
    const int fd = dirfd(folder);
    for (const struct dirent *file = readdir(folder); file && fd >= 0; file = readdir(folder))
        cost += cost_of(fd, file->d_name);
    closedir(folder);
    return cost;
}

static int64_t cost_of_replay(const Profile *profile, const Score *score)
{
    return cost_of(AT_FDCWD, profile_replay_path(profile, score->replay).text);
}

/* All but the replays. */
static int64_t cost_of_lasting_files(const Profile *profile)
{
    const Scores *scores = &profile->scores;
    Path folders[PLAYER_FOLDERS];
    int64_t cost = (int64_t)scores->count * SCORE_LINE_BYTES;
    const Path studies = profile_data_path(profile, STUDIES_FOLDER);
    cost += cost_of_folder(&studies);
    profile_folders(profile, folders);
    for (int i = 0; i < PLAYER_FOLDERS; i++)
        cost += cost_of_folder(&folders[i]);
    return cost;
}

static int64_t cost_of_replays(const Profile *profile)
{
    int64_t cost = 0;
    for (int i = 0; i < profile->scores.count; i++)
        cost += cost_of_replay(profile, &profile->scores.entries[i]);
    return cost;
}

static bool is_among_best(const Scores *scores, const Score *score)
{
    const int rank = scores_rank(scores, score, &(int){});
    return rank > 0 && rank <= RANKS_KEPT;
}

/* Returns how much is still to be freed. */
static int64_t remove_replays(const Profile *profile, int64_t excess, bool spares_best)
{
    const Scores *scores = &profile->scores;
    for (int i = 0; i < scores->count && excess > 0; i++) {
        const Score *score = &scores->entries[i];
        const int64_t cost = cost_of_replay(profile, score);
        if (cost > 0 && !(spares_best && is_among_best(scores, score)) &&
            unlink(profile_replay_path(profile, score->replay).text) == 0)
            excess -= cost;
    }
    return excess;
}

bool quota_make_room(const Profile *profile, int64_t size, int64_t more, Fault *fault)
{
    const bool same_step = size > 0 && size / STEP_BYTES == (size + more) / STEP_BYTES;
    if (profile->quota == 0 || more <= 0 || same_step)
        return true;
    const int64_t room = profile->quota - cost_of_lasting_files(profile) - more - STEP_BYTES;
    const int64_t excess = cost_of_replays(profile) - room;
    return (room >= 0 &&
            remove_replays(profile, remove_replays(profile, excess, true), false) <= 0) ||
           fault_set(fault, "your share of the disk is full: finish or give up some other games");
}
