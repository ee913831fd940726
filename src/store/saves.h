/* What saves and their listing share. */
#pragma once

#include "ochige/store.h"

/* How a save's name begins, in UTC. */
#define SAVE_DATE_FORMAT "%Y-%m-%d-%H%M%S"

/* By another process. Never ask this of a save that this one holds. */
bool save_is_in_use(const char *path);

/* Gives an entry with no game for a file that is not to be listed. */
typedef SaveEntry FileDescriber(const Profile *profile, const char *name);

/* Lists the folder at `path`, newest first. */
void save_list_read(SaveList *list, const Profile *profile, const char *path,
                    FileDescriber *describe);
