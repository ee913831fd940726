/* A save is a replay that grows as the game does. */
#include "saves.h"

#include "disk.h"
#include "ownership.h"
#include "profile.h"
#include "quota.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* `2027-01-02-165500-pills-5c1f0e7a.replay`: sorts by date, and is unlike any other game's. */
static FileName new_name(const Game *game)
{
    FileName name;
    text_add(&TEXT_IN(name.text), "%s-%s-%s" REPLAY_EXTENSION,
             date_label(SAVE_DATE_FORMAT, clock_date()).text, game->name, random_suffix().text);
    return name;
}

static void hold(Profile *profile, Save *save, int fd, const char *name)
{
    save->open = true;
    save->fd = fd;
    save->size = 0;
    save->entries = 0;
    snprintf(save->name, sizeof save->name, "%s", name);
    profile_hold_save(profile, name);
}

static void close_file(Profile *profile, Save *save)
{
    if (!save->open)
        return;
    close(save->fd);
    profile_drop_save(profile, save->name);
    save->open = false;
    save->entries = 0;
}

static void delete_file(Profile *profile, Save *save)
{
    if (save->open)
        unlink(profile_save_path(profile, save->name).text);
    close_file(profile, save);
}

static bool create_file(Profile *profile, Save *save, const Game *game, Fault *fault)
{
    const FileName name = new_name(game);
    if (!*save->origin)
        memcpy(save->origin, name.text, sizeof save->origin);
    const Path path = profile_save_path(profile, name.text);
    if (!profile_check_path(profile, &path, fault))
        return false;
    make_folders(path.text, SYNC_NEVER);
    const int fd = open(path.text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (fd < 0)
        return fault_of_file(fault, FILE_WRITE, path.text);
    ownership_try(fd);
    hold(profile, save, fd, name.text);
    return true;
}

typedef enum { WITHOUT_END_LINE, WITH_END_LINE, WITH_CHECKPOINT } EndLine;

/* An end line is not counted in the save's size, so that whatever comes later replaces it. */
static bool append(Profile *profile, Save *save, const History *history, int entries,
                   EndLine end_line, Fault *fault)
{
    assert(save->entries <= entries && entries <= history->log.count);
    if (!profile->files)
        return true;
    if (!save->open && !create_file(profile, save, history->sim.game, fault))
        return false;
    MemoryFile text;
    memory_file_open(&text);
    if (save->size == 0)
        replay_write_save_header(text.stream, history);
    replay_write_entries(text.stream, history, save->entries, entries);
    const long lasting = ftell(text.stream);
    if (end_line != WITHOUT_END_LINE)
        replay_write_end(text.stream, history);
    if (end_line == WITH_CHECKPOINT)
        replay_write_checkpoint(text.stream, &history->sim);
    memory_file_close(&text);
    const bool written = quota_make_room(profile, save->size, (int64_t)text.size, fault) &&
                         (disk_write_from(save->fd, save->size, text.bytes, text.size) ||
                          fault_of_file(fault, FILE_WRITE, save->name));
    free(text.bytes);
    if (written) {
        save->size += lasting;
        save->entries = entries;
    } else if (save->size == 0) {
        delete_file(profile, save);
    }
    return written;
}

bool save_update(Profile *profile, Save *save, const History *history, int entries, Fault *fault)
{
    return entries <= save->entries ||
           append(profile, save, history, entries, WITHOUT_END_LINE, fault);
}

bool save_write_whole(Profile *profile, Save *save, const History *history, Fault *fault)
{
    return append(profile, save, history, history->log.count, WITH_END_LINE, fault);
}

bool save_close(Profile *profile, Save *save, const History *history, Fault *fault)
{
    const bool saved = append(profile, save, history, history->log.count, WITH_CHECKPOINT, fault);
    save_release(profile, save);
    return saved;
}

void save_release(Profile *profile, Save *save)
{
    close_file(profile, save);
    *save = (Save){};
}

void save_delete(Profile *profile, Save *save)
{
    delete_file(profile, save);
    *save = (Save){};
}

/* Whoever had the save may have finished its game while this process waited. */
static bool take_file(int fd, const char *path, ClaimPurpose purpose, Fault *fault)
{
    if (!ownership_take(fd, purpose, fault))
        return false;
    return file_is_open_as(path, fd) ||
           fault_set(fault, "the game has just been finished elsewhere");
}

static ClaimResult claim_file(Profile *profile, Save *save, const char *name, ClaimPurpose purpose,
                              Recording *recording, Fault *fault)
{
    const Path path = profile_save_path(profile, name);
    const int fd = open(path.text, O_RDWR | O_CLOEXEC);
    if (fd < 0 && errno == ENOENT) {
        fault_of_file(fault, FILE_READ, path.text);
        return CLAIM_UNAVAILABLE;
    }
    /* A game that cannot be saved here can still be played on. */
    if (fd < 0)
        return replay_load_torn(recording, path.text, fault) ? CLAIM_DONE : CLAIM_UNREADABLE;
    hold(profile, save, fd, name);
    if (!take_file(fd, path.text, purpose, fault))
        return CLAIM_UNAVAILABLE;
    LineReader reader;
    line_reader_open(&reader, fd, LINES_WAIT);
    if (!replay_read(recording, &reader, READ_TORN, fault)) {
        fault_prefix(fault, "%s", path.text);
        return CLAIM_UNREADABLE;
    }
    save->size = (int64_t)recording->open_bytes;
    return CLAIM_DONE;
}

static bool check_not_held(const Profile *profile, const char *name, Fault *fault)
{
    const Path path = profile_save_path(profile, name);
    if (!profile_check_path(profile, &path, fault))
        return false;
    return !profile_holds_save(profile, name) || fault_set(fault, "the game is open here already");
}

ClaimResult save_claim(Profile *profile, Save *save, const char *name, ClaimPurpose purpose,
                       Recording *recording, Fault *fault)
{
    assert(!save->open);
    *save = (Save){};
    if (!check_not_held(profile, name, fault))
        return CLAIM_UNAVAILABLE;
    snprintf(save->origin, sizeof save->origin, "%s", name);
    const ClaimResult result = claim_file(profile, save, name, purpose, recording, fault);
    if (result != CLAIM_DONE)
        save_release(profile, save);
    return result;
}

void save_continue_from(Save *save, int entries)
{
    save->entries = save->open ? entries : 0;
}

const char *save_why_taken(const Save *save)
{
    static const char *const REASONS[CLAIM_PURPOSES] = {
        [CLAIM_TO_PLAY] = N_("the game was taken over in another terminal"),
        [CLAIM_TO_GIVE_UP] = N_("the game was given up in another terminal"),
    };
    for (int purpose = 0; save->open && purpose < CLAIM_PURPOSES; purpose++)
        if (ownership_is_claimed(save->fd, (ClaimPurpose)purpose))
            return _(REASONS[purpose]);
    return nullptr;
}

/* `NAME.damaged`, or if an earlier one has that name, `NAME.damaged-2` and so on. */
static bool rename_as_damaged(const char *path, Path *moved_to)
{
    bool named = path_format(moved_to, "%s.damaged", path);
    for (int number = 2; named && access(moved_to->text, F_OK) == 0; number++)
        named = path_format(moved_to, "%s.damaged-%d", path, number);
    return named && rename(path, moved_to->text) == 0;
}

bool save_set_aside(Profile *profile, const char *name, Path *moved_to, Fault *fault)
{
    if (!check_not_held(profile, name, fault))
        return false;
    const Path path = profile_save_path(profile, name);
    if (save_is_in_use(path.text))
        return fault_set(fault, "the game is open in another ochige");
    return rename_as_damaged(path.text, moved_to) ||
           fault_of_file(fault, FILE_SET_ASIDE, path.text);
}

bool save_is_in_use(const char *path)
{
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    const bool taken = ownership_is_taken(fd);
    close(fd);
    return taken;
}
