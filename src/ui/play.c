#include "play.h"

#include "analysis_panel.h"
#include "banner.h"
#include "guest.h"
#include "page.h"

#include "ochige/mode.h"
#include "ochige/seats.h"

static Repeat repeat_of(const Settings *settings, const Game *game)
{
    const int delay = settings->values[SETTING_REPEAT_DELAY];
    const int interval = settings->values[SETTING_REPEAT_INTERVAL];
    return (Repeat){delay ? delay : game->repeat.delay,
                    interval ? interval : game->repeat.interval};
}

/* A replay that is taken over has no command, so the strongest bot plays in the engine's place. */
static Seat *open_engine(Ui *ui, const Game *game, int seat)
{
    if (!ui->engines[seat])
        return bot_seat_open(guest_strongest_bot(ui));
    return engine_seat_open(game,
                            (EngineOptions){ui->engines[seat], ENGINE_PATIENCE_SECONDS * SECOND,
                                            ui->shows_engine_errors, &ui->warning});
}

static Seat *open_seat(Play *play, const Setup *setup, int seat)
{
    const int player = setup->players[seat];
    if (player == PLAYER_NONE || (player != PLAYER_HUMAN && play->ui->only_reports))
        return nullptr;
    if (player == PLAYER_ENGINE)
        return open_engine(play->ui, setup->game, seat);
    if (player != PLAYER_HUMAN)
        return bot_seat_open(guest_bot_level(play->ui, setup, seat));
    play->keyboards[seat] =
        keyboard_seat_open(repeat_of(&play->ui->profile->settings, setup->game));
    return play->keyboards[seat];
}

void play_open(Play *play, Ui *ui, History *history, Seat *const *given)
{
    const Settings *settings = &ui->profile->settings;
    const RunPolicy *policy = ui->policy;
    Seat *seats[SEATS_MAX];
    int people = 0;
    *play = (Play){.ui = ui, .chain_sim = sim_copy(&history->sim)};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        seats[seat] =
            given && given[seat] ? given[seat] : open_seat(play, &history->sim.setup, seat);
        people += play->keyboards[seat] != nullptr;
    }
    play->session =
        session_open(history, seats,
                     (SessionOptions){policy->has_screen, policy->waits_for_bots, ui->move_limit});
    game_keys_init(&play->keys, settings, &play_sim(play)->setup, people);
    play->keymap = play->keys.keymap;
    if (play->keys.duel && policy->one_player)
        keymap_build(&play->keymap, settings, play_sim(play)->game, KEYS_EITHER);
}

void play_close(Play *play)
{
    session_close(play->session);
    sim_free(&play->chain_sim);
}

const Sim *play_sim(const Play *play)
{
    return session_sim(play->session);
}

const char *play_step_chain(Play *play, int step)
{
    const LastChain *chain = session_last_chain(play->session);
    if (!mode_of(&play_sim(play)->setup)->steps_chains)
        return N_("stepping through a chain is for practice");
    if (chain->count == 0)
        return N_("there is no chain to step through");
    if (play->chain_step == 0)
        play->chain_step = step < 0 ? chain->count : 1;
    else
        play->chain_step =
            play->chain_step + step > chain->count ? 0 : max(play->chain_step + step, 1);
    if (play->chain_step > 0)
        history_seek(session_history(play->session), &play->chain_sim,
                     chain->steps[play->chain_step - 1].moment);
    return nullptr;
}

bool play_lacks_banner(const Play *play)
{
    const Setup *setup = &play_sim(play)->setup;
    return banner_is_wanted(setup) && !scene_has_banner(play->ui, setup);
}

static bool shows_analysis(const Play *play)
{
    return session_analyses(play->session) && !play_sim(play)->status.over;
}

static PanelPlace take_panel_place(Scene *scene)
{
    return panel_place_take(&scene->area, scene->setup->game->view.least_size(scene->setup), 1);
}

Scene play_scene(const Play *play)
{
    const Sim *sim = play_sim(play);
    const int64_t score = sim->status.seats[0].score;
    Scene scene = scene_of(play->ui, &sim->setup);
    session_describe(play->session, &scene);
    if (shows_analysis(play))
        take_panel_place(&scene);
    scene.best = play->ranks && !sim->assisted && score > play->best ? score : play->best;
    return scene;
}

Rect play_draw(Play *play, Canvas *canvas)
{
    const Sim *sim = play->chain_step ? &play->chain_sim : play_sim(play);
    Scene scene = play->chain_step ? scene_of(play->ui, &sim->setup) : play_scene(play);
    scene.board = &play->frame;
    const Rect spare = sim->game->view.draw(sim->state, &scene, canvas);
    scene_draw_banner(play->ui, sim, canvas);
    if (play->chain_step)
        canvas->still_for = NEVER;
    return spare;
}

void play_draw_advice(const Play *play, Canvas *canvas)
{
    const Analysis *advice = session_advice(play->session);
    Scene scene = scene_of(play->ui, &play_sim(play)->setup);
    if (play->chain_step > 0)
        return;
    if (shows_analysis(play))
        analysis_panel_draw(canvas, take_panel_place(&scene), scene.setup->game, advice);
    else if (advice)
        hint_draw(canvas, advice);
}

bool play_follows_pointer(const Play *play)
{
    return play_sim(play)->game->view.point || play->mouse_steers;
}

static Play *play_of(const Screen *screen)
{
    return ((const PlayScreen *)screen)->play;
}

void play_screen_take_input(PlayScreen *self, Play *play)
{
    self->play = play;
    self->screen.keymap = &play->keymap;
    self->screen.in_game = true;
    self->screen.takes_text = false;
    self->screen.ignores_hover = !play_follows_pointer(play);
}

void play_screen_choose(Screen *screen, int choice)
{
    const PlayOwner owner = ((PlayScreen *)screen)->owner;
    owner.choose(owner.screen, (PlayChoice)choice);
}

Size play_screen_least_size(const Screen *screen)
{
    return scene_least_size(&play_sim(play_of(screen))->setup);
}

bool play_screen_is_waiting(const Screen *screen)
{
    return session_is_waiting(play_of(screen)->session);
}

int play_screen_until_change(const Screen *screen)
{
    if (play_screen_is_waiting(screen))
        return NEVER;
    return min(session_until_change(play_of(screen)->session), screen->ui->canvas.still_for);
}

Soundscape play_screen_soundscape(const Screen *screen)
{
    const Play *play = play_of(screen);
    const Sim *sim = play_sim(play);
    /* With no screen the sound follows the game's ticks, if it has any, and rest gathers none. */
    if (!screen->ui->policy->has_screen && !sim->game->takes_turns &&
        sim_until_change(sim) == NEVER)
        return (Soundscape){};
    return soundscape_of(sim, session_effects(play->session));
}

void play_screen_poll(Screen *screen)
{
    session_poll(play_of(screen)->session);
}

void play_screen_watch(const Screen *screen, Watches *watches)
{
    session_watch(play_of(screen)->session, watches);
}

void play_screen_close(Screen *screen)
{
    play_close(play_of(screen));
}
