#include "legends.h"

#include "ochige/mode.h"

#include <string.h>

enum { WIDE_GAP = 3, NARROW_GAP = 2, NARROW_COLUMNS = 60, KEYS_IN_HELP = 2 };

void game_keys_init(GameKeys *keys, const Settings *settings, const Setup *setup, int people)
{
    keys->setup = setup;
    keys->people = people;
    keys->duel = people == SEATS_MAX && !setup->game->takes_turns;
    keymap_build(&keys->keymap, settings, setup->game, keys->duel ? KEYS_DUEL : KEYS_SHARED);
}

Label first_key_of(const Keymap *keymap, const Verb *verb)
{
    Text keys = TEXT_OF_SIZE(sizeof(Label));
    keymap_describe(keymap, (Bindable){verb, ANY_SEAT}, 1, &keys);
    return label_of("%s", keys.bytes);
}

typedef struct {
    const GameKeys *keys;
    bool full;
    Legend *legends;
    int count;
} LegendList;

/* Neighbours that do the same thing share a legend. */
static void add_legend(LegendList *list, Bindable meaning, const char *words)
{
    Text keys = TEXT_OF_SIZE(sizeof(Label));
    if (words)
        keymap_describe(&list->keys->keymap, meaning, list->full ? KEYS_IN_HELP : 1, &keys);
    if (!words || keys.length == 0 || list->count == LEGENDS_MAX)
        return;
    if (list->count == 0 || strcmp(list->legends[list->count - 1].words, words) != 0)
        list->legends[list->count++] = (Legend){.words = words};
    Label *label = &list->legends[list->count - 1].keys;
    text_add_item(&(Text){label->text, strlen(label->text), sizeof label->text}, " ", keys.bytes);
}

static const char *words_for(const LegendList *list, const Verb *verb)
{
    const char *words = list->full ? verb->summary : verb->reminder;
    return words ? _(words) : nullptr;
}

static void add_verbs(LegendList *list, int seat)
{
    static const char *const PLAYERS[SEATS_MAX] = {N_("player 1"), N_("player 2")};
    const Setup *setup = list->keys->setup;
    if (seat != ANY_SEAT && list->full)
        list->legends[list->count++] = (Legend){{""}, _(PLAYERS[seat])};
    for (int i = 0; i < setup->game->verb_count; i++) {
        const Verb *verb = &setup->game->verbs[i];
        /* Without a clock there is no hurry, and undo needs the room. */
        if (verb->kind == VERB_SINKS && !mode_of(setup)->has_clock && !list->full)
            continue;
        const bool brief = seat != ANY_SEAT && !list->full;
        add_legend(list, (Bindable){verb, seat}, brief ? _(PLAYERS[seat]) : words_for(list, verb));
    }
}

static bool control_applies(const GameKeys *keys, Control control, bool full)
{
    const Mode *mode = mode_of(keys->setup);
    switch (control) {
    case CONTROL_HINT:
        return keys->people > 0 && !mode->forbids_hints && (full || mode->offers_hints);
    case CONTROL_ANALYSIS:
        return keys->people > 0 && mode->offers_hints;
    case CONTROL_UNDO:
        return keys->people > 0 && mode->allows_undo;
    case CONTROL_REDO:
        return keys->people > 0 && mode->allows_undo && mode->sequel != SEQUEL_MATCH;
    case CONTROL_STEP_BACK:
    case CONTROL_STEP_ON:
        return mode->steps_chains && !keys->setup->game->scoreless;
    default:
        return true;
    }
}

int legends_of_verbs(const GameKeys *keys, bool full, Legend legends[LEGENDS_MAX])
{
    LegendList list = {keys, full, legends, 0};
    add_verbs(&list, ANY_SEAT);
    return list.count;
}

int legends_of_game(const GameKeys *keys, bool full, Legend legends[LEGENDS_MAX])
{
    LegendList list = {keys, full, legends, 0};
    for (int seat = 0; keys->duel && seat < SEATS_MAX; seat++)
        add_verbs(&list, seat);
    if (!keys->duel && (full || keys->people > 0))
        add_verbs(&list, ANY_SEAT);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (control_applies(keys, control, full))
            add_legend(&list, (Bindable){&CONTROLS[control], ANY_SEAT},
                       words_for(&list, &CONTROLS[control]));
    return list.count;
}

static int legend_width(const Canvas *canvas, const Legend *legend)
{
    return text_width(key_legend(&canvas->style, legend->keys.text).text) + 1 +
           text_width(legend->words);
}

static void add_spot(Canvas *canvas, Rect rect, const char *word)
{
    if (canvas->spot_count < KEY_SPOTS_MAX)
        canvas->spots[canvas->spot_count++] = (KeySpot){rect, key_shown_as(word)};
}

/* A lone key has the whole legend. Several have a name each, unless one word stands for all. */
static void add_spots(Canvas *canvas, Rect rect, const Legend *legend)
{
    Label keys = legend->keys;
    if (!strchr(keys.text, ' ')) {
        add_spot(canvas, rect, keys.text);
    } else if (strchr(key_legend(&canvas->style, keys.text).text, ' ')) {
        for (char *rest = keys.text; *rest; rect.x += rect.width + 1) {
            const char *word = text_take_word(&rest);
            rect.width = text_width(key_legend(&canvas->style, word).text);
            add_spot(canvas, rect, word);
        }
    }
}

Rect legend_draw_at(Canvas *canvas, Point corner, const char *key, const char *words)
{
    const int x =
        corner.x + canvas_text(canvas, corner.x, corner.y, PEN_BOLD(COLOUR_NONE), key) + 1;
    const int end = x + canvas_text(canvas, x, corner.y, PEN(COLOUR_QUIET), words);
    return (Rect){corner.x, corner.y, end - corner.x, 1};
}

static int draw_legend(Canvas *canvas, int x, const Legend *legend)
{
    const Label names = key_legend(&canvas->style, legend->keys.text);
    const Rect drawn =
        legend_draw_at(canvas, (Point){x, canvas->height - 1}, names.text, legend->words);
    if (*legend->keys.text && *legend->words)
        add_spots(canvas, drawn, legend);
    return drawn.width;
}

typedef struct {
    int x, gap;
    int shown; /* besides the last */
} LegendRow;

static LegendRow lay_out(const Canvas *canvas, int start, const Legend *legends, int count)
{
    const int room = canvas->width - start;
    LegendRow row = {.gap = room < NARROW_COLUMNS ? NARROW_GAP : WIDE_GAP};
    int width = legend_width(canvas, &legends[count - 1]);
    while (row.shown < count - 1 &&
           width + row.gap + legend_width(canvas, &legends[row.shown]) <= room)
        width += row.gap + legend_width(canvas, &legends[row.shown++]);
    row.x = start + (room - width) / 2;
    return row;
}

void legends_draw_from(Canvas *canvas, int start, const Legend *legends, int count)
{
    if (count == 0)
        return;
    LegendRow row = lay_out(canvas, start, legends, count);
    for (int i = 0; i < row.shown; i++)
        row.x += draw_legend(canvas, row.x, &legends[i]) + row.gap;
    draw_legend(canvas, row.x, &legends[count - 1]);
}

void legends_draw(Canvas *canvas, const Legend *legends, int count)
{
    legends_draw_from(canvas, 0, legends, count);
}

void legends_draw_for_list(Canvas *canvas)
{
    const Legend legends[] = {{{"↑ ↓"}, _("choose")}, {{"enter"}, _("go")}, {{"esc"}, _("back")}};
    legends_draw(canvas, legends, COUNT_OF(legends));
}
