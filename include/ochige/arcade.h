/* A shared host's settings, its guests' keys, and who is in. See ochige-hosting(7). */
#pragma once

#include "ochige/store.h"

#include <signal.h>
#include <stdatomic.h>

/* ---- The host's settings ---- */

typedef enum {
    LIMIT_IDLE_MINUTES,
    LIMIT_STRONGEST_BOT,
    LIMIT_DISK_MEGABYTES,
    LIMIT_PROCESSOR_PERCENT,
    LIMIT_PROCESSOR_SECONDS,
    LIMIT_VISITS,
    LIMIT_GUESTS,
    LIMIT_COUNT
} ArcadeLimit;

typedef struct {
    int limits[LIMIT_COUNT];
    char greeting[VALUE_BYTES];
} ArcadeSettings;

/* Both start from the defaults. A missing arcade.ini is no failure. */
bool arcade_settings_read(ArcadeSettings *settings, LineReader *reader, Fault *fault);
bool arcade_settings_load(ArcadeSettings *settings, const Profile *account, Fault *fault);

/* ---- Keys ---- */

enum { SSH_KEY_BYTES = 8192 };

/* `ssh-ed25519 AAAA...`, or empty for no key. */
typedef struct {
    char text[SSH_KEY_BYTES];
} SshKey;

/* Takes a key's type and its base64 off the front of a line. */
bool ssh_key_take(char **line, SshKey *key, Fault *fault);
/* The key that sshd names in the file at SSH_USER_AUTH; empty if it was some other way in. */
bool ssh_key_of_login(const char *path, SshKey *key, Fault *fault);
/* The key in a file such as id_ed25519.pub. */
bool ssh_key_load(const char *path, SshKey *key, Fault *fault);

/* ---- Guests ---- */

/* A guest has one of these for each key. */
typedef struct {
    PlayerName name;
    bool barred;
    char *key;
} GuestKey;

/* Starts zeroed. */
typedef struct {
    GuestKey *keys;
    int count, capacity;
} GuestList;

bool guests_read(GuestList *list, LineReader *reader, Fault *fault);
/* A missing file is an empty list. */
bool guests_load(GuestList *list, const Profile *account, Fault *fault);
void guests_free(GuestList *list);
const GuestKey *guests_find_key(const GuestList *list, const SshKey *key);
/* The first of the guest's keys, or null. */
const GuestKey *guests_find_name(const GuestList *list, const char *name);
int guests_count(const GuestList *list);
/* What someone goes by who has chosen no name: the same for each visit with one key. */
PlayerName guest_passing_name(const SshKey *key);

/* Each of these takes a lock, reads the list afresh and changes it durably. */
[[nodiscard]] bool guests_enrol(Profile *account, const PlayerName *name, const SshKey *key,
                                int most, Fault *fault);
[[nodiscard]] bool guests_add_key(Profile *account, const PlayerName *name, const SshKey *key,
                                  Fault *fault);
/* Barring and renaming end the guest's visits. Saves, settings and scores follow a new name. */
[[nodiscard]] bool guests_bar(Profile *account, const PlayerName *name, bool barred, Fault *fault);
[[nodiscard]] bool guests_rename(Profile *account, const PlayerName *name,
                                 const PlayerName *new_name, Fault *fault);

/* The person whom this process serves, and on what terms. */
typedef struct {
    ArcadeSettings settings;
    PlayerName name;
    bool has_key, was_greeted;
    bool keeps; /* the name is their own, and not a passing one */
} Guest;

/* One who has only a passing name keeps nothing, but sees the shared tables. */
void profile_open_guest(Profile *profile, const Guest *guest);

/* ---- Visits ---- */

/* One connection, which counts for as long as its process lives. */
typedef struct {
    int fd;
    atomic_llong *debts;
    /* When the guest's use of the processor will have been paid off, shared by all their visits. */
    atomic_llong *paid_off;
} Visit;

/* Fails if the arcade is full. */
bool visit_open(Visit *visit, const Profile *account, int most, Fault *fault);
/* Says whose it is, by a folded name or an address. Fails if they have too many already. */
bool visit_identify(Visit *visit, const char *who, Fault *fault);
void visit_close(Visit *visit);

/* Why the host ends a visit. Each is the signal that tells it so. */
typedef enum { DISMISSAL_BARRED = SIGUSR1, DISMISSAL_RENAMED = SIGUSR2 } Dismissal;

/* Ends a guest's visits, which save as they go, and waits for that. */
bool visits_end(const Profile *account, const PlayerName *name, Dismissal why, Fault *fault);
