/* A tune in D minor that tiptoes down a ward, with a pulse that joins it later. */
#include "parts.h"

/* clang-format off */
const Music PILLS_MUSIC = {
    .step_ticks = 10,
    .voices = {
        {WAVE_PULSE, 0,
         "D5 . A4 . F5 E5 D5 . | E5 . A4 . G5 F5 E5 . | F5 G5 A5 . Bb5 . A5 G5 | A5 - - . C#5 . E5 . |"
         "D5 . G4 . Bb4 C5 D5 . | C5 . F4 . A4 Bb4 C5 . | Bb4 A4 G4 . E5 . C#5 E5 | D5 - A4 . D4 . . ."},
        {WAVE_TRIANGLE, 0,
         "D3 . A2 . D3 . F3 . | C#3 . A2 . C#3 . E3 . | D3 . F3 . G3 . G2 . | A2 . E3 . A3 G3 F3 E3 |"
         "G2 . D3 . G3 . D3 . | F2 . C3 . F3 . C3 . | E3 . G2 . A2 . A3 . | D3 . A2 . D3 A2 B2 C#3"},
        {WAVE_NOISE, 1, "C3 C3 . . C6 . . ."},
        {WAVE_SQUARE, 2,
         ". F4 . F4 . A4 . F4 | . E4 . E4 . A4 . G4 | . F4 . D4 . D4 . Bb3 | . C#4 . E4 . G4 . . |"
         ". Bb3 . D4 . G4 . D4 | . A3 . C4 . F4 . C4 | . G3 . Bb3 . G4 . E4 | . F4 . F4 . . . ."},
        {WAVE_TRIANGLE, 3,
         "A5 - - - - - D6 - | C#6 - - - - - A5 - | D6 - - - - - E6 - | C#6 - - - - - . . |"
         "Bb5 - - - - - G5 - | A5 - - - - - F5 - | G5 - - - A5 - - - | F5 - - - . . . ."},
    },
};
/* clang-format on */
