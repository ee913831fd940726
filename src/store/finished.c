/*
 * A game is finished in four steps: its save is completed, its replay is stored, its score is
 * added, and its save is deleted. Whichever step a crash comes after, finishing the save again does
 * only what is left.
 */
#include "disk.h"
#include "profile.h"
#include "quota.h"
#include "score_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STEM_BYTES_MAX = 200 };

/* A game on its way into the files. */
typedef struct {
    Score score;
    FileName name; /* which `score.replay` points to */
    MemoryFile replay;
} FinishedGame;

/* The save's own name, then `NAME-2.replay` and so on. A line of scores splits at spaces. */
static FileName replay_name(const char *origin, int attempt)
{
    const int stem = min((int)(strlen(origin) - strlen(REPLAY_EXTENSION)), STEM_BYTES_MAX);
    FileName name;
    snprintf(name.text, sizeof name.text, "%.*s%s" REPLAY_EXTENSION, stem, origin,
             attempt > 1 ? label_of("-%d", attempt).text : "");
    for (char *byte = name.text; *byte; byte++)
        if (byte_is_space(*byte))
            *byte = '_';
    return name;
}

static bool has_content(FILE *file, const MemoryFile *expected)
{
    char *content = memory_zeroed(expected->size + 1);
    const bool same = fread(content, 1, expected->size + 1, file) == expected->size &&
                      memcmp(content, expected->bytes, expected->size) == 0;
    free(content);
    return same;
}

/* A save that was restored from a copy, and played on, must not replace its earlier ending. */
static bool name_belongs_to_other_game(const Profile *profile, const FinishedGame *game)
{
    const Path path = profile_replay_path(profile, game->name.text);
    FILE *file = fopen(path.text, "re");
    if (file) {
        const bool same = has_content(file, &game->replay);
        fclose(file);
        return !same;
    }
    if (access(path.text, F_OK) == 0)
        return true;
    const Score *listed = scores_find_replay(&profile->all_scores, game->name.text);
    return listed && (listed->score != game->score.score || listed->result != game->score.result);
}

static bool store_replay(const Profile *profile, const char *origin, FinishedGame *game,
                         Fault *fault)
{
    int attempt = 1;
    do
        game->name = replay_name(origin, attempt++);
    while (name_belongs_to_other_game(profile, game));
    const Path path = profile_replay_path(profile, game->name.text);
    make_folders(path.text, SYNC_NOW);
    return profile_check_path(profile, &path, fault) &&
           file_replace(path.text, game->replay.bytes, game->replay.size, fault);
}

/* The lock on the scores also keeps two processes from choosing one name for their replays. */
static bool store_game(Profile *profile, const char *origin, FinishedGame *game, Fault *fault)
{
    const int fd = score_file_lock(profile, fault);
    if (fd < 0)
        return false;
    const bool stored = store_replay(profile, origin, game, fault) &&
                        score_file_add(profile, fd, &game->score, fault);
    score_file_unlock(profile, fd);
    return stored;
}

bool profile_finish_game(Profile *profile, Save *save, const History *history,
                         const GameEnding *ending, const Score **score, Fault *fault)
{
    *score = nullptr;
    if (!profile->files)
        return true;
    /* The result is worth storing even where the save cannot be written. */
    (void)save_write_whole(profile, save, history, fault);
    FinishedGame game = {.score = {.game = history->sim.game->name,
                                   .table = ending->table.text,
                                   .result = ending->result,
                                   .score = ending->score,
                                   .seed = history->sim.setup.seed}};
    game.score.replay = game.name.text;
    game.score.player = profile_is_account(profile) ? nullptr : profile->name.text;
    memory_file_open(&game.replay);
    replay_write(game.replay.stream, history);
    memory_file_close(&game.replay);
    /* The replay takes the place of the save. */
    const bool stored =
        quota_make_room(profile, save->size, (int64_t)game.replay.size - save->size, fault) &&
        store_game(profile, save->origin, &game, fault);
    free(game.replay.bytes);
    if (!stored)
        return false;
    *score = scores_find_replay(&profile->all_scores, game.name.text);
    save_delete(profile, save);
    return true;
}
