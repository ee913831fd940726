#include "switches.h"

#include "ochige/language.h"
#include "ochige/script.h"
#include "ochige/settings.h"

#include <string.h>

/* Sets of runs. */
enum {
    NEW_GAME = 1U << RUN_GAME,
    PLAYING = NEW_GAME | 1U << RUN_MENU | 1U << RUN_RESUME | 1U << RUN_JOURNEY | 1U << RUN_DAILY,
    SHOWING = PLAYING | 1U << RUN_REPLAY | 1U << RUN_STUDY | 1U << RUN_DRILL,
    DRAWING = SHOWING | 1U << RUN_EXPORT,
    APPRAISING = 1U << RUN_ANALYSE | 1U << RUN_REVIEW,
    REPORTING = NEW_GAME | 1U << RUN_MENU | 1U << RUN_RESUME | 1U << RUN_REPLAY | APPRAISING |
                1U << RUN_SCORES | 1U << RUN_STATS | 1U << RUN_WHO,
    VISITING = 1U << RUN_JOIN | 1U << RUN_WATCH,
    MEETING = PLAYING | VISITING | 1U << RUN_WHO,
    ALWAYS = (1U << RUN_COUNT) - 1,
};

static bool read_seed(Arguments *arguments, const char *value, Fault *fault)
{
    arguments->seed_given = true;
    return seed_parse(value, &arguments->setup.seed, fault);
}

static bool read_moves(Arguments *arguments, const char *value, Fault *fault)
{
    static const Option MOVES = {"moves", nullptr, OPTION_NUMBER, .least = 1, .most = INT32_MAX};
    return option_parse(&MOVES, value, &arguments->moves, fault);
}

static bool read_pace(Arguments *arguments, const char *value, Fault *fault)
{
    return duration_parse(value, true, &arguments->pace, fault) ||
           fault_prefix(fault, "%s", "pace");
}

static bool read_screen(Arguments *arguments, const char *value, Fault *fault)
{
    const size_t split = strcspn(value, "xX");
    int64_t columns = 0;
    int64_t rows = 0;
    if (!value[split] ||
        !word_to_number(label_of("%.*s", (int)split, value).text, 1, CANVAS_SIDE_MAX, &columns) ||
        !word_to_number(value + split + 1, 1, CANVAS_SIDE_MAX, &rows))
        return fault_set(fault, "screen is COLSxROWS, each from 1 to %d, not '%s'", CANVAS_SIDE_MAX,
                         label_quoted(value).text);
    arguments->screen = (Size){(int)columns, (int)rows};
    return true;
}

static bool read_theme(Arguments *arguments, const char *value, Fault *fault)
{
    static const Option THEME = {"theme", nullptr, OPTION_CHOICE, .choices = THEME_NAMES};
    return option_parse(&THEME, value, &arguments->theme, fault);
}

static bool read_look(Arguments *arguments, const char *value, Fault *fault)
{
    return option_parse(&SETTINGS[SETTING_LOOK], value, &arguments->look, fault);
}

static bool read_language(Arguments *arguments, const char *value, Fault *fault)
{
    return option_parse(&SETTINGS[SETTING_LANGUAGE], value, &arguments->language, fault);
}

static bool read_player(Arguments *arguments, const char *value, Fault *fault)
{
    return name_parse(value, &arguments->player, fault) || fault_prefix(fault, "%s", "player");
}

#define FLAG(member) .flag = offsetof(Arguments, member)
#define TEXT(member) .text = offsetof(Arguments, member)
#define SAFE .safe = true

