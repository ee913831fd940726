#include "ochige/settings.h"

enum { REPEAT_TICKS_MAX = 30 };

const Option SETTINGS[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme", "auto suits dark and light backgrounds", OPTION_CHOICE,
                       .choices = THEME_NAMES},
    [SETTING_ASCII] = {"ascii", "no characters beyond ASCII", .kind = OPTION_FLAG},
    [SETTING_SHADOW] = {"shadow", "show where the piece would land", OPTION_FLAG, .initial = true},
    [SETTING_GLOW] = {"glow", "light up what it would clear", OPTION_FLAG, .initial = true},
    [SETTING_REPEAT_DELAY] = {"repeat-delay", "ticks before a held key repeats; 0 is each game's",
                              OPTION_NUMBER, .most = REPEAT_TICKS_MAX},
    [SETTING_REPEAT_INTERVAL] = {"repeat-interval", "ticks between repeats; 0 is each game's",
                                 OPTION_NUMBER, .most = REPEAT_TICKS_MAX},
};

void settings_init(Settings *settings)
{
    *settings = (Settings){0};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings->values[i] = SETTINGS[i].initial;
}

const char *settings_keys(const Settings *settings, const char *name)
{
    for (int i = 0; i < settings->binding_count; i++)
        if (word_is(name, settings->bindings[i].name.text))
            return settings->bindings[i].keys;
    return NULL;
}
