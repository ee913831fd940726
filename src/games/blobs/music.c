/* A bouncing tune in F. */
#include "parts.h"

const Music BLOBS_MUSIC = {
    .step_ticks = 9,
    .voices = {
        {WAVE_PULSE, 0,
         "F4 . A4 C5 . A4 D5 C5 | . A4 G4 A4 F4 - . . | Bb4 . D5 F5 . D5 G5 F5 | . D5 C5 D5 C5 - . "
         ". | "
         "A4 . C5 F5 . E5 D5 C5 | D5 . Bb4 G4 . A4 Bb4 B4 | C5 . E5 G5 . E5 D5 E5 | F5 . C5 . F4 . "
         ". ."},
        {WAVE_TRIANGLE, 0,
         "F2 . F3 . C3 . F3 . | D2 . D3 . A2 . D3 . | Bb2 . Bb3 . F3 . Bb3 . | G2 . G3 . C3 . E3 . "
         "| "
         "F2 . F3 . A2 . F3 . | G2 . G3 . Bb2 . G3 . | C3 . G3 . C3 . E3 . | F3 . C3 . F2 . C3 ."},
        {WAVE_NOISE, 1, ". . C6 . . . C6 . | . . C6 . . C6 C6 ."},
        {WAVE_SQUARE, 2,
         ". A3 . C4 . A3 . C4 | . A3 . D4 . A3 . D4 | . Bb3 . D4 . Bb3 . D4 | . Bb3 . D4 . G3 . C4 "
         "| "
         ". A3 . C4 . A3 . C4 | . Bb3 . D4 . Bb3 . D4 | . G3 . C4 . Bb3 . C4 | . A3 . C4 . A3 . ."},
        {WAVE_TRIANGLE, 4,
         "C6 - - - A5 - - - | F5 - - - A5 - - - | D6 - - - Bb5 - - - | G5 - - - E5 - G5 - | "
         "C6 - - - F6 - - - | D6 - - - Bb5 - - - | G5 - - - C6 - Bb5 - | A5 - - - . . . ."},
    }};
