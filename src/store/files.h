/* Writing files so that a failure or a crash leaves what was there before. */
#pragma once

#include "ochige/store.h"

/* Text gathered in memory, to be written in one go. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Draft;

void draft_open(Draft *draft);
/* Each of these closes the draft. */
void draft_discard(Draft *draft);
/* Cuts the file back to `offset` and adds the draft; on failure, leaves it cut. Sets errno. */
bool draft_write_at(Draft *draft, int fd, int64_t *offset);
bool draft_replace_file(Draft *draft, const char *path, Fault *fault);

/* Sets the fault from errno, and returns false. */
bool fault_of_file(Fault *fault, const char *deed, const char *path);
/* Makes the folders that lead to a path. A failure shows when the file is opened. */
void make_folders(const char *path);
/* A lock that ends with the process. `type` is F_RDLCK or F_WRLCK. */
bool file_lock(int fd, short type, bool wait);
/* `2027-01-02-165500-pills-5c1f0e7a.replay`: sorts by date, and is unlike any other game's. */
void name_game_file(char name[NAME_BYTES], const Match *match, int64_t date);
