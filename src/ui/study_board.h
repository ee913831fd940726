/* A study's position on show, with a piece that keys and the mouse can steer and drop. */
#pragma once

#include "legends.h"
#include "ui.h"

#include "ochige/study.h"

typedef struct {
    Ui *ui;
    Study study;
    Keymap keymap;
    Sim shown;       /* the study's game, as the piece has been steered; or the last move's fall */
    bool is_falling; /* the study is already at the end of it */
    Effects effects;
    ViewState view;
    Scene scene; /* as it was last drawn, and likewise the frame */
    BoardFrame frame;
} StudyBoard;

/* A screen that starts so can take the functions at the end as its own. */
typedef struct {
    Screen screen;
    StudyBoard board;
} StudyBoardScreen;

/* Takes the study over. */
void study_board_open(StudyBoardScreen *self, Study *study);
void study_board_close(StudyBoard *board);
/* Call after the study has gone to another place. */
void study_board_follow(StudyBoard *board);
/* Goes a move back or on, and says whether there was one. */
bool study_board_step(StudyBoard *board, int step);
/* Takes the game's own keys, and the pointer. Says whether a move was made. */
bool study_board_input(StudyBoard *board, const UiEvent *event);

/* The keys that steer the piece, in full or in brief. Returns how many. */
int study_board_legends(const StudyBoard *board, bool full, Legend legends[LEGENDS_MAX]);

Scene study_board_scene(const StudyBoard *board);
void study_board_draw(StudyBoard *board, Scene scene, Canvas *canvas);

Size study_board_least_size(const Screen *screen);
int study_board_advance(Screen *screen, int ticks);
int study_board_until_change(const Screen *screen);
