/* What the lines of config.ini mean. */
#include "ini.h"

static const char SOUND_COMMAND[] = "sound-command";

static bool read_setting(Settings *settings, const IniLine *line, Fault *fault)
{
    Text valid = TEXT_OF_SIZE(256);
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (word_is(line->name, SETTINGS[i].name)) {
            settings->given[i] = true;
            return option_parse(&SETTINGS[i], line->value, &settings->values[i], fault);
        }
        text_add(&valid, "%s, ", SETTINGS[i].name);
    }
    if (!word_is(line->name, SOUND_COMMAND))
        return fault_set(fault, "'%s' is not a setting; they are %s%s",
                         label_quoted(line->name).text, valid.bytes, SOUND_COMMAND);
    snprintf(settings->sound_command, sizeof settings->sound_command, "%s", line->value);
    return true;
}

static bool read_binding(Settings *settings, IniLine *line, const BindingSyntax *syntax,
                         Fault *fault)
{
    Label name;
    if (!syntax->parse_action(line->name, &name, fault))
        return false;
    Text keys = TEXT_OF_SIZE(VALUE_BYTES);
    for (char *rest = line->value; *rest;) {
        const char *word = ini_unspell_key(text_take_word(&rest));
        Label key;
        if (!syntax->parse_key(word, &key))
            return fault_set(fault, "'%s' is not a key, as x, Enter or S-Left are",
                             label_quoted(word).text);
        text_add_item(&keys, " ", key.text);
    }
    settings_bind(settings, name.text, keys.bytes);
    return true;
}

static bool read_game_option(Settings *settings, const IniLine *line, Fault *fault)
{
    for (int i = 0; i < game_count(); i++) {
        const Game *game = game_at(i);
        if (!word_is(line->section, game->name))
            continue;
        const int index = setup_option_named(game, line->name);
        if (!ini_holds_option(index))
            return fault_set(fault, "%s has no option '%s'", game->name,
                             label_quoted(line->name).text);
        return setup_parse(&settings->last[i], index, line->value, fault);
    }
    return fault_set(fault, "[%s] is not [%s], [%s] or a game", label_quoted(line->section).text,
                     SECTION_SETTINGS, SECTION_KEYS);
}

typedef struct {
    Settings *settings;
    const BindingSyntax *syntax;
} SettingsReading;

static bool read_pair(void *context, IniLine *line, Fault *fault)
{
    const SettingsReading *reading = context;
    if (word_is(line->section, SECTION_SETTINGS))
        return read_setting(reading->settings, line, fault);
    if (word_is(line->section, SECTION_KEYS))
        return read_binding(reading->settings, line, reading->syntax, fault);
    return read_game_option(reading->settings, line, fault);
}

bool settings_read(Settings *settings, LineReader *reader, const BindingSyntax *syntax,
                   Fault *fault)
{
    return ini_read(reader, read_pair, &(SettingsReading){settings, syntax}, fault);
}
