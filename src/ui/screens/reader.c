#include "reader.h"

#include "../legends.h"
#include "../page.h"

#include <stdlib.h>

typedef struct {
    Screen screen;
    const char *title;
    char *text;
    int first_row;
} ReaderScreen;

enum { HEADING_ROWS = 2 };

static int rows_shown(const Canvas *canvas)
{
    return page_area(canvas).height - HEADING_ROWS;
}

static int last_first_row(const ReaderScreen *reader)
{
    const Canvas *canvas = &reader->screen.ui->canvas;
    return max(wrapped_height(reader->text, canvas->width) - rows_shown(canvas), 0);
}

static int list_legends(const ReaderScreen *reader, Legend legends[3])
{
    int count = 0;
    if (last_first_row(reader) > 0) {
        legends[count++] = (Legend){{"space"}, _("more")};
        legends[count++] = (Legend){{"↑ ↓"}, _("scroll")};
    }
    legends[count++] = (Legend){{"esc"}, _("back")};
    return count;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    ReaderScreen *reader = (ReaderScreen *)screen;
    const Canvas *canvas = &screen->ui->canvas;
    const bool more = event->nav == NAV_CHOOSE || event_is_key(event, "PageDown");
    const int pages = more - event_is_key(event, "PageUp");
    reader->first_row =
        clamp(reader->first_row + event_direction(event).y + pages * (rows_shown(canvas) - 1), 0,
              last_first_row(reader));
    return false;
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    const ReaderScreen *reader = (ReaderScreen *)screen;
    const int first = min(reader->first_row, last_first_row(reader));
    Legend legends[3];
    canvas_wrap(canvas, (Rect){0, HEADING_ROWS - first, canvas->width, first + rows_shown(canvas)},
                PEN(COLOUR_NONE), reader->text);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, L' ', PEN(COLOUR_NONE));
    canvas_fill(canvas, (Rect){0, 1, canvas->width, 1}, L'─', PEN(COLOUR(PAGE_HUE, SHADE_BASE)));
    canvas_text_centred(canvas, page_area(canvas), 0, PEN_BOLD(COLOUR_NONE), reader->title);
    legends_draw(canvas, legends, list_legends(reader, legends));
}

static void close_screen(Screen *screen)
{
    free(((ReaderScreen *)screen)->text);
}

void reader_open(Ui *ui, const char *title, const char *text)
{
    static const ScreenKind KIND = {.draw = draw, .input = take_input, .close = close_screen};
    ReaderScreen *reader = ui_push(ui, &KIND, sizeof *reader);
    reader->screen.ignores_hover = true;
    reader->title = title;
    reader->text = memory_copy_string(text);
}
