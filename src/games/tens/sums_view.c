/* Sums, spelled out. */
#include "view.h"

#include "../well/panels.h"

#include <ctype.h>

enum { CLEARING_SUMS_MAX = 4, FIGURE_ROWS = 3, PARTNER_ROWS = TARGET_SUM / 2 };

/* `3+5+2`, and then the ending if that keeps within `width` characters. */
static Label spell(Sum sum, const char *ending, int width)
{
    Label label = {""};
    Text text = TEXT_IN(label.text);
    for (int total = 1, before = 0; total <= TARGET_SUM; total++) {
        if (total == TARGET_SUM || sum >> (total - 1) & 1) {
            text_add_item(&text, "+", label_of_number(total - before).text);
            before = total;
        }
    }
    if ((int)text.length + text_width(ending) <= width)
        text_add(&text, "%s", ending);
    return label;
}

/* Each term takes its digit's hue. */
static Colour colour_at(const char *sum, int index)
{
    if (!isdigit((unsigned char)sum[index]))
        return COLOUR_QUIET;
    const bool term = index == 0 || sum[index - 1] == '+';
    return term ? COLOUR(digit_hue(sum[index] - '0'), SHADE_TEXT) : COLOUR_ACCENT;
}

static void write_sum(Canvas *canvas, Rect row, const char *sum)
{
    for (int i = 0; sum[i] && i < row.width; i++)
        canvas_put(canvas, row.x + i, row.y, sum[i], PEN_BOLD(colour_at(sum, i)));
}

/* In the middle of the row, on a blank strip. */
static void write_equation(Canvas *canvas, Rect row, Sum sum)
{
    const Label label = spell(sum, " = 10", row.width);
    const Rect strip = rect_centred(row, min(text_width(label.text), row.width), 1);
    canvas_fill(canvas, rect_inset(strip, strip.width + 2 <= row.width ? -1 : 0, 0), L' ',
                PEN(COLOUR_NONE));
    write_sum(canvas, strip, label.text);
}

/* Likewise in large figures, unless it is too long for that. */
static void draw_equation(Canvas *canvas, Rect rows, Sum sum)
{
    const Label label = spell(sum, "=10", rows.width / FIGURE_PITCH);
    const Rect strip = rect_centred(rows, FIGURE_PITCH * text_width(label.text) - 1, rows.height);
    if (strip.width > rows.width) {
        write_equation(canvas, rect_centred(rows, rows.width, 1), sum);
        return;
    }
    canvas_fill(canvas, strip, L' ', PEN(COLOUR_NONE));
    Painting *painting = painting_begin(canvas, strip);
    for (int i = 0; label.text[i]; i++)
        digit_paint_figure(painting,
                           (Point){(strip.x + i * FIGURE_PITCH) * FINE_COLUMN, strip.y * FINE_ROW},
                           label.text[i], colour_at(label.text, i));
    painting_finish(painting);
}

static int highest_mark(const Marks *marks)
{
    int y = TENS_ROWS - 1;
    while (y > 0 && !marks->rows[y])
        y--;
    return y;
}

/* They hang from the top of the well, unless that is where the clearing is. */
void sums_draw_clearing(const WellView *view)
{
    DigitRun runs[RUNS_MAX];
    const Grid *grid = &view->well->grid;
    const Rect field = view->field;
    const int count = min(runs_find(grid, runs), CLEARING_SUMS_MAX);
    const bool large = view->tile.half_rows >= FIGURE_TILE && canvas_has_pixels(view->canvas);
    const bool high = highest_mark(&view->well->marks) >= TENS_HEIGHT - CLEARING_SUMS_MAX;
    Rect rows = {field.x, field.y + view->tile.half_rows / 2 - 1, field.width,
                 large ? FIGURE_ROWS : 1};
    if (high)
        rows.y = field.y + field.height - count * rows.height;
    for (int i = 0; i < count; i++, rows.y += rows.height)
        (large ? draw_equation : write_equation)(view->canvas, rows, run_sum(grid, &runs[i]));
}

void sums_draw_partners(const WellView *view, Rect room)
{
    Rect rows = rect_centred(room, room.width, PARTNER_ROWS);
    for (int i = 0; i < PARTNER_ROWS && room.height >= PARTNER_ROWS; i++)
        write_equation(view->canvas, rect_take_rows(&rows, 1), 1U << i);
}

/* Writes a step's sums down from the top of `room`, and returns the rows taken. */
static int draw_step(Canvas *canvas, Rect room, const Event *step)
{
    const int rows = min(min(detail_run_count(step->detail), DETAIL_SUMS), room.height);
    const int width =
        room.width - canvas_text_right(canvas, room.x + room.width, room.y,
                                       step->count > 1 ? PEN_BOLD(COLOUR_NONE) : PEN(COLOUR_QUIET),
                                       label_of(" +%s", label_of_number(step->points).text).text);
    for (int i = 0; i < rows; i++)
        write_sum(canvas, (Rect){room.x, room.y + i, width, 1},
                  spell(detail_sum(step->detail, i), " = 10", width).text);
    return rows;
}

void sums_draw_panel(const WellView *view, Rect room)
{
    const Rect log = rect_take_rows(&room, room.height - PARTNER_ROWS - 2);
    const Rect slate = canvas_panel(view->canvas, log, _("last sums"));
    sums_draw_partners(view, canvas_panel(view->canvas, room, _("partners")));
    Rect rest = slate;
    for (int back = 0; rest.height > 0; back++) {
        const Effect *effect = effects_recent(view->scene->effects, back, NEVER);
        if (!effect)
            break;
        if (effect->event.kind == EVENT_CLEARED)
            rect_take_rows(&rest, draw_step(view->canvas, rest, &effect->event));
    }
    if (rest.y == slate.y)
        canvas_wrap(view->canvas, slate, PEN(COLOUR_QUIET),
                    _("Line up digits that add up to ten."));
}
