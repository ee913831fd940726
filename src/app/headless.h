/* A scripted run with no screen, at full speed. */
#pragma once

#include "script_runner.h"

/* Runs until the script has ended or been refused. */
void headless_run(ScriptRunner *runner, Fault *fault);
/* The same, writing what a viewer would have seen as a cast. */
void headless_run_to_cast(ScriptRunner *runner, FILE *file, Fault *fault);
