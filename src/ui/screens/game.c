#include "game.h"

#include "../guest.h"
#include "../persistence.h"
#include "../play_input.h"
#include "../play_text.h"
#include "../presence.h"
#include "../typed_move.h"
#include "choices.h"
#include "help.h"
#include "pause.h"
#include "result.h"
#include "solution.h"

#include "ochige/journey.h"
#include "ochige/mode.h"

#include <string.h>

enum { COUNT_IN_BEAT = 24, COUNT_IN_TICKS = 3 * COUNT_IN_BEAT, CHECK_POLL_TICKS = 15 };

typedef struct {
    PlayScreen base;
    Play play;
    Persistence persistence;
    Presence presence;
    SaveCheck *check; /* of the save that it was resumed from, until that is done */
    ResumeSlowly resume_slowly;
    bool failed_check; /* so nothing of it is stored */
    bool interrupted;  /* so it counts in when it is next on top */
    int count_in;      /* ticks before play goes on */
    bool shows_result; /* which lies over it */
    bool owes_score;   /* the result has not been stored yet */
} GameScreen;

static const ScreenKind KIND;
static PlayOwner owner_of(GameScreen *game);

static const Sim *sim_of(const GameScreen *game)
{
    return play_sim(&game->play);
}

static const History *history_of(const GameScreen *game)
{
    return session_history(game->play.session);
}

/* Whether the player must be given time to get ready, and may be found to have gone. */
static bool is_guarded(const GameScreen *game)
{
    return game->play.ui->policy->guards_player && mode_of(&sim_of(game)->setup)->has_clock;
}

static bool watches_presence(const GameScreen *game)
{
    return is_guarded(game) && game->play.keys.people > 0 && !game->interrupted &&
           !game->shows_result;
}

/* ---- Pauses, results and saves ---- */

/* Whatever needs the game's past, or stores the game, waits here for the check of its save. */
static bool is_checked(GameScreen *game)
{
    if (game->check)
        game->failed_check = !save_check_finish(game->check, game->play.session);
    game->check = nullptr;
    return !game->failed_check;
}

static void poll_game(Screen *screen)
{
    GameScreen *game = (GameScreen *)screen;
    if ((game->check && !save_check_is_done(game->check)) || is_checked(game)) {
        play_screen_poll(screen);
        return;
    }
    const Save save = game->persistence.save;
    save_release(screen->ui->profile, &game->persistence.save);
    ui_pop_to(screen->ui, screen->below);
    game->resume_slowly(screen->ui, save.origin);
}

static bool persist(Screen *screen)
{
    GameScreen *game = (GameScreen *)screen;
    const History *history = history_of(game);
    const bool could_save = !game->persistence.cannot_save;
    if ((game->check && !game->owes_score) || !is_checked(game))
        return false;
    if (game->owes_score) {
        game->owes_score = false;
        game->play.standing = persistence_finish(&game->persistence, history);
        return true;
    }
    const int settled =
        watches_presence(game) ? game->presence.attended.entries : history->log.count;
    if (!game->shows_result)
        persistence_autosave(&game->persistence, history, settled, game->interrupted);
    return could_save == game->persistence.cannot_save;
}

static void interrupt(GameScreen *game)
{
    game->interrupted = true;
    session_interrupt(game->play.session);
}

static void pause_game(GameScreen *game)
{
    if (game->play.ui->top != &game->base.screen)
        return;
    interrupt(game);
    pause_open(&game->play, owner_of(game));
}

static void shown(Screen *screen)
{
    GameScreen *game = (GameScreen *)screen;
    if (!game->interrupted)
        return;
    game->interrupted = false;
    game->count_in =
        is_guarded(game) && sim_until_change(sim_of(game)) != NEVER ? COUNT_IN_TICKS : 0;
    presence_reset(&game->presence, sim_of(game), true);
}

/* Moves on to the result once the game is over, and back from it after an undo. */
static void follow_game(GameScreen *game)
{
    Ui *ui = game->play.ui;
    const bool over = sim_of(game)->status.over;
    if (over != game->shows_result) {
        ui_pop_to(ui, &game->base.screen);
        session_interrupt(game->play.session);
        game->shows_result = game->owes_score = over;
        if (over)
            result_open(&game->play, owner_of(game), RESULT_OF_PLAY);
    } else if (!over && session_has_stopped(game->play.session)) {
        ui->finished = true;
    } else if (watches_presence(game) && presence_is_lost(&game->presence, sim_of(game))) {
        session_rewind(game->play.session, game->presence.attended);
        pause_game(game);
        ui_notify(ui, _("Two pieces fell with no key pressed, so they were taken back."));
    }
}

/* ---- Commands ---- */

