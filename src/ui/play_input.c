#include "play_input.h"

#include "page.h"
#include "pointer.h"

#include "ochige/seats.h"

static int seat_of(const Play *play, Command command)
{
    return command.seat == ANY_SEAT ? session_person_seat(play->session) : command.seat;
}

static void let_mouse_steer(PlayScreen *self, bool steers)
{
    self->play->mouse_steers = steers;
    self->screen.ignores_hover = !play_follows_pointer(self->play);
}

void play_track_key(PlayScreen *self, const UiEvent *event)
{
    Play *play = self->play;
    const Input *input = &event->input;
    const Command command = event->command;
    const int seat = seat_of(play, command);
    if (command.kind == COMMAND_ACTION && seat == setup_seat_here(&play_sim(play)->setup))
        let_mouse_steer(self, false);
    for (int each = 0; input->stroke == STROKE_RELEASE && each < SEATS_MAX; each++)
        if (play->keyboards[each])
            keyboard_seat_release(play->keyboards[each], input->code);
    if (command.kind == COMMAND_ACTION && input->stroke == STROKE_PRESS && seat != NO_SEAT)
        keyboard_seat_hold(play->keyboards[seat], input->code, command.action,
                           play_sim(play)->game->verbs[command.action.verb].kind);
}

bool play_awaits(const Play *play, Command command)
{
    return session_awaits(play->session, seat_of(play, command));
}

const char *play_act(Play *play, Command command)
{
    keyboard_seat_tap(play->keyboards[seat_of(play, command)], command.action);
    session_poll(play->session);
    return session_take_refusal(play->session);
}

/* For those who play by keys, a nudged mouse must do nothing, and one stray click never drop. */
static void offer_piece_to_mouse(PlayScreen *self, const Input *input)
{
    Point place;
    if (!input->click || !board_frame_place_at(self->play->frame, input->cell, &place))
        return;
    let_mouse_steer(self, true);
    ui_notify(self->screen.ui, _("Wheel up turns, wheel down lowers, and a click below drops."));
}

static void obey_pointer(const Play *play, const Input *input, PlayOwner owner)
{
    const Sim *sim = play_sim(play);
    const Scene scene = play_scene(play);
    const PointerTarget target = {sim, setup_seat_here(&sim->setup), &scene, play->frame};
    Action actions[POINTER_ACTIONS_MAX];
    const int count = pointer_actions(&target, input, actions);
    for (int i = 0; i < count; i++)
        owner.obey(owner.screen, command_of_action(sim->game, ANY_SEAT, actions[i]));
}

void play_point(PlayScreen *self, const Input *input, PlayOwner owner)
{
    const Play *play = self->play;
    /* A narrow window has no room for the pause's own reminder. */
    if (input->click && input->cell.y == play->ui->canvas.height - 1) {
        owner.obey(owner.screen, command_of_control(CONTROL_PAUSE));
    } else if (play_follows_pointer(play)) {
        obey_pointer(play, input, owner);
    } else if (play->keys.people > 0) {
        offer_piece_to_mouse(self, input);
        if (play->mouse_steers)
            obey_pointer(play, &(Input){INPUT_POINTER, .cell = input->cell}, owner);
    }
}

void play_draw_count_in(const Play *play, Canvas *canvas, int beat)
{
    const Rect inside =
        page_panel(canvas, page_area(canvas), (Size){9, 3}, play_sim(play)->game->hue, nullptr);
    canvas_text_centred(canvas, inside, inside.y, PEN_BOLD(COLOUR_ACCENT),
                        label_of("%d", beat).text);
}
