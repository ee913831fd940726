/* A stroll in F major, which gains a voice with each of the four largest fruits. */
#include "parts.h"

const Music FRUIT_MUSIC = {
    .step_ticks = 13,
    .voices =
        {
            {WAVE_TRIANGLE, 0,
             "F2 . C3 . A2 . C3 . | D2 . A2 . F2 . A2 . | G2 . D3 . Bb2 . D3 . | C3 . G2 . E2 . G2 "
             "."},
            {WAVE_PULSE, 0,
             "A4 - C5 A4 . F4 G4 A4 | F4 - - D4 . . F4 A4 | Bb4 - D5 Bb4 . G4 A4 Bb4 | G4 - - - . "
             ". . . |"
             "A4 - C5 F5 . E5 D5 C5 | D5 - - A4 . . F4 A4 | G4 Bb4 D5 - C5 - Bb4 G4 | E4 - G4 - F4 "
             "- . ."},
            {WAVE_NOISE, 1, ". . C6 . . . C6 . | . . C6 . . C6 C6 ."},
            {WAVE_SQUARE, 2,
             ". A3 . C4 . A3 . C4 | . A3 . D4 . A3 . D4 | . Bb3 . D4 . Bb3 . D4 | . G3 . C4 . Bb3 "
             ". C4"},
            {WAVE_TRIANGLE, 3,
             "F5 - - - - - E5 F5 | A5 - - - F5 - - - | G5 - - - - - F5 D5 | E5 - - - C5 - - -"},
            {WAVE_PULSE, 4,
             ". . . . C6 A5 F5 . | . . . . D6 A5 F5 . | . . . . D6 Bb5 G5 . | C6 . E6 . G6 E6 C6 "
             "."},
        },
};
