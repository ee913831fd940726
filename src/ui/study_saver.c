#include "study_saver.h"

/* How often the loop wakes to see whether a write has ended. */
constexpr Instant WRITE_POLLING = 25 * MILLISECOND;

static void start_write(StudySaver *saver, const Ui *ui, Study *study)
{
    study->changed = false;
    saver->writing = study_write_start(ui->profile, study, &saver->file);
}

static void finish_write(StudySaver *saver, Ui *ui)
{
    const bool has_said = saver->cannot_save;
    Fault fault;
    saver->cannot_save = !study_write_finish(saver->writing, &saver->file, &fault);
    saver->writing = nullptr;
    if (saver->cannot_save && !has_said) {
        fault_prefix(&fault, "cannot save");
        ui_warn(ui, &fault);
    }
}

bool study_saver_persist(StudySaver *saver, Ui *ui, Study *study)
{
    const bool before = saver->cannot_save;
    if (saver->writing && study_write_is_done(saver->writing))
        finish_write(saver, ui);
    if (!saver->writing && study->changed)
        start_write(saver, ui, study);
    return saver->cannot_save != before;
}

void study_saver_watch(const StudySaver *saver, Watches *watches)
{
    if (saver->writing)
        watches_add_deadline(watches, clock_now() + WRITE_POLLING);
}

void study_saver_flush(StudySaver *saver, Ui *ui, Study *study)
{
    if (saver->writing)
        finish_write(saver, ui);
    if (study->changed || saver->cannot_save) {
        start_write(saver, ui, study);
        finish_write(saver, ui);
    }
}
