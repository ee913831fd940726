/* A slow walk on five notes, which gathers company as the board fills. */
#include "parts.h"

/* clang-format off */
const Music GOMOKU_MUSIC = {
    .step_ticks = 18,
    .voices = {
        {WAVE_TRIANGLE, 0,
         "D4 - F4 G4 A4 - - . | C5 - A4 G4 A4 - - . | G4 - F4 D4 F4 - G4 - | D4 - - - . . . . |"
         "A4 - C5 D5 F5 - D5 . | C5 - A4 C5 G4 - - . | F4 G4 A4 - G4 F4 C4 - | D4 - - - . . . ."},
        {WAVE_TRIANGLE, 1,
         "D3 - - - A2 - - - | F2 - - - C3 - - - | G2 - - - C3 - - - | D3 - - - A2 - D2 -"},
        {WAVE_PULSE, 2,
         ". . A5 . . D6 . . | . . C6 . . F5 . . | . . G5 . . C6 . . | . . A5 . F5 . D5 ."},
        {WAVE_NOISE, 3, "C6 . . . . . C6 . | . . C6 . . . . ."},
        {WAVE_SQUARE, 4,
         "A3 . D4 . F4 . D4 . | A3 . C4 . F4 . C4 . | G3 . D4 . G3 . C4 . | A3 . D4 . F3 . A3 ."},
    },
};
/* clang-format on */
