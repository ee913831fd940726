/* Recorded games in any format, and the playing of one into a history. */
#pragma once

#include "ochige/clock.h"
#include "ochige/lines.h"
#include "ochige/tree.h"

#include <stdio.h>

/* A game as a file gives it, not yet checked against the rules. */
typedef struct {
    Setup setup; /* owns its strings */
    Log log;
    int *lines; /* where each entry stood in the file */
    int line_capacity;
    size_t open_bytes;     /* how much of a replay comes before its `end` or a torn line */
    Checkpoint checkpoint; /* of a long game's save; else zeroed */
    Tree tree;             /* of a record of whole moves, which has no log; else zeroed */
    Fault note;            /* what had to be assumed, for the player to be told; may be empty */
} Recording;

void recording_free(Recording *recording);

typedef struct {
    /* Whether a file that starts so is of this format. */
    bool (*recognises)(const char *text);
    /* Fills in the log of a zeroed recording, or its checked tree, from the text's first game. */
    bool (*read)(Recording *recording, const char *text, size_t size, Fault *fault);
    /* Optional: where the second game starts, or null. `title`, if any, is given the first's. */
    const char *(*next_game)(const char *text, Text *title);
} RecordFormat;

/*
 * Reads a whole record, whose content tells its format. `name` is a path, a path with `#2` after it
 * for the second game there, or a link. On failure there is nothing to free.
 */
[[nodiscard]] bool recording_load(Recording *recording, const char *name, Fault *fault);
/* The same from memory, where `bytes[size]` is zero. Games count from 1; 0 takes the first too. */
[[nodiscard]] bool recording_read(Recording *recording, const char *bytes, size_t size, int number,
                                  Fault *fault);
/*
 * The file that such a name means, for the caller to free, and the number after its `#`, or 0.
 * A file of just that name comes first.
 */
char *record_path(const char *name, int *number);
/* Takes the recording over, and gives its tree, or a replay's moves as one. */
bool recording_take_tree(Recording *recording, Tree *tree, Fault *fault);

typedef struct {
    char text[96];
} GameTitle;

typedef struct {
    GameTitle *list; /* the caller frees it */
    int count;
} GameTitles;

/* The games to choose from in a file of several; none for any other name. */
GameTitles record_titles(const char *name);

/* These write nothing if they refuse. SGF holds a whole tree of any game, and never refuses. */
bool sgf_write(FILE *file, const Tree *tree, Fault *fault);
bool psq_write(FILE *file, const Tree *tree, Fault *fault);
bool move_list_write(FILE *file, const Tree *tree, Fault *fault);
bool puyop_write(FILE *file, const Tree *tree, Fault *fault);
bool ishikawa_write(FILE *file, const Tree *tree, Fault *fault);

/* Plays a recording into a history, a slice at a time. Every check must agree. */
typedef struct {
    Recording recording;
    History history;
    int next; /* entry of the recording */
} Loader;

typedef enum { LOAD_RUNNING, LOAD_DONE, LOAD_FAILED } LoadResult;

/*
 * Takes the recording over. The loader must be closed, whatever comes of it. A tree's main line is
 * steered here, which takes time on the game's clocks, so even legal moves may be refused.
 */
bool loader_open(Loader *loader, Recording *recording, Fault *fault);
/* On LOAD_DONE, `history` is the caller's. */
LoadResult loader_run(Loader *loader, Instant deadline, History *history, Fault *fault);
void loader_close(Loader *loader);
/* All of that at once. */
bool recording_play(Recording *recording, History *history, Fault *fault);
