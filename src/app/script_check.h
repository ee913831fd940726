/* What a script may say, in a menu, a game or a replay. */
#pragma once

#include "ochige/script.h"
#include "ochige/setup.h"

/* What the words of a script are read for. */
typedef struct {
    const Setup *setup; /* null in a menu */
    bool is_replay;
} ScriptSubject;

/* Refuses what this game or this mode lacks, and says which command a word stands for. */
bool script_check_step(const ScriptStep *step, ScriptSubject subject, Command *command,
                       Fault *fault);
/* Reads a script to its end, following it from scene to scene, and says whether it has any. */
bool script_check_all(StepReader *reader, ScriptSubject subject, bool *has_scenes, Fault *fault);
