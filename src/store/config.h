/* What the reader and the writer of config.ini must agree on. */
#pragma once

#include "ochige/settings.h"

/* Where a line's comment starts, or else its end. */
size_t config_comment_at(const char *line);
