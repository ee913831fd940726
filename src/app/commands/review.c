/* `ochige review`. */
#include "../print.h"
#include "../record_operand.h"
#include "../subcommands.h"

#include "ochige/review.h"

#include <string.h>
#include <unistd.h>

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
                     move->best.line[0].text, "loss", move->loss / (double)ANALYSIS_ONE, "verdict",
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

static void review_history(const History *history, const Arguments *arguments)
{
    const Game *game = history->sim.game;
    /* Lines that come one by one to a terminal are progress enough. */
    const bool progress = arguments->json || !isatty(STDOUT_FILENO);
    json_t *moves = arguments->json ? json_array() : nullptr;
    Review review;
    review_open(&review, history, false);
    if (!moves)
        printf(_("Values: %s\n"), _(game->analyst->unit));
    for (int printed = 0; !review.done && !ferror(stdout);) {
        review_poll(&review);
        if (progress)
            print_progress(review.done ? nullptr : label_of("%3d%%", review_percent(&review)).text);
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
        print_json(json_pack("{s:o}", "moves", moves));
    else
        print_tallies(&review);
    review_close(&review);
}

ExitStatus review_run(const Arguments *arguments, Fault *fault)
{
    History history;
    if (!record_operand_play(arguments, &history, fault))
        return EXIT_FAILED;
    review_history(&history, arguments);
    history_free(&history);
    return EXIT_DONE;
}
