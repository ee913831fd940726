/* A game with its variations and comments. Nothing here recurses, however deep it is. */
#pragma once

#include "ochige/line.h"

enum {
    TREE_ROOT = 0, /* stands for the setup, and has no move */
    NO_NODE = -1,
    TREE_NODES_MAX = 1000000,
    TREE_DEPTH_MAX = 5000,
};

/* Nodes name each other by index, which never changes. A first child is the main line. */
typedef struct {
    Label word; /* the move, as Moves.write spells it */
    Move move;
    int seat;
    int depth; /* moves from the root */
    int parent, first_child, last_child, next_sibling;
    char *comment; /* UTF-8 whose only control character is the line feed, or null */
} TreeNode;

/* What a record says of the game as a whole. */
typedef enum {
    TAG_BLACK,
    TAG_WHITE,
    TAG_RESULT,
    TAG_TITLE,
    TAG_EVENT,
    TAG_DATE,
    TAG_COUNT
} TreeTag;

typedef struct {
    Setup setup; /* owns its strings; may be replaced if `tree_check` follows */
    TreeNode *nodes;
    int count, capacity;
    char *tags[TAG_COUNT]; /* each may be null */
} Tree;

/* A tree of the root alone, with a copy of the setup. */
Tree tree_new(const Setup *setup);
Tree tree_copy(const Tree *tree);
/* A zeroed tree may be freed too. */
void tree_free(Tree *tree);

/* ---- Changing it ---- */

/*
 * The child of `parent` for a legal move, added after the others if it is new. `sim` stands at
 * `parent`. Returns NO_NODE if the tree is at one of its limits.
 */
int tree_add(Tree *tree, int parent, const Sim *sim, int seat, Move move);
/* Adds a move known only by its word, for `tree_check` to read. NO_NODE, with a fault, likewise. */
int tree_add_word(Tree *tree, int parent, int seat, const char *word, Fault *fault);
/* Takes out a node other than the root, with all that follows it. */
void tree_remove(Tree *tree, int node);
/* Makes the way to the node the main line. */
void tree_promote(Tree *tree, int node);
/* These keep a copy without control characters. Null or blank text removes what was there. */
void tree_set_comment(Tree *tree, int node, const char *text);
void tree_set_tag(Tree *tree, TreeTag tag, const char *text);

/* ---- Walking it ---- */

/* The next node depth first, main line first, or NO_NODE. */
int tree_next(const Tree *tree, int node);
/* The end of the main line from this node on. */
int tree_line_end(const Tree *tree, int node);
/* The nodes after the root up to this one, `depth` of them. The caller frees the list. */
int *tree_path(const Tree *tree, int node);

/* ---- Playing it ---- */

/*
 * Reads every word by the rules, and fills in its move and seat. The fault names the first move
 * that is not legal, and `*failed`, unless it is null, is its node, or NO_NODE for a bad setup.
 */
bool tree_check(Tree *tree, int *failed, Fault *fault);
/* The game at a node, settled. It borrows the tree's setup. On failure there is nothing to free. */
bool tree_sim(const Tree *tree, int node, Sim *sim, Fault *fault);
/* A replay of the way to a node. On failure there is nothing to free. */
bool tree_to_history(const Tree *tree, int node, History *history, Fault *fault);
/*
 * A history's moves as a main line. Refuses a game that would go otherwise without its timing, as
 * a duel of wells may. On failure there is nothing to free.
 */
bool tree_from_history(Tree *tree, const History *history, Fault *fault);
