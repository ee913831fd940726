/* What is offered once a game is over. */
#pragma once

#include "../play.h"

/* `choose` is given a PlayChoice. `won` is false after a solution has been shown. */
void sequels_list(const Play *play, bool won, List *list, void (*choose)(Screen *, int));