static const char *act(GameScreen *game, Command command)
{
    if (!play_awaits(&game->play, command) || game->count_in > 0)
        return nullptr;
    game->presence.key_pressed = true;
    return play_act(&game->play, command);
}

static const char *obey_control(GameScreen *game, Control control)
{
    Play *play = &game->play;
    switch (control) {
    case CONTROL_HINT:
        return session_ask_hint(play->session);
    case CONTROL_ANALYSIS:
        return session_toggle_analysis(play->session);
    case CONTROL_UNDO:
    case CONTROL_REDO:
        if (!is_checked(game))
            return nullptr;
        if (game->owes_score)
            persist(&game->base.screen);
        return session_jump(play->session, control == CONTROL_UNDO ? ENTRY_UNDO : ENTRY_REDO);
    case CONTROL_STEP_BACK:
    case CONTROL_STEP_ON:
        return play_step_chain(play, control == CONTROL_STEP_BACK ? -1 : 1);
    case CONTROL_PAUSE:
        pause_game(game);
        return nullptr;
    case CONTROL_HELP:
        interrupt(game);
        help_open(play->ui, &sim_of(game)->setup, play->keys.people);
        return nullptr;
    default:
        ui_quit(play->ui);
        return nullptr;
    }
}

static const char *obey(Screen *screen, Command command)
{
    GameScreen *game = (GameScreen *)screen;
    const char *refusal = nullptr;
    if (!command_is(command, CONTROL_STEP_BACK) && !command_is(command, CONTROL_STEP_ON))
        game->play.chain_step = 0;
    if (command.kind == COMMAND_TOGGLE)
        session_toggle(game->play.session, command.action.verb);
    else if (command.kind == COMMAND_ACTION)
        refusal = act(game, command);
    else
        refusal = obey_control(game, command.control);
    if (refusal)
        ui_notify(screen->ui, "%s", _(refusal));
    if (command_needs_turn(command))
        follow_game(game);
    return refusal;
}

static bool accepts_help(GameScreen *game)
{
    const char *refusal = session_accept_help(game->play.session);
    if (refusal)
        ui_notify(game->play.ui, "%s", _(refusal));
    return !refusal;
}

static void choose(Screen *screen, PlayChoice choice)
{
    GameScreen *game = (GameScreen *)screen;
    if (choice == CHOICE_RESUME)
        ui_pop_to(screen->ui, screen);
    else if (!is_checked(game))
        return;
    else if (choice == CHOICE_SOLUTION)
        solution_open(screen->ui, &sim_of(game)->setup, owner_of(game));
    else if (choice == CHOICE_UNDO || choice == CHOICE_HELP)
        obey(screen, command_of_control(choice == CHOICE_UNDO ? CONTROL_UNDO : CONTROL_HELP));
    else if (choice != CHOICE_STUDY || accepts_help(game))
        choice_follow(&game->play, choice);
}

static PlayOwner owner_of(GameScreen *game)
{
    return (PlayOwner){&game->base.screen, choose, obey};
}

/* ---- Input ---- */

static void take_key(GameScreen *game, const UiEvent *event)
{
    const Command command = event->command;
    play_track_key(&game->base, event);
    if (event->input.stroke == STROKE_RELEASE)
        return;
    game->presence.key_pressed = true;
    const bool repeats = command_is(command, CONTROL_UNDO) || command_is(command, CONTROL_REDO);
    if (command.kind != COMMAND_NONE && (event->pressed || repeats))
        obey(&game->base.screen, command);
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    GameScreen *game = (GameScreen *)screen;
    if (typed_move_input(&game->play, event, owner_of(game)))
        return true;
    if (event->input.kind == INPUT_KEY)
        take_key(game, event);
    else if (event->input.kind == INPUT_POINTER)
        play_point(&game->base, &event->input, owner_of(game));
    else if (event->input.kind == INPUT_AWAY && screen->ui->policy->guards_player)
        pause_game(game);
    return true;
}

/* ---- Time ---- */

static int until_change(const Screen *screen)
{
    const GameScreen *game = (const GameScreen *)screen;
    if (game->count_in > 0)
        return (game->count_in - 1) % COUNT_IN_BEAT + 1;
    return min(play_screen_until_change(screen),
               game->check || game->failed_check ? CHECK_POLL_TICKS : NEVER);
}

static int advance(Screen *screen, int ticks)
{
    GameScreen *game = (GameScreen *)screen;
    Session *session = game->play.session;
    const int counted = min(game->count_in, ticks);
    game->count_in -= counted;
    const int played = session_advance(session, ticks - counted);
    if (game->play.chain_step > session_last_chain(session)->count)
        game->play.chain_step = 0;
    follow_game(game);
    return counted + played;
}

