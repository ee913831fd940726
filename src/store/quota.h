/* Keeps a guest's files within the share of the disk that the host allows. */
#pragma once

#include "ochige/store.h"

/*
 * Makes sure that a file can grow from `size` by `more` bytes. If need be it removes the player's
 * replays, oldest first, and those that stand in a table of scores last. Scores and saves stay.
 * If removing them all would not be enough, it removes none.
 */
bool quota_make_room(const Profile *profile, int64_t size, int64_t more, Fault *fault);
