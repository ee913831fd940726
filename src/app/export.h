#pragma once

#include "arguments.h"

/* `ochige export RECORD --as FORMAT`. */
ExitStatus export_run(const Arguments *arguments, Fault *fault);
/* The name of a format; null after the last. */
const char *export_format_at(int index);
