#include "script_player.h"

#include "../ui/screens/game.h"
#include "../ui/screens/viewer.h"
#include "print.h"
#include "scenes.h"
#include "subcommands.h"

#include "ochige/seats.h"

#include <string.h>

void script_player_open(ScriptPlayer *player, Ui *ui, const Arguments *arguments)
{
    const bool named = arguments->run != RUN_MENU && arguments->run != RUN_REPLAY &&
                       SUBCOMMANDS[arguments->run].series == SERIES_NONE;
    *player = (ScriptPlayer){ui, arguments, .game_is_named = named, .pace = arguments->pace,
                             .speed = SPEED_NORMAL};
    memcpy(player->settings, ui->profile->settings.values, sizeof player->settings);
}

/* The game that words are read for; null in a menu. */
static Session *session_of(const ScriptPlayer *player)
{
    const Ui *ui = player->ui;
    return player->game_is_named || ui->top->in_game ? game_screen_session(ui) : nullptr;
}

const Sim *sim_on_show(const Ui *ui)
{
    if (viewer_playback(ui))
        return &viewer_playback(ui)->cursor;
    return game_screen_session(ui) ? session_sim(game_screen_session(ui)) : nullptr;
}

ScriptSubject script_player_subject(const ScriptPlayer *player)
{
    const Session *session = session_of(player);
    return (ScriptSubject){session ? &session_sim(session)->setup : nullptr,
                           player->arguments->run == RUN_REPLAY};
}

bool script_player_has_ended(const ScriptPlayer *player)
{
    const Session *session = session_of(player);
    return player->ui->finished ||
           (player->game_is_named && (!session || session_sim(session)->status.over));
}

/* ---- Waiting for a turn ---- */

static bool has_person(const Session *session)
{
    return session_person_seat(session) != NO_SEAT;
}

static bool person_is_awaited(const Session *session)
{
    return session_awaits(session, session_person_seat(session));
}

/* With no person seated, it is the first seat that counts. */
static bool is_ready_to_act(const Session *session)
{
    const int seat = session_person_seat(session);
    const SeatStatus *status = &session_sim(session)->status.seats[seat == NO_SEAT ? 0 : seat];
    return status->calm && (seat == NO_SEAT ? status->can_act : session_awaits(session, seat));
}

/* As when `seat` names one human, and it is the other's move. */
static bool stands_still(const Session *session)
{
    return !session_is_waiting(session) && session_until_change(session) == NEVER;
}

/* A game action ends a pause, and then waits until its player can act. */
static StepOutcome await_turn(Ui *ui, Fault *fault)
{
    const Session *session = game_screen_session(ui);
    game_screen_unpause(ui);
    if (person_is_awaited(session))
        return STEP_DONE;
    if (!stands_still(session))
        return STEP_HELD;
    fault_set(fault, "it is not seat %d's move", session_person_seat(session) + 1);
    return STEP_REFUSED;
}

bool script_player_plays_out(ScriptPlayer *player)
{
    const Ui *ui = player->ui;
    const Playback *playback = viewer_playback(ui);
    if (player->arguments->run == RUN_REPLAY)
        return playback->time < playback->length;
    if (!game_screen_is_on_top(ui) || ui->finished)
        return false;
    Session *session = game_screen_session(ui);
    if (is_ready_to_act(session) || stands_still(session))
        session_choose_seat(session, NO_SEAT);
    return !has_person(session) || !is_ready_to_act(session);
}

/* ---- In a game ---- */

static void send_word(Ui *ui, Nav nav, Command command)
{
    ui_send(ui, &(UiEvent){.pressed = true, .nav = nav, .command = command});
}

static StepOutcome perform_command(Ui *ui, const ScriptStep *step, Command command, Fault *fault)
{
    if (step->kind == SCRIPT_INPUT) {
        ui_input(ui, &step->input);
    } else if (command.kind == COMMAND_CONTROL && !game_screen_is_on_top(ui)) {
        send_word(ui, NAV_NONE, command);
    } else {
        const char *refusal = game_screen_obey(ui, command);
        if (refusal && command.kind == COMMAND_ACTION) {
            fault_set(fault, "%s: %s", step->word.text, _(refusal));
            return STEP_REFUSED;
        }
    }
    return STEP_PACED;
}

/* Held until the bot has finished, and the person is awaited again. */
static StepOutcome perform_bot(Session *session, ScriptStep *step)
{
    if (step->number == 0)
        return STEP_DONE;
    session_stand_in(session, session_person_seat(session), bot_seat_open(BOT_STRONGEST),
                     step->number, true);
    step->number = 0;
    return STEP_HELD;
}

static StepOutcome begin_move(ScriptPlayer *player, Session *session, Fault *fault)
{
    const Sim *sim = session_sim(session);
    const int seat = session_person_seat(session);
    Move move;
    if (!sim->game->moves.read(sim->state, seat, player->step.text, &move, fault))
        return STEP_REFUSED;
    player->move.has_begun = true;
    player->move.seat = seat;
    player->move.decision = sim->status.seats[seat].decisions;
    Seat *mover = move_seat_open(move, player->move.decision, session_effects(session)->clock);
    session_stand_in(session, seat, mover, 1, false);
    return STEP_HELD;
}

static StepOutcome finish_move(ScriptPlayer *player)
{
    const Session *session = game_screen_session(player->ui);
    const SeatStatus *status = &session_sim(session)->status.seats[player->move.seat];
    player->move.has_begun =
        status->decisions == player->move.decision && !session_has_stopped(session);
    return player->move.has_begun ? STEP_HELD : STEP_PACED;
}

