/* A player's studies on disk: SGF files, with a game tree for each position. */
#pragma once

#include "ochige/store.h"
#include "ochige/study.h"

/* Starts zeroed, for a study that has never been saved. */
typedef struct {
    SaveEntry entry; /* as this process last read or wrote the file */
    int64_t size;
} StudyFile;

Path study_path(const Profile *profile, const char *name);
void profile_list_studies(Profile *profile);
/* Reads one of those into a zeroed study. On failure there is nothing to free. */
bool study_load(const Profile *profile, const char *name, Study *study, StudyFile *file,
                Fault *fault);

/* A study on its way to the disk, which another thread waits for. */
typedef struct StudyWrite StudyWrite;

/*
 * Writes the study as it is now. If another process has changed the file, the study goes on in a
 * new one. A profile that keeps nothing succeeds.
 */
StudyWrite *study_write_start(const Profile *profile, const Study *study, const StudyFile *file);
bool study_write_is_done(const StudyWrite *writing);
/* Waits, brings `file` up to date, and frees the write. */
[[nodiscard]] bool study_write_finish(StudyWrite *writing, StudyFile *file, Fault *fault);

bool study_delete(const Profile *profile, const char *name, Fault *fault);
