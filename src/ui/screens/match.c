#include "match.h"

#include "../persistence.h"
#include "../play_input.h"
#include "../together.h"
#include "../typed_move.h"
#include "choices.h"
#include "help.h"
#include "match_panel.h"
#include "result.h"

#include "ochige/seats.h"

/* Keys meant for the game are still coming when the other side stops it. */
constexpr Instant KEY_GUARD_TIME = 700 * MILLISECOND;

typedef struct {
    PlayScreen base;
    Play play;
    Persistence persistence;
    FriendLink link;
    int generation;         /* of the game that `play` shows */
    MatchStanding standing; /* as it was last followed */
    int undo_asker;         /* likewise */
    Instant stopped_at;
    bool wants_panel, confirms_resignation;
    bool owes_score, has_looked;
} MatchScreen;

static PlayOwner owner_of(MatchScreen *screen);

static Rollback *rollback_of(const MatchScreen *screen)
{
    return netmatch_rollback(screen->link.match);
}

static Label opponent_of(const MatchScreen *screen)
{
    return rollback_of(screen)->history.opening.names[1 - rollback_of(screen)->seat];
}

static MatchPanel panel_of(const MatchScreen *screen)
{
    return (MatchPanel){&screen->play,
                        netmatch_standing(screen->link.match),
                        rollback_of(screen)->seat,
                        screen->wants_panel,
                        !rollback_is_at_rest(rollback_of(screen)),
                        screen->confirms_resignation,
                        screen->link.trouble.message,
                        lobby_failure(screen->link.lobby) != nullptr};
}

/* ---- Following the match ---- */

static void open_play(MatchScreen *screen, const Save *save)
{
    Ui *ui = screen->base.screen.ui;
    Rollback *rollback = rollback_of(screen);
    History copy = history_copy(&rollback->history);
    Seat *seats[SEATS_MAX] = {};
    seats[1 - rollback->seat] = friend_seat_open();
    play_open(&screen->play, ui, &copy, seats);
    session_share(screen->play.session, rollback);
    play_screen_take_input(&screen->base, &screen->play);
    screen->persistence = (Persistence){ui, .save = *save};
    screen->generation = netmatch_generation(screen->link.match);
    screen->standing = (MatchStanding){.phase = PHASE_MEETING};
    screen->undo_asker = NO_SEAT;
    screen->wants_panel = false;
    ui_notify(ui, _("You are %s, against %s."),
              rollback->history.opening.names[rollback->seat].text, opponent_of(screen).text);
}

/* A finished game's save is still there only if it could not be stored, and then it must stay. */
static void follow_new_game(MatchScreen *screen)
{
    Ui *ui = screen->base.screen.ui;
    ui_pop_to(ui, &screen->base.screen);
    ui_settle(ui);
    (screen->standing.phase == PHASE_OVER ? save_release : save_delete)(ui->profile,
                                                                        &screen->persistence.save);
    play_close(&screen->play);
    open_play(screen, &(Save){});
}

static void follow_phase(MatchScreen *screen, MatchPhase before, MatchPhase phase)
{
    Screen *self = &screen->base.screen;
    session_interrupt(screen->play.session);
    screen->stopped_at = clock_now();
    screen->confirms_resignation = false;
    self->selected = 0;
    /* The other side may have left and come back while this process was stopped. */
    if (phase == PHASE_MISSING && before != PHASE_MEETING && !*screen->link.trouble.message)
        screen->has_looked = false;
    if (phase == PHASE_OVER) {
        ui_pop_to(self->ui, self);
        screen->owes_score = true;
        ui_clear_notice(self->ui);
        result_open(&screen->play, owner_of(screen), RESULT_OF_PLAY);
    } else if ((before == PHASE_MISSING || before == PHASE_MEETING) && screen->wants_panel) {
        netmatch_pause(screen->link.match);
    } else if (phase == PHASE_COUNTING) {
        ui_pop_to(self->ui, self);
        screen->wants_panel = false;
    }
}