const Switch SWITCHES[] = {
    {"seed", "N", N_("0 to 4294967295; random unless given"),
     ANY_START | 1U << RUN_MENU | 1U << RUN_DRILL, .read = read_seed, SAFE},
    {"daily", nullptr, N_("today's seed, the same for everyone"), ANY_START | 1U << RUN_MENU,
     FLAG(daily), SAFE},
    {"share", nullptr, N_("daily: print today's result, to paste to friends"), 1U << RUN_DAILY,
     FLAG(share), SAFE},
    {"moves", "N", N_("stop after player 1's Nth move (analyse: anyone's)"),
     SHOWING | 1U << RUN_ANALYSE, .read = read_moves, SAFE},
    {"position", "TEXT", N_("start from this position"), ANY_START, TEXT(setup.position), SAFE},
    {"pieces", "TEXT", N_("deal these first"), ANY_START, TEXT(setup.pieces), SAFE},
    {"script", "FILE", N_("take input from a script; - is stdin"), SHOWING, TEXT(script)},
    {"pace", "MS", N_("game time between piped keys or actions (100)"), PLAYING, .read = read_pace},
    {"record", "FILE", N_("write the replay here"), 1U << RUN_JOIN | PLAYING, TEXT(record)},
    {"cast", "FILE", N_("no screen; write the run as asciicast v2"), SHOWING, TEXT(cast)},
    {"json", nullptr, N_("no screen; print the result as one line of JSON"), REPORTING, FLAG(json),
     SAFE},
    {"screen", "COLSxROWS", N_("size of printed screens and casts (80x24)"),
     DRAWING | 1U << RUN_STATS, .read = read_screen},
    {"ansi", nullptr, N_("colour in printed screens"), SHOWING, FLAG(ansi)},
    {"theme", "NAME", N_("auto, dark, light, colourblind or mono"), VISITING | DRAWING,
     .read = read_theme, SAFE},
    {"look", "NAME", N_("fruit in dots or solid"), VISITING | DRAWING, .read = read_look, SAFE},
    {"ascii", nullptr, N_("no characters beyond ASCII"), VISITING | DRAWING | 1U << RUN_STATS,
     FLAG(ascii), SAFE},
    {"language", "CODE", N_("the locale's language unless given"),
     ALWAYS & ~(1U << RUN_BRAIN | 1U << RUN_RELAY), .read = read_language, SAFE},
    {"sound", "[=COMMAND]", N_("play sound through COMMAND (aplay -q)"), VISITING | SHOWING,
     FLAG(sound), TEXT(sound_command)},
    {"as", "FORMAT", N_("replay, sgf, psq, moves, puyop, ishikawa or cast"), 1U << RUN_EXPORT,
     TEXT(export_format)},
    {"config", "FILE", N_("take the settings from here"), VISITING | SHOWING, TEXT(config)},
    {"lobby", "DIR", N_("the folder where players meet"), MEETING | 1U << RUN_RELAY, TEXT(lobby)},
    {"host", "[USER@]HOST", N_("meet in that machine's lobby, over ssh"), MEETING, TEXT(host)},
    {"player", "NAME", N_("whose saves, settings and scores"),
     ALWAYS & ~(1U << RUN_BRAIN | 1U << RUN_GUESTS), .read = read_player},
    {"add-key", "FILE", N_("guests: know this guest by this public key too"), 1U << RUN_GUESTS,
     TEXT(orders.add_key)},
    {"rename", "NAME", N_("guests: give this guest another name"), 1U << RUN_GUESTS,
     TEXT(orders.rename)},
    {"bar", nullptr, N_("guests: keep this guest out"), 1U << RUN_GUESTS, FLAG(orders.bar)},
    {"admit", nullptr, N_("guests: let this guest in again"), 1U << RUN_GUESTS, FLAG(orders.admit)},
    {"help", nullptr, N_("show this, or the help of a game or a command"), ALWAYS, FLAG(help),
     SAFE},
    {"version", nullptr, N_("show the version"), ALWAYS, FLAG(version), SAFE},
};

const int SWITCH_COUNT = COUNT_OF(SWITCHES);

const Switch *switch_named(const char *name)
{
    for (int i = 0; i < SWITCH_COUNT; i++)
        if (word_is(name, SWITCHES[i].name))
            return &SWITCHES[i];
    return nullptr;
}
