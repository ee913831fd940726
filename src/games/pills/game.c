#include "bot/bot.h"
#include "parts.h"
#include "puzzles.h"
#include "view.h"

#include "../well/game.h"

static const char *const RULES_TITLES[] = {N_("classic"), N_("party"), nullptr};

static const Option OPTIONS[PILLS_OPTION_COUNT] = {
    [PILLS_LEVEL] = {"level", N_("the first level: four more viruses in each"), OPTION_NUMBER,
                     .most = LEVEL_FULLEST, .frozen = true, .title = N_("level")},
    [PILLS_SPEED] = {"speed", N_("how fast capsules fall; faster scores more"), OPTION_CHOICE,
                     .choices = PILLS_SPEED_NAMES, .frozen = true, .title = N_("speed"),
                     .choice_titles = PILLS_SPEED_TITLES},
    [PILLS_RULES] = {"rules", N_("party adds rainbow and paint capsules"), OPTION_CHOICE,
                     .choices = PILLS_RULES_NAMES, .frozen = true, .title = N_("rules"),
                     .choice_titles = RULES_TITLES},
    [PILLS_P2_LEVEL] = {"p2-level", N_("a level of the opponent's own, to even a match"),
                        OPTION_NUMBER, .most = LEVEL_FULLEST, .initial = OPTION_SAME,
                        .title = N_("opponent's level"), .overrides = &OPTIONS[PILLS_LEVEL]},
    [PILLS_P2_SPEED] = {"p2-speed", N_("a speed of the opponent's own, to even a match"),
                        OPTION_CHOICE, .choices = PILLS_SPEED_NAMES, .initial = OPTION_SAME,
                        .title = N_("opponent's speed"), .choice_titles = PILLS_SPEED_TITLES,
                        .overrides = &OPTIONS[PILLS_SPEED]},
};

static void pills_draw_thumbnail(const void *state, Canvas *canvas, Rect room)
{
    wells_draw_thumbnail(pills_hue, state, canvas, room);
}

const Game PILLS = {
    .name = N_("pills"),
    .tagline = N_("Line up four of a colour, and clear the bottle of its viruses."),
    .lesson = N_("Four or more of a colour in a row or a column vanish, viruses and all, and loose "
                 "halves fall. Clear every virus, and keep the neck free. In party rules a rainbow "
                 "half (*) is any colour, and paint (!) recolours the halves in its columns."),
    .hue = HUE_RED,
    .rules_version = 1,
    WELLS_GAME(pills_start),
    .repeat = {.delay = 16, .interval = 6},
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .puzzles = PILLS_PUZZLES,
    .puzzle_count = PILLS_PUZZLE_COUNT,
    .rivals = PILLS_RIVALS,
    .music = &PILLS_MUSIC,
    .notation = {.position = wells_position, .report = wells_report},
    .view = {.least_size = pills_least_size,
             .draw = pills_draw,
             .picture = pills_draw_picture,
             .example = pills_draw_example,
             .thumbnail = pills_draw_thumbnail,
             .summary = pills_summary},
    .bot = {.conceal = wells_conceal, .think = pills_think},
    .analyst = &PILLS_ANALYST,
};
