/* Reading the scores file and adding to it, under its lock. Its text is in score_lines.c. */
#pragma once

#include "ochige/store.h"

/* Makes the file if need be, locks it, and reads `all_scores`. Returns NO_FILE with a fault. */
int score_file_lock(Profile *profile, Fault *fault);
/* Adds a score, unless its replay has one already, and waits for the disk. */
bool score_file_add(Profile *profile, int fd, const Score *score, Fault *fault);
/* Until then the profile's own `scores` must not be read. */
void score_file_unlock(Profile *profile, int fd);

/* The score that names a replay, or null. */
const Score *scores_find_replay(const Scores *scores, const char *replay);
