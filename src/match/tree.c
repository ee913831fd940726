/* The shape of a tree. What its moves do is in tree_play.c. */
#include "ochige/tree.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int append_node(Tree *tree, int parent)
{
    tree->nodes = memory_grow(tree->nodes, tree->count, &tree->capacity, sizeof(TreeNode));
    tree->nodes[tree->count] = (TreeNode){
        .parent = parent, .first_child = NO_NODE, .last_child = NO_NODE, .next_sibling = NO_NODE};
    return tree->count++;
}

Tree tree_new(const Setup *setup)
{
    Tree tree = {.setup = setup_copy(setup)};
    append_node(&tree, NO_NODE);
    return tree;
}

Tree tree_copy(const Tree *tree)
{
    Tree copy = *tree;
    copy.setup = setup_copy(&tree->setup);
    copy.nodes = memory_copy(tree->nodes, (size_t)tree->capacity * sizeof *tree->nodes);
    for (int node = 0; node < tree->count; node++)
        copy.nodes[node].comment = memory_copy_string(tree->nodes[node].comment);
    for (int tag = 0; tag < TAG_COUNT; tag++)
        copy.tags[tag] = memory_copy_string(tree->tags[tag]);
    return copy;
}

void tree_free(Tree *tree)
{
    for (int node = 0; node < tree->count; node++)
        free(tree->nodes[node].comment);
    for (int tag = 0; tag < TAG_COUNT; tag++)
        free(tree->tags[tag]);
    free(tree->nodes);
    setup_free(&tree->setup);
    *tree = (Tree){};
}

int tree_add_word(Tree *tree, int parent, int seat, const char *word, Fault *fault)
{
    if (tree->count > TREE_NODES_MAX || tree->nodes[parent].depth == TREE_DEPTH_MAX) {
        fault_set(fault, "there is room for %d moves, and for %d in one line", TREE_NODES_MAX,
                  TREE_DEPTH_MAX);
        return NO_NODE;
    }
    const int index = append_node(tree, parent);
    TreeNode *node = &tree->nodes[index];
    TreeNode *above = &tree->nodes[parent];
    node->word = label_of("%s", word);
    node->seat = seat;
    node->depth = above->depth + 1;
    if (above->first_child == NO_NODE)
        above->first_child = index;
    else
        tree->nodes[above->last_child].next_sibling = index;
    above->last_child = index;
    return index;
}

int tree_add(Tree *tree, int parent, const Sim *sim, int seat, Move move)
{
    const Label word = sim->game->moves.write(sim->state, seat, move);
    int child = tree->nodes[parent].first_child;
    for (; child != NO_NODE; child = tree->nodes[child].next_sibling)
        if (tree->nodes[child].seat == seat && strcmp(tree->nodes[child].word.text, word.text) == 0)
            return child;
    child = tree_add_word(tree, parent, seat, word.text, &(Fault){""});
    if (child != NO_NODE)
        tree->nodes[child].move = move;
    return child;
}

void tree_remove(Tree *tree, int node)
{
    assert(node != TREE_ROOT);
    TreeNode *parent = &tree->nodes[tree->nodes[node].parent];
    int previous = NO_NODE;
    int *link = &parent->first_child;
    for (; *link != node; link = &tree->nodes[previous].next_sibling)
        previous = *link;
    *link = tree->nodes[node].next_sibling;
    if (parent->last_child == node)
        parent->last_child = previous;
}

void tree_promote(Tree *tree, int node)
{
    for (; node != TREE_ROOT; node = tree->nodes[node].parent) {
        TreeNode *parent = &tree->nodes[tree->nodes[node].parent];
        if (parent->first_child == node)
            continue;
        tree_remove(tree, node);
        tree->nodes[node].next_sibling = parent->first_child;
        parent->first_child = node;
    }
}

/* Any line end becomes `line_end`, a tab a space, and other controls and broken bytes '?'. */
static void keep_clean(char **field, const char *text, char line_end)
{
    char *clean = memory_copy_string(text ? text : "");
    char *end = clean;
    for (text = text ? text_skip_spaces(text) : ""; *text;) {
        const char *start = text;
        if (byte_is_space(*text)) {
            text += text[0] == '\r' && text[1] == '\n';
            *end++ = (char)(strchr("\r\n", *text++) ? line_end : ' ');
        } else if (text_next_glyph(&text) == '?') {
            *end++ = '?';
        } else {
            memcpy(end, start, (size_t)(text - start));
            end += text - start;
        }
    }
    while (end > clean && byte_is_space(end[-1]))
        end--;
    *end = '\0';
    free(*field);
    *field = *clean ? memory_copy_string(clean) : nullptr;
    free(clean);
}

void tree_set_comment(Tree *tree, int node, const char *text)
{
    keep_clean(&tree->nodes[node].comment, text, '\n');
}

void tree_set_tag(Tree *tree, TreeTag tag, const char *text)
{
    keep_clean(&tree->tags[tag], text, ' ');
}

int tree_next(const Tree *tree, int node)
{
    if (tree->nodes[node].first_child != NO_NODE)
        return tree->nodes[node].first_child;
    while (node != TREE_ROOT && tree->nodes[node].next_sibling == NO_NODE)
        node = tree->nodes[node].parent;
    return tree->nodes[node].next_sibling;
}

int tree_line_end(const Tree *tree, int node)
{
    while (tree->nodes[node].first_child != NO_NODE)
        node = tree->nodes[node].first_child;
    return node;
}

int *tree_path(const Tree *tree, int node)
{
    int *path = memory_zeroed((size_t)(tree->nodes[node].depth + 1) * sizeof *path);
    for (; node != TREE_ROOT; node = tree->nodes[node].parent)
        path[tree->nodes[node].depth - 1] = node;
    return path;
}
