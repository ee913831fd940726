/* The commands and options by which players meet. */
#pragma once

#include "../ui/ui.h"
#include "arguments.h"

/* The lobby that the arguments and the environment name. For a host, this runs ssh and waits. */
Lobby *meeting_open_lobby(const Arguments *arguments, const PlayerName *name, Fault *fault);
/* Whether the run begins with a table, a join or a watch. */
bool meeting_is_asked_for(const Arguments *arguments);
ExitStatus meeting_open_screen(Ui *ui, const Arguments *arguments, Fault *fault);

ExitStatus meeting_run_who(const Arguments *arguments, Fault *fault);
/* A guest's name, or the one given with --player, is stamped on all that it passes. */
ExitStatus meeting_run_relay(const Arguments *arguments, Fault *fault);