static void follow_farewell(const MatchScreen *screen, MatchStanding before)
{
    const int other = 1 - rollback_of(screen)->seat;
    Text message = TEXT_OF_SIZE(NOTICE_BYTES);
    if (before.is_linked && !screen->standing.is_linked && *screen->link.trouble.message)
        text_add(&message, "%s", screen->link.trouble.message);
    else if (before.is_linked && !screen->standing.is_linked)
        text_add(&message, _("%s has left."), opponent_of(screen).text);
    else if (screen->standing.wants_rematch[other] && !before.wants_rematch[other])
        text_add(&message, _("%s would like a rematch."), opponent_of(screen).text);
    if (message.length > 0)
        ui_pin_notice(screen->play.ui, message.bytes);
}

static void follow_undo(MatchScreen *screen)
{
    const Rollback *rollback = rollback_of(screen);
    Text message = TEXT_OF_SIZE(NOTICE_BYTES);
    if (rollback->undo_asker == screen->undo_asker)
        return;
    screen->undo_asker = rollback->undo_asker;
    ui_clear_notice(screen->play.ui);
    const Label key = first_key_of(&screen->play.keymap, &CONTROLS[CONTROL_UNDO]);
    if (rollback->undo_asker == rollback->seat)
        text_add(&message, _("You have asked %s for an undo."), opponent_of(screen).text);
    else if (rollback->undo_asker != NO_SEAT)
        text_add(&message, _("%s asks for an undo. Press %s to agree, or play on."),
                 opponent_of(screen).text, key.text);
    if (message.length > 0)
        ui_pin_notice(screen->play.ui, message.bytes);
}

static void follow(MatchScreen *screen)
{
    friend_link_settle(&screen->link);
    if (screen->generation != netmatch_generation(screen->link.match))
        follow_new_game(screen);
    const MatchStanding before = screen->standing;
    screen->standing = netmatch_standing(screen->link.match);
    if (screen->standing.phase != before.phase)
        follow_phase(screen, before.phase, screen->standing.phase);
    /* A busy friend may answer too late to be listed, so it looks each second that it counts. */
    if (screen->standing.phase == PHASE_MISSING &&
        screen->standing.seconds_left != before.seconds_left && !*screen->link.trouble.message)
        screen->has_looked = false;
    if (screen->standing.phase == PHASE_OVER)
        follow_farewell(screen, before);
    else
        follow_undo(screen);
    session_poll(screen->play.session);
}

static void poll_match(Screen *screen)
{
    MatchScreen *match = (MatchScreen *)screen;
    /* The window may have been large enough for the table, and not be for the game. */
    if (screen == screen->ui->top && !ui_fits(screen->ui))
        match->wants_panel |= netmatch_pause(match->link.match);
    follow(match);
}

static bool hear(Screen *self, const LobbyEvent *event)
{
    MatchScreen *screen = (MatchScreen *)self;
    const bool was_heard = friend_link_hear(&screen->link, event);
    if (screen->generation != netmatch_generation(screen->link.match))
        follow_new_game(screen);
    return was_heard;
}

static const History *publish(const Screen *self, Card *card)
{
    const MatchScreen *screen = (const MatchScreen *)self;
    const Rollback *rollback = rollback_of(screen);
    if (screen->standing.phase == PHASE_MISSING || screen->standing.phase == PHASE_SILENT)
        card->state = CARD_MISSING;
    card->opponent = name_from_text(opponent_of(screen).text);
    card->match = netmatch_id(&rollback->history.opening);
    card->seat = rollback->seat;
    return &rollback->history;
}

/* The friend hears of a move before the disk does. */
static bool persist(Screen *self)
{
    MatchScreen *screen = (MatchScreen *)self;
    const History *history = &rollback_of(screen)->history;
    netmatch_step_out(screen->link.match, self->ui->together->is_suspending);
    friend_link_send(&screen->link);
    together_flush(self->ui);
    /* The card is up first, so of two who come back at once, one at least finds the other. */
    if (!screen->has_looked && friend_link_is_down(&screen->link))
        lobby_ask_who(screen->link.lobby);
    screen->has_looked = true;
    if (screen->owes_score) {
        screen->owes_score = false;
        screen->play.standing = persistence_finish(&screen->persistence, history);
        return true;
    }
    if (!history->sim.status.over)
        persistence_autosave(&screen->persistence, history, history->log.count,
                             screen->standing.phase != PHASE_PLAYING);
    return false;
}

/* ---- Commands ---- */

static void open_panel(MatchScreen *screen)
{
    screen->wants_panel = true;
    screen->base.screen.selected = 0;
    session_interrupt(screen->play.session);
    netmatch_pause(screen->link.match);
}

