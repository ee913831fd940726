/* Starting a stage or a daily game, of which there is only ever one save. */
#pragma once

#include "../ui.h"

/* The save of this part of a series, or null. Call it with no game on the stack. */
const SaveEntry *series_find_save(Profile *profile, const Setup *setup);
/* Goes on with that save, or else starts the game. */
void series_play(Ui *ui, const Setup *setup);
