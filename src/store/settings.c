/* What can be set. A new setting is a name in settings.h and a line here. */
#include "ochige/settings.h"

#include <string.h>

enum { REPEAT_TICKS_MAX = 30 };

const Option SETTINGS[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme", "auto suits dark and light backgrounds", OPTION_CHOICE,
                       .choices = THEME_NAMES},
    [SETTING_ASCII] = {"ascii", "no characters beyond ASCII", .kind = OPTION_FLAG},
    [SETTING_SHADOW] = {"shadow", "show where the piece would land", OPTION_FLAG, .initial = true},
    [SETTING_GLOW] = {"glow", "light up what it would clear", OPTION_FLAG, .initial = true},
    [SETTING_SOUND] = {"sound", "effects and music", .kind = OPTION_FLAG},
    [SETTING_REPEAT_DELAY] = {"repeat-delay",
                              "ticks before a held key repeats; 0 is the game's own", OPTION_NUMBER,
                              .most = REPEAT_TICKS_MAX},
    [SETTING_REPEAT_INTERVAL] = {"repeat-interval", "ticks between repeats; 0 is the game's own",
                                 OPTION_NUMBER, .most = REPEAT_TICKS_MAX},
};

const Verb COMMANDS[COMMAND_COUNT] = {
    [COMMAND_HINT] = {"hint", .keys = "Tab", .summary = "hint", .reminder = "hint"},
    [COMMAND_UNDO] = {"undo", .keys = "u", .summary = "undo", .reminder = "undo"},
    [COMMAND_REDO] = {"redo", .keys = "U", .summary = "redo"},
    [COMMAND_STEP_BACK] = {"step-back", .keys = ",", .summary = "step a chain"},
    [COMMAND_STEP_ON] = {"step-on", .keys = ".", .summary = "step a chain"},
    [COMMAND_PAUSE] = {"pause", .keys = "p Escape", .summary = "pause", .reminder = "pause"},
    [COMMAND_HELP] = {"help", .keys = "?", .summary = "help", .reminder = "help"},
    [COMMAND_QUIT] = {"quit", .keys = "q", .summary = "save, quit"},
};

void settings_init(Settings *settings)
{
    *settings = (Settings){0};
    for (int i = 0; i < SETTING_COUNT; i++)
        settings->values[i] = SETTINGS[i].initial;
    for (int i = 0; i < game_count(); i++)
        settings->last[i] = setup_initial(game_at(i), 0);
}

Label bindable_name(Bindable bindable)
{
    if (bindable.seat == ANY_SEAT)
        return label_of("%s", bindable.verb->name);
    return label_of("p%d-%s", bindable.seat + 1, bindable.verb->name);
}

static int add_bindables(Bindable *bindables, int count, const Verb *verbs, int verb_count,
                         int seat)
{
    for (const Verb *verb = verbs; verb < verbs + verb_count && count < BINDINGS_MAX; verb++) {
        bool listed = !(seat == ANY_SEAT ? verb->keys : verb->duel_keys[seat]);
        for (int i = 0; i < count && !listed; i++)
            listed = bindables[i].seat == seat && strcmp(bindables[i].verb->name, verb->name) == 0;
        if (!listed)
            bindables[count++] = (Bindable){verb, seat};
    }
    return count;
}

int bindables_list(Bindable bindables[BINDINGS_MAX])
{
    int count = 0;
    for (int seat = ANY_SEAT; seat < SEATS_MAX; seat++) {
        for (int i = 0; i < game_count(); i++)
            count =
                add_bindables(bindables, count, game_at(i)->verbs, game_at(i)->verb_count, seat);
        count = add_bindables(bindables, count, COMMANDS, COMMAND_COUNT, seat);
    }
    return count;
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
    return index < settings->binding_count ? settings->bindings[index].keys : NULL;
}

void settings_bind(Settings *settings, const char *name, const char *keys)
{
    const int index = binding_index(settings, name);
    if (index < settings->binding_count)
        settings->bindings[index] = settings->bindings[--settings->binding_count];
    if (!keys)
        return;
    Binding *binding = &settings->bindings[settings->binding_count++];
    binding->name = label_of("%s", name);
    snprintf(binding->keys, sizeof binding->keys, "%s", keys);
}
