/* The unfinished games that are matches with a friend. */
#pragma once

#include "ochige/lobby.h"
#include "ochige/store.h"

/*
 * The newest that fits, but one that is free before one in use; or null. `opponent` and `card`,
 * which is the other side's, may be null. The profile's saves must have been listed.
 */
const SaveEntry *match_save_find(const Profile *profile, const char *opponent, const Card *card);
/* Two terminals of one player each have a save of their match, and neither should end the other. */
bool match_save_is_other_side(const Profile *profile, const SaveEntry *entry);
