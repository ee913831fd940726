/* A session on show: what each screen that runs a game, or lies over one, draws and listens to. */
#pragma once

#include "legends.h"
#include "prompt.h"
#include "scene.h"
#include "ui.h"

#include "ochige/session.h"

typedef struct {
    Ui *ui;
    Session *session;
    Seat *keyboards[SEATS_MAX]; /* null where no person sits */
    GameKeys keys;              /* as they are shown */
    Keymap keymap;              /* as they are taken */
    int chain_step;             /* shown in place of the present, from 1; or 0 */
    Sim chain_sim;
    int64_t best;      /* in its table, before this game */
    bool ranks;        /* unless it is assisted */
    Fact standing;     /* its rank, once it has one */
    Prompt prompt;     /* for a typed move */
    BoardFrame frame;  /* as it was last drawn */
    bool mouse_steers; /* in a well, from a click in it until a key moves the piece */
} Play;

/*
 * Takes over the history, and any seats that are given; `given` may be null. The other seats are
 * filled as the setup says.
 */
void play_open(Play *play, Ui *ui, History *history, Seat *const *given);
void play_close(Play *play);
const Sim *play_sim(const Play *play);

/* Shows the next or the previous step of the last chain. Returns why not, or null. */
const char *play_step_chain(Play *play, int step);

Scene play_scene(const Play *play);
/* Whether the game wants a banner, and the window has no row for it. */
bool play_lacks_banner(const Play *play);
/* Draws the game, and returns where a panel would hide least. */
Rect play_draw(Play *play, Canvas *canvas);
/* Over that and the reminders: the analysis, or the reason for a hint. */
void play_draw_advice(const Play *play, Canvas *canvas);
bool play_follows_pointer(const Play *play);

/* What the pause and result screens can ask of the screen that they lie over. */
typedef enum {
    CHOICE_RESUME,
    CHOICE_NEW_SEED,
    CHOICE_SAME_SEED,
    CHOICE_NEXT_PUZZLE,
    CHOICE_NEXT_RIVAL,
    CHOICE_SERIES, /* the map of the journey, or the daily five */
    CHOICE_SOLUTION,
    CHOICE_PUZZLES,
    CHOICE_REPLAY,
    CHOICE_REVIEW,
    CHOICE_STUDY,
    CHOICE_UNDO,
    CHOICE_HELP,
    CHOICE_MENU,
    CHOICE_QUIT,
} PlayChoice;

typedef struct {
    Screen *screen;
    void (*choose)(Screen *owner, PlayChoice choice);
    const char *(*obey)(Screen *owner, Command command);
} PlayOwner;

/* A screen that starts so can take the functions below as its own. */
typedef struct {
    Screen screen;
    Play *play;
    PlayOwner owner; /* the screen that this one lies over, if any */
} PlayScreen;

/* For the screen on which people play it, so that it is sent the game's keys and the mouse. */
void play_screen_take_input(PlayScreen *self, Play *play);
/* Passes a PlayChoice to the owner, as an item of a list. */
void play_screen_choose(Screen *screen, int choice);

Size play_screen_least_size(const Screen *screen);
int play_screen_until_change(const Screen *screen);
bool play_screen_is_waiting(const Screen *screen);
Soundscape play_screen_soundscape(const Screen *screen);
void play_screen_poll(Screen *screen);
void play_screen_watch(const Screen *screen, Watches *watches);
void play_screen_close(Screen *screen);

/* Those that every screen which runs its session takes as they are. */
#define PLAY_SCREEN_QUERIES                                                     \
    .least_size = play_screen_least_size, .is_waiting = play_screen_is_waiting, \
    .soundscape = play_screen_soundscape, .watch = play_screen_watch
