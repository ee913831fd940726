#include "bot/bot.h"
#include "drills.h"
#include "parts.h"
#include "puzzles.h"
#include "view.h"

#include "../well/game.h"

static const Option OPTIONS[BLOBS_OPTION_COUNT] = {
    [BLOBS_COLOURS] = {"colours", N_("how many colours are dealt; fewer is easier"), OPTION_NUMBER,
                       COLOURS_LEAST, COLOURS_MAX, .initial = 4, .frozen = true,
                       .title = N_("colours")},
    [BLOBS_LEVEL] = {"level", N_("how fast the first pairs fall, in solo play"), OPTION_NUMBER, 1,
                     BLOBS_LEVEL_MAX, .initial = 1, .frozen = true, .title = N_("level")},
};

static void blobs_draw_thumbnail(const void *state, Canvas *canvas, Rect room)
{
    wells_draw_thumbnail(blobs_hue, state, canvas, room);
}

const Game BLOBS = {
    .name = N_("blobs"),
    .tagline = N_("Join four of a colour, and set off chain after chain."),
    .lesson = N_("Four or more of a colour that touch will pop, and all above them falls. If that "
                 "joins four more, you have a chain, worth far more with each step. Grey nuisance "
                 "goes with any pop beside it. Keep the crossed cell free."),
    .hue = HUE_GREEN,
    .rules_version = 1,
    WELLS_GAME(blobs_start),
    .repeat = {.delay = 8, .interval = 2},
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .puzzles = BLOBS_PUZZLES,
    .puzzle_count = BLOBS_PUZZLE_COUNT,
    .rivals = BLOBS_RIVALS,
    .music = &BLOBS_MUSIC,
    .notation = {.position = wells_position,
                 .report = blobs_report,
                 .link = link_write_field,
                 .goal = link_goal_describe,
                 .step_back = link_step_back},
    .view = {.least_size = blobs_least_size,
             .draw = blobs_draw,
             .picture = blobs_draw_picture,
             .example = blobs_draw_example,
             .thumbnail = blobs_draw_thumbnail,
             .summary = blobs_summary,
             .chooses_previews = true},
    .bot = {.memory_size = sizeof(BlobsBeam), .conceal = wells_conceal, .think = blobs_think},
    .analyst = &BLOBS_ANALYST,
    .coach = &BLOBS_COACH,
};
