#include "studies.h"

#include "../browser.h"
#include "confirm.h"

#include "record_games.h"
#include "saves.h"
#include "study.h"

enum { STUDIES_WIDTH = 40 };

bool studies_open_setup(Ui *ui, const Setup *setup, Fault *fault)
{
    Study study = {};
    if (!study_add_setup(&study, setup, fault))
        return false;
    study_screen_open(ui, &study, nullptr);
    return true;
}

static bool open_own(Ui *ui, const char *name, Fault *fault)
{
    Study study = {};
    StudyFile file;
    if (!study_load(ui->profile, name, &study, &file, fault))
        return false;
    study_go(&study, tree_line_end(study_tree(&study), TREE_ROOT));
    study_screen_open(ui, &study, &file);
    return true;
}

/* A replay is opened at its end, where a game that only a replay can hold has most to show. */
static bool read_study(Study *study, Recording *recording, Fault *fault)
{
    Tree tree;
    History history;
    if (recording->tree.count > 0)
        return recording_take_tree(recording, &tree, fault) && study_add_tree(study, &tree, fault);
    if (!recording_play(recording, &history, fault))
        return false;
    const bool added = study_add_history(study, &history, &history.sim, fault);
    history_free(&history);
    return added;
}

static bool open_foreign(Ui *ui, const char *name, Fault *fault)
{
    Study study = {};
    Recording recording;
    if (!recording_load(&recording, name, fault))
        return false;
    const Fault note = recording.note;
    if (!read_study(&study, &recording, fault))
        return fault_prefix(fault, "%s", name);
    study_screen_open(ui, &study, nullptr);
    if (*note.message)
        ui_notify(ui, "%s", note.message);
    return true;
}

bool studies_open_record(Ui *ui, const char *name, Fault *fault)
{
    const SaveList *studies = &ui->profile->studies;
    profile_list_studies(ui->profile);
    for (int i = 0; i < studies->count; i++)
        if (file_is_same(name, study_path(ui->profile, studies->entries[i].name).text))
            return open_own(ui, studies->entries[i].name, fault);
    return record_games_open(ui, name, open_foreign, fault);
}

/* ---- Those that are saved ---- */

static int count(const Profile *profile)
{
    return profile->studies.count;
}

static const char *game_name(const Profile *profile, int index)
{
    return profile->studies.entries[index].game->name;
}

static BrowserRow row_of(const Profile *profile, int index)
{
    const SaveEntry *entry = &profile->studies.entries[index];
    return (BrowserRow){study_path(profile, entry->name), saves_age_of(entry), .note = nullptr};
}

static void open_saved(Screen *screen, int index)
{
    Fault fault;
    if (!open_own(screen->ui, screen->ui->profile->studies.entries[index].name, &fault))
        ui_notify(screen->ui, "%s", fault.message);
}

static void delete_selected(Screen *browser)
{
    const Profile *profile = browser->ui->profile;
    Fault fault;
    if (!study_delete(profile, profile->studies.entries[browser_selected(browser)].name, &fault))
        ui_notify(browser->ui, "%s", fault.message);
}

static void ask_to_delete(Screen *browser, int)
{
    confirm_open(browser, _("Delete this study for good?"), _("Delete it"), delete_selected);
}

static void browse(Screen *screen)
{
    static const BrowserKind KIND = {
        .title = N_("studies"),
        .if_empty = N_("A study is saved from its first change on."),
        .choosing = N_("open"),
        .lists_studies = true,
        .count = count,
        .game_name = game_name,
        .row = row_of,
        .choose = open_saved,
        .refresh = profile_list_studies,
        .other_key = "d",
        .other_words = N_("delete"),
        .other = ask_to_delete,
    };
    browser_open(screen->ui, &KIND, 0);
}

/* ---- The menu ---- */

static void open_new(Screen *screen, int index)
{
    Ui *ui = screen->ui;
    const Setup *last = &ui->profile->settings.last[index];
    Setup setup = setup_initial(last->game, seeds_next(&ui->seeds));
    Fault fault;
    for (int i = 0; i < setup.game->option_count; i++)
        if (!setup.game->options[i].overrides)
            setup.options[i] = last->options[i];
    if (!studies_open_setup(ui, &setup, &fault))
        ui_notify(ui, "%s", fault.message);
}

static void make_list(Screen *screen, List *list)
{
    const char *note = _("Try moves, edit the board, paste a position, and ask the analysis.");
    Item *saved = list_add(list, _("Saved studies"), browse);
    saved->value = label_of("%d", screen->ui->profile->studies.count);
    saved->note = _("Go on with one of them.");
    for (int i = 0; i < game_count(); i++)
        list_add_choice(list, label_of(_("New study of %s"), game_title(game_at(i))).text, open_new,
                        i)
            ->note = note;
    list_add(list, _("Back"), ui_pop)->note = note;
}

static void draw(Screen *, Canvas *canvas, List *list)
{
    const Item *item = &list->items[list->selected];
    page_pictured_menu(canvas, list, STUDIES_WIDTH, _("study"),
                       item->choose ? game_at(item->argument) : nullptr);
}

static void refresh(Screen *screen)
{
    profile_list_studies(screen->ui->profile);
}

void studies_open(Ui *ui)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw, .shown = refresh};
    Screen *screen = ui_push(ui, &KIND, sizeof *screen);
    refresh(screen);
    screen->selected = ui->profile->studies.count == 0;
}
