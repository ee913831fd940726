/*
 * Ends a visit that has gone idle, or has used more than its share of the processor. Both go by
 * timers of the whole process, so they hold whatever it is doing, on whichever thread.
 */
#pragma once

#include "ochige/arcade.h"

/* Fails if the guest's share of the processor is used up. `paid_off` is the Visit's. */
bool limits_start(const ArcadeSettings *settings, atomic_llong *paid_off, Fault *fault);
void limits_stop();
/* The guest is still there. Outside an arcade this does nothing. */
void limits_note_input();
/* Why the process has sent itself SIGTERM, or null. */
const char *limits_reached();
