#include "pointer.h"

#include "ochige/editor.h"

bool board_frame_place_at(BoardFrame frame, Point cell, Point *place)
{
    const Rect cells = frame.cells;
    const int rise = cells.y + cells.height - 1 - cell.y;
    if (cell.x < cells.x || cell.x >= cells.x + cells.width || rise < 0)
        return false;
    *place = (Point){(2 * (cell.x - cells.x) + 1) * frame.places.width / (2 * cells.width),
                     (2 * rise + 1) * frame.places.height / (2 * cells.height)};
    return true;
}

Rect board_frame_cells(BoardFrame frame, Point place)
{
    const Rect cells = frame.cells;
    const int rise = (2 * place.y + 1) * cells.height / (2 * frame.places.height);
    return (Rect){cells.x + place.x * cells.width / frame.places.width,
                  cells.y + cells.height - 1 - rise, max(cells.width / frame.places.width, 1), 1};
}

static Gesture gesture_of(const Input *input)
{
    if (input->wheel != 0)
        return input->wheel < 0 ? GESTURE_WHEEL_UP : GESTURE_WHEEL_DOWN;
    return input->click ? GESTURE_CLICK : GESTURE_HOVER;
}

int pointer_actions(const PointerTarget *target, const Input *input,
                    Action actions[POINTER_ACTIONS_MAX])
{
    const Sim *sim = target->sim;
    Point place;
    if (sim->game->view.point)
        return sim->game->view.point(sim->state, target->scene, input->cell, input->click, actions);
    if (!sim->status.seats[target->seat].can_act ||
        !board_frame_place_at(target->frame, input->cell, &place))
        return 0;
    return sim->game->editor->reach(sim->state, target->seat, place, gesture_of(input), actions);
}
