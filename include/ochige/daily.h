/* The daily five: a short game of each kind, the same for everyone on one day in UTC. */
#pragma once

#include "ochige/journey.h"
#include "ochige/store.h"

enum { DAILY_GAMES = 5 };

/* Days are counted from the start of 1970. */
int daily_today();
Label daily_date(int day); /* 2027-01-04 */
Setup daily_setup(int day, int index);
/* What earns each star: points, or in a game with no score the most moves of a win. */
const int *daily_marks(int index);

/* What a day's game is scored by: points, or where there are none the player's moves. */
int64_t daily_score(const Sim *sim);
int daily_stars(const Sim *sim);

/* One player's first tries on one day. It points into the scores. */
typedef struct {
    int day;
    const char *player;
    const Score *tries[DAILY_GAMES]; /* null until it is finished or given up */
    int stars[DAILY_GAMES];
    int played, total;
    int merit; /* breaks ties in stars: the sum of the results, in thousandths of a third star */
} DailyCard;

DailyCard daily_card(const Scores *scores, int day);
/* The days in a row on which all five were played. A today that is not yet whole breaks nothing. */
int daily_streak(const Scores *scores, int today);
/* The cards of all who have played on the day, best first. Returns how many. */
int daily_table(const Profile *profile, int day, DailyCard *cards, int most);

/* `2,400`, or `won in 14`; `-` before the try. */
Label daily_result(const DailyCard *card, int index);

/* A few lines to paste to friends. */
typedef struct {
    char text[512];
} DailyShare;

DailyShare daily_share(const Scores *scores, int day);
