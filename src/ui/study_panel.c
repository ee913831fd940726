#include "study_panel.h"

#include "comments.h"

#include <stdlib.h>

enum { MARK_COLUMNS = 2, LINE_ROWS_MOST = 8, ROWS_BESIDE_LINE = 4, NUMBER_COLUMNS = 4 };

typedef struct {
    Canvas *canvas;
    const Study *study;
    const TreeNode *nodes;
    StudyTargets *targets;
} StudyPanel;

static bool has_alternatives(const TreeNode *nodes, int node)
{
    return node != TREE_ROOT &&
           nodes[nodes[node].parent].first_child != nodes[nodes[node].parent].last_child;
}

/* Returns the columns that it took. */
static int draw_move(const StudyPanel *panel, Point at, int node, bool marks_fork)
{
    const TreeNode *move = &panel->nodes[node];
    const int ahead = move->depth - panel->nodes[panel->study->node].depth;
    const bool is_here = node == panel->study->node;
    const Pen pen = is_here ? PEN_BOLD(COLOUR_ACCENT) : PEN(ahead > 0 ? COLOUR_QUIET : COLOUR_NONE);
    const wchar_t mark = marks_fork && has_alternatives(panel->nodes, node) ? L'+' : L'*';
    StudyTargets *targets = panel->targets;
    if (is_here)
        canvas_put(panel->canvas, at.x, at.y, L'▸', pen);
    const int width = MARK_COLUMNS + canvas_text(panel->canvas, at.x + 1, at.y, pen,
                                                 node == TREE_ROOT ? "◆" : move->word.text);
    if (mark == L'+' || move->comment)
        canvas_put(panel->canvas, at.x + width - 1, at.y, mark, PEN(COLOUR(HUE_TEAL, SHADE_TEXT)));
    if (targets->count < STUDY_TARGETS_MAX) {
        targets->moves[targets->count].rect = (Rect){at.x, at.y, width, 1};
        targets->moves[targets->count++].node = node;
    }
    return width;
}

/* The end of the line that stepping on would follow. */
static int line_end(const Study *study)
{
    return tree_line_end(study_tree(study), study->steps[study->step_count - 1].node);
}

/* Each row starts with the number of its first move. */
static void draw_line(const StudyPanel *panel, Rect room)
{
    const int end = line_end(panel->study);
    const int count = panel->nodes[end].depth + 1;
    const int depth = panel->nodes[panel->study->node].depth;
    int *path = tree_path(study_tree(panel->study), end);
    int pitch = MARK_COLUMNS + 2;
    for (int i = 1; i < count; i++)
        pitch = max(pitch, MARK_COLUMNS + text_width(panel->nodes[path[i - 1]].word.text));
    const int across = max((room.width - NUMBER_COLUMNS) / pitch, 1);
    const int rows = (count + across - 1) / across;
    const int first = room.height == 1
                          ? clamp(depth - across / 2, 0, count - across)
                          : across * clamp(depth / across - room.height / 2, 0, rows - room.height);
    for (int i = 0; i < min(across * room.height, count - first); i++) {
        const Point at = {room.x + NUMBER_COLUMNS + i % across * pitch, room.y + i / across};
        if (i % across == 0)
            canvas_text_right(panel->canvas, at.x, at.y, PEN(COLOUR_QUIET),
                              label_of("%d.", first + i).text);
        draw_move(panel, at, first + i == 0 ? TREE_ROOT : path[first + i - 1], true);
    }
    free(path);
}

/* The moves that follow `parent`, if there is a choice. It takes a row from the room. */
static void draw_fork(const StudyPanel *panel, Rect *room, const char *title, int parent)
{
    if (parent == NO_NODE || room->height < 1 ||
        panel->nodes[parent].first_child == panel->nodes[parent].last_child)
        return;
    const Rect row = rect_take_rows(room, 1);
    int x = row.x + canvas_text(panel->canvas, row.x, row.y, PEN(COLOUR_QUIET), title) + 1;
    for (int node = panel->nodes[parent].first_child; node != NO_NODE;
         node = panel->nodes[node].next_sibling) {
        if (x + text_width(panel->nodes[node].word.text) + MARK_COLUMNS >= row.x + row.width) {
            canvas_put(panel->canvas, x, row.y, L'…', PEN(COLOUR_QUIET));
            return;
        }
        x += draw_move(panel, (Point){x, row.y}, node, false);
    }
}

static void draw_forks(const StudyPanel *panel, Rect *room)
{
    draw_fork(panel, room, _("this move:"), panel->nodes[panel->study->node].parent);
    draw_fork(panel, room, _("next move:"), panel->study->node);
}

static void draw_comment(const StudyPanel *panel, Rect room)
{
    const char *comment = panel->nodes[panel->study->node].comment;
    if (!comment || room.height < 1)
        return;
    panel->targets->comment = room;
    comment_draw(panel->canvas, room, comment);
}

static bool is_on_main_line(const StudyPanel *panel)
{
    int node = panel->study->node;
    while (node != TREE_ROOT && panel->nodes[panel->nodes[node].parent].first_child == node)
        node = panel->nodes[node].parent;
    return node == TREE_ROOT;
}

static void draw_column(const StudyPanel *panel, Rect rect)
{
    const Study *study = panel->study;
    const Label title = study->tree_count > 1 ? label_of(_("study: position %d of %d"),
                                                         study->current + 1, study->tree_count)
                                              : label_of("%s", _("study"));
    Rect room = canvas_panel(panel->canvas, rect, title.text);
    const Rect heading = rect_take_rows(&room, 1);
    const Label place = label_of(_("move %d of %d"), panel->nodes[study->node].depth,
                                 panel->nodes[line_end(study)].depth);
    canvas_text(panel->canvas, heading.x, heading.y, PEN_BOLD(COLOUR_NONE), place.text);
    canvas_text_right(panel->canvas, heading.x + heading.width, heading.y, PEN(COLOUR_QUIET),
                      is_on_main_line(panel) ? _("main line") : _("variation"));
    const int gap = room.height > LINE_ROWS_MOST + ROWS_BESIDE_LINE;
    rect_take_rows(&room, gap);
    draw_line(panel,
              rect_take_rows(&room, clamp(room.height - ROWS_BESIDE_LINE, 1, LINE_ROWS_MOST)));
    rect_take_rows(&room, gap);
    draw_forks(panel, &room);
    draw_comment(panel, room);
}

void study_panel_draw(Canvas *canvas, PanelPlace place, const Study *study, StudyTargets *targets)
{
    const StudyPanel panel = {canvas, study, study_tree(study)->nodes, targets};
    *targets = (StudyTargets){};
    if (place.beside) {
        draw_column(&panel, place.rect);
        return;
    }
    canvas_fill(canvas, place.rect, L' ', PEN(COLOUR_NONE));
    draw_line(&panel, rect_take_rows(&place.rect, 1));
    if (panel.nodes[study->node].comment)
        draw_comment(&panel, place.rect);
    else
        draw_forks(&panel, &place.rect);
}

int study_target_at(const StudyTargets *targets, Point cell)
{
    for (int i = 0; i < targets->count; i++)
        if (rect_holds(targets->moves[i].rect, cell))
            return targets->moves[i].node;
    return NO_NODE;
}
