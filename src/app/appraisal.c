#include "appraisal.h"

#include "ochige/analyser.h"
#include "ochige/record.h"
#include "ochige/review.h"

#include <string.h>
#include <unistd.h>

enum { SIGNIFICANT_DIGITS = 10 };

static bool load(const char *path, History *history, Fault *fault)
{
    Recording recording;
    if (!recording_load(&recording, path, fault))
        return false;
    if (*recording.note.message)
        fprintf(stderr, "ochige: %s\n", recording.note.message);
    return recording_play(&recording, history, fault) || fault_prefix(fault, "%s", path);
}

static double in_units(int value)
{
    return value / (double)ANALYSIS_ONE;
}

static void print_moves(json_t *moves)
{
    json_t *json = json_pack("{s:o}", "moves", moves);
    json_dumpf(json, stdout, JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    putchar('\n');
    json_decref(json);
}

/* ---- analyse ---- */

static void print_analysis_json(const Analysis *analysis)
{
    json_t *moves = json_array();
    for (const RatedMove *move = analysis->moves; move < analysis->moves + analysis->count;
         move++) {
        json_t *line = json_array();
        for (int i = 0; i < move->line_length; i++)
            json_array_append_new(line, json_string(move->line[i].text));
        json_array_append_new(moves,
                              json_pack("{s:s, s:f, s:o, s:s}", "move", move->line[0].text, "value",
                                        in_units(move->value), "line", line, "note", move->reason));
    }
    print_moves(moves);
}

static void print_analysis_text(const Game *game, const Analysis *analysis)
{
    printf(_("Values: %s\n"), _(game->analyst->unit));
    for (int index = 0; index < analysis->count; index++) {
        const RatedMove *move = &analysis->moves[index];
        printf("%d. %-6s %7s  %s", index + 1, move->line[0].text,
               analysis_value_label(game, move->value).text, move->reason);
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

ExitStatus analyse_print(const Arguments *arguments, Fault *fault)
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
    if (!arguments->game && !load(arguments->operand, &history, fault))
        return EXIT_FAILED;
    const bool analysed = analyse_history(&history, arguments, fault);
    history_free(&history);
    return analysed ? EXIT_DONE : EXIT_FAILED;
}

/* ---- review ---- */

/* What the move did, and for an error, what the best would have done. */
static void add_note(const JudgedMove *move, Text *note)
{
    if (move->verdict < VERDICT_INACCURACY)
        text_add(note, "%s", move->given.reason);
    else if (strcmp(move->given.reason, move->best.reason) == 0)
        text_add(note, _("%s, as does %s, which leaves the better position"), move->given.reason,
                 move->best.line[0].text);
    else
        text_add(note, _("%s, while %s %s"), move->given.reason, move->best.line[0].text,
                 move->best.reason);
}

static json_t *judged_json(int number, const JudgedMove *move, const char *note)
{
    return json_pack("{s:i, s:i, s:s, s:s, s:f, s:s, s:s}", "number", number, "seat",
                     move->played.seat + 1, "move", move->played.word.text, "best",
                     move->best.line[0].text, "loss", in_units(move->loss), "verdict",
                     verdict_name(move->verdict), "note", note);
}

static void print_judged(const Game *game, int number, const JudgedMove *move, const char *note)
{
    enum { VERDICT_COLUMNS = 11 };
    const char *verdict = verdict_title(move->verdict);
    const Label loss = analysis_value_label(game, -move->loss);
    /* The value of a fatal move only serves to put it last, and the note says that it loses. */
    const bool has_loss = move->loss > 0 && move->given.result != RESULT_LOST;
    printf("%4d  p%d  %-6s %s%*s %7s  %s\n", number, move->played.seat + 1, move->played.word.text,
           verdict, max(VERDICT_COLUMNS - text_width(verdict), 0), "", has_loss ? loss.text : "",
           note);
    fflush(stdout);
}

static void print_tallies(const Review *review)
{
    const Setup *setup = &review->history->opening;
    for (int seat = 0; seat < setup_seats(setup); seat++) {
        printf("p%d, %s:", seat + 1, player_name(setup, seat).text);
        for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
            printf("%s %s %d", verdict ? "," : "", verdict_title(verdict),
                   review->tallies[seat][verdict]);
        putchar('\n');
    }
}

/* Lines that come one by one to a terminal are progress enough. */
static bool shows_progress(const Arguments *arguments)
{
    return isatty(STDERR_FILENO) && (arguments->json || !isatty(STDOUT_FILENO));
}

static void review_history(const History *history, const Arguments *arguments)
{
    const Game *game = history->sim.game;
    const bool progress = shows_progress(arguments);
    json_t *moves = arguments->json ? json_array() : nullptr;
    Review review;
    review_open(&review, history, false);
    if (!moves)
        printf(_("Values: %s\n"), _(game->analyst->unit));
    for (int printed = 0; !review.done && !ferror(stdout);) {
        review_poll(&review);
        if (progress)
            fprintf(stderr, "\r%3d%%%s", review_percent(&review), review.done ? "\r    \r" : "");
        while (printed < review.count) {
            const JudgedMove *move = &review.moves[printed++];
            Text note = TEXT_OF_SIZE(3 * REASON_BYTES);
            add_note(move, &note);
            if (moves)
                json_array_append_new(moves, judged_json(printed, move, note.bytes));
            else
                print_judged(game, printed, move, note.bytes);
        }
    }
    if (moves)
        print_moves(moves);
    else
        print_tallies(&review);
    review_close(&review);
}

ExitStatus review_print(const Arguments *arguments, Fault *fault)
{
    History history;
    if (!load(arguments->operand, &history, fault))
        return EXIT_FAILED;
    review_history(&history, arguments);
    history_free(&history);
    return EXIT_DONE;
}
