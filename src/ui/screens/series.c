#include "series.h"

#include "game.h"
#include "resume.h"

#include <string.h>

static bool is_save_of(const Profile *profile, const SaveEntry *entry, const Setup *setup)
{
    Recording recording;
    if (entry->game != setup->game ||
        !replay_load_torn(&recording, profile_save_path(profile, entry->name).text, &(Fault){""}))
        return false;
    bool same = recording.setup.series == setup->series &&
                strcmp(recording.setup.part.text, setup->part.text) == 0;
    /* A replay that was taken over as practice is no longer a part of anything. */
    for (int i = 0; i < recording.log.count; i++)
        same &= recording.log.entries[i].kind != ENTRY_PRACTICE;
    recording_free(&recording);
    return same;
}

const SaveEntry *series_find_save(Profile *profile, const Setup *setup)
{
    profile_list_saves(profile);
    for (int i = 0; i < profile->saves.count; i++)
        if (is_save_of(profile, &profile->saves.entries[i], setup))
            return &profile->saves.entries[i];
    return nullptr;
}

void series_play(Ui *ui, const Setup *setup)
{
    const SaveEntry *save = series_find_save(ui->profile, setup);
    if (save)
        resume_open(ui, save->name, CLAIM_TO_PLAY);
    else
        game_screen_play(ui, setup);
}
