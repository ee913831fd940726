/* What a player has chosen once and for all. */
#pragma once

#include "ochige/setup.h"

typedef enum {
    SETTING_THEME,
    SETTING_ASCII,
    SETTING_SHADOW,
    SETTING_GLOW,
    SETTING_REPEAT_DELAY,
    SETTING_REPEAT_INTERVAL,
    SETTING_COUNT
} Setting;

extern const Option SETTINGS[SETTING_COUNT];

enum { BINDINGS_MAX = 96, KEY_LIST_BYTES = 128 };

/* Named `left` for one player, and `p1-left` or `p2-left` for two at once. */
typedef struct {
    Label name;
    char keys[KEY_LIST_BYTES];
} Binding;

typedef struct {
    int values[SETTING_COUNT];
    Binding bindings[BINDINGS_MAX];
    int binding_count;
} Settings;

void settings_init(Settings *settings);
/* The keys that the player has bound to a name, or NULL. */
const char *settings_keys(const Settings *settings, const char *name);
