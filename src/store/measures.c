#include "ochige/measures.h"

#include "disk.h"
#include "profile.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char CACHE_NAME[] = "measures";

/* A replay does not say which seat was here, but its table names the friend. */
static int seat_of_player(const Score *score, const Setup *setup)
{
    if (!table_friend(score->table))
        return setup_seat_here(setup);
    return setup->own_seat ||
           !word_is(score->table, table_against_friend(setup->names[1].text).text);
}

static Measure measure_of(const Score *score, const History *history)
{
    const Sim *sim = &history->sim;
    if (sim->setup.practice || sim->setup.rush || sim->assisted || setup_humans(&sim->setup) == 0)
        return (Measure){.known = true};
    const SeatStatus *own = &sim->status.seats[seat_of_player(score, &sim->setup)];
    bool rested = false;
    for (int i = 0; i < history->log.count; i++)
        rested |= history->log.entries[i].at_rest && history->log.entries[i].kind == ENTRY_ACTION;
    return (Measure){true, own->moves, rested ? 0 : sim->tick, own->best_chain};
}

Measure measures_note(const Profile *profile, const Score *score, const History *history)
{
    const Measure measure = measure_of(score, history);
    const int fd = profile->files ? open(profile_data_path(profile, CACHE_NAME).text,
                                         O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, DEFFILEMODE)
                                  : NO_FILE;
    if (fd < 0)
        return measure;
    Text line = TEXT_OF_SIZE(2 * NAME_BYTES);
    text_add(&line, "%s %d %d %d\n", score->replay, measure.moves, measure.ticks,
             measure.best_chain);
    disk_write(fd, line.bytes, line.length);
    close(fd);
    return measure;
}

typedef struct {
    const char *replay;
    int index; /* among the scores */
} ReplayKey;

static int compare_keys(const void *left, const void *right)
{
    return strcmp(((const ReplayKey *)left)->replay, ((const ReplayKey *)right)->replay);
}

static bool parse_measure(char *line, Measure *measure)
{
    int *const fields[] = {&measure->moves, &measure->ticks, &measure->best_chain};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        int64_t number = 0;
        if (!word_to_number(text_take_word(&line), 0, MATCH_TICKS_MAX, &number))
            return false;
        *fields[i] = (int)number;
    }
    return !*line;
}

void measures_read(Measures *measures, LineReader *reader)
{
    const Scores *scores = &measures->profile->scores;
    const size_t count = (size_t)scores->count;
    ReplayKey *keys = memory_zeroed((count + 1) * sizeof *keys);
    Fault fault;
    for (int i = 0; i < scores->count; i++)
        keys[i] = (ReplayKey){scores->entries[i].replay, i};
    qsort(keys, count, sizeof *keys, compare_keys);
    for (LineResult result = LINE_READY; result != LINE_NO_MORE && !reader->failed;) {
        result = line_read(reader, &fault);
        /* A line with no end may have been torn within its last number. */
        if (result != LINE_READY || !*reader->line_end)
            continue;
        char *line = reader->line;
        const ReplayKey wanted = {text_take_word(&line), 0};
        const ReplayKey *key = bsearch(&wanted, keys, count, sizeof *keys, compare_keys);
        Measure measure = {.known = true};
        if (key && parse_measure(line, &measure))
            measures->of[key->index] = measure;
    }
    free(keys);
}

static bool read_cache(void *measures, LineReader *reader, Fault *)
{
    measures_read(measures, reader);
    return true;
}

static bool needs_playing(const Measures *measures, int index)
{
    const Score *score = &measures->profile->scores.entries[index];
    return !measures->of[index].known && !word_is(score->table, TABLE_UNRANKED) &&
           (!measures->game || word_is(score->game, measures->game->name));
}

void measures_open(Measures *measures, const Profile *profile, const Game *game)
{
    const int count = profile->scores.count;
    *measures = (Measures){profile, memory_zeroed((size_t)(count + 1) * sizeof(Measure)), game,
                           .next = count - 1};
    disk_read_lines(profile_data_path(profile, CACHE_NAME).text, MAY_BE_MISSING, read_cache,
                    measures, &(Fault){""});
    for (int i = 0; i < count; i++)
        measures->left += needs_playing(measures, i);
}

static bool begin_replay(Measures *measures, const Score *score)
{
    Recording recording;
    Fault fault;
    if (!recording_load(&recording, profile_replay_path(measures->profile, score->replay).text,
                        &fault))
        return false;
    if (loader_open(&measures->loader, &recording, &fault))
        return true;
    loader_close(&measures->loader);
    return false;
}

static void continue_replay(Measures *measures, Instant deadline)
{
    const Score *score = &measures->profile->scores.entries[measures->next];
    History history;
    const LoadResult result = loader_run(&measures->loader, deadline, &history, &(Fault){""});
    if (result == LOAD_RUNNING)
        return;
    if (result == LOAD_DONE) {
        measures->of[measures->next] = measures_note(measures->profile, score, &history);
        history_free(&history);
    }
    loader_close(&measures->loader);
    measures->loading = false;
}

bool measures_continue(Measures *measures, Instant deadline)
{
    while (measures->left > 0 && clock_now() <= deadline) {
        while (!needs_playing(measures, measures->next))
            measures->next--;
        if (!measures->loading)
            measures->loading =
                begin_replay(measures, &measures->profile->scores.entries[measures->next]);
        if (measures->loading)
            continue_replay(measures, deadline);
        if (!measures->loading) {
            measures->next--;
            measures->left--;
        }
    }
    return measures->left == 0;
}

void measures_close(Measures *measures)
{
    if (measures->loading)
        loader_close(&measures->loader);
    free(measures->of);
    *measures = (Measures){};
}
