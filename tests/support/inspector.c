#include "inspector.h"

#include "ui/screens/game.h"
#include "ui/screens/menu.h"

#include "ochige/mode.h"

#include <ctype.h>

enum { DIGESTS_MAX = 1 << 16, PATH_MAX_STEPS = 64, VALUES_TRIED = 7, WORD_LEAST = 3 };

/* 0 marks a free slot. */
typedef struct {
    Digest slots[DIGESTS_MAX];
    int count;
} DigestSet;

static struct {
    DigestSet kinds, drawn, flawed, tried;
} inspection;

static Digest *slot_of(DigestSet *set, Digest digest)
{
    size_t index = digest % DIGESTS_MAX;
    while (set->slots[index] && set->slots[index] != digest)
        index = (index + 1) % DIGESTS_MAX;
    return &set->slots[index];
}

/* Says whether it is new. */
static bool set_add(DigestSet *set, Digest digest)
{
    Digest *slot = slot_of(set, digest);
    if (*slot)
        return false;
    assert_true(++set->count < DIGESTS_MAX);
    *slot = digest;
    return true;
}

static Digest with_text(Digest digest, const char *text)
{
    digest_add_string(&digest, text);
    return digest;
}

static Digest with_pointer(Digest digest, const void *pointer)
{
    return with_text(digest, label_of("%p", pointer).text);
}

void inspection_begin(int language)
{
    memset(&inspection, 0, sizeof inspection);
    language_use(language);
}

int inspection_flaws()
{
    return inspection.flawed.count;
}

int inspection_kinds_of_screen()
{
    return inspection.kinds.count;
}

/* ---- Playing ---- */

void inspector_open(Inspector *inspector, const char *name)
{
    static const RunPolicy POLICY = {.waits_for_bots = true, .keeps = true};
    Fault fault;
    const PlayerName player = name_from_text(name);
    *inspector = (Inspector){.together = {.lobby = lobby_open(scratch_path("lobby"), &player)},
                             .ui = {&POLICY,
                                    &inspector->profile,
                                    {SEED_FIXED, UINT32_MAX},
                                    .audio = {.forbidden = true},
                                    .together = &inspector->together,
                                    .open_home = menu_open,
                                    .open_series = menu_open_series,
                                    .play = game_screen_play,
                                    .play_on = game_screen_play_on}};
    profile_open_as(&inspector->profile, &player);
    assert_true(profile_load_settings(&inspector->profile, nullptr, &BINDING_SYNTAX, &fault));
    canvas_resize(&inspector->ui.canvas, (Size){80, 23});
    ui_go_home(&inspector->ui, nullptr);
    ui_settle(&inspector->ui);
}

void inspector_close(Inspector *inspector)
{
    ui_close(&inspector->ui);
    lobby_close(inspector->together.lobby);
    canvas_free(&inspector->ui.canvas);
    profile_close(&inspector->profile);
}

void inspector_press(Inspector *inspector, const char *key)
{
    ui_input(&inspector->ui, &(Input){INPUT_KEY, label_of("%s", key), .code = key[0]});
}

void inspector_turn(Inspector *inspector, int ticks)
{
    Ui *ui = &inspector->ui;
    Watches watches = {};
    together_watch(ui, &watches);
    watches_wait(&watches, clock_now());
    watches_free(&watches);
    ui_settle(ui);
    together_poll(ui);
    ui_poll(ui);
    ui_advance(ui, ticks);
    together_flush(ui);
    ui_persist(ui);
}

static List items_of(const Inspector *inspector)
{
    Screen *top = inspector->ui.top;
    List list = {.selected = top->selected};
    if (top->kind->list)
        top->kind->list(top, &list);
    return list;
}

int inspector_item(const Inspector *inspector, const char *label)
{
    const List list = items_of(inspector);
    int index = list.count - 1;
    while (index >= 0 && strcmp(list.items[index].label, _(label)) != 0)
        index--;
    return index;
}

/* The caller frees it. */
static char *draw_as_text(Ui *ui)
{
    MemoryFile text;
    ui_draw(ui);
    memory_file_open(&text);
    canvas_write_plain(&ui->canvas, text.stream);
    memory_file_close(&text);
    return text.bytes;
}

const char *inspector_text(Inspector *inspector)
{
    char *text = draw_as_text(&inspector->ui);
    const char *kept = formatted("%s", text);
    free(text);
    return kept;
}

void inspector_choose(Inspector *inspector, const char *label)
{
    const int index = inspector_item(inspector, label);
    if (index < 0)
        fail_msg("there is no item '%s'", label);
    inspector->ui.top->selected = index;
    inspector_press(inspector, "Enter");
}

/* ---- Looking ---- */

/* Keys, commands, and the names that the tests give. */
static bool is_never_translated(const char *word)
{
    static const char WORDS[] =
        " enter esc space tab shift Shift Swap Enter Space Home End ochige daily share "
        "join friend engine COMMAND ann bob cyd ASCII CPU GTR SSH UTC "
        "English ";
    return strstr(WORDS, label_of(" %s ", word).text);
}

/* Empty if there is none. Faces and boards are drawn with letters too, but never three kinds. */
static Label english_in(const char *text)
{
    while (*text) {
        Label word = {""};
        int kinds = 0;
        for (size_t i = 0; isalpha((unsigned char)*text) && i + 1 < sizeof word; i++) {
            kinds += !strchr(word.text, *text);
            word.text[i] = *text++;
        }
        if (kinds >= WORD_LEAST && !is_never_translated(word.text))
            return word;
        text += kinds == 0;
    }
    return (Label){""};
}

