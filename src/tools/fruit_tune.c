/*
 * Improves the fruit bot's weights by one round of self-play, and prints them as C:
 *
 *     fruit_tune GAMES SEED > weights.c
 *
 * It plays with the weights that it was built with, looking one drop ahead in soft focus. At each
 * move it also makes some other drop, and plays that branch on with the same fruit. The weights
 * are then solved, by least-squares temporal differences, to predict how much more room one branch
 * takes up than the other from there on. Comparing two branches shows what a trait causes, where
 * a single game shows only what it goes with.
 */
#include "../games/fruit/foresight.h"

#include "ochige/text.h"

#include <math.h>
#include <stdio.h>

enum {
    PLACES = 13,
    OTHER_PLACES = 4,
    BRANCH_MOVES = 6,
    OPENING_MOVES = 20,
    MOVES_MAX = 700,
    LOSS = 30000,
    RELUCTANCE = 400000,  /* to change a weight */
    SMOOTHNESS = 1000000, /* and to change it unlike the next kind's */
};

static const double DISCOUNT = 0.98;

/* A row for each weight's change, with the right-hand side last. */
typedef double Equations[MEASURES][MEASURES + 1];

typedef struct {
    int moves;
    int kinds[MOVES_MAX + BRANCH_MOVES];
    Pile piles[MOVES_MAX + 1]; /* before each move, and after the last */
} Record;

static void play_move(Pile *pile, int kind)
{
    if (!pile_is_overflowing(pile))
        *pile = best_prospect(&FRUIT_WEIGHTS, pile, kind, PLACES).pile;
}

static void play_game(Record *record, Random *random)
{
    for (int i = 0; i < COUNT_OF(record->kinds); i++)
        record->kinds[i] = random_below(random, KINDS_DEALT);
    Pile pile = record->piles[0] = (Pile){.set = &FRUIT_SETS[SET_ROUND]};
    for (record->moves = 0; record->moves < MOVES_MAX && !pile_is_overflowing(&pile);) {
        play_move(&pile, record->kinds[record->moves]);
        record->piles[++record->moves] = pile;
    }
}

/* The best of a few random drops that end unlike the one that was played. */
static bool branch_off(const Record *record, int move, Random *random, Pile *branch)
{
    int least = COST_OF_LOSS * 10;
    for (int i = 0; i < OTHER_PLACES; i++) {
        Pile pile = record->piles[move];
        const int x = random_below(random, BOX_WIDTH + 1);
        foresee_drop(&pile, body_in_hand(pile.set, record->kinds[move], x), FOCUS_SOFT);
        const int cost = judge_pile(&FRUIT_WEIGHTS, &pile);
        if (cost < least && !pile_is_overflowing(&pile) &&
            !piles_are_alike(&pile, &record->piles[move + 1])) {
            least = cost;
            *branch = pile;
        }
    }
    return least < COST_OF_LOSS * 10;
}

static double room_taken(const Pile *pile)
{
    int sum = 0;
    for (int i = 0; i < pile->count; i++)
        sum += pile->bodies[i].reach * pile->bodies[i].reach;
    return sum / 2.0;
}

static void measure_difference(const Pile *one, const Pile *other, double difference[MEASURES])
{
    Measures these;
    Measures those;
    measure_pile(one, &these);
    measure_pile(other, &those);
    for (int i = 0; i < MEASURES; i++)
        difference[i] = (double)(these.of[i] - those.of[i]) / TRAIT_FULL;
}

static void compare(Equations equations, const Record *record, int move, Pile branch)
{
    double first[MEASURES];
    double last[MEASURES];
    double error = 0;
    double discount = 1;
    const Pile *played = &record->piles[move + 1];
    measure_difference(&branch, played, first);
    for (int later = move + 1; later <= move + BRANCH_MOVES; later++) {
        error += discount * (room_taken(&branch) - room_taken(played));
        discount *= DISCOUNT;
        play_move(&branch, record->kinds[later]);
        played = &record->piles[smaller(later + 1, record->moves)];
    }
    measure_difference(&branch, played, last);
    error += discount * LOSS * (pile_is_overflowing(&branch) - pile_is_overflowing(played));
    for (int i = 0; i < MEASURES; i++)
        error -= (first[i] - discount * last[i]) * FRUIT_WEIGHTS.of[i];
    for (int row = 0; row < MEASURES; row++) {
        for (int i = 0; i < MEASURES && first[row] != 0; i++)
            equations[row][i] += first[row] * (first[i] - discount * last[i]);
        equations[row][MEASURES] += first[row] * error;
    }
}

static void add_caution(Equations equations)
{
    for (int i = 0; i < MEASURES; i++) {
        equations[i][i] += RELUCTANCE;
        if (i % KINDS_JUDGED == 0)
            continue;
        equations[i][i] += SMOOTHNESS;
        equations[i - 1][i - 1] += SMOOTHNESS;
        equations[i][i - 1] -= SMOOTHNESS;
        equations[i - 1][i] -= SMOOTHNESS;
    }
}

/* Gauss-Jordan; caution has made the diagonal heavy enough to need no pivoting. */
static void eliminate(Equations equations)
{
    for (int pivot = 0; pivot < MEASURES; pivot++) {
        for (int row = 0; row < MEASURES; row++) {
            const double factor =
                row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
            for (int i = pivot; i <= MEASURES; i++)
                equations[row][i] -= factor * equations[pivot][i];
        }
    }
}

static void print_weights(Equations equations)
{
    puts("/* Made by src/tools/fruit_tune.c: a row for each trait, and a column for each kind. */\n"
         "#include \"judge.h\"\n\n/* clang-format off */\nconst Measures FRUIT_WEIGHTS = {{");
    for (int i = 0; i < MEASURES; i++) {
        const bool ends_row = (i + 1) % KINDS_JUDGED == 0 || i == HOLLOWS;
        printf("%5ld,%s", FRUIT_WEIGHTS.of[i] + lround(equations[i][MEASURES] / equations[i][i]),
               ends_row ? "\n" : "");
    }
    puts("}};\n/* clang-format on */");
}

int main(int count, char **words)
{
    static Equations equations;
    static Record record;
    int64_t games = 0;
    int64_t seed = 0;
    int64_t moves = 0;
    if (count != 3 || !word_to_number(words[1], 1, INT32_MAX, &games) ||
        !word_to_number(words[2], 0, UINT32_MAX, &seed)) {
        fputs("usage: fruit_tune GAMES SEED > weights.c\n", stderr);
        return 2;
    }
    Random random = random_stream((uint32_t)seed, STREAM_BOTS);
    for (int game = 0; game < games; game++) {
        play_game(&record, &random);
        moves += record.moves;
        for (int move = OPENING_MOVES; move < smaller(record.moves - 1, MOVES_MAX - BRANCH_MOVES);
             move++) {
            Pile branch;
            if (branch_off(&record, move, &random, &branch))
                compare(equations, &record, move, branch);
        }
    }
    fprintf(stderr, "the old weights last %d moves a game\n", (int)(moves / games));
    add_caution(equations);
    eliminate(equations);
    print_weights(equations);
    return 0;
}
