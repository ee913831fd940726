#include "analysis_panel.h"

#include <string.h>

enum {
    COLUMN_WIDTH = 32,
    WIDE_COLUMN_WIDTH = 42,
    COLUMN_GAP = 1, /* where the board can spare it */
    ROOMY_COLUMNS = 120,
    LINE_ROWS = 2,
    MARK_COLUMNS = 2,
    REASON_ROWS_MAX = 2,
    LINE_BYTES = 2 * REASON_BYTES,
};

PanelPlace panel_place_take(Rect *area, Size least, int foot_rows)
{
    const int width = area->width >= ROOMY_COLUMNS ? WIDE_COLUMN_WIDTH : COLUMN_WIDTH;
    if (area->width - width >= least.width) {
        const Rect column = {area->x + area->width - width, area->y, width, area->height};
        area->width = max(area->width - width - COLUMN_GAP, least.width);
        return (PanelPlace){column, true};
    }
    const int taken = clamp(area->height - least.height, 0, LINE_ROWS);
    const int covered = min(foot_rows, LINE_ROWS - taken);
    const int rows = min(taken + covered + 1, LINE_ROWS);
    const int end = area->y + area->height + covered;
    area->height -= taken;
    return (PanelPlace){{area->x, end - rows, area->width, rows}, false};
}

static Label value_title(const Game *game, const RatedMove *rated)
{
    if (rated->result == RESULT_NONE)
        return analysis_value_label(game, analysis_amount(game, rated->value));
    return label_of("%s", rated->result == RESULT_WON ? _("wins") : _("loses"));
}

/* The move is followed by as much of its line as fits. */
static void draw_heading(Canvas *canvas, Rect row, const Game *game, const char *mark,
                         const RatedMove *rated)
{
    const Pen pen = PEN_BOLD(rated->result == RESULT_LOST ? COLOUR_ALARM : COLOUR_NONE);
    const int end = row.x + row.width;
    const int room =
        end - canvas_text_right(canvas, end, row.y, pen, value_title(game, rated).text);
    canvas_text(canvas, row.x, row.y, PEN_BOLD(COLOUR_ACCENT), mark);
    int x = row.x + MARK_COLUMNS;
    for (int i = 0; i < rated->line_length && x + text_width(rated->line[i].text) < room; i++)
        x += 1 + canvas_text(canvas, x, row.y, i == 0 ? PEN_BOLD(COLOUR_NONE) : PEN(COLOUR_QUIET),
                             rated->line[i].text);
}

void rated_move_draw(Canvas *canvas, Rect *column, const Game *game, const char *mark,
                     const RatedMove *rated)
{
    if (column->height < 1)
        return;
    const Label shown = mark[1] ? label_of("%s", mark)
                                : label_of("%c", move_label_shown(game, &canvas->style, *mark));
    draw_heading(canvas, rect_take_rows(column, 1), game, shown.text, rated);
    const int width = column->width - MARK_COLUMNS;
    const int rows = wrapped_height(rated->reason, width);
    if (rows <= column->height)
        canvas_wrap(canvas,
                    (Rect){column->x + MARK_COLUMNS, rect_take_rows(column, rows).y, width, rows},
                    PEN(COLOUR_NONE), rated->reason);
}

static void draw_column(Canvas *canvas, Rect rect, const Game *game, const Analysis *analysis)
{
    Rect column = canvas_panel(canvas, rect, _("analysis"));
    if (!analysis) {
        canvas_wrap(canvas, column, PEN(COLOUR_QUIET), _("waiting for a move to weigh"));
        return;
    }
    canvas_text_right(canvas, column.x + column.width, rect_take_rows(&column, 1).y,
                      PEN(COLOUR_QUIET), _(game->analyst->unit));
    column.height--;
    canvas_text(canvas, column.x, column.y + column.height, PEN(COLOUR_QUIET),
                analysis->final ? _("finished") : _("looking deeper..."));
    const int entries = analysis->count + analysis->has_given;
    const int gap = column.height >= entries * (REASON_ROWS_MAX + 2);
    for (int i = 0; i < entries; i++) {
        const bool is_given = i == analysis->count;
        RatedMove rated = is_given ? analysis->given : analysis->moves[i];
        /* Moves that are nearly as good are often so for one reason. */
        if (i > 0 && strcmp(rated.reason, analysis->moves[i - 1].reason) == 0)
            rated_move_explain(&rated, _("likewise"));
        rated_move_draw(canvas, &column, game, is_given ? "×" : label_of("%d", i + 1).text, &rated);
        rect_take_rows(&column, gap);
    }
}

/* The runners-up follow the best move while there is room for them on one row. */
static void draw_summary(Canvas *canvas, Rect rect, const Game *game, const Analysis *analysis)
{
    const RatedMove *best = &analysis->moves[0];
    Text line = TEXT_OF_SIZE(LINE_BYTES);
    text_add(&line, "1 %s: %s", best->line[0].text, best->reason);
    for (int i = 1; i < analysis->count; i++) {
        const RatedMove *rated = &analysis->moves[i];
        const Label gap = rated->result == RESULT_NONE
                              ? analysis_value_label(game, rated->value - best->value)
                              : value_title(game, rated);
        const Label other = label_of("   %d %s %s", i + 1, rated->line[0].text, gap.text);
        if (text_width(line.bytes) + text_width(other.text) > rect.width)
            break;
        text_add(&line, "%s", other.text);
    }
    canvas_caption(canvas, rect, PEN_BOLD(COLOUR_NONE), line.bytes);
}

void analysis_panel_draw(Canvas *canvas, PanelPlace place, const Game *game,
                         const Analysis *analysis)
{
    if (place.beside)
        draw_column(canvas, place.rect, game, analysis);
    else if (analysis)
        draw_summary(canvas, place.rect, game, analysis);
}

void hint_draw(Canvas *canvas, const Analysis *analysis)
{
    Text line = TEXT_OF_SIZE(LINE_BYTES);
    text_add(&line, "%s: %s", analysis->moves[0].line[0].text, analysis->moves[0].reason);
    canvas_caption(canvas, (Rect){0, canvas->height - LINE_ROWS, canvas->width, LINE_ROWS},
                   PEN_BOLD(COLOUR_ACCENT), line.bytes);
}
