/* What a player has chosen once and for all. A Profile keeps it in config.ini. */
#pragma once

#include "ochige/lines.h"
#include "ochige/setup.h"

typedef enum {
    SETTING_THEME,
    SETTING_ASCII,
    SETTING_SHADOW,
    SETTING_GLOW,
    SETTING_LOOK,
    SETTING_SOUND,
    SETTING_REPEAT_DELAY,
    SETTING_REPEAT_INTERVAL,
    SETTING_LANGUAGE,
    SETTING_WATCHABLE,
    SETTING_PREVIEWS,
    SETTING_COUNT
} Setting;

typedef enum { LOOK_DOTS, LOOK_SOLID } FruitLook;

extern const Option SETTINGS[SETTING_COUNT];

enum { BINDINGS_MAX = 96, VALUE_BYTES = 200, GAMES_MAX = 16 };

typedef struct {
    Label name;
    char keys[VALUE_BYTES]; /* with a space between them */
} Binding;

typedef struct {
    int values[SETTING_COUNT];
    bool given[SETTING_COUNT]; /* by the player, and not just left at its default */
    char sound_command[VALUE_BYTES];
    Binding bindings[BINDINGS_MAX];
    int binding_count;
    Setup last[GAMES_MAX]; /* the options last chosen in the menu, by the game's place */
} Settings;

/* The names in [keys] belong to higher layers. Each of these gives a word its one spelling. */
typedef struct {
    /* It may know at most BINDINGS_MAX names. Its fault should list them. */
    bool (*parse_action)(const char *word, Label *name, Fault *fault);
    bool (*parse_key)(const char *word, Label *key);
} BindingSyntax;

void settings_init(Settings *settings);
/* The keys that the player has bound to a name, or null. */
const char *settings_keys(const Settings *settings, const char *name);
/* Null goes back to the usual keys. */
void settings_bind(Settings *settings, const char *name, const char *keys);
/* Reads the text of a config.ini over what the settings hold. The fault names the line. */
bool settings_read(Settings *settings, LineReader *reader, const BindingSyntax *syntax,
                   Fault *fault);
