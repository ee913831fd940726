#include "ochige/json.h"

#include <inttypes.h>
#include <string.h>

static void begin_value(Text *json, const char *key)
{
    if (json->length > 0 && !strchr("{[", json->bytes[json->length - 1]))
        text_add_char(json, ',');
    if (key)
        text_add(json, "\"%s\":", key);
}

void json_open(Text *json, const char *key, char bracket)
{
    begin_value(json, key);
    text_add_char(json, bracket);
}

void json_close(Text *json, char bracket)
{
    text_add_char(json, bracket);
}

void json_string(Text *json, const char *key, const char *value)
{
    begin_value(json, key);
    if (!value) {
        text_add(json, "null");
        return;
    }
    text_add_char(json, '"');
    for (; *value; value++) {
        if ((unsigned char)*value < ' ' || *value == '"' || *value == '\\')
            text_add(json, "\\u%04x", (unsigned)*value);
        else
            text_add_char(json, *value);
    }
    text_add_char(json, '"');
}

void json_number(Text *json, const char *key, int64_t value)
{
    begin_value(json, key);
    text_add(json, "%" PRId64, value);
}

void json_flag(Text *json, const char *key, bool value)
{
    begin_value(json, key);
    text_add(json, "%s", value ? "true" : "false");
}
