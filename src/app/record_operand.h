/* The record that a command line names. What had to be assumed about it is told on stderr. */
#pragma once

#include "arguments.h"

bool record_operand_load(const Arguments *arguments, Recording *recording, Fault *fault);
/* The same, played to its end. */
bool record_operand_play(const Arguments *arguments, History *history, Fault *fault);
