#include "resume.h"

#include "../guest.h"
#include "../loading.h"
#include "../match_saves.h"
#include "../persistence.h"
#include "confirm.h"
#include "game.h"
#include "match.h"

#include <string.h>

typedef struct {
    LoadingScreen base;
    Profile *profile;
    ClaimPurpose purpose;
    char name[NAME_BYTES];
    Save save;
    bool plays_log_first; /* since its checkpoint has proved wrong */
    bool loading;         /* or else it waits for an answer, and closes if that is no */

    /* For `ochige resume`, which goes down the list. */
    bool takes_newest;
    const Game *game;
    int next_entry;
    Fault first_damage;
} ResumeScreen;

static void set_aside(Screen *screen)
{
    ResumeScreen *resume = (ResumeScreen *)screen;
    Path moved_to;
    Fault fault;
    if (save_set_aside(resume->profile, resume->name, &moved_to, &fault))
        fault_set(&fault, "It is now %s", moved_to.text);
    ui_notify(screen->ui, "%s", fault.message);
}

static bool try_next(ResumeScreen *resume);

static void take_damage(ResumeScreen *resume, const Fault *fault)
{
    Screen *screen = &resume->base.screen;
    Text question = TEXT_OF_SIZE(2 * sizeof fault->message);
    save_release(resume->profile, &resume->save);
    resume->loading = false;
    if (!resume->takes_newest) {
        text_add(&question, _("This game cannot be opened. %s"), fault->message);
        confirm_open(screen, question.bytes, _("Set it aside"), set_aside);
        return;
    }
    if (!*resume->first_damage.message)
        resume->first_damage = *fault;
    if (!try_next(resume))
        ui_fail(screen, &resume->first_damage);
}

static ClaimResult read_save(ResumeScreen *resume, Recording *recording, Fault *fault)
{
    if (resume->profile == resume->base.screen.ui->profile)
        return save_claim(resume->profile, &resume->save, resume->name, resume->purpose, recording,
                          fault);
    return replay_load_torn(recording, resume->base.source.text, fault) ? CLAIM_DONE
                                                                        : CLAIM_UNREADABLE;
}

static void begin(Screen *screen)
{
    ResumeScreen *resume = (ResumeScreen *)screen;
    Recording recording;
    Fault fault;
    resume->base.source = profile_save_path(resume->profile, resume->name);
    const ClaimResult result = read_save(resume, &recording, &fault);
    resume->loading = result == CLAIM_DONE && loading_begin(&resume->base, &recording, &fault);
    if (result == CLAIM_UNAVAILABLE)
        ui_fail(screen, &fault);
    else if (!resume->loading)
        take_damage(resume, &fault);
}

static bool try_next(ResumeScreen *resume)
{
    const SaveList *saves = &resume->profile->saves;
    while (resume->next_entry < saves->count) {
        const SaveEntry *entry = &saves->entries[resume->next_entry++];
        if ((resume->game && entry->game != resume->game) ||
            match_save_is_other_side(resume->profile, entry))
            continue;
        memcpy(resume->name, entry->name, sizeof resume->name);
        begin(&resume->base.screen);
        return true;
    }
    return false;
}

static void give_up(Ui *ui, History *history, const Save *save)
{
    Persistence persistence = {ui, .save = *save};
    persistence_finish(&persistence, history);
    persistence_close(&persistence, history);
    history_free(history);
}

static void hand_over(ResumeScreen *resume, History *history)
{
    Ui *ui = resume->base.screen.ui;
    Save save = resume->save;
    resume->save = (Save){};
    save_continue_from(&save, history->log.count);
    ui_pop_to(ui, resume->base.screen.below);
    if (resume->purpose == CLAIM_TO_GIVE_UP)
        give_up(ui, history, &save);
    else if (ui->together && setup_is_match(&history->sim.setup))
        match_screen_resume(ui, history, &save);
    else
        game_screen_resume_save(ui, history, &save);
    if (*resume->first_damage.message) {
        fault_prefix(&resume->first_damage, "passed over a newer game");
        ui_warn(ui, &resume->first_damage);
    }
}

/* A save holds no command, so a game against an engine goes on only if that is given again. */
static bool check_engines(const Ui *ui, const Setup *setup, Fault *fault)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const bool seated = setup->players[seat] == PLAYER_ENGINE;
        if (seated && !ui->engines[seat])
            return fault_set(fault,
                             "this game needs its engine: ochige resume %s --p%d engine:COMMAND",
                             setup->game->name, seat + 1);
        if (!seated && ui->engines[seat])
            return fault_set(fault, "this game of %s has no engine in seat %d", setup->game->name,
                             seat + 1);
    }
    return true;
}

