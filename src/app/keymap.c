#include "keymap.h"

#include <string.h>

int command_named(const char *name)
{
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (word_is(name, COMMANDS[command].name))
            return command;
    return -1;
}

static const char *chosen_keys(const Settings *settings, const Verb *verb, int seat)
{
    return settings->binding_count
               ? settings_keys(settings, bindable_name((Bindable){verb, seat}).text)
               : NULL;
}

const char *keymap_keys(const Settings *settings, const Verb *verb, int seat)
{
    const char *chosen = chosen_keys(settings, verb, seat);
    const char *usual = seat == ANY_SEAT ? verb->keys : verb->duel_keys[seat];
    if (chosen)
        return chosen;
    return usual ? usual : "";
}

static const char *next_key(const char *keys, Label *key)
{
    const size_t length = strcspn(keys, " ");
    *key = (Label){""};
    memcpy(key->text, keys, length < sizeof key->text ? length : sizeof key->text - 1);
    return keys + length + strspn(keys + length, " ");
}

static bool list_holds(const char *keys, const char *wanted)
{
    while (*keys) {
        Label key;
        keys = next_key(keys, &key);
        if (strcmp(key.text, wanted) == 0)
            return true;
    }
    return false;
}

typedef struct {
    const Settings *settings;
    const char *key;
    bool chosen_only;
} Search;

static int find_verb(const Search *search, const Verb *verbs, int count, int seat)
{
    for (int i = 0; i < count; i++)
        if ((!search->chosen_only || chosen_keys(search->settings, &verbs[i], seat)) &&
            list_holds(keymap_keys(search->settings, &verbs[i], seat), search->key))
            return i;
    return -1;
}

static Deed find_deed(const Search *search, const Game *game, bool duel)
{
    for (int seat = duel ? 0 : ANY_SEAT; seat < (duel ? SEATS_MAX : 0); seat++) {
        const int verb = find_verb(search, game->verbs, game->verb_count, seat);
        if (verb >= 0)
            return (Deed){DEED_ACTION, seat, .action = {verb, 0}};
    }
    const int command = find_verb(search, COMMANDS, COMMAND_COUNT, ANY_SEAT);
    if (command >= 0)
        return (Deed){DEED_COMMAND, ANY_SEAT, .command = (Command)command};
    return (Deed){.kind = DEED_NONE};
}

/* A key that the player has bound wins over its usual meaning. */
Deed keymap_deed(const Settings *settings, const Game *game, bool duel, const char *key)
{
    const Deed chosen = find_deed(&(Search){settings, key, true}, game, duel);
    return chosen.kind ? chosen : find_deed(&(Search){settings, key, false}, game, duel);
}

static const char *shown_as(const char *key)
{
    static const char *const SHOWN[][2] = {
        {"Left", "←"},        {"Right", "→"},       {"Up", "↑"},       {"Down", "↓"},
        {"Space", "space"},   {"Enter", "enter"},   {"Escape", "esc"}, {"Tab", "tab"},
        {"S-Left", "shift←"}, {"S-Right", "shift→"}};
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        if (strcmp(key, SHOWN[i][0]) == 0)
            return SHOWN[i][1];
    return key;
}

void keys_describe(const char *keys, int most, Text *text)
{
    for (; *keys && most > 0; most--) {
        Label key;
        keys = next_key(keys, &key);
        text_add_item(text, " ", shown_as(key.text));
    }
}
