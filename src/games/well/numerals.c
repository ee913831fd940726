/* Numbers in pixels, for calling out chains. */
#include "view.h"

enum { DIGIT_WIDTH = 5, DIGIT_HEIGHT = 8, DIGIT_PITCH = DIGIT_WIDTH + 1 };

/* clang-format off */
static const char *const DIGITS[10][DIGIT_HEIGHT + 1] = {
    {".+++.", "++.++", "##.##", "##.##", "##.##", "##.##", "--.--", ".---."},
    {"..++.", ".+++.", "####.", "..##.", "..##.", "..##.", "..--.", "-----"},
    {".+++.", "++.++", "...##", "..###", ".###.", "###..", "--...", "-----"},
    {"++++.", "...++", "...##", ".###.", "...##", "...##", "--.--", ".---."},
    {"...++", "..+++", ".####", "##.##", "##.##", "#####", "...--", "...--"},
    {"+++++", "++...", "##...", "####.", "...##", "...##", "--.--", ".---."},
    {".+++.", "++...", "##...", "####.", "##.##", "##.##", "--.--", ".---."},
    {"+++++", "...++", "...##", "..##.", "..##.", ".##..", ".--..", ".--.."},
    {".+++.", "++.++", "##.##", ".###.", "##.##", "##.##", "--.--", ".---."},
    {".+++.", "++.++", "##.##", "##.##", ".####", "...##", "...--", ".---."},
};
/* clang-format on */

Size numeral_size(int number, int zoom)
{
    const int digits = text_width(label_of("%d", number).text);
    return (Size){(digits * DIGIT_PITCH - 1) * zoom, DIGIT_HEIGHT / 2 * zoom};
}

void numeral_draw(Canvas *canvas, Point corner, int number, Hue hue, int zoom)
{
    const Label label = label_of("%d", number);
    for (const char *digit = label.text; *digit; digit++, corner.x += DIGIT_PITCH * zoom)
        canvas_sprite(canvas, corner, DIGITS[*digit - '0'], hue, zoom);
}
