#include "ochige/braille.h"

#include <stdlib.h>

enum { NO_DOTS = 0x2800, UPPER_DOTS = 0x1B };

Dots dot_at(int column, int row)
{
    static const uint8_t BITS[DOTS_DOWN][DOTS_ACROSS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    return BITS[row][column];
}

int dots_count(Dots dots)
{
    return __builtin_popcount(dots);
}

wchar_t dots_glyph(Dots dots)
{
    return (wchar_t)(NO_DOTS | dots);
}

static bool is_dots(wchar_t glyph)
{
    return (glyph | ALL_DOTS) == (NO_DOTS | ALL_DOTS);
}

Braille braille_open(Canvas *canvas, Rect area)
{
    area.width = max(area.width, 0);
    area.height = max(area.height, 0);
    const size_t cells = (size_t)area.width * (size_t)area.height;
    return (Braille){canvas, area, memory_zeroed((cells + 1) * sizeof(Claim))};
}

void braille_claim(Braille *braille, Point cell, Cell look, int strength)
{
    if (!rect_holds((Rect){0, 0, braille->area.width, braille->area.height}, cell))
        return;
    Claim *claim = &braille->claims[cell.y * braille->area.width + cell.x];
    const bool same_ink =
        claim->cell.pen.ink == look.pen.ink || !canvas_has_colour(braille->canvas);
    if (is_dots(claim->cell.glyph) && is_dots(look.glyph) && same_ink) {
        claim->cell.glyph |= look.glyph;
        claim->strength = max(claim->strength, strength);
    } else if (strength > claim->strength) {
        *claim = (Claim){look, strength};
    }
}

void braille_dot(Braille *braille, Point dot, Pen pen, int strength)
{
    if (dot.x < 0 || dot.y < 0)
        return;
    const Dots dots = dot_at(dot.x % DOTS_ACROSS, dot.y % DOTS_DOWN);
    braille_claim(braille, (Point){dot.x / DOTS_ACROSS, dot.y / DOTS_DOWN},
                  (Cell){dots_glyph(dots), pen}, strength);
}

/* A cell without dots is a space, which is fewer bytes and shows no ghost of them in any font. */
static wchar_t shown_as(wchar_t glyph, bool ascii)
{
    if (!is_dots(glyph) || (!ascii && glyph != NO_DOTS))
        return glyph;
    const bool upper = glyph & UPPER_DOTS;
    const bool lower = glyph & (ALL_DOTS & ~UPPER_DOTS);
    return L" '.:"[upper + 2 * lower];
}

void braille_close(Braille *braille)
{
    const Rect area = braille->area;
    const Claim *claim = braille->claims;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++, claim++)
            if (claim->strength > 0)
                canvas_put(braille->canvas, x, y,
                           shown_as(claim->cell.glyph, braille->canvas->style.ascii),
                           claim->cell.pen);
    free(braille->claims);
    braille->claims = nullptr;
}

void braille_close_on_blanks(Braille *braille)
{
    const Rect area = braille->area;
    Claim *claim = braille->claims;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++, claim++) {
            if (claim->strength == 0)
                continue;
            const Cell under = canvas_get(braille->canvas, x, y);
            claim->cell.pen.paper = under.pen.paper;
            claim->strength = under.glyph == L' ';
        }
    }
    braille_close(braille);
}
