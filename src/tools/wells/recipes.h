/* The puzzles that each well game is to have, in order. */
#pragma once

#include "ochige/game.h"

/* What to make. */
typedef struct {
    GoalKind goal;
    int pieces;
    int chain;   /* the goal's count; in a clearing, the steps that the annealed line takes */
    int tiles;   /* that can fall */
    int rooted;  /* tiles that cannot */
    int kinds;   /* of tile, from the first of the game's symbols */
    int inert;   /* tiles of the game's last symbol, which no piece has */
    int repeats; /* puzzles from this recipe */
    const char *lesson;
} Recipe;

typedef struct {
    const char *game;
    const Puzzle *lessons; /* written out, but for their solutions */
    int lesson_count;
    const Recipe *recipes;
    int recipe_count;
} RecipeList;

/* Null if the game has none. */
const RecipeList *recipes_of(const char *game);
