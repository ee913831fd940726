/* All that can be done on the study screen besides making moves, and the menu that lists it. */
#pragma once

#include "../prompt.h"
#include "../study_board.h"
#include "../study_panel.h"
#include "../study_saver.h"

#include "ochige/analyser.h"

typedef struct StudyScreen StudyScreen;

struct StudyScreen {
    StudyBoardScreen base;
    StudySaver saver;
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
