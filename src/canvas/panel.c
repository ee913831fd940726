/* Frames, panels and what goes in them. */
#include "ochige/canvas.h"

void canvas_frame(Canvas *canvas, Rect rect, Pen pen)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, L'─', pen);
    canvas_fill(canvas, (Rect){rect.x, bottom, rect.width, 1}, L'─', pen);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, L'│', pen);
    canvas_fill(canvas, (Rect){right, rect.y, 1, rect.height}, L'│', pen);
    canvas_put(canvas, rect.x, rect.y, L'╭', pen);
    canvas_put(canvas, right, rect.y, L'╮', pen);
    canvas_put(canvas, rect.x, bottom, L'╰', pen);
    canvas_put(canvas, right, bottom, L'╯', pen);
}

Rect canvas_panel(Canvas *canvas, Rect rect, const char *title)
{
    canvas_fill(canvas, rect_inset(rect, 1, 1), L' ', PEN(COLOUR_NONE));
    canvas_frame(canvas, rect, PEN(COLOUR_FAINT));
    if (title) {
        canvas_fill(canvas, (Rect){rect.x + 2, rect.y, text_width(title) + 2, 1}, L' ',
                    PEN(COLOUR_NONE));
        canvas_text(canvas, rect.x + 3, rect.y, PEN(COLOUR_QUIET), title);
    }
    return rect_inset(rect, 2, 1);
}

void canvas_facts(Canvas *canvas, Rect rect, const Fact *facts, int count)
{
    for (int i = 0; i < min(count, rect.height); i++) {
        canvas->clipped += text_width(facts[i].name) + text_width(facts[i].value.text) > rect.width;
        canvas_text(canvas, rect.x, rect.y + i, PEN(COLOUR_QUIET), facts[i].name);
        canvas_text_right(canvas, rect.x + rect.width, rect.y + i, PEN_BOLD(COLOUR_NONE),
                          facts[i].value.text);
    }
}

void canvas_bar(Canvas *canvas, Rect row, int part, int whole, Colour colour)
{
    const int filled = (int)((int64_t)(row.width - 1) * part / max(whole, 1));
    canvas_fill(canvas, row, L'─', PEN(COLOUR_FAINT));
    canvas_fill(canvas, (Rect){row.x, row.y, filled, 1}, L'━', PEN(colour));
    canvas_put(canvas, row.x + filled, row.y, L'●', PEN_BOLD(colour));
}
