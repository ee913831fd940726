/* The table of commands, and the functions that it names. */
#pragma once

#include "arguments.h"

typedef enum {
    OPERAND_NONE,
    OPERAND_GAME,           /* which may be left out */
    OPERAND_NAME,           /* a player's, likewise */
    OPERAND_RECORD,         /* which may not */
    OPERAND_GAME_OR_RECORD, /* a new game, with its options, unless the word names none */
} OperandKind;

typedef struct {
    const char *name; /* null for the menu and for a game */
    OperandKind operand;
    const char *usage; /* of the operand */
    const char *summary;
    ExitStatus (*run)(const Arguments *arguments, Fault *fault);
    bool safe;     /* as in Switch */
    Series series; /* whose screen it opens, where input is taken as in the menu */
} Subcommand;

extern const Subcommand SUBCOMMANDS[RUN_COUNT];

/* Prints the help or the version if that is asked for, and otherwise runs the command. */
ExitStatus subcommand_run(const Arguments *arguments, Fault *fault);
/* A guest is shown only what a guest may give. */
void usage_print(const Arguments *arguments);

/* Each is in the file of its name under commands/. */
ExitStatus analyse_run(const Arguments *arguments, Fault *fault);
ExitStatus daily_run(const Arguments *arguments, Fault *fault);
ExitStatus export_run(const Arguments *arguments, Fault *fault);
ExitStatus review_run(const Arguments *arguments, Fault *fault);
ExitStatus scores_run(const Arguments *arguments, Fault *fault);
ExitStatus stats_run(const Arguments *arguments, Fault *fault);
/* The name of a format that `export` writes; null after the last. */
const char *export_format_at(int index);

/* Finds out who has logged in, and does what they ask if a guest may. */
ExitStatus arcade_run(const Arguments *arguments, Fault *fault);
/* Lists the guests for their host, or changes one. */
ExitStatus guests_run(const Arguments *arguments, Fault *fault);
/* Speaks the Gomocup protocol on stdin and stdout. */
ExitStatus brain_run(const Arguments *arguments, Fault *fault);
