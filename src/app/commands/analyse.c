/* `ochige analyse`. */
#include "../print.h"
#include "../record_operand.h"
#include "../subcommands.h"

#include "ochige/analyser.h"

static void print_analysis_json(const Analysis *analysis)
{
    json_t *moves = json_array();
    for (const RatedMove *move = analysis->moves; move < analysis->moves + analysis->count;
         move++) {
        json_t *line = json_array();
        for (int i = 0; i < move->line_length; i++)
            json_array_append_new(line, json_string(move->line[i].text));
        json_array_append_new(moves, json_pack("{s:s, s:f, s:o, s:s}", "move", move->line[0].text,
                                               "value", move->value / (double)ANALYSIS_ONE, "line",
                                               line, "note", move->reason));
    }
    print_json(json_pack("{s:o}", "moves", moves));
}

static void print_analysis_text(const Game *game, const Analysis *analysis)
{
    printf(_("Values: %s\n"), _(game->analyst->unit));
    for (int index = 0; index < analysis->count; index++) {
        const RatedMove *move = &analysis->moves[index];
        printf("%d. %-6s %7s  %s", index + 1, move->line[0].text,
               analysis_value_label(game, analysis_amount(game, move->value)).text, move->reason);
        for (int i = 0; i < move->line_length && move->line_length > 1; i++)
            printf("%s%s", i == 0 ? "  (" : " ", move->line[i].text);
        puts(move->line_length > 1 ? ")" : "");
    }
}

/* Goes back to where the next move was to be made, and gives its seat. */
static bool rewind_to_move(History *history, int moves, int *seat, Fault *fault)
{
    Line line = line_of_history(history);
    const int count = line.count;
    if (moves < count) {
        history_rewind(history, line.moves[moves].before);
        *seat = line.moves[moves].seat;
    }
    line_free(&line);
    return moves <= count ||
           fault_set(fault,
                     P_("the record has %d move, not %d", "the record has %d moves, not %d", count),
                     count, moves);
}

static bool analyse_history(History *history, const Arguments *arguments, Fault *fault)
{
    const Sim *sim = &history->sim;
    int seat = NOT_GIVEN;
    if (arguments->moves > 0 && !rewind_to_move(history, arguments->moves, &seat, fault))
        return false;
    if (seat == NOT_GIVEN) {
        history_settle(history);
        seat = analysis_seat(sim);
    }
    if (sim->status.over && arguments->operand)
        return fault_set(
            fault,
            "the game is over, so there is no move to make; --moves N analyses it after N moves");
    if (sim->status.over)
        return fault_set(fault, "the game is over, so there is no move to make");
    Analyser analyser = analyser_open(sim->game, false);
    analyser_follow(&analyser, sim, seat, nullptr);
    if (arguments->json)
        print_analysis_json(analyser_answer(&analyser));
    else
        print_analysis_text(sim->game, analyser_answer(&analyser));
    analyser_close(&analyser);
    return true;
}

ExitStatus analyse_run(const Arguments *arguments, Fault *fault)
{
    History history;
    Setup setup = arguments->setup;
    Seeds seeds = arguments_seeds(arguments);
    setup.seed = seeds_next(&seeds);
    if (arguments->game && arguments->moves > 0) {
        fault_set(fault, "--moves is for a record");
        return EXIT_MISUSED;
    }
    if (arguments->game && !history_start(&history, &setup, fault))
        return EXIT_MISUSED;
    if (!arguments->game && !record_operand_play(arguments, &history, fault))
        return EXIT_FAILED;
    const bool analysed = analyse_history(&history, arguments, fault);
    history_free(&history);
    return analysed ? EXIT_DONE : EXIT_FAILED;
}
