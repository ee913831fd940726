/* The program's side of the store. Play goes on whatever fails here, and says so once. */
#include "app.h"

#include "ochige/terminal.h"

#include <string.h>

static void complain(App *app, const Fault *fault)
{
    if (!app->play.cannot_save) {
        fault_set(&app->warning, "cannot save: %s", fault->message);
        app_notify(app, "%s", app->warning.message);
    }
    app->play.cannot_save = true;
}

static void load_scores(App *app)
{
    Fault fault;
    if (scores_load(&app->scores, &fault))
        return;
    app->warning = fault;
    app_notify(app, "%s", fault.message);
}

bool keeping_begin(App *app, Fault *fault)
{
    const char *given = app->arguments->config;
    Path path = {""};
    settings_init(&app->settings);
    if (given)
        snprintf(path.text, sizeof path.text, "%s", given);
    else if (app->scripted || !store_path(FOLDER_CONFIG, "config.ini", &path, fault))
        return true;
    if (!app->scripted)
        app->settings_path = path;
    if (!app->scripted && app->arguments->run != RUN_MENU)
        load_scores(app);
    return settings_load(&app->settings, path.text, given != NULL, key_parse, fault);
}

void keeping_refresh(App *app)
{
    if (app->scripted)
        return;
    load_scores(app);
    app->unfinished_count = saves_list(NULL, app->unfinished, UNFINISHED_MAX);
}

int64_t keeping_best(const App *app, const Game *game, const char *table)
{
    const Score *best = NULL;
    if (table && strcmp(table, TABLE_UNRANKED) == 0)
        return 0;
    return scores_top(&app->scores, game, table, &best, 1) ? best->score : 0;
}

static bool has_news(const App *app)
{
    const Play *play = &app->play;
    return play->open && !app->scripted && !play->on_show &&
           play->session.match.log.count > play->entries_recorded;
}

/* A piece being moved about is not worth a write, which would come between a key and the next. */
static bool move_was_made(Play *play)
{
    const Log *log = &play->session.match.log;
    bool made = false;
    for (; play->entries_seen < log->count; play->entries_seen++)
        made |= log->entries[play->entries_seen].kind != ENTRY_ACTION;
    return made;
}

void keeping_autosave(App *app, bool now)
{
    Play *play = &app->play;
    const Match *match = &play->session.match;
    Fault fault;
    if (!has_news(app) || !(move_was_made(play) || now) || play->save.entries == match->log.count)
        return;
    if (save_update(&play->save, match, clock_date(), &fault))
        play->cannot_save = false;
    else
        complain(app, &fault);
}

static Fact standing_of(const App *app)
{
    const Score *score = &app->scores.entries[app->scores.count - 1];
    int size = 0;
    const int rank = scores_rank(&app->scores, score, &size);
    if (rank > 0)
        return (Fact){"rank", label_of("%d of %d", rank, size)};
    if (strcmp(score->table, TABLE_UNRANKED) == 0)
        return (Fact){"rank", {TABLE_UNRANKED}};
    const Tally tally = scores_tally(&app->scores, app->game, score->table);
    return (Fact){app->setup.puzzle ? NULL : "won, lost",
                  label_of("%d, %d", tally.won, tally.lost)};
}

/* If this fails the save stays, and resuming it tries again. */
void keeping_record_result(App *app)
{
    Play *play = &app->play;
    const Match *match = &play->session.match;
    Fault fault;
    if (app->scripted || play->on_show)
        return;
    if (!scores_record(&app->scores, &play->save, match, clock_date(), &fault)) {
        play->cannot_save = false;
        complain(app, &fault);
        play->standing = (Fact){"rank", {"not saved"}};
        return;
    }
    play->entries_recorded = match->log.count;
    play->standing = standing_of(app);
}

void keeping_close(App *app)
{
    Play *play = &app->play;
    Fault fault;
    if (has_news(app) && !save_close(&play->save, &play->session.match, clock_date(), &fault))
        complain(app, &fault);
    save_release(&play->save);
}

void keeping_store_setting(App *app, const char *section, const char *name, const char *value)
{
    Fault fault = {"HOME is not set"};
    const char *path = app->settings_path.text;
    if (!app->scripted && !(*path && settings_store(path, section, name, value, &fault)))
        app_notify(app, "cannot save: %s", fault.message);
}
