/* The terminal and signals. There is one terminal, so there is no handle. */
#pragma once

#include "ochige/input.h"
#include "ochige/watch.h"

bool locale_is_ascii();

/* Takes over standard output. Keys come from `input_fd`, unless it is NO_FILE. */
bool terminal_open(int input_fd, Fault *fault);
/* Leaves it as it was found. Returns false if it has gone, so that nothing more is printed. */
bool terminal_close();
/* If a signal ended play, raises it again, so that the shell sees it. */
void terminal_pass_on_signal();

Size terminal_size();
/* The wanted style, less what this terminal cannot show. */
Style terminal_style(Style wanted);
/* Whether it has 256 colours or more. */
bool terminal_has_palette();
/* Whether to report the mouse moving with no button down, which costs wake-ups. */
void terminal_track_hover(bool wanted);

/* False while the link has a backlog: a frame sent now would arrive stale. */
bool terminal_is_ready();
/* True while one large frame, such as the first, is still on its way: game time should wait. */
bool terminal_is_lagging();
/* `urgent` marks the answer to a key, which is kept to a single write. */
void terminal_show(const Canvas *canvas, bool urgent);

/* Sleeps until there is input, one of `others` (or null) is ready, or the deadline comes. */
void terminal_wait(Instant deadline, const Watches *others);
bool terminal_next(Input *input);
