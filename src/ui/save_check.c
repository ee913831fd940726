#include "save_check.h"

#include "ochige/thread.h"

#include <stdlib.h>

struct SaveCheck {
    Recording recording;
    History past;
    bool is_sound;
    atomic_bool done;
    bool has_thread;
    pthread_t thread;
};

static void *play_log(void *context)
{
    SaveCheck *check = context;
    check->is_sound = recording_play(&check->recording, &check->past, &(Fault){""});
    atomic_store(&check->done, true);
    return nullptr;
}

SaveCheck *save_check_start(Recording *recording)
{
    SaveCheck *check = memory_zeroed(sizeof *check);
    check->recording = *recording;
    *recording = (Recording){};
    check->has_thread = thread_start(&check->thread, play_log, check);
    if (!check->has_thread)
        play_log(check);
    return check;
}

bool save_check_is_done(const SaveCheck *check)
{
    return atomic_load(&check->done);
}

bool save_check_finish(SaveCheck *check, Session *session)
{
    if (check->has_thread)
        pthread_join(check->thread, nullptr);
    const bool agrees = check->is_sound && session_take_past(session, &check->past);
    history_free(&check->past);
    free(check);
    return agrees;
}
