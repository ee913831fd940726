/* All that can be done on the study screen besides making moves, and the menu that lists it. */
#pragma once

#include "../prompt.h"
#include "../study_board.h"
#include "../study_panel.h"

#include "ochige/analyser.h"
#include "ochige/study_file.h"

typedef struct StudyScreen StudyScreen;

struct StudyScreen {
    StudyBoardScreen base;
    StudyFile file;
    bool cannot_save;
    int bot; /* the level to play on against */
    Analyser analyser;
    bool shows_analysis;
    Prompt prompt;
    bool (*take_line)(StudyScreen *self, const char *line, Fault *fault);
    StudyTargets targets;
};

/* Does what a key is for, as Input.key names it, and says whether it is for anything. */
bool study_obey_key(StudyScreen *self, const char *key);
/* Call after the study has gone to another place. */
void study_screen_follow(StudyScreen *self);
/* Writes the study to its file, or says why it cannot. */
bool study_screen_save(StudyScreen *self);
