/* Where a profile's files are, and which of its saves this process has open. */
#include "profile.h"

#include "disk.h"

#include "ochige/arcade.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void profile_open_empty(Profile *profile)
{
    *profile = (Profile){.account = name_of_login()};
    profile->name = profile->account;
    settings_init(&profile->settings);
}

/* As the XDG specification asks, a variable that holds a relative path is ignored. */
static Path find_place(ProfileFiles *files, const char *variable, const char *under_home,
                       const char *folder, const char *name)
{
    Path path = {""};
    const char *base = getenv(variable);
    const bool given = base && *base == '/';
    if (!given)
        base = getenv("HOME");
    if (!base || !*base)
        files->unplaced = N_("HOME is not set");
    else
        path_format(&path, "%s%s/ochige/%s%s", base, given ? "" : under_home, folder, name);
    return path;
}

bool profile_is_account(const Profile *profile)
{
    return name_equals(profile->name.text, profile->account.text);
}

void profile_open_as(Profile *profile, const PlayerName *player)
{
    profile_open_empty(profile);
    if (player && *player->text && !name_equals(player->text, profile->account.text))
        profile->name = *player;
    Text own = TEXT_OF_SIZE(2 * PLAYER_NAME_BYTES);
    if (!profile_is_account(profile))
        text_add(&own, "players/%s/", name_folded(profile->name.text).text);
    ProfileFiles *files = memory_zeroed(sizeof *files);
    files->unplaced = N_("the home folder's path is too long");
    files->settings = find_place(files, "XDG_CONFIG_HOME", "/.config", own.bytes, "config.ini");
    files->saves = find_place(files, "XDG_STATE_HOME", "/.local/state", own.bytes, "");
    files->data = find_place(files, "XDG_DATA_HOME", "/.local/share", own.bytes, "");
    files->scores = find_place(files, "XDG_DATA_HOME", "/.local/share", "", "scores");
    files->replays = find_place(files, "XDG_DATA_HOME", "/.local/share", "", "replays/");
    profile->files = profile->shared = files;
}

void profile_open(Profile *profile)
{
    profile_open_as(profile, nullptr);
}

void profile_open_guest(Profile *profile, const Guest *guest)
{
    constexpr int64_t MEGABYTE = INT64_C(1024) * 1024;
    profile_open_as(profile, &guest->name);
    if (!profile_is_account(profile))
        profile->quota = guest->settings.limits[LIMIT_DISK_MEGABYTES] * MEGABYTE;
    if (!guest->keeps)
        profile->files = nullptr;
}

void profile_close(Profile *profile)
{
    if (profile->files) {
        free(profile->files->edits);
        free(profile->files->held_saves);
    }
    free(profile->shared);
    free(profile->saves.entries);
    free(profile->studies.entries);
    scores_free(&profile->scores);
    scores_free(&profile->all_scores);
    *profile = (Profile){};
}

static Path path_in(const Path *folder, const char *name)
{
    Path path = {""};
    if (*folder->text)
        path_format(&path, "%s%s", folder->text, name);
    return path;
}

Path profile_settings_path(const Profile *profile)
{
    return profile->files ? profile->files->settings : (Path){""};
}

Path profile_save_path(const Profile *profile, const char *name)
{
    return profile->files ? path_in(&profile->files->saves, name) : (Path){""};
}

Path profile_replay_path(const Profile *profile, const char *name)
{
    return profile->shared ? path_in(&profile->shared->replays, name) : (Path){""};
}

Path profile_data_path(const Profile *profile, const char *name)
{
    return profile->files ? path_in(&profile->files->data, name) : (Path){""};
}

void profile_folders(const Profile *profile, Path folders[PLAYER_FOLDERS])
{
    const Path settings = profile_settings_path(profile);
    folders[0] = *settings.text ? path_folder(settings.text) : settings;
    folders[1] = profile_save_path(profile, "");
    folders[2] = profile_data_path(profile, "");
}

bool profile_check_path(const Profile *profile, const Path *path, Fault *fault)
{
    if (*path->text)
        return true;
    return fault_set(fault, "%s",
                     profile->files ? _(profile->files->unplaced) : _("nothing is kept"));
}

static int held_index(const ProfileFiles *files, const char *name)
{
    for (int i = 0; i < files->held_count; i++)
        if (strcmp(files->held_saves[i].text, name) == 0)
            return i;
    return -1;
}

bool profile_holds_save(const Profile *profile, const char *name)
{
    return held_index(profile->files, name) >= 0;
}

void profile_hold_save(Profile *profile, const char *name)
{
    ProfileFiles *files = profile->files;
    files->held_saves =
        memory_grow(files->held_saves, files->held_count, &files->held_capacity, sizeof(FileName));
    snprintf(files->held_saves[files->held_count++].text, NAME_BYTES, "%s", name);
}

void profile_drop_save(Profile *profile, const char *name)
{
    ProfileFiles *files = profile->files;
    const int index = held_index(files, name);
    assert(index >= 0);
    files->held_saves[index] = files->held_saves[--files->held_count];
}
