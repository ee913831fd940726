/* The screen on which a game is played. It takes the place of all but the menu. */
#pragma once

#include "../play.h"
#include "../save_check.h"

bool game_screen_start(Ui *ui, const Setup *setup, Fault *fault);
/* The same, with any fault shown as a notice. */
void game_screen_play(Ui *ui, const Setup *setup);
/* Goes on with a game. These take over the history, and the save that it was claimed from. */
void game_screen_resume_save(Ui *ui, History *history, const Save *save);
/* For one resumed from a checkpoint. If the check fails, it closes and the save is reopened. */
typedef void (*ResumeSlowly)(Ui *ui, const char *name);
void game_screen_await_check(Ui *ui, SaveCheck *check, ResumeSlowly resume_slowly);
void game_screen_play_on(Ui *ui, History *history);

/* For scripts. The first is null unless there is a game on the stack, which the others need. */
Session *game_screen_session(const Ui *ui);
const Keymap *game_screen_keymap(const Ui *ui);
bool game_screen_is_on_top(const Ui *ui);
/* Closes the pause or the help that lies over the game. */
void game_screen_unpause(Ui *ui);
/* Returns why not, or null. */
const char *game_screen_obey(Ui *ui, Command command);
