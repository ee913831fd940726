/* The program between its input and its canvas. It knows neither a terminal nor a clock. */
#pragma once

#include "arguments.h"
#include "held.h"
#include "keymap.h"
#include "list.h"

#include "ochige/input.h"
#include "ochige/session.h"

typedef struct {
    Size (*least_size)(const App *app); /* optional, as are all but `draw` */
    void (*list)(App *app, List *list);
    void (*draw)(App *app, List *list);
    /* Sees each input before the list does, and says whether it took it. */
    bool (*input)(App *app, const Input *input);
    void (*back)(App *app);
    /* Returns the ticks that passed: fewer while a scripted run waits for a bot. */
    int (*advance)(App *app, int ticks);
    int (*until_change)(const App *app);
    bool in_game; /* the game is under way, if paused */
} Screen;

extern const Screen MENU_SCREEN, SETUP_SCREEN, PLAY_SCREEN, PAUSE_SCREEN, HELP_SCREEN,
    RESULT_SCREEN;

enum { NOTICE_BYTES = 256, CAPTION_BYTES = 1024, FAREWELL_BYTES = 2 * POSITION_BYTES_MAX };

/* What lasts as long as one game does. */
typedef struct {
    bool open;
    Session session;
    int count_in;   /* ticks before play goes on */
    int afterglow;  /* ticks since it ended */
    int chain_step; /* shown in place of the present, from 1; or 0 */
    Held held;
    struct {
        int moves;      /* by humans, at the last look */
        int unattended; /* of those, in a row with no key pressed */
        bool key_pressed;
    } presence;
} Play;

struct App {
    const Arguments *arguments;
    bool scripted;
    bool on_terminal;
    int wake_fd;
    Settings settings;
    Canvas canvas;

    const Screen *screen;
    const Screen *behind_help;
    int selected; /* in the screen's list */
    int selected_behind_help;
    const Game *game;
    Setup setup; /* of the game being chosen or played */
    Play play;

    bool committed[SEATS_MAX]; /* a drop has come in this burst of keys */
    char notice[NOTICE_BYTES];
    int notice_ticks;
    char caption[CAPTION_BYTES];
    char farewell[FAREWELL_BYTES];
    bool has_begun; /* nothing is written for a run that was refused at its start */
    bool finished;
    bool failed; /* for the reason in `fault` */
    Fault fault;
};

void app_free(App *app);
void app_show(App *app, const Screen *screen);
void app_input(App *app, const Input *input);
void app_press(App *app, const char *key);
int app_advance(App *app, int ticks);
/* Ticks until the screen last drawn is out of date, or NEVER. */
int app_until_change(const App *app);
bool app_fits(const App *app);
void app_draw(App *app);
/* Prints the screen as plain text. */
void app_print(App *app);
Style app_style(const App *app);
/* A line at the foot of the screen, for a few seconds or until the next key. */
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2);

/* ---- Games, from their start to their end (game_life.c) ---- */

uint32_t app_next_seed(const App *app);
/* Starts `app->game` as `app->setup` says. */
bool app_start_game(App *app, Fault *fault);
/* The same from a menu, with a fresh seed or not, and any fault shown as a notice. */
void app_play(App *app, int keep_seed);
void app_adopt_match(App *app, const Match *match);
void app_close_game(App *app);
void app_quit(App *app, int unused);
void app_to_menu(App *app, int unused);

/* Shows the menu, with the game last chosen selected. */
void menu_show(App *app);
void help_show(App *app);
void setup_show(App *app, const Game *game);

/* ---- Play (screens/play.c) ---- */

Deed play_deed_of(const App *app, const Input *input);
/* Returns why not, or NULL. */
const char *play_do(App *app, Deed deed);
void play_pause(App *app);
void play_resume(App *app, int unused);
/* Moves on to the result once the game is over. */
void play_take_stock(App *app);
