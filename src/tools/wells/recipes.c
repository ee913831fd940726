#include "recipes.h"

#define CLEAR {GOAL_CLEAR, 0}
#define CHAIN(steps) {GOAL_CHAIN, (steps)}

static const Puzzle PILLS_LESSONS[] = {
    {"Four of a colour in a row vanish. Steer the capsule next to the viruses.", CLEAR, "RR......",
     "RR", nullptr},
    {"A column works too. Turn the capsule to stand it up.", CLEAR, ".....B../.....B..", "BB",
     nullptr},
    {"Turn twice to swap the colours. One capsule can finish two lines.", CLEAR, "YYY..BBB", "BY",
     nullptr},
    {"Old halves count in a line. Only the viruses have to go.", CLEAR,
     ".y....../.y-b...../.Yr.....", "RY", nullptr},
    {"A half that loses its partner falls, and may finish another line.", CLEAR,
     ".R....../.R....../.R....../..B...../..B...../..B.....", "RB", nullptr},
    {"Bring the capsule down a row at a time, and slide it under the viruses.", CLEAR,
     "b......./R......./R......./R......./........", "RY", nullptr},
};

/* goal, pieces, chain, tiles, rooted, kinds, inert, repeats */
static const Recipe PILLS_RECIPES[] = {
    {GOAL_CLEAR, 2, 1, 0, 4, 3, 0, 1,
     "Two capsules now: look at the next before you place the first."},
    {GOAL_CLEAR, 1, 2, 5, 3, 3, 0, 3, nullptr},
    {GOAL_CLEAR, 2, 1, 4, 4, 3, 0, 3, nullptr},
    {GOAL_CLEAR, 1, 3, 9, 5, 3, 0, 4, nullptr},
    {GOAL_CLEAR, 2, 2, 6, 5, 3, 0, 5, nullptr},
    {GOAL_CLEAR, 3, 1, 3, 6, 3, 0, 4, nullptr},
    {GOAL_CLEAR, 2, 3, 9, 6, 3, 0, 5, nullptr},
    {GOAL_CLEAR, 3, 2, 6, 7, 3, 0, 6, nullptr},
    {GOAL_CLEAR, 2, 4, 14, 7, 3, 0, 4, nullptr},
    {GOAL_CLEAR, 3, 3, 10, 8, 3, 0, 7, nullptr},
    {GOAL_CLEAR, 4, 2, 6, 8, 3, 0, 3, nullptr},
    {GOAL_CLEAR, 3, 4, 15, 9, 3, 0, 6, nullptr},
    {GOAL_CLEAR, 4, 3, 12, 10, 3, 0, 3, nullptr},
};

static const Puzzle BLOBS_LESSONS[] = {
    {"Four of a colour pop when they touch along their edges.", CLEAR, "....RR", "RR", nullptr},
    {"Turn the pair, so that each blob joins its own colour.", CLEAR, "R....B/RR..BB", "BR",
     nullptr},
    {"A pair laid across a step splits, and each half falls on its own.", CLEAR,
     "..G.../..G..Y/..G.YY", "GY", nullptr},
    {"Grey nuisance never joins up, but it goes with any group that it touches.", CLEAR,
     "O...../G...../GO....", "GG", nullptr},
    {"When a pop drops blobs into another group of four, that is a chain.", CHAIN(2),
     ".B..../.RB.../.RB.../.RB...", "RY", nullptr},
    {"Stairs: each column carries the blob that the next one needs.", CHAIN(3),
     "..YB../.YBR../.YBR../.YBR..", "GR", nullptr},
    {"A sandwich: blobs above and below a group meet when it pops.", CHAIN(2),
     "B...../B...../B...../R...../R...../R...../B.....", "RG", nullptr},
};

