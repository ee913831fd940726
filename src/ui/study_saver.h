/* Keeps a study's file up to date, with no key ever waiting for the disk. */
#pragma once

#include "ui.h"

#include "ochige/study_file.h"

/* Starts zeroed, but for the file of a study that has one. */
typedef struct {
    StudyFile file;
    StudyWrite *writing; /* null unless one is under way */
    bool cannot_save;
} StudySaver;

/* For ScreenKind.persist. Changes that are made during one write go together into the next. */
bool study_saver_persist(StudySaver *saver, Ui *ui, Study *study);
void study_saver_watch(const StudySaver *saver, Watches *watches);
/* Waits until all that has changed is on the disk, or it has been said why not. */
void study_saver_flush(StudySaver *saver, Ui *ui, Study *study);
