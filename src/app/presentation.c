#include "presentation.h"

#include "player.h"

#include "ochige/keymap.h"
#include "ochige/language.h"
#include "ochige/store.h"
#include "ochige/terminal.h"

#include <stdlib.h>
#include <unistd.h>

void settings_overrule(Settings *settings, const Arguments *arguments)
{
    if (arguments->theme != NOT_GIVEN)
        settings->values[SETTING_THEME] = arguments->theme;
    if (arguments->language != LANGUAGE_AUTO && !arguments->json)
        settings->values[SETTING_LANGUAGE] = arguments->language;
    if (arguments->look != NOT_GIVEN)
        settings->values[SETTING_LOOK] = arguments->look;
    settings->values[SETTING_ASCII] |= arguments->ascii;
    settings->values[SETTING_SOUND] |= arguments->sound;
}

Style wanted_style(const Settings *settings)
{
    return (Style){(Theme)settings->values[SETTING_THEME],
                   .ascii = settings->values[SETTING_ASCII] || locale_is_ascii()};
}

void canvas_take_style(Canvas *canvas, const Settings *settings, const Arguments *arguments)
{
    canvas->style = wanted_style(settings);
    /* A cast is UTF-8 by definition, whatever the locale in which it is made. */
    if (arguments->cast)
        canvas->style.ascii = settings->values[SETTING_ASCII];
    language_follow(settings, &canvas->style);
}

void language_follow(const Settings *settings, const Style *style)
{
    const int chosen = settings->values[SETTING_LANGUAGE];
    if (style->ascii && !style->cjk_text)
        language_use(LANGUAGE_ENGLISH);
    else
        language_use(chosen == LANGUAGE_AUTO ? language_of_locale() : chosen);
}

/* What a script reads must be the same everywhere. Help is for people, even through a pager. */
static bool is_for_a_person(const Arguments *arguments)
{
    return arguments->help || (!arguments->script && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO));
}

void language_follow_arguments(const Arguments *arguments)
{
    const bool asked = arguments->language != LANGUAGE_AUTO;
    language_use(LANGUAGE_ENGLISH);
    if (arguments->json || !(asked || is_for_a_person(arguments)))
        return;
    Profile *profile = memory_zeroed(sizeof *profile);
    Fault unheeded; /* a run that needs the settings reads them again, and names any fault */
    player_open_profile(profile, arguments);
    profile_load_settings(profile, nullptr, &BINDING_SYNTAX, &unheeded);
    if (asked)
        profile->settings.values[SETTING_LANGUAGE] = arguments->language;
    const Style style = wanted_style(&profile->settings);
    language_follow(&profile->settings, &style);
    profile_close(profile);
    free(profile);
}
