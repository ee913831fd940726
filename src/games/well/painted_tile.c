/* What painted tiles share: their colours, faces and bursts. */
#include "view.h"

enum { PAINTED_EYES_HEIGHT = 56, PAINTED_MOUTH_HEIGHT = 80, DEEP_MOUTH_HEIGHT = 96 };

const CreatureFace STARTLED_FACE = {{"OO", "O.O", "O..O"}, EYES_WIDE, MOUTH_ROUND};

/* A tile of three columns has only the middle one to itself. */
static const char *const LONE_EYES[] = {[EYES_OPEN] = "*", [EYES_CROSS] = "x", [EYES_SLEEPY] = "-",
                                        [EYES_GLAD] = "^", [EYES_WIDE] = "O",  [EYES_SAD] = "o"};

TileColours tile_colours(Hue hue, TileStyle style)
{
    const Colour dark = COLOUR(hue, SHADE_DARK);
    const Colour deep = COLOUR(hue, SHADE_DEEP);
    const Colour base = COLOUR(hue, SHADE_BASE);
    const Colour light = COLOUR(hue, SHADE_LIGHT);
    switch (style) {
    case TILE_LIT:
        /* Not quite white, which would be lost on a white background. */
        return (TileColours){COLOUR(HUE_GREY, SHADE_LIGHT), light, COLOUR_WHITE, dark};
    case TILE_GLOW:
        return (TileColours){light, base, COLOUR_WHITE, COLOUR_BLACK};
    case TILE_DIM:
        return (TileColours){deep, deep, deep, dark};
    default:
        return (TileColours){base, deep, light, COLOUR_BLACK};
    }
}

int face_row_of(Rect box)
{
    const int middle = rect_middle(box).y;
    return middle - wrap(middle, FINE_ROW);
}

void paint_on_face(Painting *painting, Rect box, Colour ink, const char *text)
{
    paint_text(painting, rect_middle(box), PEN_BOLD(ink), text);
}

Rect whole_rows_of(Rect box)
{
    const int top = box.y + wrap(-box.y, FINE_ROW);
    return (Rect){box.x, top, box.width, (box.y + box.height - top) / FINE_ROW * FINE_ROW};
}

void paint_within_tile(Painting *painting, Rect box, Rect shape, int radius, Colour colour)
{
    const Rect rows = whole_rows_of(box);
    const int bottom = box.y + box.height;
    const int top = shape.y > box.y - HALF_ROW ? rows.y : box.y;
    const int end = shape.y + shape.height < bottom + HALF_ROW ? rows.y + rows.height : bottom;
    const Rect inner = fine_of_cells(rect_inset(cells_of_fine(shape), 1, 0));
    const int left = max(inner.x, box.x);
    const int right = min(inner.x + inner.width, box.x + box.width);
    painting_clip(painting, (Rect){box.x, top, box.width, end - top});
    paint_box(painting, shape, radius, colour);
    if (end - top < box.height) {
        painting_clip(painting, (Rect){left, box.y, right - left, box.height});
        paint_box(painting, shape, radius, colour);
    }
    painting_unclip(painting);
}

void paint_shadow(Painting *painting, Rect box, unsigned joins, Hue hue)
{
    const Rect cells = cells_of_fine(whole_rows_of(box));
    const Size size = {cells.width, cells.height};
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            const wchar_t glyph =
                size.height > 1 ? outline_glyph(size, (Point){x, y}, joins) : L'░';
            paint_text(painting, fine_middle((Rect){cells.x + x, cells.y + y, 1, 1}),
                       PEN(COLOUR(hue, SHADE_TEXT)), label_of("%lc", (wint_t)glyph).text);
        }
    }
}

void paint_hint(Painting *painting, Rect box, unsigned joins, Hue hue, const char *face)
{
    const Colour ink = COLOUR(hue, SHADE_TEXT);
    const int spare = box.width / FINE_COLUMN - text_width(face);
    const bool outlined = whole_rows_of(box).height > FINE_ROW;
    if (outlined)
        paint_shadow(painting, box, joins, hue);
    if (outlined || spare == 0)
        paint_on_face(painting, box, ink, face);
    else
        paint_on_face(painting, box, ink, label_of(spare > 1 ? "(%s)" : "▸%s", face).text);
}

void paint_burst(Painting *painting, const ShownTile *shown, Hue hue)
{
    const Rect box = shown->box;
    const Point middle = rect_middle(box);
    const Colour colour = COLOUR(hue, SHADE_TEXT);
    if (box.height <= FINE_ROW) {
        paint_on_face(painting, box, colour, (const char *[]){"**", "••", "··"}[shown->stage]);
    } else if (shown->stage == 0) {
        paint_oval(painting, rect_inset(box, 1, 1), colour);
        paint_oval(painting, rect_inset(box, box.width / 5, box.height / 5), COLOUR_NONE);
    } else {
        const int reach = 3 + 2 * shown->stage;
        for (int corner = 0; corner < 4; corner++) {
            const Point drop = {middle.x + (corner % 2 * 2 - 1) * box.width * reach / 16,
                                middle.y + (corner / 2 * 2 - 1) * box.height * reach / 16};
            paint_text(painting, drop, PEN(colour), shown->stage == 1 ? "●" : "•");
        }
    }
}

static int round_to(int value, int step)
{
    return value + step / 2 - wrap(value + step / 2, step);
}

