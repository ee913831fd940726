/* What the formats that hold whole moves share. Their readers fill in a recording's tree. */
#pragma once

#include "ochige/gomoku.h"
#include "ochige/record.h"

extern const RecordFormat SGF_FORMAT, PSQ_FORMAT, MOVE_LIST_FORMAT, LINK_FORMAT;

/* ---- Text ---- */

/* A file's bytes as UTF-8, which the caller frees; null if they are not text. */
char *charset_decode(const char *bytes, size_t size, Fault *fault);

/* A setup as the lines of a replay's header, less those that say what is usual. Free it. */
char *setup_to_lines(const Setup *setup);
/* Replaces the tree's setup. */
bool setup_from_lines(Tree *tree, const char *lines, Fault *fault);

/* ---- Gomoku, as other programs know it ---- */

/* A tree for two people on the usual board. */
Tree gomoku_tree_new();
bool setup_is_gomoku(const Setup *setup);
/* The value of one of gomoku's options. */
int gomoku_option(const Setup *setup, const char *name);
void gomoku_set_option(Setup *setup, const char *name, int value);
/* The setup with only what other programs' records hold: the size, the rules and who is first. */
Setup gomoku_plain_setup(const Setup *setup);
bool gomoku_set_size(Setup *setup, const char *word, Fault *fault);

enum { RULES_UNKNOWN = -1 };

/* The rules that a number of the Gomocup protocol, a league or an opening's name stands for. */
int gomoku_rules_named(const char *words);
/* Checks the tree. Unknown rules become the first under which it is legal, and are noted. */
bool gomoku_check_record(Recording *recording, int rules, Fault *fault);

typedef struct {
    Point points[STONES_MAX];
    int count;
    int given; /* the first so many are the position's */
} StoneList;

/* The position and the main line of a checked tree. */
StoneList gomoku_stones(const Tree *tree);
/* Who made five at the end of the main line, or NOBODY; `over` says whether the game ended. */
Side gomoku_winner(const Tree *tree, bool *over);