/* ---- Drawing ---- */

static void draw(Screen *screen, Canvas *canvas, List *)
{
    GameScreen *game = (GameScreen *)screen;
    play_draw(&game->play, canvas);
    if (game->count_in > 0)
        play_draw_count_in(&game->play, canvas, (game->count_in - 1) / COUNT_IN_BEAT + 1);
    play_draw_reminders(&game->play, game->persistence.cannot_save, canvas);
    play_draw_advice(&game->play, canvas);
    prompt_draw(&game->play.prompt, canvas);
}

/* ---- Opening and closing ---- */

static const History *publish(const Screen *screen, Card *)
{
    return history_of((const GameScreen *)screen);
}

static void close_screen(Screen *screen)
{
    GameScreen *game = (GameScreen *)screen;
    Ui *ui = screen->ui;
    if (game->owes_score)
        persist(screen);
    if (is_checked(game))
        persistence_close(&game->persistence, history_of(game));
    else
        save_release(ui->profile, &game->persistence.save);
    if (ui->game_closed)
        ui->game_closed(ui->context, history_of(game));
    play_close(&game->play);
}

static const ScreenKind KIND = {
    PLAY_SCREEN_QUERIES,          .poll = poll_game,  .draw = draw,
    .input = take_input,          .shown = shown,     .advance = advance,
    .until_change = until_change, .persist = persist, .publish = publish,
    .close = close_screen};

static GameScreen *find_game(const Ui *ui)
{
    return (GameScreen *)ui_find(ui, &KIND);
}

/* Each try at a puzzle or a stage would otherwise stay among the unfinished games. */
static void discard_earlier_try(const Ui *ui, const Setup *next)
{
    GameScreen *game = find_game(ui);
    if (game && mode_of(&sim_of(game)->setup)->forgets_tries && mode_of(next)->forgets_tries &&
        !game->owes_score)
        persistence_discard(&game->persistence, history_of(game));
}

static GameScreen *open_game(Ui *ui, History *history, const Save *save)
{
    discard_earlier_try(ui, &history->sim.setup);
    ui_pop_to(ui, ui_base(ui));
    GameScreen *game = ui_push(ui, &KIND, sizeof *game);
    Play *play = &game->play;
    play_open(play, ui, history, nullptr);
    const Setup *setup = &sim_of(game)->setup;
    const TableName table = table_of_setup(setup);
    play_screen_take_input(&game->base, play);
    game->persistence = (Persistence){ui, .save = *save};
    play->ranks = strcmp(table.text, TABLE_UNRANKED) != 0;
    /* A stage's table holds stars, not points. */
    play->best = stage_of(setup) ? 0 : persistence_best(ui->profile, setup->game, table.text);
    presence_reset(&game->presence, sim_of(game), false);
    if (mode_of(setup)->has_one_try && !save->open)
        persistence_begin(&game->persistence, history_of(game));
    play_announce(play);
    follow_game(game);
    return game;
}

bool game_screen_start(Ui *ui, const Setup *setup, Fault *fault)
{
    History history;
    if (setup_is_match(setup))
        return fault_set(fault, "a match with a friend needs a terminal, and no script");
    if (!guest_check_bots(ui, setup, fault) || !history_start(&history, setup, fault))
        return false;
    open_game(ui, &history, &(Save){});
    return true;
}

void game_screen_play(Ui *ui, const Setup *setup)
{
    Fault fault;
    if (!game_screen_start(ui, setup, &fault))
        ui_notify(ui, "%s", fault.message);
}

void game_screen_resume_save(Ui *ui, History *history, const Save *save)
{
    open_game(ui, history, save)->interrupted = true;
}

void game_screen_await_check(Ui *ui, SaveCheck *check, ResumeSlowly resume_slowly)
{
    find_game(ui)->check = check;
    find_game(ui)->resume_slowly = resume_slowly;
}

void game_screen_play_on(Ui *ui, History *history)
{
    game_screen_resume_save(ui, history, &(Save){});
}

/* ---- For scripts ---- */

Session *game_screen_session(const Ui *ui)
{
    return find_game(ui) ? find_game(ui)->play.session : nullptr;
}

const Keymap *game_screen_keymap(const Ui *ui)
{
    return &find_game(ui)->play.keymap;
}

bool game_screen_is_on_top(const Ui *ui)
{
    return ui->top->kind == &KIND;
}

void game_screen_unpause(Ui *ui)
{
    ui_pop_to(ui, ui_find(ui, &KIND));
    ui_settle(ui);
}

const char *game_screen_obey(Ui *ui, Command command)
{
    const char *refusal = obey(ui_find(ui, &KIND), command);
    ui_settle(ui);
    return refusal;
}
