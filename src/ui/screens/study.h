/* The study screen. Each way to open it lays it over whatever is on show. */
#pragma once

#include "study_commands.h"

/* Takes the study over. `file` may be null. */
void study_screen_open(Ui *ui, Study *study, const StudyFile *file);
/* Of a game at the moment `at`, with the variations of its record, which may be null or zeroed. */
void study_screen_open_history(Ui *ui, const History *history, const Tree *record, const Sim *at);