static const char *obey_control(MatchScreen *screen, Control control)
{
    Ui *ui = screen->play.ui;
    if (control == CONTROL_QUIT) {
        ui_quit(ui);
    } else if (control == CONTROL_HELP) {
        const bool is_running =
            !netmatch_pause(screen->link.match) && !rollback_is_at_rest(rollback_of(screen));
        screen->wants_panel |=
            screen->standing.phase != PHASE_OVER && !rollback_is_at_rest(rollback_of(screen));
        if (!is_running)
            help_open(ui, screen->play.keys.setup, 1);
    } else if (control == CONTROL_PAUSE) {
        open_panel(screen);
    } else if (control == CONTROL_UNDO) {
        return screen->standing.phase == PHASE_PLAYING
                   ? rollback_enter(rollback_of(screen), (Entry){.kind = ENTRY_UNDO})
                   : nullptr;
    } else {
        return N_("that is not allowed in a match with a friend");
    }
    return nullptr;
}

static const char *obey(Screen *self, Command command)
{
    MatchScreen *screen = (MatchScreen *)self;
    const char *refusal = nullptr;
    if (command.kind == COMMAND_TOGGLE)
        session_toggle(screen->play.session, command.action.verb);
    else if (command.kind == COMMAND_CONTROL)
        refusal = obey_control(screen, command.control);
    else if (screen->standing.phase == PHASE_PLAYING && play_awaits(&screen->play, command))
        refusal = play_act(&screen->play, command);
    if (refusal)
        ui_notify(self->ui, "%s", _(refusal));
    follow(screen);
    return refusal;
}

static void choose_on_panel(Screen *self, int choice)
{
    MatchScreen *screen = (MatchScreen *)self;
    NetMatch *match = screen->link.match;
    if (choice == MATCH_GO_ON || choice == MATCH_UNDO) {
        screen->wants_panel = false;
        netmatch_go_on(match);
    }
    if (choice == MATCH_WAIT)
        screen->has_looked = false;
    else if (choice == MATCH_END_PAUSE)
        netmatch_end_their_pause(match);
    else if (choice == MATCH_CLAIM)
        netmatch_claim(match);
    else if (choice == MATCH_RESIGN && screen->confirms_resignation)
        netmatch_resign(match);
    else if (choice == MATCH_UNDO)
        rollback_enter(rollback_of(screen), (Entry){.kind = ENTRY_UNDO});
    else if (choice == MATCH_HELP || choice == MATCH_LEAVE)
        obey_control(screen, choice == MATCH_HELP ? CONTROL_HELP : CONTROL_QUIT);
    screen->confirms_resignation = choice == MATCH_RESIGN;
    follow(screen);
}

static void ask_rematch(MatchScreen *screen)
{
    Text message = TEXT_OF_SIZE(NOTICE_BYTES);
    if (screen->owes_score)
        persist(&screen->base.screen);
    text_add(&message,
             screen->standing.is_linked ? _("You have asked %s for a rematch.") : _("%s has left."),
             opponent_of(screen).text);
    ui_pin_notice(screen->play.ui, message.bytes);
    netmatch_ask_rematch(screen->link.match, seeds_next(&screen->play.ui->seeds));
    follow(screen);
}

static void choose_on_result(Screen *self, PlayChoice choice)
{
    MatchScreen *screen = (MatchScreen *)self;
    if (choice == CHOICE_NEW_SEED)
        ask_rematch(screen);
    else
        choice_follow(&screen->play, choice);
}

static PlayOwner owner_of(MatchScreen *screen)
{
    return (PlayOwner){&screen->base.screen, choose_on_result, obey};
}

/* ---- Input ---- */

static void make_list(Screen *self, List *list)
{
    const MatchPanel panel = panel_of((MatchScreen *)self);
    if (match_panel_is_shown(&panel))
        match_panel_list(&panel, list, choose_on_panel);
}

static bool take_panel_input(MatchScreen *screen, const UiEvent *event)
{
    const bool is_for_game = event->command.kind == COMMAND_ACTION || event->input.click;
    if (!screen->wants_panel && is_for_game && clock_now() < screen->stopped_at + KEY_GUARD_TIME)
        return true;
    if (!event->pressed || !(command_is(event->command, CONTROL_PAUSE) || event->nav == NAV_BACK))
        return false;
    choose_on_panel(&screen->base.screen, MATCH_GO_ON);
    return true;
}

