/* Writes one line of JSON. A NULL key is for the items of an array. */
#pragma once

#include "ochige/text.h"

void json_open(Text *json, const char *key, char bracket);
void json_close(Text *json, char bracket);
void json_string(Text *json, const char *key, const char *value); /* NULL gives null */
void json_number(Text *json, const char *key, int64_t value);
void json_flag(Text *json, const char *key, bool value);
