#include "bot.h"
#include "parts.h"
#include "puzzles.h"
#include "view.h"

#include "../well/game.h"

static const Option OPTIONS[TENS_OPTION_COUNT] = {
    [TENS_LEVEL] = {"level", N_("the first level: pairs fall faster, rows rise sooner"),
                    OPTION_NUMBER, .least = 1, .most = TENS_LEVEL_CHOICES, .initial = 1,
                    .frozen = true, .title = N_("level")},
};

static void tens_draw_thumbnail(const void *state, Canvas *canvas, Rect room)
{
    wells_draw_thumbnail(digit_hue, state, canvas, room);
}

const Game TENS = {
    .name = N_("tens"),
    .tagline = N_("Drop digits; neighbours that add up to ten vanish."),
    .lesson =
        N_("Two or more touching digits in a row or a column vanish when they add up to exactly "
           "ten. What falls may make another ten: chains and long runs score most. From level 2 "
           "new rows push up from the floor. Stay under the line."),
    .hue = HUE_BLUE,
    .rules_version = 1,
    WELLS_GAME(tens_start),
    .repeat = {.delay = 8, .interval = 2},
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .puzzles = TENS_PUZZLES,
    .puzzle_count = TENS_PUZZLE_COUNT,
    .rivals = TENS_RIVALS,
    .music = &TENS_MUSIC,
    .notation = {.position = wells_position, .report = wells_report},
    .view = {.least_size = tens_least_size,
             .draw = tens_draw,
             .picture = tens_draw_picture,
             .example = tens_draw_example,
             .thumbnail = tens_draw_thumbnail,
             .summary = tens_summary},
    .bot = {.memory_size = sizeof(TensMemory), .conceal = wells_conceal, .think = tens_think},
    .analyst = &TENS_ANALYST,
};