static bool take_input(Screen *self, const UiEvent *event)
{
    MatchScreen *screen = (MatchScreen *)self;
    const MatchPanel panel = panel_of(screen);
    if (event->input.kind == INPUT_AWAY) {
        screen->wants_panel |= netmatch_pause(screen->link.match);
        follow(screen);
    } else if (match_panel_is_shown(&panel)) {
        return take_panel_input(screen, event);
    } else if (typed_move_input(&screen->play, event, owner_of(screen))) {
        return true;
    } else if (event->input.kind == INPUT_POINTER) {
        play_point(&screen->base, &event->input, owner_of(screen));
    } else if (event->input.kind == INPUT_KEY) {
        if (screen->standing.phase == PHASE_PLAYING)
            play_track_key(&screen->base, event);
        if (event->pressed && event->command.kind != COMMAND_NONE)
            obey(self, event->command);
    }
    return true;
}

/* ---- Time and drawing ---- */

static int advance(Screen *self, int ticks)
{
    MatchScreen *screen = (MatchScreen *)self;
    session_advance(screen->play.session, netmatch_spend(screen->link.match, ticks));
    return ticks;
}

static int until_change(const Screen *self)
{
    const MatchScreen *screen = (const MatchScreen *)self;
    const int ticks = netmatch_until_change(screen->link.match);
    return screen->standing.phase == PHASE_PLAYING ? min(ticks, play_screen_until_change(self))
                                                   : ticks;
}

static Soundscape soundscape(const Screen *self)
{
    const bool is_playing = ((const MatchScreen *)self)->standing.phase == PHASE_PLAYING;
    return is_playing ? play_screen_soundscape(self) : (Soundscape){};
}

static void draw(Screen *self, Canvas *canvas, List *list)
{
    MatchScreen *screen = (MatchScreen *)self;
    const MatchPanel panel = panel_of(screen);
    Legend legends[LEGENDS_MAX + 1];
    int count = 0;
    play_draw(&screen->play, canvas);
    if (match_panel_is_shown(&panel)) {
        match_panel_draw(&panel, canvas, list);
        return;
    }
    if (panel.standing.phase == PHASE_COUNTING)
        play_draw_count_in(&screen->play, canvas, panel.standing.beat);
    if (screen->persistence.cannot_save)
        legends[count++] = (Legend){label_of("%s", _("cannot save")), ""};
    count += legends_of_game(&screen->play.keys, false, &legends[count]);
    legends_draw(canvas, legends, count);
    prompt_draw(&screen->play.prompt, canvas);
}

/* ---- Opening and closing ---- */

static void close_screen(Screen *self)
{
    MatchScreen *screen = (MatchScreen *)self;
    const History *history = &rollback_of(screen)->history;
    if (screen->owes_score)
        persistence_finish(&screen->persistence, history);
    persistence_close(&screen->persistence, history);
    if (self->ui->game_closed)
        self->ui->game_closed(self->ui->context, history);
    play_close(&screen->play);
    friend_link_close(&screen->link);
}

static void open_screen(Ui *ui, FriendLink link, const Save *save)
{
    static const ScreenKind KIND = {.least_size = play_screen_least_size,
                                    .list = make_list,
                                    .draw = draw,
                                    .input = take_input,
                                    .advance = advance,
                                    .until_change = until_change,
                                    .soundscape = soundscape,
                                    .poll = poll_match,
                                    .persist = persist,
                                    .hear = hear,
                                    .publish = publish,
                                    .close = close_screen};
    ui_pop_to(ui, ui_base(ui));
    MatchScreen *screen = ui_push(ui, &KIND, sizeof *screen);
    screen->link = link;
    open_play(screen, save);
    follow(screen);
}

void match_screen_open(Ui *ui, FriendLink *link)
{
    const FriendLink taken = *link;
    link->match = nullptr;
    open_screen(ui, taken, &(Save){});
}

void match_screen_resume(Ui *ui, History *history, const Save *save)
{
    open_screen(ui, friend_link_open(ui->together->lobby, netmatch_resume(history)), save);
}