static StepOutcome perform_in_game(ScriptPlayer *player, Command command, Fault *fault)
{
    Ui *ui = player->ui;
    ScriptStep *step = &player->step;
    Session *session = game_screen_session(ui);
    if (step->kind == SCRIPT_SEAT) {
        session_choose_seat(session, step->number - 1);
        return STEP_DONE;
    }
    if (step->kind == SCRIPT_BOT && step->number == 0 && stands_still(session))
        return STEP_DONE;
    if (has_person(session) &&
        (step->kind == SCRIPT_BOT || step->kind == SCRIPT_MOVE || command_needs_turn(command))) {
        const StepOutcome turn = await_turn(ui, fault);
        if (turn != STEP_DONE)
            return turn;
    }
    if (step->kind == SCRIPT_BOT)
        return perform_bot(session, step);
    if (step->kind == SCRIPT_MOVE)
        return begin_move(player, session, fault);
    return perform_command(ui, step, command, fault);
}

/* ---- Anywhere ---- */

static StepOutcome refuse_without_game(const ScriptStep *step, Fault *fault)
{
    fault_set(fault, "'%s' needs a game to be under way", step->word.text);
    return STEP_REFUSED;
}

static StepOutcome perform_in_menu(Ui *ui, const ScriptStep *step, Command command, Fault *fault)
{
    static const struct {
        const char *word;
        Nav nav;
    } WORDS[] = {{"left", NAV_LEFT}, {"right", NAV_RIGHT}, {"up", NAV_UP},
                 {"down", NAV_DOWN}, {"drop", NAV_CHOOSE}, {"pause", NAV_BACK},
                 {"help", NAV_HELP}, {"quit", NAV_QUIT},   {"undo", NAV_NONE}};
    if (step->kind == SCRIPT_INPUT) {
        ui_input(ui, &step->input);
        return STEP_PACED;
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (word_is(step->word.text, WORDS[i].word)) {
            send_word(ui, WORDS[i].nav, command.kind == COMMAND_CONTROL ? command : (Command){});
            return STEP_PACED;
        }
    }
    return refuse_without_game(step, fault);
}

static StepOutcome perform_input(ScriptPlayer *player, Command command, Fault *fault)
{
    Ui *ui = player->ui;
    ScriptStep *step = &player->step;
    const Session *session = session_of(player);
    if (step->kind == SCRIPT_INPUT && session)
        command = event_of_input(&step->input, game_screen_keymap(ui)).command;
    if (ui->top->in_game && !ui->finished)
        return perform_in_game(player, command, fault);
    if (!player->game_is_named && !player->held && !ui->finished)
        return perform_in_menu(ui, step, command, fault);
    /* What is left over once a game has ended is ignored, but for an undo straight away. */
    if (session && !player->only_checking && !ui->finished && command_is(command, CONTROL_UNDO) &&
        !game_screen_obey(ui, command))
        return STEP_PACED;
    player->only_checking = player->game_is_named;
    step->repeats = 1;
    return STEP_DONE;
}

/* Standard output may be taken up by the screen itself, or by a cast. */
static bool can_print(const ScriptPlayer *player)
{
    return !player->ui->policy->has_screen && !cast_goes_to_stdout(player->arguments);
}

static StepOutcome perform_state(const ScriptPlayer *player, Fault *fault)
{
    Ui *ui = player->ui;
    if (ui->top->in_game && !ui->finished) {
        const Session *session = game_screen_session(ui);
        game_screen_unpause(ui);
        if (!is_ready_to_act(session) && !stands_still(session))
            return STEP_HELD;
    }
    if (!sim_on_show(ui))
        return refuse_without_game(&player->step, fault);
    if (can_print(player))
        print_report(sim_on_show(ui));
    fflush(stdout);
    return STEP_DONE;
}

static StepOutcome perform_game(ScriptPlayer *player, Fault *fault)
{
    Ui *ui = player->ui;
    Arguments scene;
    memcpy(ui->profile->settings.values, player->settings, sizeof player->settings);
    const bool started = scene_parse(&scene, player->step.text, fault) &&
                         scene_start(ui, &scene, player->arguments, fault);
    arguments_free(&scene);
    player->game_is_named = player->has_scenes = true;
    player->only_checking = false;
    return started ? STEP_DONE : STEP_REFUSED;
}

StepOutcome script_player_perform(ScriptPlayer *player, Fault *fault)
{
    Ui *ui = player->ui;
    const ScriptStep *step = &player->step;
    Command command;
    if (player->move.has_begun)
        return finish_move(player);
    if (!script_check_step(step, script_player_subject(player), &command, fault))
        return STEP_REFUSED;
    switch (step->kind) {
    case SCRIPT_LINE_END:
        if (ui->top->in_game || script_player_has_ended(player))
            return STEP_DONE;
        ui_input(ui, &step->input);
        return STEP_PACED;
    case SCRIPT_WAIT:
        player->wait = step->number;
        return STEP_DONE;
    case SCRIPT_PACE:
        player->pace = step->number;
        return STEP_DONE;
    case SCRIPT_SPEED:
        player->speed = step->number;
        return STEP_DONE;
    case SCRIPT_SAY:
        snprintf(ui->caption, sizeof ui->caption, "%s", step->text);
        return STEP_DONE;
    case SCRIPT_SHOT:
        if (can_print(player) && !player->arguments->json)
            print_screen(ui, player->arguments->ansi ? PRINT_IN_256_COLOURS : PRINT_PLAIN);
        fflush(stdout);
        return STEP_DONE;
    case SCRIPT_STATE:
        return perform_state(player, fault);
    case SCRIPT_GAME:
        return perform_game(player, fault);
    default:
        return perform_input(player, command, fault);
    }
}