static const Recipe BLOBS_RECIPES[] = {
    {GOAL_CLEAR, 2, 2, 4, 0, 2, 0, 1,
     "Two pairs now: look at the next before you place the first."},
    {GOAL_CHAIN, 1, 2, 11, 0, 3, 0, 2, nullptr},
    {GOAL_CLEAR, 1, 3, 10, 0, 3, 0, 2, nullptr},
    {GOAL_CHAIN, 1, 3, 16, 0, 3, 0, 3, nullptr},
    {GOAL_CLEAR, 2, 2, 6, 0, 2, 2, 2, nullptr},
    {GOAL_CHAIN, 2, 3, 11, 0, 3, 0, 3, nullptr},
    {GOAL_CLEAR, 2, 3, 9, 0, 3, 0, 3, nullptr},
    {GOAL_CHAIN, 1, 5, 25, 0, 4, 0, 3, nullptr},
    {GOAL_CHAIN, 2, 4, 16, 0, 4, 0, 3, nullptr},
    {GOAL_CLEAR, 2, 4, 13, 0, 4, 3, 3, nullptr},
    {GOAL_CHAIN, 3, 3, 7, 0, 3, 0, 2, nullptr},
    {GOAL_CHAIN, 2, 5, 21, 0, 4, 2, 3, nullptr},
    {GOAL_CLEAR, 3, 4, 11, 0, 4, 0, 3, nullptr},
    {GOAL_CHAIN, 3, 5, 17, 0, 4, 0, 3, nullptr},
    {GOAL_CLEAR, 2, 6, 22, 0, 4, 0, 2, nullptr},
    {GOAL_CHAIN, 2, 7, 29, 0, 4, 0, 3, nullptr},
    {GOAL_CLEAR, 3, 5, 16, 0, 4, 4, 3, nullptr},
    {GOAL_CHAIN, 3, 7, 27, 0, 4, 2, 3, nullptr},
    {GOAL_CLEAR, 4, 5, 13, 0, 4, 0, 2, nullptr},
    {GOAL_CHAIN, 4, 6, 18, 0, 4, 0, 2, nullptr},
    {GOAL_CHAIN, 3, 9, 35, 0, 4, 0, 2, nullptr},
};

static const Puzzle TENS_LESSONS[] = {
    {"Two touching digits that add up to ten vanish. They share a colour.", CLEAR,
     "4....../9......", "16", nullptr},
    {"Turn the pair, so that each digit lands on its partner.", CLEAR, "...87..", "32", nullptr},
    {"A run can be longer: any digits in a row or a column that make ten.", CLEAR, "23.....", "41",
     nullptr},
    {"Runs may overlap: one 7 between two 3s takes them both.", CLEAR, "....4.4/....3.3", "67",
     nullptr},
    {"A pair laid across a step splits, and each half falls on its own.", CLEAR, "5....../4.3....",
     "17", nullptr},
    {"When what falls makes another ten, that is a chain. Chains score most.", CHAIN(2),
     ".2...../.68....", "49", nullptr},
};

static const Recipe TENS_RECIPES[] = {
    {GOAL_CLEAR, 2, 1, 4, 0, 9, 0, 1,
     "Two pairs now: look at the next before you place the first."},
    {GOAL_CLEAR, 1, 2, 5, 0, 9, 0, 3, nullptr},
    {GOAL_CHAIN, 1, 2, 8, 0, 9, 0, 3, nullptr},
    {GOAL_CLEAR, 1, 3, 8, 0, 9, 0, 3, nullptr},
    {GOAL_CHAIN, 1, 3, 11, 0, 9, 0, 4, nullptr},
    {GOAL_CLEAR, 2, 2, 6, 0, 9, 0, 4, nullptr},
    {GOAL_CHAIN, 2, 3, 6, 0, 9, 0, 3, nullptr},
    {GOAL_CHAIN, 1, 4, 16, 0, 9, 0, 3, nullptr},
    {GOAL_CLEAR, 2, 3, 9, 0, 9, 0, 4, nullptr},
    {GOAL_CHAIN, 2, 4, 10, 0, 9, 0, 4, nullptr},
    {GOAL_CHAIN, 1, 6, 22, 0, 9, 0, 3, nullptr},
    {GOAL_CLEAR, 3, 2, 9, 0, 9, 0, 3, nullptr},
    {GOAL_CHAIN, 2, 5, 15, 0, 9, 0, 3, nullptr},
    {GOAL_CLEAR, 2, 4, 14, 0, 9, 0, 3, nullptr},
    {GOAL_CLEAR, 3, 3, 13, 0, 9, 0, 3, nullptr},
    {GOAL_CHAIN, 3, 6, 11, 0, 9, 0, 3, nullptr},
    {GOAL_CHAIN, 2, 8, 23, 0, 9, 0, 2, nullptr},
    {GOAL_CLEAR, 4, 3, 16, 0, 9, 0, 2, nullptr},
};

#define RECIPE_LIST(game, lessons, recipes) \
    {game, lessons, COUNT_OF(lessons), recipes, COUNT_OF(recipes)}

const RecipeList *recipes_of(const char *game)
{
    static const RecipeList LISTS[] = {
        RECIPE_LIST("pills", PILLS_LESSONS, PILLS_RECIPES),
        RECIPE_LIST("blobs", BLOBS_LESSONS, BLOBS_RECIPES),
        RECIPE_LIST("tens", TENS_LESSONS, TENS_RECIPES),
    };
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        if (word_is(game, LISTS[i].game))
            return &LISTS[i];
    return nullptr;
}
