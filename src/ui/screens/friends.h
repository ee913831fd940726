/* Who is in the lobby: tables to open or join, and games to watch. */
#pragma once

#include "../ui.h"

void friends_open(Ui *ui);
/*
 * These act on the lobby as it was last listed. `name` may be null; where that leaves a choice,
 * the list is shown.
 */
bool friends_join(Ui *ui, const char *name, Fault *fault);
bool friends_watch(Ui *ui, const char *name, Fault *fault);
/* What a player is doing, in a few words. */
Label friends_describe(const Card *card);
