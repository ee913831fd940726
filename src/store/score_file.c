#include "score_file.h"

#include "disk.h"
#include "profile.h"
#include "score_lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *profile_player_of(const Profile *profile, const Score *score)
{
    return score->player ? score->player : profile->account.text;
}

static void pick_own_scores(Profile *profile)
{
    Scores *own = &profile->scores;
    scores_free(own);
    for (int i = 0; i < profile->all_scores.count; i++) {
        Score score = profile->all_scores.entries[i];
        if (!name_equals(profile_player_of(profile, &score), profile->name.text))
            continue;
        score.line = nullptr;
        own->entries = memory_grow(own->entries, own->count, &own->capacity, sizeof score);
        own->entries[own->count++] = score;
    }
}

void score_file_unlock(Profile *profile, int fd)
{
    close(fd);
    pick_own_scores(profile);
}

/* The lock lasts until the descriptor is closed. `type` is F_RDLCK or F_WRLCK. */
static bool lock_and_read(Profile *profile, int fd, short type, Fault *fault)
{
    struct flock lock = lock_of(type, 0, 0);
    fcntl(fd, F_SETLKW, &lock);
    LineReader reader;
    line_reader_open(&reader, fd, LINES_WAIT);
    return scores_read(&profile->all_scores, &reader, fault) ||
           fault_prefix(fault, "%s", profile->shared->scores.text);
}

bool profile_load_scores(Profile *profile, Fault *fault)
{
    scores_free(&profile->scores);
    scores_free(&profile->all_scores);
    if (!profile->shared)
        return true;
    const char *path = profile->shared->scores.text;
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return errno == ENOENT || errno == ENOTDIR || fault_of_file(fault, FILE_READ, path);
    const bool read = lock_and_read(profile, fd, F_RDLCK, fault);
    score_file_unlock(profile, fd);
    return read;
}

bool profile_take_warning(Profile *profile, Fault *warning)
{
    const Scores *scores = &profile->all_scores;
    ProfileFiles *files = profile->shared;
    if (scores->bad_lines == 0 || strcmp(scores->damage.message, files->named_damage.message) == 0)
        return false;
    files->named_damage = scores->damage;
    *warning = scores->damage;
    fault_prefix(warning, "%s", files->scores.text);
    return true;
}

const Score *scores_find_replay(const Scores *scores, const char *replay)
{
    for (int i = 0; i < scores->count; i++)
        if (strcmp(scores->entries[i].replay, replay) == 0)
            return &scores->entries[i];
    return nullptr;
}

int score_file_lock(Profile *profile, Fault *fault)
{
    const Path *path = &profile->files->scores;
    if (!profile_check_path(profile, path, fault))
        return NO_FILE;
    make_folders(path->text, SYNC_NOW);
    const int fd = open(path->text, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (fd < 0) {
        fault_of_file(fault, FILE_WRITE, path->text);
        return NO_FILE;
    }
    if (lock_and_read(profile, fd, F_WRLCK, fault))
        return fd;
    score_file_unlock(profile, fd);
    return NO_FILE;
}

/* After a torn last line, the new one starts a line of its own. It takes the text over. */
static bool append_line(int fd, MemoryFile *text)
{
    memory_file_close(text);
    off_t size = lseek(fd, 0, SEEK_END);
    char last = '\n';
    const bool written = size >= 0 && (size == 0 || pread(fd, &last, 1, size - 1) == 1) &&
                         (last == '\n' || disk_write_from(fd, size++, "\n", 1)) &&
                         disk_write_from(fd, size, text->bytes, text->size);
    free(text->bytes);
    return written;
}

static bool append_score(Scores *scores, int fd, const Score *score)
{
    MemoryFile text;
    memory_file_open(&text);
    scores_add(scores, score, text.stream);
    const bool written = append_line(fd, &text);
    if (!written)
        free(scores->entries[--scores->count].line);
    return written;
}

bool score_file_add(Profile *profile, int fd, const Score *score, Fault *fault)
{
    const char *path = profile->files->scores.text;
    if (!scores_find_replay(&profile->all_scores, score->replay) &&
        !append_score(&profile->all_scores, fd, score))
        return fault_of_file(fault, FILE_WRITE, path);
    return (fsync(fd) == 0 && sync_folder_of(path)) || fault_of_file(fault, FILE_WRITE, path);
}

bool profile_rename_in_scores(Profile *profile, const PlayerName *name, const PlayerName *new_name,
                              Fault *fault)
{
    const char *path = profile->files->scores.text;
    const int fd = open(path, O_RDWR | O_CLOEXEC);
    if (fd < 0)
        return errno == ENOENT || fault_of_file(fault, FILE_WRITE, path);
    bool renamed = lock_and_read(profile, fd, F_WRLCK, fault);
    if (renamed) {
        MemoryFile text;
        memory_file_open(&text);
        scores_rename(&profile->all_scores, name->text, new_name->text, text.stream);
        renamed =
            (append_line(fd, &text) && fsync(fd) == 0) || fault_of_file(fault, FILE_WRITE, path);
    }
    score_file_unlock(profile, fd);
    return renamed;
}
