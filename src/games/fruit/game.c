#include "bot/bot.h"
#include "editor.h"
#include "goal.h"
#include "moves.h"
#include "notation.h"
#include "parts.h"
#include "puzzles.h"
#include "view.h"

static const char *const SET_NAMES[] = {[SET_ROUND] = "round", [SET_ODD] = "odd", nullptr};
static const char *const OVERFLOW_NAMES[] = {
    [OVERFLOW_GRACE] = "grace", [OVERFLOW_SUDDEN] = "sudden", nullptr};
static const char *const SET_TITLES[] = {N_("round"), N_("odd"), nullptr};
static const char *const OVERFLOW_TITLES[] = {N_("after 3 s"), N_("at once"), nullptr};

static const Option OPTIONS[FRUIT_OPTION_COUNT] = {
    [FRUIT_SET] = {"set", N_("round fruit, or odd shapes that tumble and wedge"), OPTION_CHOICE,
                   .choices = SET_NAMES, .frozen = true, .title = N_("shapes"),
                   .choice_titles = SET_TITLES},
    [FRUIT_OVERFLOW] = {"overflow", N_("three seconds' grace above the line, or none"),
                        OPTION_CHOICE, .choices = OVERFLOW_NAMES, .frozen = true,
                        .title = N_("overflow"), .choice_titles = OVERFLOW_TITLES},
};

static const Verb VERBS[FRUIT_VERB_COUNT] = {
    [FRUIT_LEFT] = {"left", VERB_SLIDES, .keys = "Left h", .duel_keys = {"a", "Left"},
                    .summary = N_("move"), .reminder = N_("move"), .title = N_("move left")},
    [FRUIT_RIGHT] = {"right", VERB_SLIDES, .keys = "Right l", .duel_keys = {"d", "Right"},
                     .summary = N_("move"), .reminder = N_("move"), .title = N_("move right")},
    [FRUIT_DROP] = {"drop", VERB_PLAIN, .keys = "Space Enter",
                    .duel_keys = {"Space s", "Enter Down"}, .summary = N_("drop"),
                    .reminder = N_("drop"), .title = N_("drop or place")},
    [FRUIT_NUDGE_LEFT] = {"nudge-left", VERB_SLIDES, .keys = "H S-Left", .duel_keys = {"w", "."},
                          .summary = N_("nudge left"), .reminder = N_("nudge"),
                          .title = N_("nudge fruit left")},
    [FRUIT_NUDGE_RIGHT] = {"nudge-right", VERB_SLIDES, .keys = "L S-Right", .duel_keys = {"e", "/"},
                           .summary = N_("nudge right"), .reminder = N_("nudge"),
                           .title = N_("nudge fruit right")},
    [FRUIT_AT] = {"at", VERB_TAKES_NUMBER, .most = BOX_WIDTH},
    [FRUIT_LOOK] = {"look", VERB_TOGGLES_VIEW, .keys = "o", .duel_keys = {"o"},
                    .summary = N_("dots or solid"), .reminder = N_("look"),
                    .title = N_("look of fruit")},
};

const Game FRUIT = {
    .name = N_("fruit"),
    .tagline = N_("Drop fruit into the box. Two of a kind merge into a bigger one."),
    .lesson = N_("Two of a kind that touch become the next on the ladder. Aim with keys or mouse; "
                 "keep big ones in a corner and small ones unburied. Three seconds with a centre "
                 "above the red line ends the game. In the odd set, long shapes tumble and wedge."),
    .hue = HUE_ORANGE,
    .rules_version = 1,
    .state_size = sizeof(FruitBoxes),
    .seats = 2,
    .opponent = PLAYER_NONE,
    .repeat = {.delay = 10, .interval = 2},
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .verbs = VERBS,
    .verb_count = COUNT_OF(VERBS),
    .puzzles = FRUIT_PUZZLES,
    .puzzle_count = FRUIT_PUZZLE_COUNT,
    .rivals = FRUIT_RIVALS,
    .music = &FRUIT_MUSIC,
    .rules = {.start = boxes_start,
              .act = boxes_act,
              .tick = boxes_tick,
              .until_change = boxes_until_change,
              .status = boxes_status,
              .digest = boxes_digest,
              .enter_practice = boxes_enter_practice,
              .serialise = boxes_serialise},
    .notation = {.position = fruit_position, .report = fruit_report, .kind_name = fruit_kind_name},
    .moves = {.list = fruit_list_moves,
              .read = fruit_read_move,
              .write = fruit_write_move,
              .play = fruit_play_move,
              .steer = fruit_steer,
              .made = fruit_made_move},
    .view = {.least_size = fruit_least_size,
             .draw = fruit_draw,
             .point = fruit_point,
             .picture = fruit_draw_picture,
             .example = fruit_draw_example,
             .thumbnail = fruit_draw_thumbnail,
             .variant_lesson = fruit_variant_lesson,
             .summary = fruit_summary},
    .bot = {.memory_size = sizeof(FruitMemory), .conceal = boxes_conceal, .think = fruit_think},
    .analyst = &FRUIT_ANALYST,
    .editor = &FRUIT_EDITOR,
};
