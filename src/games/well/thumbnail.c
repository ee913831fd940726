#include "game.h"

static void draw_grid(Hue (*hue_of)(int kind), const Well *well, Canvas *canvas, Rect field)
{
    const int floor = 2 * (field.y + field.height) - 1;
    for (int y = 0; y < well->rules->rows; y++) {
        for (int x = 0; x < well->rules->width; x++) {
            const int kind = well->grid.tiles[y][x].kind;
            if (kind != KIND_EMPTY)
                canvas_pixel(canvas, field.x + x, floor - y, COLOUR(hue_of(kind), SHADE_BASE));
        }
    }
}

void wells_draw_thumbnail(Hue (*hue_of)(int kind), const Wells *wells, Canvas *canvas, Rect room)
{
    const WellRules *rules = wells->wells[0].rules;
    const Size framed = {rules->width + 2, (rules->rows + 1) / 2 + 2};
    Rect frame = rect_centred(room, wells->seats * (framed.width + 1) - 1, framed.height);
    frame.width = framed.width;
    for (int seat = 0; seat < wells->seats; seat++, frame.x += framed.width + 1) {
        canvas_frame(canvas, frame, PEN(COLOUR_FAINT));
        draw_grid(hue_of, &wells->wells[seat], canvas, rect_inset(frame, 1, 1));
    }
}
