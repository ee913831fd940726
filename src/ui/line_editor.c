#include "line_editor.h"

#include <string.h>

static int length_of(const LineEditor *editor)
{
    return (int)strlen(editor->text);
}

static wchar_t glyph_at(const LineEditor *editor, int place)
{
    const char *cursor = editor->text + place;
    return *cursor ? text_next_glyph(&cursor) : L' ';
}

/* The cursor stops neither inside a character nor between one and its combining marks. */
static bool is_stop(const LineEditor *editor, int place)
{
    const bool continues = ((unsigned char)editor->text[place] & 0xC0) == 0x80;
    return place == 0 || (!continues && wcwidth(glyph_at(editor, place)) > 0);
}

static int stop_before(const LineEditor *editor, int place)
{
    while (place > 0 && !is_stop(editor, --place))
        continue;
    return place;
}

static int stop_after(const LineEditor *editor, int place)
{
    while (editor->text[place] && !is_stop(editor, ++place))
        continue;
    return place;
}

static int word_before(const LineEditor *editor, int place)
{
    while (place > 0 && editor->text[place - 1] == ' ')
        place--;
    while (place > 0 && editor->text[place - 1] != ' ')
        place--;
    return place;
}

static void insert(LineEditor *editor, wchar_t glyph)
{
    const Label bytes = label_of("%lc", (wint_t)glyph);
    const int size = (int)strlen(bytes.text);
    char *place = editor->text + editor->cursor;
    const int after = (int)strlen(place);
    if (editor->cursor + size + after >= LINE_EDITOR_BYTES) {
        editor->overflowed = true;
        return;
    }
    memmove(place + size, place, (size_t)after + 1);
    memcpy(place, bytes.text, (size_t)size);
    editor->cursor += size;
}

static void erase(LineEditor *editor, int start, int end)
{
    memmove(editor->text + start, editor->text + end, strlen(editor->text + end) + 1);
    editor->cursor = start;
    editor->first_shown = min(editor->first_shown, start);
    editor->overflowed &= *editor->text != '\0';
}

void line_editor_set(LineEditor *editor, const char *text)
{
    erase(editor, 0, length_of(editor));
    while (*text && !editor->overflowed)
        insert(editor, text_next_glyph(&text));
}

static bool take_editing_key(LineEditor *editor, const UiEvent *event)
{
    const int cursor = editor->cursor;
    if (event_is_key(event, "Left"))
        editor->cursor = stop_before(editor, cursor);
    else if (event_is_key(event, "Right"))
        editor->cursor = stop_after(editor, cursor);
    else if (event_is_key(event, "Home") || event_is_key(event, "C-a"))
        editor->cursor = 0;
    else if (event_is_key(event, "End") || event_is_key(event, "C-e"))
        editor->cursor = length_of(editor);
    else if (event_is_key(event, "Backspace"))
        erase(editor, stop_before(editor, cursor), cursor);
    else if (event_is_key(event, "Delete"))
        erase(editor, cursor, stop_after(editor, cursor));
    else if (event_is_key(event, "C-w"))
        erase(editor, word_before(editor, cursor), cursor);
    else if (event_is_key(event, "C-u"))
        erase(editor, 0, cursor);
    else if (event_is_key(event, "C-k"))
        erase(editor, cursor, length_of(editor));
    else
        return false;
    return true;
}

static bool take_click(LineEditor *editor, const Input *input)
{
    if (!input->click || !rect_holds(editor->rect, input->cell))
        return false;
    int place = editor->first_shown;
    for (int x = editor->rect.x; editor->text[place]; place = stop_after(editor, place)) {
        x += wcwidth(glyph_at(editor, place));
        if (x > input->cell.x)
            break;
    }
    editor->cursor = place;
    return true;
}

bool line_editor_input(LineEditor *editor, const UiEvent *event)
{
    const wchar_t glyph = input_glyph(&event->input);
    if (!glyph)
        return take_editing_key(editor, event) || take_click(editor, &event->input);
    insert(editor, glyph);
    return true;
}

/* The first character to show, so that the one under the cursor is whole and in view. */
static void scroll_to_cursor(LineEditor *editor, int columns)
{
    int first = editor->cursor;
    columns -= wcwidth(glyph_at(editor, first));
    const int wanted = editor->text[first] ? editor->first_shown : 0;
    while (first > wanted) {
        const int before = stop_before(editor, first);
        columns -= wcwidth(glyph_at(editor, before));
        if (columns < 0)
            break;
        first = before;
    }
    editor->first_shown = first;
}

void line_editor_draw(LineEditor *editor, Canvas *canvas, Rect row)
{
    editor->rect = row;
    scroll_to_cursor(editor, row.width);
    canvas_fill(canvas, row, L'_', PEN(COLOUR_FAINT));
    for (int place = editor->first_shown, x = row.x;; place = stop_after(editor, place)) {
        const wchar_t glyph = glyph_at(editor, place);
        const Pen pen = {.bold = true, .reverse = place == editor->cursor};
        const bool at_end = !editor->text[place];
        if (x + wcwidth(glyph) > row.x + row.width || (at_end && !pen.reverse))
            return;
        x += canvas_text(canvas, x, row.y, pen, label_of("%lc", (wint_t)glyph).text);
        if (at_end)
            return;
    }
}
