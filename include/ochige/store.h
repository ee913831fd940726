/* What is kept between runs: settings, unfinished games, replays and scores. See ochige(5). */
#pragma once

#include "ochige/files.h"
#include "ochige/name.h"
#include "ochige/replay.h"
#include "ochige/scores.h"
#include "ochige/settings.h"

enum { NAME_BYTES = 256 };

typedef struct {
    char name[NAME_BYTES];
    const Game *game;
    int64_t changed; /* nanoseconds since 1970; 0 if its date cannot be true */
    bool in_use;     /* by another process */
} SaveEntry;

typedef struct {
    SaveEntry *entries; /* newest first */
    int count, capacity;
} SaveList;

typedef struct ProfileFiles ProfileFiles;

/* One player's things. Read the fields freely; each is as its last load or listing left it. */
typedef struct {
    PlayerName name;
    PlayerName account; /* the login name, under which the account's own things are */
    Settings settings;
    Scores scores;     /* this player's */
    Scores all_scores; /* those of every player of the account, for the shared tables */
    SaveList saves, studies;
    int64_t quota;        /* the bytes that its files may take, or 0 for no limit */
    ProfileFiles *files;  /* null in a profile that keeps nothing */
    ProfileFiles *shared; /* where it reads scores and replays: `files`, if it has those */
} Profile;

/* Finds the account's folders, and reads nothing yet. Without a home, every write will fail. */
void profile_open(Profile *profile);
/* The same for one of its players. With null, "" or the login name, it is the account's own. */
void profile_open_as(Profile *profile, const PlayerName *player);
/* A profile with no saves and no scores, in which every write succeeds and keeps nothing. */
void profile_open_empty(Profile *profile);
/* Flush it first, and let its saves go. */
void profile_close(Profile *profile);

/* These are empty if the profile has no such folder. */
Path profile_settings_path(const Profile *profile);
Path profile_save_path(const Profile *profile, const char *name);
Path profile_replay_path(const Profile *profile, const char *name);
/* For a lasting file that is this player's alone. */
Path profile_data_path(const Profile *profile, const char *name);

/* ---- Settings ---- */

/* A `path` must exist, and later changes go to it. Null is the profile's own file, if any. */
bool profile_load_settings(Profile *profile, const char *path, const BindingSyntax *syntax,
                           Fault *fault);
/* These change `settings` at once, and the file at the next flush. */
void profile_set(Profile *profile, Setting setting, int value);
/* Null goes back to the usual keys. */
void profile_bind(Profile *profile, const char *name, const char *keys);
/* Remembers the options chosen in the menu for the game at this place. */
void profile_set_last(Profile *profile, int game_index, const Setup *setup);
/* Writes the changes and waits for the disk, so call it after drawing. Free if there are none. */
[[nodiscard]] bool profile_flush(Profile *profile, Fault *fault);

/* ---- Unfinished games ---- */

void profile_list_saves(Profile *profile);

/* A game's file, owned by this process for as long as it is open. Starts zeroed. */
typedef struct {
    bool open;
    int fd;
    char name[NAME_BYTES];
    char origin[NAME_BYTES]; /* the name that the game was first saved or claimed under */
    int64_t size;            /* of the file's sound part; anything after that is written over */
    int entries;             /* of the log that it holds */
} Save;

/*
 * Makes the file hold the first `entries` of the log, creating it if need be. It never waits for
 * the disk, and can be tried again after failing.
 */
[[nodiscard]] bool save_update(Profile *profile, Save *save, const History *history, int entries,
                               Fault *fault);
/* Adds the rest of the log and the present moment, creating the file even if the log is empty. */
[[nodiscard]] bool save_write_whole(Profile *profile, Save *save, const History *history,
                                    Fault *fault);
/* Adds the rest of the log and the present moment, and lets the file go. */
[[nodiscard]] bool save_close(Profile *profile, Save *save, const History *history, Fault *fault);
/* Lets the file go as it is. */
void save_release(Profile *profile, Save *save);
void save_delete(Profile *profile, Save *save);

typedef enum { CLAIM_TO_PLAY, CLAIM_TO_GIVE_UP, CLAIM_PURPOSES } ClaimPurpose;

typedef enum {
    CLAIM_DONE,
    CLAIM_UNREADABLE,  /* damaged, or of a newer version: it can be set aside */
    CLAIM_UNAVAILABLE, /* it has gone, or is locked by a process that will not let it go */
} ClaimResult;

/*
 * Takes a game over, ending any other ochige that is playing it, and reads it. A save that cannot
 * be written is left alone, and its game goes on in a new one.
 */
[[nodiscard]] ClaimResult save_claim(Profile *profile, Save *save, const char *name,
                                     ClaimPurpose purpose, Recording *recording, Fault *fault);
/* Call once the claimed recording has been played, with the number of log entries that it gave. */
void save_continue_from(Save *save, int entries);
/* On SIGTERM, and before the save is let go: why another ochige is taking it, or null. */
const char *save_why_taken(const Save *save);
/* Renames a save that no process holds, so that it is listed no more, and tells where it went. */
[[nodiscard]] bool save_set_aside(Profile *profile, const char *name, Path *moved_to, Fault *fault);

/* ---- Finished games ---- */

/* A missing file is an empty table, and bad lines are no failure. */
bool profile_load_scores(Profile *profile, Fault *fault);
/* Who made one of `all_scores`. */
const char *profile_player_of(const Profile *profile, const Score *score);
/* Names the bad lines of the scores, unless it has named them before. */
bool profile_take_warning(Profile *profile, Fault *warning);

/* How a game ended for the seat that is being scored. */
typedef struct {
    TableName table;
    Result result; /* RESULT_NONE if it was given up */
    int64_t score;
} GameEnding;

/*
 * Stores the replay and the score, deletes the save, and brings `scores` up to date. It waits for
 * the disk, so call it after drawing. After a failure or a crash the save remains, and finishing
 * it again counts the game once. `*score` is the game's entry in `all_scores`, or null if the
 * profile is empty.
 */
[[nodiscard]] bool profile_finish_game(Profile *profile, Save *save, const History *history,
                                       const GameEnding *ending, const Score **score, Fault *fault);
