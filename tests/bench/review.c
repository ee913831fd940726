/*
 * How well a review judges: the marks that it gives to bots, and the planted blunders it finds.
 *
 *   review                                   a short game or two of each
 *   review GAME GAMES MOVES SEED [LEVEL]     so many games of at most so many moves, from this seed
 *
 * A blunder is planted by a rule that knows nothing of the analyst's values. It is judged in place
 * of the bot's move, and the game then goes on with the bot's.
 */
#include "support/measure.h"

#include "games/blobs/potential.h"
#include "games/fruit/rules.h"
#include "games/gomoku/rules.h"
#include "games/pills/rules.h"
#include "games/well/bot.h"

#include "ochige/analysis.h"
#include "ochige/setup.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SEED = 70000,
    LOSSES_MAX = 20000,
    CHAIN_WORTH_KEEPING = 5,
    POINTS_WORTH_TAKING = 300,
    FRUIT_STRIDE = 16,
    FRUIT_MERGES = 3,
};

/* ---- Blunders. Each rule scores a move above 0 if it is one, and the highest is planted. ---- */

static const Well *well_of(const void *state)
{
    return &((const Wells *)state)->wells[0];
}

/* A pop that leaves less than half of a long chain. */
static int blobs_blunder(const void *before, const void *after, Move)
{
    const int had = blobs_potential(&well_of(before)->grid).steps;
    const int left = blobs_potential(&well_of(after)->grid).steps;
    const int64_t points = well_of(after)->score - well_of(before)->score;
    return had >= CHAIN_WORTH_KEEPING && points > 0 && points <= 1000 ? had - 2 * left : 0;
}

/* Both halves straight on viruses of other colours. */
static int pills_blunder(const void *before, const void *after, Move move)
{
    const Well *well = well_of(before);
    const Piece piece = piece_of_move(well, move);
    for (int half = 0; half < 2; half++) {
        const Point cell = piece_cell(well->rules, &piece, half);
        const Tile under = well->grid.tiles[max(cell.y - 1, 0)][cell.x];
        if (under.bond != BOND_ROOTED || under.kind == piece.pair.kinds[half])
            return 0;
    }
    return well_of(after)->score == well->score;
}

/* The highest place that scores nothing, where much could be scored. */
static int tens_blunder(const void *before, const void *after, Move move)
{
    return well_of(after)->score == well_of(before)->score ? 1 + move.place.y : 0;
}

/* The highest resting place that merges nothing, where a drop would merge several times. */
static int fruit_blunder(const void *before, const void *after, Move)
{
    const Pile *pile = &((const Fruit *)after)->pile;
    return pile->count > ((const Fruit *)before)->pile.count
               ? pile->bodies[pile->count - 1].centre.y
               : 0;
}

/* One of black's third to seventh stones, in the corner. White has often lost anyway. */
static int gomoku_blunder(const void *before, const void *, Move move)
{
    const int stones = ((const Gomoku *)before)->goban.stones;
    return stones >= 4 && stones < 14 && stones % 2 == 0 && move.place.x == 0 && move.place.y == 0;
}

static bool tens_tempts(const void *before, const void *after)
{
    return well_of(after)->score - well_of(before)->score >= POINTS_WORTH_TAKING;
}

static bool fruit_tempts(const void *before, const void *after)
{
    return ((const Fruit *)before)->pile.count + 1 - ((const Fruit *)after)->pile.count >=
           FRUIT_MERGES;
}

typedef struct {
    const char *game, *settings;
    int (*blunder)(const void *before, const void *after, Move move);
    bool (*tempts)(const void *before, const void *after); /* optional: of the bot's own move */
    int stride;                                            /* through the list of moves */
    int level, games, moves;                               /* unless given */
} ReviewSubject;

static const ReviewSubject SUBJECTS[] = {
    {"pills", "level=10 speed=med", pills_blunder, nullptr, 1, BOT_STRONGEST, 1, 60},
    {"blobs", "", blobs_blunder, nullptr, 1, BOT_STRONGEST, 1, 40},
    {"tens", "", tens_blunder, tens_tempts, 1, BOT_STRONGEST, 1, 60},
    {"fruit", "", fruit_blunder, fruit_tempts, FRUIT_STRIDE, BOT_STRONGEST, 1, 40},
    {"gomoku", "", gomoku_blunder, nullptr, 1, 4, 1, 30},
};

/* ---- Judging ---- */

typedef struct {
    int count, verdicts[VERDICT_COUNT];
    double losses[LOSSES_MAX];
    Times judging;
} ReviewTally;

typedef struct {
    const ReviewSubject *subject;
    const Game *game;
    void *state, *sight, *after, *memory;
    ReviewTally played, planted;
    Times first_answers; /* of an analysis */
} ReviewTrial;

static const atomic_bool GOES_ON;

static void judge(ReviewTrial *trial, int seat, Move move, ReviewTally *tally)
{
    AnalysisRequest request = {{seat, 1, true, move, true}, 0, trial->memory, &GOES_ON};
    Analysis analysis = {};
    const double start = processor_milliseconds();
    for (request.effort = analysis_first_effort(trial->game, &request.query); !analysis.final;
         request.effort++)
        analysis_run(trial->game, trial->sight, &request, &analysis);
    times_add(&tally->judging, processor_milliseconds() - start);
    tally->verdicts[analysis_verdict(trial->game, &analysis)]++;
    tally->losses[tally->count++ % LOSSES_MAX] = analysis_loss(&analysis);
}

