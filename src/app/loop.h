/* The event loop: run the ticks that are due, take the keys, draw once, sleep. */
#pragma once

#include "script_runner.h"

/* Where the loop gets its time and its input, and sends its frames. */
typedef struct {
    Instant (*now)();
    Size (*size)();
    Style (*style)(Style wanted);
    bool (*is_ready)();
    bool (*is_lagging)();
    void (*show)(const Canvas *canvas, bool urgent);
    void (*track_hover)(bool wanted);
    void (*wait)(Instant deadline, const Watches *others);
    bool (*next)(Input *input);
} Frontend;

/* For so long a demo's last screen is held. */
enum { LAST_SCREEN_TICKS = 2 * TICKS_PER_SECOND };

typedef enum { LOOP_FINISHED, LOOP_HUNG_UP } LoopEnd;

/* Runs until the program is finished. `runner` is null in live play. */
LoopEnd loop_run(const Frontend *frontend, Ui *ui, ScriptRunner *runner, Fault *fault);
