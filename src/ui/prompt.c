#include "prompt.h"

#include "legends.h"

enum { KEYS_COLUMNS = 13 };

void prompt_open(Prompt *prompt, Screen *screen, const char *title, const char *text)
{
    prompt->is_open = screen->takes_text = true;
    prompt->title = title;
    line_editor_set(&prompt->line, text);
    ui_clear_notice(screen->ui);
}

void prompt_close(Prompt *prompt, Screen *screen)
{
    prompt->is_open = screen->takes_text = false;
}

bool prompt_input(Prompt *prompt, Screen *screen, const UiEvent *event)
{
    const Input *input = &event->input;
    /* A notice lies over the line. */
    if (event->pressed || input->kind == INPUT_PASTED)
        ui_clear_notice(screen->ui);
    if (line_editor_input(&prompt->line, event) || !event->pressed)
        return false;
    if (event_is_key(event, "Escape"))
        prompt_close(prompt, screen);
    if (!event_is_key(event, "Enter"))
        return false;
    if (prompt->line.overflowed)
        ui_notify(screen->ui, _("a line has room for %d bytes"), LINE_EDITOR_BYTES - 1);
    return !prompt->line.overflowed;
}

void prompt_draw(Prompt *prompt, Canvas *canvas)
{
    const int y = canvas->height - 1;
    if (!prompt->is_open)
        return;
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, L' ', PEN(COLOUR_NONE));
    const int x = 1 + canvas_text(canvas, 0, y, PEN_BOLD(COLOUR_ACCENT), prompt->title);
    const int end = canvas->width - KEYS_COLUMNS;
    canvas->spot_count = 0;
    legends_draw_from(canvas, end, (Legend[]){{{"enter"}, ""}, {{"esc"}, ""}}, 2);
    line_editor_draw(&prompt->line, canvas, (Rect){x, y, end - x, 1});
}
