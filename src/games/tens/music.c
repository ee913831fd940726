/* A counting song in F, five beats to the bar, so that two bars make ten. */
#include "parts.h"

const Music TENS_MUSIC = {
    .step_ticks = 11,
    .voices =
        {
            {WAVE_TRIANGLE, 0,
             "F2 . C3 . F3 . C3 . A2 . | D2 . A2 . D3 . A2 . F2 . |"
             "Bb2 . F3 . Bb2 . D3 . F3 . | C3 . G2 . C3 . E3 . G2 ."},
            {WAVE_PULSE, 0,
             "F4 G4 A4 - C5 - A4 - G4 . | F4 G4 A4 - D5 - A4 - - . |"
             "Bb4 C5 D5 - F5 - D5 - C5 Bb4 | A4 - G4 - E4 - G4 - - . |"
             "F4 G4 A4 - C5 - F5 - E5 . | D5 C5 A4 - F4 - A4 - - . |"
             "D5 - Bb4 - G4 - Bb4 - A4 G4 | E4 - G4 - F4 - - - . ."},
            {WAVE_NOISE, 1, "C6 . . . C7 . C6 . C7 ."},
            {WAVE_SQUARE, 2,
             ". . A3 . . . C4 . . . | . . F3 . . . A3 . . . |"
             ". . D4 . . . Bb3 . . . | . . E4 . . . C4 . . ."},
            {WAVE_TRIANGLE, 4,
             "F5 A5 C6 A5 F5 A5 C6 A5 F5 . | D5 F5 A5 F5 D5 F5 A5 F5 D5 . |"
             "F5 Bb5 D6 Bb5 F5 Bb5 D6 Bb5 F5 . | E5 G5 C6 G5 E5 G5 C6 G5 E5 ."},
        },
};
