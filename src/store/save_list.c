/* Listing the unfinished games, and any other folder of games, newest first. */
#include "profile.h"
#include "saves.h"

#include "ochige/system.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A file server's clock may be this far ahead of ours. */
enum { CLOCK_SKEW_SECONDS = 60 };

static const Game *game_of_file(const char *name)
{
    const char *extension = strrchr(name, '.');
    if (strlen(name) >= NAME_BYTES || !extension || strcmp(extension, REPLAY_EXTENSION) != 0)
        return nullptr;
    for (int i = 0; i < game_count(); i++)
        if (strstr(name, game_at(i)->name))
            return game_at(i);
    return nullptr;
}

static bool is_possible(int64_t date)
{
    return date >= 0 && date <= clock_date() + CLOCK_SKEW_SECONDS;
}

/* A save dated in the future would hide every newer one, so it goes by when its game began. */
static int64_t date_of(const char *name, const struct stat *about)
{
    const struct timespec changed = system_modified_time(about);
    if (is_possible(changed.tv_sec))
        return changed.tv_sec * SECOND + changed.tv_nsec;
    int64_t begun = 0;
    return date_parse(name, SAVE_DATE_FORMAT, &begun) && is_possible(begun) ? begun * SECOND : 0;
}

static SaveEntry describe_save(const Profile *profile, const char *name)
{
    const Game *game = game_of_file(name);
    const Path path = profile_save_path(profile, name);
    struct stat about;
    if (!game || stat(path.text, &about) != 0 || !S_ISREG(about.st_mode) || about.st_size == 0)
        return (SaveEntry){};
    SaveEntry entry = {.game = game, .changed = date_of(name, &about)};
    entry.in_use = !profile_holds_save(profile, name) && save_is_in_use(path.text);
    snprintf(entry.name, sizeof entry.name, "%s", name);
    return entry;
}

static int compare_newest_first(const void *left, const void *right)
{
    const SaveEntry *a = left;
    const SaveEntry *b = right;
    if (a->changed != b->changed)
        return a->changed > b->changed ? -1 : 1;
    return strcmp(b->name, a->name);
}

void save_list_read(SaveList *list, const Profile *profile, const char *path,
                    FileDescriber *describe)
{
    list->count = 0;
    DIR *folder = opendir(path);
    if (!folder)
        return;
    for (const struct dirent *file = readdir(folder); file; file = readdir(folder)) {
        const SaveEntry entry = describe(profile, file->d_name);
        if (!entry.game)
            continue;
        list->entries = memory_grow(list->entries, list->count, &list->capacity, sizeof entry);
        list->entries[list->count++] = entry;
    }
    closedir(folder);
    if (list->count > 0)
        qsort(list->entries, (size_t)list->count, sizeof *list->entries, compare_newest_first);
}

void profile_list_saves(Profile *profile)
{
    save_list_read(&profile->saves, profile, profile_save_path(profile, "").text, describe_save);
}
