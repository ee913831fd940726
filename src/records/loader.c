#include "ochige/record.h"

#include <stdlib.h>

enum { ENTRIES_BETWEEN_LOOKS = 16 };

void recording_free(Recording *recording)
{
    setup_free(&recording->setup);
    free(recording->log.entries);
    free(recording->lines);
    free(recording->checkpoint.numbers);
    tree_free(&recording->tree);
    *recording = (Recording){};
}

bool loader_open(Loader *loader, Recording *recording, Fault *fault)
{
    *loader = (Loader){.recording = *recording};
    *recording = (Recording){};
    const Tree *tree = &loader->recording.tree;
    if (tree->count > 0)
        return tree_to_history(tree, tree_line_end(tree, TREE_ROOT), &loader->history, fault);
    return history_start(&loader->history, &loader->recording.setup, fault);
}

void loader_close(Loader *loader)
{
    recording_free(&loader->recording);
    history_free(&loader->history);
}

LoadResult loader_run(Loader *loader, Instant deadline, History *history, Fault *fault)
{
    const Recording *recording = &loader->recording;
    while (loader->next < recording->log.count) {
        const int index = loader->next++;
        const char *cause = history_replay_entry(&loader->history, &recording->log.entries[index]);
        if (cause) {
            fault_set(fault, "line %d: the replay is damaged: %s", recording->lines[index],
                      _(cause));
            return LOAD_FAILED;
        }
        if (loader->next % ENTRIES_BETWEEN_LOOKS == 0 && clock_now() > deadline)
            return LOAD_RUNNING;
    }
    *history = loader->history;
    history->events.count = 0;
    loader->history = (History){};
    return LOAD_DONE;
}

bool recording_play(Recording *recording, History *history, Fault *fault)
{
    Loader loader;
    const bool played = loader_open(&loader, recording, fault) &&
                        loader_run(&loader, NO_DEADLINE, history, fault) == LOAD_DONE;
    loader_close(&loader);
    return played;
}
