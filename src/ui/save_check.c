#include "save_check.h"

#include "ochige/thread.h"

#include <stdlib.h>

struct SaveCheck {
    Recording recording;
    History past;
    bool is_sound;
    Task task;
};

static void play_log(void *context)
{
    SaveCheck *check = context;
    check->is_sound = recording_play(&check->recording, &check->past, &(Fault){""});
}

SaveCheck *save_check_start(Recording *recording)
{
    SaveCheck *check = memory_zeroed(sizeof *check);
    check->recording = *recording;
    *recording = (Recording){};
    task_start(&check->task, play_log, check);
    return check;
}

bool save_check_is_done(const SaveCheck *check)
{
    return task_is_done(&check->task);
}

bool save_check_finish(SaveCheck *check, Session *session)
{
    task_join(&check->task);
    const bool agrees = check->is_sound && session_take_past(session, &check->past);
    history_free(&check->past);
    free(check);
    return agrees;
}
