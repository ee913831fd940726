/* A game's finished puzzles, as text. */
#pragma once

#include "ochige/game.h"

enum { TEXT_BYTES = 512 };

typedef struct {
    const char *lesson;
    Goal goal;
    char position[TEXT_BYTES], pieces[TEXT_BYTES], solution[TEXT_BYTES];
} Page;

typedef struct {
    const Game *game;
    int count;
    Page pages[PUZZLES_MAX];
} Book;

/* Writes puzzles.c and puzzles.h into the folder. */
bool book_write(const Book *book, const char *folder, Fault *fault);
