/* The only file that knows ncurses, which owns the terminal's settings and the drawing. */
#pragma once

#include "ochige/canvas.h"

bool screen_open(Fault *fault);
void screen_close();
void screen_leave();
bool screen_has_left();
/* Takes the terminal again, at its present size, and forgets what was on it. */
void screen_enter();
void screen_resize();
/* Forgets what is on the screen, so that the next frame clears it and is drawn whole. */
void screen_repaint();
Size screen_size();
Style screen_style(Style wanted);
/* Whether it is of the xterm family, which ignores a private mode that it does not know. */
bool screen_takes_modes();
bool screen_has_palette();
/* Whether nothing has been staged since it was last cleared. */
bool screen_is_blank();
/* Stages the cells of `part` that have changed, and returns about how many bytes they take. */
int screen_stage(const Canvas *canvas, Rect part);
void screen_flush();
