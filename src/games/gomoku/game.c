#include "bot.h"
#include "moves.h"
#include "parts.h"
#include "puzzles.h"
#include "view.h"

static const char *const SIDE_TITLES[] = {N_("black"), N_("white"), nullptr};

static Label size_title(int size)
{
    return label_of("%d × %d", size, size);
}

static const Option OPTIONS[GOMOKU_OPTION_COUNT] = {
    [GOMOKU_SIZE] = {"size", N_("points along a side; 10 is chequered"), OPTION_NUMBER,
                     BOARD_SIZE_MIN, BOARD_SIZE_MAX, .initial = BOARD_SIZE_DEFAULT, .frozen = true,
                     .title = N_("board"), .number_title = size_title},
    [GOMOKU_RULES] = {"rules", N_("five or more; exactly five; fouls; or no enclosed five"),
                      OPTION_CHOICE, .choices = GOMOKU_RULE_NAMES, .frozen = true,
                      .title = N_("rules"), .choice_titles = GOMOKU_RULE_TITLES},
    [GOMOKU_SWAP2] = {"swap2", N_("one sets three stones, the other picks a colour"),
                      .kind = OPTION_FLAG, .frozen = true, .title = N_("Swap2 opening"),
                      .stands_for = &OPTIONS[GOMOKU_OPENING], .stands_for_value = OPENING_SWAP2},
    [GOMOKU_FIRST] = {"first", N_("the colour of player 1, who starts"), OPTION_CHOICE,
                      .choices = GOMOKU_SIDE_NAMES, .frozen = true, .title = N_("first to move"),
                      .choice_titles = SIDE_TITLES},
    [GOMOKU_OPENING] = {"opening", N_("rules for the first stones, which make the game even"),
                        OPTION_CHOICE, .choices = GOMOKU_OPENING_NAMES, .title = N_("opening"),
                        .choice_titles = GOMOKU_OPENING_TITLES},
    [GOMOKU_CLOCK] = {"clock", N_("minutes each, and seconds gained a turn; no undo or hints"),
                      .kind = OPTION_CLOCK, .title = N_("clock")},
};

/* The number after the last point stands for all that are on no board. */
static const Verb VERBS[GOMOKU_VERB_COUNT] = {
    [GOMOKU_LEFT] = {"left", VERB_SLIDES, .keys = "Left h", .summary = N_("left, right"),
                     .reminder = N_("move"), .title = N_("move left")},
    [GOMOKU_RIGHT] = {"right", VERB_SLIDES, .keys = "Right l", .summary = N_("left, right"),
                      .reminder = N_("move"), .title = N_("move right")},
    [GOMOKU_UP] = {"up", VERB_SLIDES, .keys = "Up k", .summary = N_("up, down"),
                   .reminder = N_("move"), .title = N_("turn right, or move up")},
    [GOMOKU_DOWN] = {"down", VERB_SLIDES, .keys = "Down j", .summary = N_("up, down"),
                     .reminder = N_("move"), .title = N_("move down")},
    [GOMOKU_DROP] = {"drop", VERB_PLAIN, .keys = "Space Enter", .summary = N_("place"),
                     .reminder = N_("place"), .title = N_("drop or place")},
    [GOMOKU_BLACK] = {"black", VERB_PLAIN, .keys = "b", .summary = N_("take a colour"),
                      .title = N_("choose black")},
    [GOMOKU_WHITE] = {"white", VERB_PLAIN, .keys = "w", .summary = N_("take a colour"),
                      .title = N_("choose white")},
    [GOMOKU_ADD] = {"add", VERB_PLAIN, .keys = "a", .summary = N_("add two stones"),
                    .title = N_("add two more stones")},
    [GOMOKU_TEN] = {"ten", VERB_PLAIN, .keys = "t", .summary = N_("offer ten"),
                    .title = N_("offer ten fifth stones")},
    [GOMOKU_NUMBERS] = {"numbers", VERB_TOGGLES_VIEW, .keys = "n", .summary = N_("move numbers"),
                        .reminder = N_("numbers"), .title = N_("number the stones")},
    [GOMOKU_AIM] = {"aim", VERB_TAKES_NUMBER, .most = STONES_MAX},
    [GOMOKU_PLAY] = {"play", VERB_TAKES_NUMBER, .most = STONES_MAX},
    [GOMOKU_OFFER] = {OFFER_WORD, VERB_TAKES_NUMBER, .most = OFFERS_MAX},
};

static const Preset PRESETS[] = {
    {N_("Quick game for two"), "p1=human p2=human size=10 first=white rules=freestyle swap2=off"},
    {N_("Renju, as clubs play it"), "p2=bot:3 rules=renju opening=taraguchi-10 clock=10+5"},
};

const Game GOMOKU = {
    .name = N_("gomoku"),
    .tagline = N_("Take turns placing stones, and be first to get five in a row."),
    .lesson =
        N_("Five in a row wins: across, down or slantwise. A four must be blocked at once, and so "
           "must a three with room at both ends. Win by making two such threats with one stone."),
    .hue = HUE_WOOD,
    .rules_version = 1,
    .state_size = sizeof(Gomoku),
    .seats = 2,
    .opponent = 2,
    .takes_turns = true,
    .scoreless = true,
    .repeat = {.delay = 14, .interval = 4},
    .options = OPTIONS,
    .option_count = COUNT_OF(OPTIONS),
    .verbs = VERBS,
    .verb_count = COUNT_OF(VERBS),
    .presets = PRESETS,
    .preset_count = COUNT_OF(PRESETS),
    .puzzles = GOMOKU_PUZZLES,
    .puzzle_count = GOMOKU_PUZZLE_COUNT,
    .rivals = GOMOKU_RIVALS,
    .music = &GOMOKU_MUSIC,
    .rules = {.start = gomoku_start,
              .refusal = gomoku_refusal,
              .act = gomoku_act,
              .tick = gomoku_tick,
              .until_change = gomoku_until_change,
              .enter_practice = gomoku_enter_practice,
              .status = gomoku_status,
              .digest = gomoku_digest},
    .notation = {.position = gomoku_position,
                 .report = gomoku_report,
                 .step_back = gomoku_step_back,
                 .word_to_action = gomoku_word_to_action},
    .moves = {.list = gomoku_list_moves,
              .read = gomoku_read_move,
              .write = gomoku_write_move,
              .play = gomoku_play_move,
              .steer = gomoku_steer,
              .made = gomoku_made_move},
    .view = {.least_size = gomoku_least_size,
             .draw = gomoku_draw,
             .point = gomoku_point,
             .follow = gomoku_follow,
             .interpret = gomoku_interpret,
             .picture = gomoku_draw_picture,
             .example = gomoku_draw_example,
             .thumbnail = gomoku_draw_thumbnail,
             .variant_lesson = gomoku_variant_lesson,
             .summary = gomoku_summary},
    .bot = {.memory_size = sizeof(GomokuMemory), .think = gomoku_think},
    .analyst = &GOMOKU_ANALYST,
    .editor = &GOMOKU_EDITOR,
};
