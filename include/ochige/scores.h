/* The finished games, and the tables that they fall into. */
#pragma once

#include "ochige/lines.h"
#include "ochige/setup.h"

/* The table of a game that does not rank. Puzzles are `puzzle=N`, and bots `against=bot:N`. */
#define TABLE_UNRANKED "unranked"

#define TABLE_RUSH "rush"

typedef struct {
    const char *date, *game, *table, *replay;
    const char *player; /* null for the account's own */
    Result result;      /* RESULT_NONE if it was given up */
    int64_t score;
    uint32_t seed;
    char *line; /* holds the strings, unless they are borrowed from another Score */
} Score;

/* Oldest first. Starts zeroed. */
typedef struct {
    Score *entries;
    int count, capacity;
    bool has_signature;
    int bad_lines;
    Fault damage; /* which lines they are, and what is wrong with the first */
} Scores;

/* Bad lines are passed over. It fails only if the file is unreadable or of a newer version. */
bool scores_read(Scores *scores, LineReader *reader, Fault *fault);
void scores_free(Scores *scores);

typedef struct {
    char text[160];
} TableName;

/* The table that games set up so go into, as long as they have no help. */
TableName table_of_setup(const Setup *setup);
TableName table_against(int level);
TableName table_against_friend(const char *name);
/* The friend whom a table is against, or null. */
const char *table_friend(const char *table);
/* `bot:3` or `friend:ann`; null if the table is not one of wins and losses. */
const char *table_opponent(const char *table);
/* What follows the `=` in `stage=pills-1` or `daily=2027-01-04`; null for any other table. */
const char *table_part(const char *table, Series series);
/* Whether its games are put in order of score. */
bool table_ranks_by_score(const char *table);
/* `level 3, speed low`. */
TableName table_title(const char *table);
/* The same for a screen, with the titles of the game's options. */
TableName table_heading(const Game *game, const char *table);
/* The game's tables of scores, most recently played first. Returns how many. */
int scores_tables(const Scores *scores, const Game *game, const char **tables, int most);
/* The best of one table, or with null of all the game's tables of scores. Returns how many. */
int scores_top(const Scores *scores, const Game *game, const char *table, const Score **top,
               int most);
/* A score's place in its table, from 1, and the table's size; 0 if it is not in one of scores. */
int scores_rank(const Scores *scores, const Score *score, int *size);

typedef struct {
    int won, lost, drawn;
} Tally;

/* A game given up counts as lost. */
void tally_add(Tally *tally, Result result);
Tally scores_tally(const Scores *scores, const Game *game, const char *table);
/* Marks the puzzles that have been solved, by number, and counts them. */
int scores_solved(const Scores *scores, const Game *game, bool solved[PUZZLES_MAX + 1]);
