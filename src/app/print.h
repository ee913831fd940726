/* What a run prints. */
#pragma once

#include "../ui/ui.h"

typedef enum { PRINT_PLAIN, PRINT_IN_256_COLOURS, PRINT_IN_8_COLOURS } PrintManner;

/* The screen, as lines of text. */
void print_screen(Ui *ui, PrintManner manner);
/* What a file or a path holds need not be UTF-8, which JSON must be. */
json_t *json_of_text(const char *text);
/* On one line. It takes the reference over. */
void print_json(json_t *json);
/* The game, as one line of JSON. */
void print_report(const Sim *sim);
/* A line on stderr, after the program's name. An empty or null message prints nothing. */
void print_warning(const char *message);
/* Writes over the last such line on stderr, if that is a terminal. Null rubs it out. */
void print_progress(const char *progress);
/* What is said of the last game on leaving, for the caller to free: its score and its command. */
char *farewell_of(const History *history);
