/* The real program on a pseudo-terminal, whose screen is read with libvterm. */
#pragma once

#include "support.h"

#include "ochige/terminal.h"

#include <termios.h>
#include <vterm.h>

typedef struct {
    int master, slave;
    pid_t pid;
    int status; /* once it has ended: its exit status, or 128 and the signal; until then -1 */
    struct termios found;
    VTerm *vterm;
    bool silent;      /* it gives no answer to any question */
    bool holds_keys;  /* it speaks the kitty keyboard protocol */
    bool wide_boxes;  /* asked, it says that box and block characters took two cells */
    char *transcript; /* all that the program wrote */
    size_t length, shown;
    Instant last_read;
} Pty;

#define USUAL_SIZE ((Size){80, 24})

/* Runs a shell command, in which `ochige` is the program. `pty` may have its options set. */
void pty_start(Pty *pty, Size size, const char *command);
/* The same with no shell between, so that `pid` is the program's own at once. */
void pty_exec(Pty *pty, Size size, const char *const *words);
/* Starts `ochige ARGUMENTS`, and waits until the screen holds `text`. */
void pty_play(Pty *pty, const char *arguments, const char *text);
void pty_send(Pty *pty, const char *bytes);
/* Clicks where the text first stands. */
void pty_click_on(Pty *pty, const char *text);
void pty_resize(Pty *pty, Size size);
/* Takes in what comes within so many milliseconds; returns at the first bytes, with their count. */
size_t pty_read(Pty *pty, int milliseconds);
/* Keeps reading for so long, and returns the number of bytes. */
size_t pty_pass(Pty *pty, int milliseconds);
const char *pty_screen(const Pty *pty);
/* Where the text first stands; negative if nowhere. */
Point pty_find(const Pty *pty, const char *text);
/* These fail the test after a generous time. */
void pty_await(Pty *pty, const char *text);
/* The other program is read meanwhile, so that it is never held up. */
void pty_await_beside(Pty *pty, Pty *other, const char *text);
void pty_await_gone(Pty *pty, const char *text);
int pty_await_exit(Pty *pty);
/* Until the program has read all that was sent. */
void pty_await_read(Pty *pty);
/* Until it has dealt with all that was sent, and sleeps with no deadline. `pid` must be its own. */
void pty_await_idle(Pty *pty);
/* Closes the terminal under the program. */
void pty_hang_up(Pty *pty);
/* Its modes and palette are as found, the cursor shows, and no reply is left for the shell. */
void assert_left_clean(Pty *pty);
/* Presses q, expects a good exit, and closes. */
void pty_quit(Pty *pty);
/* Ends the program if it still runs. */
void pty_close(Pty *pty);

/* A counter from /proc, such as `syscw` in `io`. */
long process_count(pid_t pid, const char *file, const char *name);
/* The column of the capsule in hand, found by its shadow; -1 if there is none. */
int pty_shadow_column(const Pty *pty);
void pty_await_shadow(Pty *pty, int column);

/* A game in which nothing moves unless a key moves it, and the column where its shadow starts. */
#define STILL_GAME "pills --practice --position R......."
enum { SPAWN_COLUMN = 38, TILE = 2 };
