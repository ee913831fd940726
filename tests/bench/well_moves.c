/* What a program that plays costs a well: listing, writing, reading and steering each move. */
#include "support/measure.h"
#include "support/wells.h"

enum { MOVES = 3000 };

typedef struct {
    double list, read, steer;
} MoveCosts;

static void steer(Wells *wells, Move move)
{
    const Pace pace = well_pace(BOT_STRONGEST);
    wells_follow_plan(wells, &(Plan){move, pace.delay, pace.interval}, 0);
    wells_settle(wells);
}

static void play_move(Wells *wells, Random *random, MoveCosts *costs)
{
    Move moves[MOVES_MAX];
    Label words[MOVES_MAX];
    Instant began = clock_now();
    const int count = wells_list_moves(wells, 0, moves);
    for (int i = 0; i < count; i++)
        words[i] = wells_write_move(wells, 0, moves[i]);
    costs->list += milliseconds_since(began);
    began = clock_now();
    Fault fault;
    Move move;
    assert_true(wells_read_move(wells, 0, words[random_below(random, count)].text, &move, &fault));
    costs->read += milliseconds_since(began);
    began = clock_now();
    steer(wells, move);
    costs->steer += milliseconds_since(began);
}

static void measure(const char *game, const char *settings)
{
    MoveCosts costs = {};
    Random random = {1};
    int moves = 0;
    for (uint32_t seed = 1; moves < MOVES; seed++) {
        History match = match_of(game, seed, settings, nullptr, nullptr);
        Wells wells = *(const Wells *)match.sim.state;
        history_free(&match);
        for (wells_settle(&wells); !wells.over && moves < MOVES; moves++)
            play_move(&wells, &random, &costs);
    }
    const double scale = 1000.0 / (double)MOVES;
    printf("%-5s %-17s microseconds a move: list %5.1f, read %5.1f, steer %5.1f\n", game, settings,
           costs.list * scale, costs.read * scale, costs.steer * scale);
}

int main()
{
    support_begin();
    measure("pills", "level=0");
    measure("pills", "practice=on");
    measure("pills", "level=20 speed=hi");
    measure("blobs", "level=1");
    measure("tens", "level=1");
    return EXIT_SUCCESS;
}
