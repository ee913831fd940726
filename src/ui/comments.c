#include "comments.h"

#include <string.h>

enum { COMMENT_ROWS_MAX = 3, COMMENT_BYTES_SHOWN = 2048 };

int comments_rows(const Tree *tree, int spare)
{
    for (int node = TREE_ROOT; tree->count > 0 && node != NO_NODE;
         node = tree->nodes[node].first_child)
        if (tree->nodes[node].comment)
            return clamp(spare, 1, COMMENT_ROWS_MAX);
    return 0;
}

const char *comment_at(const Tree *tree, const Sim *sim)
{
    const int moves = sim->status.seats[0].decisions + sim->status.seats[1].decisions;
    if (tree->count == 0)
        return nullptr;
    const TreeNode *node = &tree->nodes[TREE_ROOT];
    while (node->depth < moves && node->first_child != NO_NODE)
        node = &tree->nodes[node->first_child];
    return node->comment;
}

void comment_draw(Canvas *canvas, Rect rect, const char *comment)
{
    Text text = TEXT_OF_SIZE(COMMENT_BYTES_SHOWN);
    if (!comment || rect.height == 0)
        return;
    text_add(&text, "%s", comment);
    for (char *end = text.bytes; (end = strchr(end, '\n'));)
        *end = ' ';
    canvas_fill(canvas, rect, L' ', PEN(COLOUR_NONE));
    canvas_wrap(canvas, rect, PEN(COLOUR_NONE), text.bytes);
    if (wrapped_height(text.bytes, rect.width) > rect.height)
        canvas_text_right(canvas, rect.x + rect.width, rect.y + rect.height - 1,
                          PEN_BOLD(COLOUR_ACCENT), _("… v more"));
}
