/* The stack of screens, between the input and the canvas. It knows no terminal and no clock. */
#pragma once

#include "audio.h"
#include "list.h"
#include "seeds.h"

#include "ochige/arcade.h"
#include "ochige/lobby.h"
#include "ochige/watch.h"

typedef struct Ui Ui;
typedef struct Together Together;

/* All but `draw` are optional. */
typedef struct {
    /* These are for the screen on top. */
    Size (*least_size)(const Screen *screen);
    void (*list)(Screen *screen, List *list);
    void (*draw)(Screen *screen, Canvas *canvas, List *list);
    /* Sees each event before the list does, and says whether it took it. */
    bool (*input)(Screen *screen, const UiEvent *event);
    void (*back)(Screen *screen);  /* in place of closing */
    void (*shown)(Screen *screen); /* it has come to the top, for the first time or again */
    /* Returns the ticks that passed: fewer while a scripted run waits for a bot. */
    int (*advance)(Screen *screen, int ticks);
    int (*until_change)(const Screen *screen); /* 0 while it has work to get on with */
    bool (*is_waiting)(const Screen *screen);  /* so game time and scripts stand still */
    Soundscape (*soundscape)(const Screen *screen);
    bool prints_at_rest; /* as text, it is shown with its animations at their end */

    /* These are for every screen on the stack. */
    void (*poll)(Screen *screen); /* once in each turn of the loop */
    void (*watch)(const Screen *screen, Watches *watches);
    /* Slow writes, made after the frame has gone out. Says whether it must be drawn again. */
    bool (*persist)(Screen *screen);
    /* Told of each event of the lobby, unless a screen above it has taken it. */
    bool (*hear)(Screen *screen, const LobbyEvent *event);
    /* The topmost that has this says what the player is at, and returns the game to be watched. */
    const History *(*publish)(const Screen *screen, Card *card);
    void (*close)(Screen *screen);
} ScreenKind;

/* The first member of each screen's own struct. */
struct Screen {
    const ScreenKind *kind;
    Ui *ui;
    Screen *below;
    int selected;         /* in its list */
    const Keymap *keymap; /* of the game that it shows, if any */
    bool in_game;         /* a game is under way, if paused */
    bool ignores_hover;
    bool is_hub;     /* games started over it come back to it, in place of home */
    bool takes_text; /* a line is being typed, so an input method is welcome */
};

/* How a run treats its player: one of live play, a demo, and a run with no screen. */
typedef struct {
    bool has_screen;     /* so bots think on a thread, and sound is played as it is made */
    bool waits_for_bots; /* game time stops while one thinks, so that the run is repeatable */
    bool guards_player; /* it counts in, pauses by itself, and ignores a drop that comes too late */
    bool keeps;         /* saves, scores and settings */
    bool one_player;    /* every key is the first player's, from any of the sets */
} RunPolicy;

enum { NOTICE_BYTES = 512, CAPTION_BYTES = 1024 };

/* What all screens share. Its owner zeroes it and fills in the first part. */
struct Ui {
    const RunPolicy *policy;
    Profile *profile;
    Seeds seeds;
    int move_limit; /* of the first seat; 0 for none */
    Audio audio;
    /* Commands from the command line, for the game that it named and no other; null if none. */
    const char *engines[SEATS_MAX];
    bool shows_engine_errors;
    bool only_reports; /* a game is opened to be printed, and nobody will play */
    Canvas canvas;
    const Guest *guest; /* null outside an arcade */
    Together *together; /* null but in live play */
    /* Pushes the screen that others go back to, with this game chosen unless it is null. */
    void (*open_home)(Ui *ui, const Game *game);
    /* Pushes the hub of a series. */
    void (*open_series)(Ui *ui, Series series);
    /* For screens that a game opens: these start a new one, and take a history over to play on. */
    void (*play)(Ui *ui, const Setup *setup);
    void (*play_on)(Ui *ui, History *history);
    /* Optional: told of each game that was played, as it is closed. */
    void (*game_closed)(void *context, const History *history);
    void *context;

    char caption[CAPTION_BYTES];
    Fault warning; /* for stderr at the end, though the run succeeds */
    bool finished;
    bool failed; /* for the reason in `fault` */
    Fault fault;

    /* The rest is the stack's own. */
    Screen *top, *home;
    Screen *closed; /* freed once the event that closed them has been dealt with */
    bool top_changed;
    char notice[NOTICE_BYTES];
    int notice_ticks;
};

/* ---- For screens ---- */

/* Returns the new screen's own struct, zeroed but for the Screen that it starts with. */
void *ui_push(Ui *ui, const ScreenKind *kind, size_t size);
/* Closes a screen and all above it. The last screen stays, and the run is finished. */
void ui_pop(Screen *screen);
/* Closes all above a screen, or with null all of them. */
void ui_pop_to(Ui *ui, const Screen *screen);
/* The topmost screen of a kind, or null. */
Screen *ui_find(const Ui *ui, const ScreenKind *kind);
void ui_go_home(Ui *ui, const Game *game);
/* What a game lies over: the topmost hub, or else home, or else null. */
Screen *ui_base(const Ui *ui);
/* Goes back to the base if there is one, and otherwise finishes the run. */
void ui_quit(Ui *ui);
/* Closes a screen that cannot go on. If it is the last, the run fails. */
void ui_fail(Screen *screen, const Fault *fault);

/* A line at the foot of the screen, for a few seconds or until the next key. */
PRINTF_LIKE(2) void ui_notify(Ui *ui, const char *format, ...);
/* A notice that stays until a key is pressed. */
void ui_pin_notice(Ui *ui, const char *text);
void ui_clear_notice(Ui *ui);
/* A notice that is said again on stderr at the end. */
void ui_warn(Ui *ui, const Fault *fault);

/* ---- For the loop ---- */

/* Closes and announces screens. The calls below do this themselves. */
void ui_settle(Ui *ui);
void ui_input(Ui *ui, const Input *input);
void ui_send(Ui *ui, const UiEvent *event);
int ui_advance(Ui *ui, int ticks);
void ui_poll(Ui *ui);
void ui_watch(const Ui *ui, Watches *watches);
/* Call after each frame. Says whether the frame is out of date. */
bool ui_persist(Ui *ui);
/* Ticks until the screen last drawn is out of date, or NEVER; 0 if it should be polled at once. */
int ui_until_change(const Ui *ui);
bool ui_is_waiting(const Ui *ui);
bool ui_fits(const Ui *ui);
void ui_draw(Ui *ui);
/* Closes every screen. */
void ui_close(Ui *ui);
