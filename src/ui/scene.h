/* Where and how a game is drawn in this window, whether it is played, replayed or studied. */
#pragma once

#include "ui.h"

Scene scene_of(const Ui *ui, const Setup *setup);
Size scene_least_size(const Setup *setup);
/* Whether the game has a clock or a target to show, and the window a row to spare for it. */
bool scene_has_banner(const Ui *ui, const Setup *setup);
/* In the row that `scene_of` leaves for it. */
void scene_draw_banner(const Ui *ui, const Sim *sim, Canvas *canvas);
