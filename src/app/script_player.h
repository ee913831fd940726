/* What each step of a script does to the screens. The runner decides when. */
#pragma once

#include "../ui/ui.h"
#include "arguments.h"
#include "script_check.h"

typedef struct {
    Ui *ui;
    const Arguments *arguments;
    int settings[SETTING_COUNT]; /* as the run began, and each scene does */
    bool game_is_named;          /* so the run ends with the game */
    bool has_scenes;             /* unless another follows */
    bool only_checking;          /* the game is over for good */
    int pace;
    int speed; /* in hundredths */
    int wait;  /* ticks that must pass before the next step */

    ScriptStep step; /* in hand, unless SCRIPT_NONE */
    bool held;
    struct {
        bool has_begun;
        int seat, decision;
    } move;
} ScriptPlayer;

typedef enum {
    STEP_DONE,
    STEP_PACED, /* done, and the pace should pass */
    STEP_HELD,  /* ask again after a tick */
    STEP_REFUSED,
} StepOutcome;

void script_player_open(ScriptPlayer *player, Ui *ui, const Arguments *arguments);
ScriptSubject script_player_subject(const ScriptPlayer *player);
StepOutcome script_player_perform(ScriptPlayer *player, Fault *fault);
/* The game that was named is over, or has been left. */
bool script_player_has_ended(const ScriptPlayer *player);
/* Once the input has ended: whether there is more to see. */
bool script_player_plays_out(ScriptPlayer *player);
/* The game on show, or the replay as far as it has been shown; null in a menu. */
const Sim *sim_on_show(const Ui *ui);