static bool check_seats(const Ui *ui, const Setup *setup, Fault *fault)
{
    return check_engines(ui, setup, fault) &&
           (setup->practice || guest_check_bots(ui, setup, fault));
}

static void take_history(ResumeScreen *resume, History *history)
{
    Screen *screen = &resume->base.screen;
    Fault fault;
    if (resume->purpose != CLAIM_TO_PLAY || screen->ui->only_reports ||
        check_seats(screen->ui, &history->sim.setup, &fault)) {
        hand_over(resume, history);
        return;
    }
    history_free(history);
    if (resume->takes_newest)
        take_damage(resume, &fault);
    else
        ui_fail(screen, &fault);
}

static void resume_slowly(Ui *ui, const char *name);

/* A player need not wait for a long log to be played, if the save has a checkpoint. */
static bool resume_at_once(ResumeScreen *resume)
{
    Ui *ui = resume->base.screen.ui;
    Recording *recording = &resume->base.loader.recording;
    History history;
    if (resume->plays_log_first || resume->base.loader.next > 0 ||
        resume->purpose != CLAIM_TO_PLAY || !ui->policy->guards_player ||
        !check_seats(ui, &recording->setup, &(Fault){""}) ||
        !history_start_at_checkpoint(&history, &recording->setup, &recording->log,
                                     recording->checkpoint))
        return false;
    SaveCheck *check = save_check_start(recording);
    hand_over(resume, &history);
    game_screen_await_check(ui, check, resume_slowly);
    return true;
}

static void poll_loader(Screen *screen)
{
    ResumeScreen *resume = (ResumeScreen *)screen;
    History history;
    Fault fault;
    if (resume->loading && resume_at_once(resume))
        return;
    const LoadResult result =
        resume->loading ? loading_continue(&resume->base, &history, &fault) : LOAD_RUNNING;
    if (result == LOAD_DONE)
        take_history(resume, &history);
    else if (result == LOAD_FAILED)
        take_damage(resume, &fault);
}

static void shown(Screen *screen)
{
    if (!((ResumeScreen *)screen)->loading)
        ui_pop(screen);
}

static void close_screen(Screen *screen)
{
    ResumeScreen *resume = (ResumeScreen *)screen;
    loader_close(&resume->base.loader);
    save_release(resume->profile, &resume->save);
}

static ResumeScreen *push(Ui *ui, Profile *profile)
{
    static const ScreenKind KIND = {.draw = loading_draw,
                                    .shown = shown,
                                    .until_change = loading_until_change,
                                    .is_waiting = loading_is_waiting,
                                    .poll = poll_loader,
                                    .close = close_screen};
    ResumeScreen *resume = ui_push(ui, &KIND, sizeof *resume);
    resume->profile = profile;
    return resume;
}

static ResumeScreen *push_named(Ui *ui, const char *name, ClaimPurpose purpose)
{
    ResumeScreen *resume = push(ui, ui->profile);
    resume->purpose = purpose;
    snprintf(resume->name, sizeof resume->name, "%s", name);
    return resume;
}

static void resume_slowly(Ui *ui, const char *name)
{
    ResumeScreen *resume = push_named(ui, name, CLAIM_TO_PLAY);
    resume->plays_log_first = true;
    begin(&resume->base.screen);
}

static bool is_in_use(const SaveList *saves, const char *name)
{
    for (int i = 0; i < saves->count; i++)
        if (strcmp(saves->entries[i].name, name) == 0)
            return saves->entries[i].in_use;
    return false;
}

void resume_open(Ui *ui, const char *name, ClaimPurpose purpose)
{
    ResumeScreen *resume = push_named(ui, name, purpose);
    Screen *screen = &resume->base.screen;
    /* Another terminal may have taken the game since the list was made. */
    profile_list_saves(ui->profile);
    if (is_in_use(&ui->profile->saves, resume->name))
        confirm_open(screen,
                     _("This game is being played in another terminal, where it will stop."),
                     purpose == CLAIM_TO_PLAY ? _("Take it over") : _("Give it up"), begin);
    else
        begin(screen);
}

bool resume_newest(Ui *ui, Profile *stored, const Game *game, Fault *fault)
{
    ResumeScreen *resume = push(ui, stored);
    resume->purpose = CLAIM_TO_PLAY;
    resume->takes_newest = true;
    resume->game = game;
    profile_list_saves(stored);
    if (try_next(resume))
        return true;
    return game ? fault_set(fault, "there is no unfinished game of %s", game_title(game))
                : fault_set(fault, "there is no unfinished game");
}
