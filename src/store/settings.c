/* What can be set. A new setting is a name in settings.h and a line here. */
#include "ochige/settings.h"

#include <assert.h>
#include <stdio.h>

enum { REPEAT_TICKS_MAX = 30, PREVIEWS_CHOSEN_MAX = 5 };

static const char *const THEME_TITLES[] = {N_("automatic"),          N_("for a dark screen"),
                                           N_("for a light screen"), N_("colour-blind"),
                                           N_("no colour"),          nullptr};
static const char *const LOOK_NAMES[] = {[LOOK_DOTS] = "dots", [LOOK_SOLID] = "solid", nullptr};
static const char *const LOOK_TITLES[] = {N_("dots"), N_("solid"), nullptr};

static Label repeat_title(int ticks)
{
    if (ticks == 0)
        return label_of("%s", _("each game's own"));
    return label_of(_("%d ms"),
                    (ticks * MILLISECONDS_PER_SECOND + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND);
}

static Label language_title(int language)
{
    if (language == LANGUAGE_AUTO)
        return label_of("%s", _("automatic"));
    return label_of("%s (%s)", language_name(language), LANGUAGE_CODES[language]);
}

const Option SETTINGS[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme", N_("automatic suits dark and light backgrounds"), OPTION_CHOICE,
                       .choices = THEME_NAMES, .title = N_("theme"), .choice_titles = THEME_TITLES},
    [SETTING_ASCII] = {"ascii", N_("no characters beyond ASCII"), .kind = OPTION_FLAG,
                       .title = N_("plain characters")},
    [SETTING_SHADOW] = {"shadow", N_("show where the piece would land"), OPTION_FLAG,
                        .initial = true, .title = N_("landing shadow")},
    [SETTING_GLOW] = {"glow", N_("light up what it would clear"), OPTION_FLAG, .initial = true,
                      .title = N_("clearing glow")},
    [SETTING_LOOK] = {"look", N_("fruit in fine dots, or in solid colour"), OPTION_CHOICE,
                      .choices = LOOK_NAMES, .title = N_("look of fruit"),
                      .choice_titles = LOOK_TITLES},
    [SETTING_SOUND] = {"sound", N_("effects and music"), .kind = OPTION_FLAG, .title = N_("sound")},
    [SETTING_REPEAT_DELAY] = {"repeat-delay", N_("how long a key is held before it repeats"),
                              OPTION_NUMBER, .most = REPEAT_TICKS_MAX, .title = N_("repeat after"),
                              .number_title = repeat_title},
    [SETTING_REPEAT_INTERVAL] = {"repeat-interval", N_("the time between repeats of a held key"),
                                 OPTION_NUMBER, .most = REPEAT_TICKS_MAX,
                                 .title = N_("repeat every"), .number_title = repeat_title},
    [SETTING_LANGUAGE] = {"language", N_("automatic follows the locale"), OPTION_CHOICE,
                          .choices = LANGUAGE_CODES, .title = N_("language"),
                          .number_title = language_title},
    [SETTING_WATCHABLE] = {"watchable",
                           N_("others in your lobby see you, and can follow your games"),
                           .kind = OPTION_FLAG, .title = N_("let others watch")},
    [SETTING_PREVIEWS] = {"previews", N_("in blobs, when you practise or study"), OPTION_NUMBER, 1,
                          PREVIEWS_CHOSEN_MAX, .initial = 2, .title = N_("pairs shown ahead")},
};

void settings_init(Settings *settings)
{
    *settings = (Settings){};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings->values[i] = SETTINGS[i].initial;
    for (int i = 0; i < game_count(); i++)
        settings->last[i] = setup_initial(game_at(i), 0);
}

static int binding_index(const Settings *settings, const char *name)
{
    int index = 0;
    while (index < settings->binding_count && !word_is(name, settings->bindings[index].name.text))
        index++;
    return index;
}

const char *settings_keys(const Settings *settings, const char *name)
{
    const int index = binding_index(settings, name);
    return index < settings->binding_count ? settings->bindings[index].keys : nullptr;
}

void settings_bind(Settings *settings, const char *name, const char *keys)
{
    const int index = binding_index(settings, name);
    if (index < settings->binding_count)
        settings->bindings[index] = settings->bindings[--settings->binding_count];
    if (!keys)
        return;
    assert(settings->binding_count < BINDINGS_MAX);
    Binding *binding = &settings->bindings[settings->binding_count++];
    binding->name = label_of("%s", name);
    snprintf(binding->keys, sizeof binding->keys, "%s", keys);
}
