/*
 * Makes the fruit network from nothing, by self-play, and prints it:
 *
 *   fruit_tune [PERCENT] > src/games/fruit/bot/weights.inc
 *
 * PERCENT scales the number of rounds. In a round the players make lessons while the pupil studies
 * those of earlier rounds. They share nothing that changes, so the result is always the same.
 */
#include "fitting/fitting.h"
#include "fruit/player.h"
#include "fruit/pupil.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    ROUNDS = 7000,
    PLAYERS = 2,
    ROUND_MOVES = 320, /* of each player */
    ROUND_LESSONS = PLAYERS * ROUND_MOVES,
    ROUNDS_KEPT = 400,
    ROUND_STEPS = 24,
    BATCH = 160,
    FIRST_HORIZON = 4, /* a short one is learnt quickly, and leads the way to a long one */
    WARMING_ROUNDS = 12,
    REPORT_ROUNDS = 100,
};

static const float FIRST_RATE = 0.001F;

typedef struct {
    pthread_t thread;
    const Appraiser *appraiser;
    int horizon;
    Lesson *lessons;
    Player player;
} Seat;

static void *play(void *argument)
{
    Seat *seat = argument;
    player_play(&seat->player, seat->appraiser, seat->horizon, seat->lessons, ROUND_MOVES);
    return NULL;
}

static Lesson *lessons_of(Lesson *lessons, int round)
{
    return &lessons[round % ROUNDS_KEPT * ROUND_LESSONS];
}

/* Early lessons go stale quickly, so only the last quarter are studied. */
static void study(Pupil *pupil, Lesson *lessons, int round, int rounds, Random *random)
{
    const int recent = smaller(1 + round / 4, ROUNDS_KEPT - 1);
    const float warmth = (float)smaller(round, WARMING_ROUNDS) / WARMING_ROUNDS;
    for (int step = 0; step < ROUND_STEPS && round > 0; step++) {
        for (int i = 0; i < BATCH; i++) {
            const Lesson *earlier = lessons_of(lessons, round - 1 - random_below(random, recent));
            pupil_study(pupil, &earlier[random_below(random, ROUND_LESSONS)]);
        }
        pupil_step(pupil, FIRST_RATE * warmth * (float)(rounds - round) / (float)rounds);
    }
}

static void report(Seat *seats, int round)
{
    int games = 0;
    int moves = 0;
    for (Seat *seat = seats; seat < seats + PLAYERS; seat++) {
        games += seat->player.games;
        moves += seat->player.total_moves;
        seat->player.games = seat->player.total_moves = 0;
    }
    fprintf(stderr, "round %d: %d games of %d moves\n", round + 1, games, moves / larger(games, 1));
}

int main(int count, char **words)
{
    static Pupil pupil;
    static Appraiser appraiser;
    static Seat seats[PLAYERS];
    const int rounds = ROUNDS * percent_asked(count, words) / 100;
    if (rounds == 0)
        return 2;
    Lesson *lessons = memory_zeroed(sizeof(Lesson) * ROUNDS_KEPT * ROUND_LESSONS);
    Random random = random_stream(1, STREAM_BOTS);
    pupil_begin(&pupil, &random);
    for (int i = 0; i < PLAYERS; i++)
        seats[i].player.random = random_branch(random, i);
    for (int round = 0; round < rounds; round++) {
        floats_round(&pupil.average, &appraiser);
        for (int i = 0; i < PLAYERS; i++) {
            seats[i].appraiser = &appraiser;
            seats[i].horizon =
                smaller(FIRST_HORIZON + 3 * WORTH_HORIZON * round / rounds, WORTH_HORIZON);
            seats[i].lessons = lessons_of(lessons, round) + i * ROUND_MOVES;
            if (pthread_create(&seats[i].thread, NULL, play, &seats[i]) != 0)
                abort();
        }
        study(&pupil, lessons, round, rounds, &random);
        for (int i = 0; i < PLAYERS; i++)
            pthread_join(seats[i].thread, NULL);
        if ((round + 1) % REPORT_ROUNDS == 0)
            report(seats, round);
    }
    floats_round(&pupil.average, &appraiser);
    print_weights("fruit_tune", appraiser.all, JUDGE_WEIGHT_COUNT);
    free(lessons);
    return 0;
}
