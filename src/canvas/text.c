/* Text on the canvas, in a line or wrapped. */
#include "ochige/canvas.h"

#include <string.h>
#include <wctype.h>

static bool has_room(const Canvas *canvas, int x, int y, wchar_t glyph)
{
    if (x < 0 || x >= canvas->width || y < 0 || y >= canvas->height)
        return glyph == L' ';
    const wchar_t there = canvas->cells[y * canvas->width + x].glyph;
    return there == L' ' || there == glyph || !(wcschr(L"│╭╮╰╯", there) || iswalnum((wint_t)there));
}

static int put_glyph(Canvas *canvas, int x, int y, wchar_t glyph, Pen pen)
{
    const int width = glyph_width(glyph);
    if (width == 0)
        return 0;
    canvas->clipped +=
        !has_room(canvas, x, y, glyph) || (width == 2 && !has_room(canvas, x + 1, y, glyph));
    const bool whole = x >= 0 && x + width <= canvas->width;
    canvas_put(canvas, x, y, whole ? glyph : L' ', pen);
    if (width == 2)
        canvas_put(canvas, x + 1, y, whole && style_shows(&canvas->style, glyph) ? WIDE_TAIL : L' ',
                   pen);
    return width;
}

static int put_span(Canvas *canvas, int x, int y, Pen pen, const char *start, const char *end)
{
    int width = 0;
    while (start < end)
        width += put_glyph(canvas, x + width, y, text_next_glyph(&start), pen);
    return width;
}

int canvas_text(Canvas *canvas, int x, int y, Pen pen, const char *string)
{
    return put_span(canvas, x, y, pen, string, string + strlen(string));
}

int canvas_text_right(Canvas *canvas, int end, int y, Pen pen, const char *string)
{
    return canvas_text(canvas, end - text_width(string), y, pen, string);
}

int canvas_text_centred(Canvas *canvas, Rect within, int y, Pen pen, const char *string)
{
    return canvas_text(canvas, within.x + (within.width - text_width(string)) / 2, y, pen, string);
}

typedef struct {
    const char *end;
    int width;
} WrappedLine;

/* Japanese has no spaces, and breaks between any two characters but for these (kinsoku shori). */
static bool may_break_between(wchar_t before, wchar_t after)
{
    static const wchar_t NEVER_STARTS[] = L"、。，．・：；？！）」』】〕］｝〉》ー〜…々"
                                          L"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]%";
    static const wchar_t NEVER_ENDS[] = L"（「『【〔［｛〈《([ ";
    if (after == L' ')
        return true;
    return (wcwidth(before) == 2 || wcwidth(after) == 2) && !wcschr(NEVER_STARTS, after) &&
           !wcschr(NEVER_ENDS, before) && !iswdigit((wint_t)before);
}

static bool is_hiragana(wchar_t glyph)
{
    return glyph >= L'ぁ' && glyph <= L'ゖ';
}

/* A Japanese phrase ends with punctuation or in hiragana, and reads better if it is kept whole. */
static bool ends_phrase(wchar_t before, wchar_t after)
{
    return after == L' ' || wcschr(L"、。！？）」…", before) ||
           (is_hiragana(before) && !is_hiragana(after));
}

/* As much of `start` as fits: up to a place where it may break if there is one, never nothing. */
static WrappedLine first_line(const char *start, int width)
{
    enum { PHRASE_SLACK = 10 }; /* the most columns left empty so as to keep a phrase whole */
    WrappedLine whole_words = {};
    WrappedLine whole_phrases = {};
    WrappedLine line = {start, 0};
    for (wchar_t before = L' '; *line.end && *line.end != '\n';) {
        const char *next = line.end;
        const wchar_t glyph = text_next_glyph(&next);
        if (line.width > 0 && may_break_between(before, glyph)) {
            whole_words = line;
            if (ends_phrase(before, glyph) && width - line.width <= min(PHRASE_SLACK, width / 2))
                whole_phrases = line;
        }
        const int wider = line.width + wcwidth(glyph);
        if (wider > width && whole_phrases.end)
            return whole_phrases;
        if (wider > width && line.end > start)
            return whole_words.end ? whole_words : line;
        line = (WrappedLine){next, wider};
        before = glyph;
    }
    return line;
}

static const char *after_line(WrappedLine line)
{
    return *line.end == '\n' ? line.end + 1 : line.end + strspn(line.end, " ");
}

static int put_wrapped(Canvas *canvas, Rect rect, Pen pen, const char *string, bool centred)
{
    int rows = 0;
    for (; *string && rows < rect.height; rows++) {
        const WrappedLine line = first_line(string, rect.width);
        const int indent = centred ? (rect.width - line.width) / 2 : 0;
        put_span(canvas, rect.x + indent, rect.y + rows, pen, string, line.end);
        string = after_line(line);
    }
    canvas->clipped += *string != '\0';
    return rows;
}

int canvas_wrap(Canvas *canvas, Rect rect, Pen pen, const char *string)
{
    return put_wrapped(canvas, rect, pen, string, false);
}

int canvas_wrap_centred(Canvas *canvas, Rect rect, Pen pen, const char *string)
{
    return put_wrapped(canvas, rect, pen, string, true);
}

void canvas_caption(Canvas *canvas, Rect rect, Pen pen, const char *string)
{
    rect_take_rows(&rect, rect.height - min(wrapped_height(string, rect.width), rect.height));
    canvas_fill(canvas, rect, L' ', PEN(COLOUR_NONE));
    canvas_wrap_centred(canvas, rect, pen, string);
}

int wrapped_height(const char *string, int width)
{
    int rows = 0;
    for (; *string; rows++)
        string = after_line(first_line(string, width));
    return rows;
}