/* `inward` is 1 for the eye whose nose is on its right, and -1 for the other. */
static void paint_eye(Painting *painting, Rect eye, Eyes kind, TileColours colours, int inward,
                      int glance)
{
    const int pupil_width = round_to(eye.width / 2, HALF_COLUMN);
    const int lid = round_to(eye.height / 3, HALF_ROW);
    const int inner = inward > 0 ? eye.x + eye.width / 2 : eye.x;
    const int outer = inward > 0 ? eye.x : eye.x + eye.width / 2;
    const bool looks_right = (glance ? glance : inward) > 0;
    Rect pupil = {looks_right ? eye.x + eye.width - pupil_width : eye.x, eye.y + lid, pupil_width,
                  eye.height - lid};
    if (kind == EYES_GLAD) {
        paint_box(painting, (Rect){eye.x, eye.y, eye.width, 2 * HALF_ROW}, 0, colours.ink);
        paint_box(painting, (Rect){eye.x, eye.y, HALF_COLUMN, HALF_ROW}, 0, colours.body);
        paint_box(painting, (Rect){eye.x + eye.width - HALF_COLUMN, eye.y, HALF_COLUMN, HALF_ROW},
                  0, colours.body);
        paint_box(painting,
                  (Rect){eye.x + HALF_COLUMN, eye.y + HALF_ROW, eye.width - FINE_COLUMN, HALF_ROW},
                  0, colours.body);
        return;
    }
    paint_box(painting, eye, eye.height > FINE_ROW ? eye.width / 3 : 0, COLOUR_WHITE);
    if (kind == EYES_WIDE)
        pupil = (Rect){rect_middle(eye).x - HALF_COLUMN, eye.y + lid, FINE_COLUMN, HALF_ROW};
    paint_box(painting, pupil, 0, COLOUR_BLACK);
    if (kind != EYES_WIDE && eye.height > FINE_ROW)
        paint_box(painting,
                  (Rect){pupil.x + HALF_COLUMN, pupil.y + HALF_ROW, HALF_COLUMN, HALF_ROW}, 0,
                  COLOUR_WHITE);
    if (kind == EYES_SLEEPY)
        paint_box(painting, (Rect){eye.x, eye.y, eye.width, lid}, 0, colours.shade);
    else if (kind == EYES_CROSS || kind == EYES_SAD)
        paint_box(painting, (Rect){kind == EYES_CROSS ? inner : outer, eye.y, eye.width / 2, lid},
                  0, colours.body);
}

static void paint_mouth(Painting *painting, Rect box, int top, Mouth mouth, TileColours colours)
{
    static const char *const WRITTEN[][2] = {[MOUTH_SMILE] = {"╰╯", "◡"},
                                             [MOUTH_FLAT] = {"══", "═"},
                                             [MOUTH_ROUND] = {"()", "o"},
                                             [MOUTH_GRIN] = {"ww", "w"}};
    const int middle = rect_middle(box).x;
    const int half = round_to(box.width / (mouth == MOUTH_ROUND ? 14 : 8), HALF_COLUMN);
    const int depth = mouth == MOUTH_FLAT || box.height < DEEP_MOUTH_HEIGHT ? HALF_ROW : FINE_ROW;
    const Rect open = {middle - half, top + HALF_ROW, 2 * half, depth};
    if (box.height < PAINTED_MOUTH_HEIGHT) {
        paint_text(painting, (Point){middle, top + HALF_ROW}, PEN_BOLD(colours.ink),
                   WRITTEN[mouth][box.width / FINE_COLUMN % 2]);
        return;
    }
    if (mouth == MOUTH_ROUND || mouth == MOUTH_FLAT) {
        paint_box(painting, open, 0, colours.ink);
        return;
    }
    painting_clip(painting, open);
    paint_oval(painting, (Rect){open.x, open.y - depth, open.width, 2 * depth}, colours.ink);
    painting_unclip(painting);
    if (mouth == MOUTH_GRIN)
        paint_box(painting, (Rect){middle - HALF_COLUMN, open.y, FINE_COLUMN, HALF_ROW}, 0,
                  COLOUR_WHITE);
}

/* Eyes lie on whole cells, because a cell has only two colours and a pupil would be a third. */
void paint_face(Painting *painting, Rect box, const CreatureFace *face, TileColours colours,
                int glance)
{
    const int columns = box.width / FINE_COLUMN;
    if (columns == 3) {
        paint_on_face(painting, box, colours.ink, LONE_EYES[face->eyes]);
        return;
    }
    if (box.height < PAINTED_EYES_HEIGHT) {
        const int even = columns > 4 ? 4 : 2;
        const int written = columns % 2 ? 3 : even;
        paint_on_face(painting, box, colours.ink, face->written[written - 2]);
        return;
    }
    const int width = max(columns / 4, 2) * FINE_COLUMN;
    const int height = width < 4 * FINE_COLUMN ? FINE_ROW : 2 * FINE_ROW;
    const int apart = (2 - columns % 2) * HALF_COLUMN;
    const int top = round_to(rect_middle(box).y - height * 2 / 3, FINE_ROW);
    const int middle = rect_middle(box).x;
    paint_eye(painting, (Rect){middle - apart - width, top, width, height}, face->eyes, colours, 1,
              glance);
    paint_eye(painting, (Rect){middle + apart, top, width, height}, face->eyes, colours, -1,
              glance);
    paint_mouth(painting, box, top + height, face->mouth, colours);
}
