/* Keys and the mouse, as actions of the people in a session. */
#pragma once

#include "play.h"

/* Follows which keys are down, so that they repeat. */
void play_track_key(PlayScreen *self, const UiEvent *event);
/* Whether the seat that the command is for can act. */
bool play_awaits(const Play *play, Command command);
/* Returns why the rules refuse the action, or null. */
const char *play_act(Play *play, Command command);
/* Has the owner obey what the mouse asks for. */
void play_point(PlayScreen *self, const Input *input, PlayOwner owner);
/* Over the game. */
void play_draw_count_in(const Play *play, Canvas *canvas, int beat);
