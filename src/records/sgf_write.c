/* Writes a tree of any game as SGF. For gomoku it is what other programs expect. */
#include "move_formats.h"
#include "sgf_syntax.h"

#include <stdlib.h>
#include <string.h>

enum { MOVES_A_LINE = 10 };

static const char SIDE_LETTERS[] = "BW";

static void write_text(FILE *file, const char *name, const char *text)
{
    if (!text)
        return;
    fprintf(file, "%s[", name);
    for (; *text; text++)
        fprintf(file, "%s%c", strchr("]\\", *text) ? "\\" : "", *text);
    fputc(']', file);
}

static void write_point(FILE *file, const Setup *setup, Point point)
{
    fprintf(file, "[%c%c]", 'a' + point.x, 'a' + gomoku_option(setup, "size") - 1 - point.y);
}

static char letter_of_stone(const Setup *setup, int stone)
{
    return SIDE_LETTERS[(gomoku_option(setup, "first") + stone) % 2];
}

/* Returns how many stones are set. */
static int write_board(FILE *file, const Tree *tree)
{
    const Setup *setup = &tree->setup;
    const Option *rules = setup_option(setup->game, setup_option_named(setup->game, "rules"));
    const StoneList stones = gomoku_stones(tree);
    bool over = false;
    const Side winner = gomoku_winner(tree, &over);
    fprintf(file, "GM[4]SZ[%d]RU[%s]", gomoku_option(setup, "size"),
            option_label(rules, gomoku_option(setup, "rules")).text);
    if (over && !tree->tags[TAG_RESULT])
        write_text(file, "RE", winner == NOBODY ? "0" : label_of("%c+", SIDE_LETTERS[winner]).text);
    for (int first = 0; first < min(stones.given, 2); first++) {
        fprintf(file, "A%c", letter_of_stone(setup, first));
        for (int i = first; i < stones.given; i += 2)
            write_point(file, setup, stones.points[i]);
    }
    if (stones.given > 0 || gomoku_option(setup, "first") == WHITE)
        fprintf(file, "PL[%c]", letter_of_stone(setup, stones.given));
    return stones.given;
}

/* The setup is left out where the usual properties say all of it. */
static void write_setup(FILE *file, const Setup *setup)
{
    char *lines = setup_to_lines(setup);
    char *implied = nullptr;
    if (setup_is_gomoku(setup)) {
        Setup plain = gomoku_plain_setup(setup);
        plain.position = setup->position;
        implied = setup_to_lines(&plain);
    }
    if (!implied || strcmp(lines, implied) != 0) {
        fputc('\n', file);
        write_text(file, SGF_SETUP, lines);
    }
    free(lines);
    free(implied);
}

/* Says whether the move was a stone. */
static bool write_move(FILE *file, const Setup *setup, const TreeNode *node, int stones)
{
    Point point;
    if (!setup_is_gomoku(setup)) {
        fprintf(file, ";%c[%s]", SIDE_LETTERS[node->seat], node->word.text);
        return false;
    }
    if (!gomoku_read_point(&(const char *){node->word.text}, &point)) {
        fprintf(file, ";" SGF_CHOICE "[%s]", node->word.text);
        return false;
    }
    fprintf(file, ";%c", letter_of_stone(setup, stones));
    write_point(file, setup, point);
    return true;
}

static bool has_siblings(const Tree *tree, int node)
{
    const TreeNode *parent = &tree->nodes[tree->nodes[node].parent];
    return parent->first_child != parent->last_child;
}

/* Closes each variation that ends with this node, which has no children. */
static void close_variations(FILE *file, const Tree *tree, int node)
{
    for (; node != TREE_ROOT; node = tree->nodes[node].parent) {
        if (has_siblings(tree, node))
            fputc(')', file);
        if (tree->nodes[node].next_sibling != NO_NODE)
            return;
    }
}

bool sgf_write(FILE *file, const Tree *tree, Fault *)
{
    int stones[TREE_DEPTH_MAX + 1] = {}; /* on the board, by depth */
    fputs("(;FF[4]CA[UTF-8]AP[ochige:" OCHIGE_VERSION "]", file);
    if (setup_is_gomoku(&tree->setup))
        stones[0] = write_board(file, tree);
    for (TreeTag tag = 0; tag < TAG_COUNT; tag++)
        write_text(file, SGF_TAG_NAMES[tag], tree->tags[tag]);
    write_setup(file, &tree->setup);
    write_text(file, "C", tree->nodes[TREE_ROOT].comment);
    for (int index = tree_next(tree, TREE_ROOT); index != NO_NODE; index = tree_next(tree, index)) {
        const TreeNode *node = &tree->nodes[index];
        const int before = stones[node->depth - 1];
        if (has_siblings(tree, index))
            fputs("\n(", file);
        else if (node->depth % MOVES_A_LINE == 1)
            fputc('\n', file);
        stones[node->depth] = before + write_move(file, &tree->setup, node, before);
        write_text(file, "C", node->comment);
        if (node->first_child == NO_NODE)
            close_variations(file, tree, index);
    }
    fputs(")\n", file);
    return true;
}
