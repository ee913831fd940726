#pragma once

#include "arguments.h"

/* Runs the menu, a game or a replay: on the terminal if there is one, else at full speed. */
ExitStatus run_play(const Arguments *arguments, Fault *fault);
