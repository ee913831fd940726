#include "play_input.h"

#include "page.h"

#include "ochige/seats.h"

static int seat_of(const Play *play, Command command)
{
    return command.seat == ANY_SEAT ? session_person_seat(play->session) : command.seat;
}

void play_track_key(Play *play, const UiEvent *event)
{
    const Input *input = &event->input;
    const Command command = event->command;
    const int seat = seat_of(play, command);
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

void play_point(const Play *play, const Input *input, PlayOwner owner)
{
    const Sim *sim = play_sim(play);
    const Scene scene = play_scene(play);
    Action actions[POINTER_ACTIONS_MAX];
    int count = 0;
    /* A narrow window has no room for the pause's own reminder. */
    if (input->click && input->cell.y == play->ui->canvas.height - 1)
        owner.obey(owner.screen, command_of_control(CONTROL_PAUSE));
    else if (sim->game->view.point)
        count = sim->game->view.point(sim->state, &scene, input->cell, input->click, actions);
    for (int i = 0; i < count; i++)
        owner.obey(owner.screen, command_of_action(sim->game, ANY_SEAT, actions[i]));
}

void play_draw_count_in(const Play *play, Canvas *canvas, int beat)
{
    const Rect inside =
        page_panel(canvas, page_area(canvas), (Size){9, 3}, play_sim(play)->game->hue, nullptr);
    canvas_text_centred(canvas, inside, inside.y, PEN_BOLD(COLOUR_ACCENT),
                        label_of("%d", beat).text);
}