static void show_translator(const char *screen)
{
    const char *path = getenv("SCREENS");
    FILE *file = path ? fopen(path, "a") : nullptr;
    if (file) {
        fprintf(file, "%s\f\n", screen);
        fclose(file);
    }
}

static void look_at_size(Ui *ui, Size size)
{
    canvas_resize(&ui->canvas, size);
    char *screen = draw_as_text(ui);
    const Digest digest = with_text(0, screen);
    /* What a player types, and the links and paths that a study shares, are in no language. */
    const bool is_prose = !ui->top->takes_text && !strstr(screen, "--position");
    const Label english =
        is_prose && language_in_force() != LANGUAGE_ENGLISH ? english_in(screen) : (Label){""};
    if (set_add(&inspection.drawn, digest))
        show_translator(screen);
    if ((ui->canvas.clipped || *english.text) && set_add(&inspection.flawed, digest))
        printf("%d clipped, English '%s':\n%s\f\n", ui->canvas.clipped, english.text, screen);
    free(screen);
}

void inspector_look(Inspector *inspector)
{
    Ui *ui = &inspector->ui;
    ui_settle(ui);
    set_add(&inspection.kinds, with_pointer(0, ui->top->kind));
    look_at_size(ui, (Size){40, 23});
    look_at_size(ui, (Size){80, 23});
}

/* ---- Crawling ---- */

static const char *const KEYS[] = {"?", "Tab", "Right", "End", "Enter", "a", "b", "c", "d",
                                   "e", "f",   "g",     "i",   "m",     "n", "o", "p", "r",
                                   "s", "t",   "u",     "v",   "w",     "x", "y", "z"};

/* Screens of one kind, over games of one mode, take the same keys. */
static Digest sort_of(const Ui *ui)
{
    const Session *session = game_screen_session(ui);
    return with_pointer(with_pointer(0, ui->top->kind),
                        session ? mode_of(&session_history(session)->opening) : nullptr);
}

/* Rows that differ only in their figures count as one. */
static Digest with_words(Digest digest, const char *label)
{
    Text words = TEXT_OF_SIZE(sizeof(Item));
    for (; *label; label++)
        if (!isdigit((unsigned char)*label))
            text_add_char(&words, *label);
    return with_text(digest, words.bytes);
}

/* Each game has options of its own. */
static Digest place_of(const Ui *ui, const List *list)
{
    Digest digest = sort_of(ui);
    for (int i = 0; i < list->count; i++)
        if (list->items[i].adjust)
            digest = with_words(digest, list->items[i].label);
    return digest;
}

/* The items come first, and then the keys. */
static Digest step_digest(const Ui *ui, const List *list, int step)
{
    if (step >= list->count)
        return with_text(sort_of(ui), KEYS[step - list->count]);
    return with_words(place_of(ui, list), list->items[step].label);
}

static int untried_step(const Ui *ui, const List *list)
{
    for (int step = 0; step < list->count + COUNT_OF(KEYS); step++)
        if (!*slot_of(&inspection.tried, step_digest(ui, list, step)))
            return step;
    return -1;
}

static void try_values(Inspector *inspector)
{
    for (int i = 0; i < VALUES_TRIED; i++) {
        inspector_press(inspector, "Left");
        inspector_look(inspector);
    }
    for (int i = 0; i < VALUES_TRIED; i++)
        inspector_press(inspector, "Right");
}

static void take_step(Inspector *inspector, const List *list, int step)
{
    if (step >= list->count) {
        inspector_press(inspector, KEYS[step - list->count]);
    } else {
        inspector->ui.top->selected = step;
        inspector_look(inspector);
        if (list->items[step].adjust)
            try_values(inspector);
        else
            inspector_press(inspector, "Enter");
    }
    inspector_look(inspector);
    inspector_turn(inspector, 1);
}

/*
 * Goes on until it comes to a screen where all has been tried. A step counts as tried only once it
 * leads to such a screen, or back, so later walks take it again. Says whether it took any.
 */
static bool walk(Inspector *inspector)
{
    const Ui *ui = &inspector->ui;
    Digest path[PATH_MAX_STEPS];
    List list = items_of(inspector);
    int depth = 0;
    int step = untried_step(ui, &list);
    const bool any = step >= 0;
    while (step >= 0 && !ui->finished) {
        const Digest taken = step_digest(ui, &list, step);
        path[depth] = place_of(ui, &list);
        take_step(inspector, &list, step);
        list = items_of(inspector);
        int earlier = 0;
        while (earlier <= depth && path[earlier] != place_of(ui, &list))
            earlier++;
        if (earlier <= depth || ui->finished || untried_step(ui, &list) < 0)
            set_add(&inspection.tried, taken);
        depth = earlier;
        assert_true(depth < PATH_MAX_STEPS);
        step = untried_step(ui, &list);
    }
    return any;
}

void inspector_crawl(void (*begin)(Inspector *inspector))
{
    for (bool any = true; any;) {
        Inspector inspector;
        inspector_open(&inspector, "ann");
        begin(&inspector);
        any = walk(&inspector);
        inspector_close(&inspector);
    }
}