static void time_first_answer(ReviewTrial *trial, int seat)
{
    const AnalysisRequest request = {{seat, .wanted = RATED_MOVES_MAX}, 0, trial->memory, &GOES_ON};
    Analysis analysis;
    const double start = processor_milliseconds();
    analysis_run(trial->game, trial->sight, &request, &analysis);
    times_add(&trial->first_answers, processor_milliseconds() - start);
}

static const void *after_move(ReviewTrial *trial, int seat, Move move)
{
    memcpy(trial->after, trial->state, trial->game->state_size);
    trial->game->moves.play(trial->after, seat, move);
    return trial->after;
}

static void plant(ReviewTrial *trial, int seat, Move own)
{
    const ReviewSubject *subject = trial->subject;
    Move moves[MOVES_MAX];
    Move worst = own;
    int most = 0;
    if (subject->tempts && !subject->tempts(trial->state, after_move(trial, seat, own)))
        return;
    const int count = trial->game->moves.list(trial->state, seat, moves);
    for (int i = 0; i < count; i += subject->stride) {
        const int badness =
            subject->blunder(trial->state, after_move(trial, seat, moves[i]), moves[i]);
        worst = badness > most ? moves[i] : worst;
        most = max(most, badness);
    }
    if (!moves_are_equal(worst, own))
        judge(trial, seat, worst, &trial->planted);
}

static void play_game(ReviewTrial *trial, uint32_t seed, int level, int moves)
{
    const Game *game = trial->game;
    Setup setup = setup_initial(game, seed);
    Fault fault;
    memset(trial->state, 0, game->state_size);
    setup_parse_list(game, &setup, trial->subject->settings, &fault);
    game->rules.start(trial->state, &setup, &fault);
    while (!game->rules.status(trial->state).seats[0].can_act)
        game->rules.tick(trial->state, nullptr);
    for (int move = 0; move < moves && !game->rules.status(trial->state).over; move++) {
        const int seat = !game->rules.status(trial->state).seats[0].can_act;
        const SearchRequest request = {seat, level,
                                       random_branch(random_stream(seed, STREAM_BOTS), move),
                                       trial->memory, &GOES_ON};
        memcpy(trial->sight, trial->state, game->state_size);
        if (game->bot.conceal)
            game->bot.conceal(trial->sight, seat);
        const Move own = game->bot.think(trial->sight, &request).move;
        time_first_answer(trial, seat);
        judge(trial, seat, own, &trial->played);
        plant(trial, seat, own);
        game->moves.play(trial->state, seat, own);
    }
}

static void report(const Game *game, const char *what, ReviewTally *tally)
{
    static const int CENTILES[] = {10, 50, 90, 97};
    const int count = min(tally->count, LOSSES_MAX);
    const int *verdicts = tally->verdicts;
    printf("%-7s%-8s%5d moves: %4d inaccuracies, %4d mistakes, %4d blunders; %5.1f ms each; loss",
           game->name, what, tally->count, verdicts[VERDICT_INACCURACY], verdicts[VERDICT_MISTAKE],
           verdicts[VERDICT_BLUNDER], times_mean(&tally->judging));
    for (int i = 0; i < COUNT_OF(CENTILES); i++)
        printf(" p%d %s", CENTILES[i],
               analysis_value_label(game, (int)centile_of(tally->losses, count, CENTILES[i])).text);
    putchar('\n');
}

static void run(const ReviewSubject *subject, uint32_t first_seed)
{
    ReviewTrial *trial = memory_zeroed(sizeof *trial);
    const Game *game = game_named(subject->game, &(Fault){""});
    trial->subject = subject;
    trial->game = game;
    trial->state = memory_zeroed(game->state_size);
    trial->sight = memory_zeroed(game->state_size);
    trial->after = memory_zeroed(game->state_size);
    trial->memory = memory_zeroed(game->bot.memory_size);
    for (int i = 0; i < subject->games; i++)
        play_game(trial, first_seed + (uint32_t)i, subject->level, subject->moves);
    report(game, label_of("bot:%d", subject->level).text, &trial->played);
    report(game, "planted", &trial->planted);
    printf("%-7sthe slowest first answer of an analysis took %.1f ms\n", game->name,
           trial->first_answers.longest);
    free(trial->state);
    free(trial->sight);
    free(trial->after);
    free(trial->memory);
    free(trial);
}

int main(int count, char **words)
{
    for (int i = 0; i < COUNT_OF(SUBJECTS); i++) {
        ReviewSubject subject = SUBJECTS[i];
        if (count <= 4) {
            run(&subject, FIRST_SEED);
        } else if (strcmp(words[1], subject.game) == 0) {
            subject.games = number_argument(words[2], 1, INT32_MAX);
            subject.moves = number_argument(words[3], 1, INT32_MAX);
            if (count > 5)
                subject.level = number_argument(words[5], BOT_WEAKEST, BOT_STRONGEST);
            run(&subject, (uint32_t)number_argument(words[4], 0, INT32_MAX));
        }
    }
    return 0;
}
