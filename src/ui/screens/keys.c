#include "keys.h"

#include "../legends.h"
#include "../page.h"

#include <string.h>

enum { KEYS_WIDTH = 48, TITLE_BYTES = 128, KEYS_SHOWN = 3 };

typedef struct {
    Screen screen;
    Bindable bindables[BINDINGS_MAX];
    Label keys[BINDINGS_MAX]; /* that really have each meaning */
    int count;
    bool awaits_key;
} KeysScreen;

/* Builds the keymap in which the game has this meaning, and says whether it has. */
static bool map_for(Keymap *keymap, const Settings *settings, const Game *game, Bindable *meaning)
{
    const int verb = game_verb_named(game, meaning->verb->name);
    if (verb < 0 && control_named(meaning->verb->name) < 0)
        return false;
    if (verb >= 0)
        meaning->verb = &game->verbs[verb];
    keymap_build(keymap, settings, game, meaning->seat == ANY_SEAT ? KEYS_SHARED : KEYS_DUEL);
    return true;
}

static void describe_keys(Screen *screen)
{
    KeysScreen *keys = (KeysScreen *)screen;
    for (int i = 0; i < keys->count; i++) {
        Text text = TEXT_OF_SIZE(sizeof(Label));
        Bindable meaning = keys->bindables[i];
        Keymap keymap;
        for (int game = 0; game < game_count() && text.length == 0; game++)
            if (map_for(&keymap, &screen->ui->profile->settings, game_at(game), &meaning))
                keymap_describe(&keymap, meaning, KEYS_SHOWN, &text);
        keys->keys[i] = label_of("%s", text.length ? text.bytes : _("no key"));
    }
}

static void unbind_key(Profile *profile, const char *name, const char *key)
{
    const char *chosen = settings_keys(&profile->settings, name);
    Text words = TEXT_OF_SIZE(VALUE_BYTES);
    Text kept = TEXT_OF_SIZE(VALUE_BYTES);
    if (!chosen)
        return;
    text_add(&words, "%s", chosen);
    for (char *rest = words.bytes; *rest;) {
        const char *word = text_take_word(&rest);
        if (strcmp(word, key) != 0)
            text_add_item(&kept, " ", word);
    }
    profile_bind(profile, name, kept.length ? kept.bytes : nullptr);
}

/* The key loses whatever else it meant in the games that have this action. */
static void bind_key(Screen *screen, Bindable meaning, const char *key)
{
    Profile *profile = screen->ui->profile;
    const Label name = bindable_name(meaning);
    Keymap keymap;
    for (int game = 0; game < game_count(); game++) {
        if (!map_for(&keymap, &profile->settings, game_at(game), &meaning))
            continue;
        const MappedKey *mapped = keymap_find(&keymap, key);
        const Label other = mapped ? bindable_name(mapped->meaning) : name;
        if (!mapped || strcmp(other.text, name.text) == 0)
            continue;
        unbind_key(profile, other.text, key);
        Text title = TEXT_OF_SIZE(TITLE_BYTES);
        bindable_title(mapped->meaning, &title);
        ui_notify(screen->ui, _("%s no longer means %s"), key, title.bytes);
    }
    profile_bind(profile, name.text, key);
}

static void ask_for_key(Screen *screen)
{
    ((KeysScreen *)screen)->awaits_key = true;
}

static void make_list(Screen *screen, List *list)
{
    const KeysScreen *keys = (KeysScreen *)screen;
    for (int i = 0; i < keys->count; i++) {
        const bool asking = keys->awaits_key && i == screen->selected;
        Text title = TEXT_OF_SIZE(TITLE_BYTES);
        bindable_title(keys->bindables[i], &title);
        list_add(list, title.bytes, ask_for_key)->value =
            key_legend(&screen->ui->canvas.style, asking ? "…" : keys->keys[i].text);
    }
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    KeysScreen *keys = (KeysScreen *)screen;
    const Bindable meaning = keys->bindables[screen->selected];
    const bool awaited = keys->awaits_key;
    if (event->input.kind != INPUT_KEY || !event->pressed)
        return awaited;
    keys->awaits_key = false;
    if (awaited && *event->key.text && !event_is_key(event, "Escape"))
        bind_key(screen, meaning, event->input.key.text);
    else if (!awaited && event_is_key(event, "d"))
        profile_bind(screen->ui->profile, bindable_name(meaning).text, nullptr);
    else
        return awaited;
    describe_keys(screen);
    return true;
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const Legend legends[] = {
        {{"enter"}, _("change")}, {{"d"}, _("default")}, {{"esc"}, _("back")}};
    const Legend asking[] = {{label_of("%s", _("press a key")), ""}, {{"esc"}, _("back")}};
    page_of_items(canvas, list, KEYS_WIDTH, _("keys"), "");
    if (((KeysScreen *)screen)->awaits_key)
        legends_draw(canvas, asking, COUNT_OF(asking));
    else
        legends_draw(canvas, legends, COUNT_OF(legends));
}

void keys_open(Ui *ui)
{
    static const ScreenKind KIND = {
        .list = make_list, .draw = draw, .input = take_input, .shown = describe_keys};
    KeysScreen *keys = ui_push(ui, &KIND, sizeof *keys);
    keys->count = bindables_list(keys->bindables);
}
