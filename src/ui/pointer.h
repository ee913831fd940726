/* The mouse over a board, in play and in a study. */
#pragma once

#include "ochige/input.h"
#include "ochige/sim.h"

/* The place under a cell, which may be above the frame; false if it is beside or below it. */
bool board_frame_place_at(BoardFrame frame, Point cell, Point *place);
Rect board_frame_cells(BoardFrame frame, Point place);

/* A seat's board, as it was last drawn. */
typedef struct {
    const Sim *sim;
    int seat;
    const Scene *scene;
    BoardFrame frame;
} PointerTarget;

/* Lists what the mouse asks of the seat, and returns how many actions that is. */
int pointer_actions(const PointerTarget *target, const Input *input,
                    Action actions[POINTER_ACTIONS_MAX]);
