/* The command line. */
#pragma once

#include "../ui/seeds.h"

#include "ochige/arcade.h"
#include "ochige/setup.h"

typedef enum { EXIT_DONE, EXIT_FAILED, EXIT_MISUSED } ExitStatus;

typedef enum {
    RUN_MENU,
    RUN_GAME,
    RUN_RESUME,
    RUN_REPLAY,
    RUN_EXPORT,
    RUN_ANALYSE,
    RUN_REVIEW,
    RUN_STUDY,
    RUN_DRILL,
    RUN_SCORES,
    RUN_JOURNEY,
    RUN_DAILY,
    RUN_STATS,
    RUN_JOIN,
    RUN_WATCH,
    RUN_WHO,
    RUN_RELAY,
    RUN_ARCADE,
    RUN_GUESTS,
    RUN_BRAIN,
    RUN_COUNT
} Run;

enum { NOT_GIVEN = -1 };

/* What `ochige guests` is to do. */
typedef struct {
    const char *add_key, *rename;
    bool bar, admit;
} GuestOrders;

typedef struct {
    Run run;
    const Game *game;    /* null unless named */
    const char *operand; /* a record or a name; null unless given */
    Setup setup;
    unsigned options_given;         /* a bit for each of the setup's */
    const char *engines[SEATS_MAX]; /* commands; null unless given */
    bool seed_given;
    bool daily;
    bool share;
    int moves;
    const char *script;
    int pace; /* in ticks */
    const char *record;
    const char *cast;
    bool json;
    bool ansi;
    Size screen;
    int theme; /* or NOT_GIVEN */
    int look;  /* or NOT_GIVEN */
    bool ascii;
    int language; /* LANGUAGE_AUTO unless given */
    bool sound;
    const char *sound_command;
    const char *config;
    const char *lobby, *host;
    const char *export_format;
    PlayerName player;  /* empty unless given */
    const Guest *guest; /* null outside an arcade */
    GuestOrders orders;
    Label own_options; /* of `join`; see own_options_of */
    bool help, version;
    char **line; /* the words, if they came from `arguments_parse_line` */
} Arguments;

/* Whether the word is an option whose value is the word after it. */
bool option_takes_next_word(const char *word);

/* `words` follow the program's name, and end with null. */
bool arguments_parse(Arguments *arguments, char **words, Fault *fault);
/* Reads only the command, the game and the operand, of a line that may be unfinished. */
bool arguments_parse_operands(Arguments *arguments, char **words, Fault *fault);
/*
 * Reads words that someone else wrote, such as a script's or a guest's, and refuses every command
 * and option that is not safe. Call `arguments_free` afterwards, whether or not it succeeds.
 */
bool arguments_parse_line(Arguments *arguments, const char *line, Fault *fault);
void arguments_free(Arguments *arguments);
Seeds arguments_seeds(const Arguments *arguments);
bool cast_goes_to_stdout(const Arguments *arguments);
