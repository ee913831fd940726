#pragma once

#include "scripted/director.h"

/* Runs the program on the terminal until it is finished. `director` is NULL in live play. */
ExitStatus loop_run(App *app, Director *director, Fault *fault);
