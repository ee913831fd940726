/* Changes to the list of guests. */
#include "disk.h"
#include "guest_list.h"
#include "profile.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The list, read under a lock that keeps out every other change. */
typedef struct {
    Profile *account;
    int lock;
    GuestList list;
} GuestChange;

static bool change_begin(GuestChange *change, Profile *account, Fault *fault)
{
    const Path path = profile_data_path(account, "arcade/guests.lock");
    *change = (GuestChange){account, .lock = NO_FILE};
    if (!profile_check_path(account, &path, fault))
        return false;
    make_folders(path.text, SYNC_NOW);
    change->lock = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    if (change->lock < 0 || lockf(change->lock, F_LOCK, 0) != 0)
        return fault_of_file(fault, FILE_LOCK, path.text);
    return guests_load(&change->list, account, fault);
}

static bool change_store(const GuestChange *change, Fault *fault)
{
    return guests_store(&change->list, change->account, fault);
}

static void change_end(GuestChange *change)
{
    if (change->lock >= 0)
        close(change->lock);
    guests_free(&change->list);
}

/* ---- Names ---- */

static void find_folders(const PlayerName *name, Path folders[PLAYER_FOLDERS])
{
    Profile profile;
    profile_open_as(&profile, name);
    profile_folders(&profile, folders);
    profile_close(&profile);
}

static bool has_folders(const PlayerName *name)
{
    Path folders[PLAYER_FOLDERS];
    find_folders(name, folders);
    for (int i = 0; i < PLAYER_FOLDERS; i++)
        if (access(folders[i].text, F_OK) == 0)
            return true;
    return false;
}

/* Whoever has played here under --player has a name too, though no key. */
static bool is_taken(const GuestChange *change, const PlayerName *name)
{
    const Scores *scores = &change->account->all_scores;
    for (int i = 0; i < change->list.count; i++)
        if (name_resembles(change->list.keys[i].name.text, name->text))
            return true;
    for (int i = 0; i < scores->count; i++)
        if (scores->entries[i].player && name_resembles(scores->entries[i].player, name->text))
            return true;
    return name_resembles(change->account->name.text, name->text) || has_folders(name);
}

static bool check_free(const GuestChange *change, const PlayerName *name, Fault *fault)
{
    if (text_after_prefix(name_folded(name->text).text, PASSING_PREFIX))
        return fault_set(fault, "a name cannot begin with %s", PASSING_PREFIX);
    /* A player's second terminal goes by such a name, and may take its seat in a match. */
    const char *dash = strrchr(name->text, '-');
    if (dash && strcmp(dash, "-2") == 0)
        return fault_set(fault, "a name cannot end with %s", dash);
    if (!profile_load_scores(change->account, fault))
        return false;
    return !is_taken(change, name) || fault_set(fault, "the name %s is taken", name->text);
}

static bool check_guest(const GuestChange *change, const PlayerName *name, Fault *fault)
{
    return guests_find_name(&change->list, name->text) ||
           fault_set(fault, "no guest is called %s", name->text);
}

/* ---- Keys ---- */

static bool check_new_key(const GuestChange *change, const SshKey *key, Fault *fault)
{
    const GuestKey *known = guests_find_key(&change->list, key);
    return !known || fault_set(fault, "this key belongs to %s already", known->name.text);
}

static bool enrol(GuestChange *change, const PlayerName *name, const SshKey *key, int most,
                  Fault *fault)
{
    if (guests_count(&change->list) >= most)
        return fault_set(fault, "this arcade takes no more names");
    if (!check_new_key(change, key, fault) || !check_free(change, name, fault))
        return false;
    guests_add(&change->list, name, false, key);
    return change_store(change, fault);
}

bool guests_enrol(Profile *account, const PlayerName *name, const SshKey *key, int most,
                  Fault *fault)
{
    GuestChange change;
    const bool done =
        change_begin(&change, account, fault) && enrol(&change, name, key, most, fault);
    change_end(&change);
    return done;
}

/* A name that is not yet a guest's becomes one, along with whatever --player has kept under it. */
static bool add_key(GuestChange *change, const PlayerName *name, const SshKey *key, Fault *fault)
{
    const GuestKey *known = guests_find_name(&change->list, name->text);
    const GuestKey guest = known ? *known : (GuestKey){.name = *name};
    if (!check_new_key(change, key, fault))
        return false;
    guests_add(&change->list, &guest.name, guest.barred, key);
    return change_store(change, fault);
}

bool guests_add_key(Profile *account, const PlayerName *name, const SshKey *key, Fault *fault)
{
    GuestChange change;
    const bool done = change_begin(&change, account, fault) && add_key(&change, name, key, fault);
    change_end(&change);
    return done;
}

/* ---- Barring and renaming ---- */

static bool amend(GuestChange *change, const PlayerName *name, const PlayerName *new_name,
                  bool barred, Fault *fault)
{
    for (int i = 0; i < change->list.count; i++) {
        GuestKey *entry = &change->list.keys[i];
        if (name_equals(entry->name.text, name->text))
            *entry = (GuestKey){new_name ? *new_name : entry->name, barred, entry->key};
    }
    return change_store(change, fault);
}

static bool bar(GuestChange *change, const PlayerName *name, Dismissal why, Fault *fault)
{
    return amend(change, name, nullptr, true, fault) &&
           visits_end(change->account, name, why, fault);
}

bool guests_bar(Profile *account, const PlayerName *name, bool barred, Fault *fault)
{
    GuestChange change;
    const bool done = change_begin(&change, account, fault) && check_guest(&change, name, fault) &&
                      (barred ? bar(&change, name, DISMISSAL_BARRED, fault)
                              : amend(&change, name, nullptr, false, fault));
    change_end(&change);
    return done;
}

static bool move_folders(const PlayerName *name, const PlayerName *new_name, Fault *fault)
{
    Path from[PLAYER_FOLDERS];
    Path to[PLAYER_FOLDERS];
    find_folders(name, from);
    find_folders(new_name, to);
    for (int i = 0; i < PLAYER_FOLDERS; i++)
        if (rename(from[i].text, to[i].text) == 0 ? !sync_folder_of(to[i].text) : errno != ENOENT)
            return fault_of_file(fault, FILE_MOVE, from[i].text);
    return true;
}

/* The guest is barred meanwhile, so that no visit writes under the old name. */
static bool rename_guest(GuestChange *change, const PlayerName *name, const PlayerName *new_name,
                         Fault *fault)
{
    const bool barred = guests_find_name(&change->list, name->text)->barred;
    if (name_equals(name->text, change->account->name.text))
        return fault_set(fault, "%s is the account's own name", name->text);
    return (name_equals(name->text, new_name->text) || check_free(change, new_name, fault)) &&
           bar(change, name, DISMISSAL_RENAMED, fault) && move_folders(name, new_name, fault) &&
           profile_rename_in_scores(change->account, name, new_name, fault) &&
           amend(change, name, new_name, barred, fault);
}

bool guests_rename(Profile *account, const PlayerName *name, const PlayerName *new_name,
                   Fault *fault)
{
    GuestChange change;
    const bool done = change_begin(&change, account, fault) && check_guest(&change, name, fault) &&
                      rename_guest(&change, name, new_name, fault);
    change_end(&change);
    return done;
}
