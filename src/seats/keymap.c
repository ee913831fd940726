#include "ochige/keymap.h"

#include <ctype.h>
#include <string.h>

typedef enum { PASS_CHOSEN, PASS_USUAL } BindingPass;

static const char *keys_of(const Settings *settings, Bindable bindable, BindingPass pass)
{
    const char *chosen = settings_keys(settings, bindable_name(bindable).text);
    if (chosen || pass == PASS_CHOSEN)
        return chosen;
    return bindable.seat == ANY_SEAT ? bindable.verb->keys
                                     : bindable.verb->duel_keys[bindable.seat];
}

/* A key keeps the first meaning that it is given. */
static void add_keys(Keymap *keymap, const char *keys, Bindable meaning, Command command)
{
    Text words = TEXT_OF_SIZE(VALUE_BYTES);
    text_add(&words, "%s", keys ? keys : "");
    for (char *rest = words.bytes; *rest && keymap->count < MAPPED_KEYS_MAX;) {
        const char *key = text_take_word(&rest);
        if (!keymap_find(keymap, key))
            keymap->keys[keymap->count++] = (MappedKey){label_of("%s", key), meaning, command};
    }
}

static void add_verbs(Keymap *keymap, const Settings *settings, const Game *game, int seat,
                      BindingPass pass)
{
    for (int verb = 0; verb < game->verb_count; verb++) {
        const Bindable meaning = {&game->verbs[verb], seat};
        add_keys(keymap, keys_of(settings, meaning, pass), meaning,
                 command_of_action(game, seat, (Action){verb, 0}));
    }
}

static void add_pass(Keymap *keymap, const Settings *settings, const Game *game, bool duel,
                     BindingPass pass)
{
    for (int seat = 0; duel && seat < SEATS_MAX; seat++)
        add_verbs(keymap, settings, game, seat, pass);
    if (!duel)
        add_verbs(keymap, settings, game, ANY_SEAT, pass);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const Bindable meaning = {&CONTROLS[control], ANY_SEAT};
        add_keys(keymap, keys_of(settings, meaning, pass), meaning, command_of_control(control));
    }
}

/* A key that the player has bound wins over its usual meaning. */
static void add_set(Keymap *keymap, const Settings *settings, const Game *game, bool duel)
{
    add_pass(keymap, settings, game, duel, PASS_CHOSEN);
    add_pass(keymap, settings, game, duel, PASS_USUAL);
}

void keymap_build(Keymap *keymap, const Settings *settings, const Game *game, KeyLayout layout)
{
    keymap->count = 0;
    add_set(keymap, settings, game, layout == KEYS_DUEL);
    if (layout != KEYS_EITHER)
        return;
    add_set(keymap, settings, game, true);
    for (int i = 0; i < keymap->count; i++)
        keymap->keys[i].command.seat = ANY_SEAT;
}

const MappedKey *keymap_find(const Keymap *keymap, const char *key)
{
    for (int i = 0; i < keymap->count; i++)
        if (strcmp(keymap->keys[i].key.text, key) == 0)
            return &keymap->keys[i];
    return nullptr;
}

/* The key that an input method turned into this character, or the character itself. */
static wchar_t narrowed(wchar_t glyph)
{
    static const wchar_t MARKS[] = L"　、。・「」ー";
    static const wchar_t KEYS[] = L" ,./[]-";
    const wchar_t *mark = wcschr(MARKS, glyph);
    if (mark)
        return KEYS[mark - MARKS];
    return glyph >= L'！' && glyph <= L'～' ? glyph - L'！' + L'!' : glyph;
}

/* The one character that names a key, or 0 for a name such as "Left". */
static wchar_t glyph_of(const char *key)
{
    const wchar_t glyph = *key ? text_next_glyph(&key) : 0;
    return *key ? 0 : glyph;
}

static Label key_narrowed(const char *key)
{
    const wchar_t glyph = glyph_of(key);
    if (narrowed(glyph) == glyph)
        return label_of("%s", key);
    return narrowed(glyph) == L' ' ? label_of("Space") : label_of("%c", (char)narrowed(glyph));
}

bool key_is_japanese(const char *key)
{
    const wchar_t glyph = narrowed(glyph_of(key));
    return (glyph >= L'ぁ' && glyph <= L'ヿ') || (glyph >= L'一' && glyph <= L'鿿') ||
           (glyph >= L'ｦ' && glyph <= L'ﾟ');
}

Label key_folded(const char *key)
{
    Label folded = key_narrowed(key);
    if (folded.text[0] && !folded.text[1])
        folded.text[0] = (char)tolower((unsigned char)folded.text[0]);
    return folded;
}

/* With Num Lock on, the keypad's arrows arrive as their digits. */
static Label second_meaning(Label key)
{
    static const char *const KEYPAD[][2] = {
        {"4", "Left"}, {"6", "Right"}, {"8", "Up"}, {"2", "Down"}};
    for (int i = 0; i < COUNT_OF(KEYPAD); i++)
        if (strcmp(key.text, KEYPAD[i][0]) == 0)
            return label_of("%s", KEYPAD[i][1]);
    return key;
}

Command keymap_command(const Keymap *keymap, const char *key)
{
    const MappedKey *mapped = keymap_find(keymap, key);
    if (!mapped)
        mapped = keymap_find(keymap, key_narrowed(key).text);
    if (!mapped)
        mapped = keymap_find(keymap, second_meaning(key_folded(key)).text);
    return mapped ? mapped->command : (Command){.kind = COMMAND_NONE};
}

static const char *const SHOWN[][2] = {
    {"Left", "←"},        {"Right", "→"},       {"Up", "↑"},       {"Down", "↓"},
    {"Space", "space"},   {"Enter", "enter"},   {"Escape", "esc"}, {"Tab", "tab"},
    {"S-Left", "shift←"}, {"S-Right", "shift→"}};

Label key_shown_as(const char *word)
{
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        if (strcmp(word, SHOWN[i][1]) == 0)
            return label_of("%s", SHOWN[i][0]);
    return label_of("%s", word);
}

static const char *shown_as(const char *key)
{
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        if (strcmp(key, SHOWN[i][0]) == 0)
            return SHOWN[i][1];
    return key;
}

void keymap_describe(const Keymap *keymap, Bindable meaning, int most, Text *text)
{
    for (const MappedKey *key = keymap->keys; key < keymap->keys + keymap->count && most > 0;
         key++) {
        if (key->meaning.verb != meaning.verb || key->meaning.seat != meaning.seat)
            continue;
        text_add_item(text, " ", shown_as(key->key.text));
        most--;
    }
}
