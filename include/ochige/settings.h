/* What a player has chosen once and for all, and config.ini, where it is kept. */
#pragma once

#include "ochige/setup.h"

typedef enum {
    SETTING_THEME,
    SETTING_ASCII,
    SETTING_SHADOW,
    SETTING_GLOW,
    SETTING_SOUND,
    SETTING_REPEAT_DELAY,
    SETTING_REPEAT_INTERVAL,
    SETTING_COUNT
} Setting;

extern const Option SETTINGS[SETTING_COUNT];

#define SECTION_SETTINGS "settings"
#define SECTION_KEYS "keys"

enum { BINDINGS_MAX = 96, VALUE_BYTES = 200, GAMES_MAX = 16, ANY_SEAT = -1 };

/* What every game can be told, besides its own verbs. */
typedef enum {
    COMMAND_HINT,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_STEP_BACK,
    COMMAND_STEP_ON,
    COMMAND_PAUSE,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_COUNT
} Command;

extern const Verb COMMANDS[COMMAND_COUNT];

/* Something that keys can be bound to, for one seat of two or for ANY_SEAT. */
typedef struct {
    const Verb *verb;
    int seat;
} Bindable;

/* All of them, each name once. Returns how many. */
int bindables_list(Bindable bindables[BINDINGS_MAX]);
/* `left`, `p1-left` or `p2-left`. */
Label bindable_name(Bindable bindable);

typedef struct {
    Label name;
    char keys[VALUE_BYTES];
} Binding;

typedef struct {
    int values[SETTING_COUNT];
    char sound_command[VALUE_BYTES];
    Binding bindings[BINDINGS_MAX];
    int binding_count;
    Setup last[GAMES_MAX]; /* the options last chosen in the menu, by the game's place */
} Settings;

void settings_init(Settings *settings);
/* The keys that the player has bound to a name, or NULL. */
const char *settings_keys(const Settings *settings, const char *name);
/* NULL goes back to the usual keys. */
void settings_bind(Settings *settings, const char *name, const char *keys);

/* Gives a key's name its one spelling, if it is one. Key names belong to the terminal layer. */
typedef bool KeyParser(const char *name, Label *key);

/* A missing file is an error only if it is `required`. */
bool settings_load(Settings *settings, const char *path, bool required, KeyParser *parse_key,
                   Fault *fault);
/* Sets one line of the file, or with NULL removes it. Every other line stays as it is. */
bool settings_store(const char *path, const char *section, const char *name, const char *value,
                    Fault *fault);
/* A key as the file spells it, where `;` and `#` would start a comment. */
const char *settings_spell_key(const char *key);
