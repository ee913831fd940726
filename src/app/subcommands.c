/* The only list of the commands. It drives the parser, help and completions. */
#include "subcommands.h"

#include "meeting.h"
#include "presentation.h"
#include "run.h"

const Subcommand SUBCOMMANDS[RUN_COUNT] = {
    [RUN_MENU] = {.run = run_play},
    [RUN_GAME] = {.run = run_play},
    [RUN_RESUME] = {"resume", OPERAND_GAME, "[GAME]", N_("go on with the newest unfinished game"),
                    .run = run_play, .safe = true},
    [RUN_REPLAY] = {"replay", OPERAND_RECORD, "RECORD", N_("watch a recorded game"),
                    .run = run_play},
    [RUN_ANALYSE] = {"analyse", OPERAND_GAME_OR_RECORD, "GAME|RECORD",
                     N_("list the best moves in a position"), .run = analyse_run, .safe = true},
    [RUN_REVIEW] = {"review", OPERAND_RECORD, "RECORD", N_("judge each move of a recorded game"),
                    .run = review_run},
    [RUN_STUDY] = {"study", OPERAND_GAME_OR_RECORD, "GAME|FILE",
                   N_("edit a position, and try variations"), run_play, .safe = true},
    [RUN_DRILL] = {"drill", OPERAND_NAME, "[NAME]",
                   N_("build stairs, a sandwich or a GTR in blobs"), run_play, .safe = true},
    [RUN_EXPORT] = {"export", OPERAND_RECORD, "RECORD", N_("write a record in another format"),
                    .run = export_run},
    [RUN_SCORES] = {"scores", OPERAND_GAME, "[GAME]", N_("show the score tables"),
                    .run = scores_run, .safe = true},
    [RUN_JOURNEY] = {"journey", OPERAND_NONE, "", N_("learn all five games, stage by stage"),
                     .run = run_play, .safe = true, .series = SERIES_JOURNEY},
    [RUN_DAILY] = {"daily", OPERAND_NONE, "", N_("play today's five short games"), .run = daily_run,
                   .safe = true, .series = SERIES_DAILY},
    [RUN_STATS] = {"stats", OPERAND_GAME, "[GAME]", N_("graph how you are getting on"),
                   .run = stats_run, .safe = true},
    [RUN_JOIN] = {"join", OPERAND_NAME, "[NAME]", N_("sit down at a friend's table"),
                  .run = run_play, .safe = true},
    [RUN_WATCH] = {"watch", OPERAND_NAME, "[NAME]", N_("follow someone's games"), .run = run_play,
                   .safe = true},
    [RUN_WHO] = {"who", OPERAND_NONE, "", N_("say who is here, and at what"),
                 .run = meeting_run_who, .safe = true},
    [RUN_RELAY] = {"relay", OPERAND_NONE, "", N_("be the far end of --host"),
                   .run = meeting_run_relay, .safe = true},
    [RUN_ARCADE] = {"arcade", OPERAND_NONE, "", N_("serve a guest who has logged in by SSH"),
                    .run = arcade_run},
    [RUN_GUESTS] = {"guests", OPERAND_NAME, "[NAME]", N_("list or change an arcade's guests"),
                    .run = guests_run},
    [RUN_BRAIN] = {"brain", OPERAND_NONE, "", N_("speak the Gomocup protocol"), .run = brain_run},
};

ExitStatus subcommand_run(const Arguments *arguments, Fault *fault)
{
    language_follow_arguments(arguments);
    if (arguments->help)
        usage_print(arguments);
    else if (arguments->version)
        puts("ochige " OCHIGE_VERSION);
    else
        return SUBCOMMANDS[arguments->run].run(arguments, fault);
    return EXIT_DONE;
}
