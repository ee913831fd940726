/* One blob. */
#include "view.h"

enum { GLEAMING_HEIGHT = 52 };

static const struct {
    Hue hue;
    CreatureFace face;
} KINDS[] = {
    [BLOB_RED] = {HUE_RED, {{"><", ">◡<", ">‿‿<"}, EYES_CROSS, MOUTH_FLAT}},
    [BLOB_GREEN] = {HUE_GREEN, {{"--", "-◡-", "-‿‿-"}, EYES_SLEEPY, MOUTH_SMILE}},
    [BLOB_BLUE] = {HUE_BLUE, {{"oo", "o◡o", "o‿‿o"}, EYES_SAD, MOUTH_ROUND}},
    [BLOB_YELLOW] = {HUE_YELLOW, {{"^^", "^◡^", "^‿‿^"}, EYES_GLAD, MOUTH_SMILE}},
    [BLOB_PURPLE] = {HUE_PURPLE, {{"**", "*◡*", "*‿‿*"}, EYES_OPEN, MOUTH_GRIN}},
    [BLOB_NUISANCE] = {HUE_GREY, {{"..", ". .", " .. "}, EYES_WIDE, MOUTH_FLAT}},
};

Hue blobs_hue(int kind)
{
    return KINDS[kind].hue;
}

static bool is_joined(const ShownTile *shown, int right, int up)
{
    const Point other = {shown->cell.x + right, shown->cell.y + up};
    const int kind = shown_tile(shown).kind;
    return kind != BLOB_NUISANCE && shown->cell.y < ROWS_IN_PLAY &&
           rect_holds((Rect){0, 0, FIELD_WIDTH, ROWS_IN_PLAY}, other) &&
           shown->grid->tiles[other.y][other.x].kind == kind;
}

static unsigned joins_of(const ShownTile *shown)
{
    return (unsigned)(JOIN_LEFT * is_joined(shown, -1, 0) + JOIN_RIGHT * is_joined(shown, 1, 0) +
                      JOIN_DOWN * is_joined(shown, 0, -1) + JOIN_UP * is_joined(shown, 0, 1));
}

void blob_letter(const WellView *view, const ShownTile *shown)
{
    const int kind = shown_tile(shown).kind;
    const char *face = KINDS[kind].face.written[0];
    const bool nuisance = kind == BLOB_NUISANCE;
    lettered_tile_draw(
        view->canvas, shown,
        &(Lettering){KINDS[kind].hue, face, nuisance ? "()" : face, joins_of(shown), nuisance});
}

/* The last whole row of cells, where a small blob is widest. */
static Rect belly_of(Rect box)
{
    const Rect rows = whole_rows_of(box);
    return (Rect){box.x, rows.y + rows.height - FINE_ROW, box.width, FINE_ROW};
}

/*
 * Under three rows a fitted circle comes out as a cross, so this is a dome, built in steps of half
 * a row. It has the same outline whether or not it starts in the middle of a cell.
 */
static void paint_dome(Painting *painting, Rect box, Rect body, Colour colour)
{
    const bool aligned = box.y % FINE_ROW == 0;
    const bool swollen = body.width == box.width;
    const Rect core = rect_inset((Rect){box.x, body.y, box.width, body.height}, FINE_COLUMN, 0);
    const Rect flanks = {box.x, box.y + HALF_ROW, box.width, box.height - HALF_ROW};
    const int slope = aligned && box.height >= 2 * FINE_ROW ? 2 : 0;
    paint_box(painting, (Rect){core.x, core.y + slope, core.width, core.height - slope}, 0, colour);
    paint_box(painting, rect_inset(core, FINE_COLUMN, 0), 0, colour);
    paint_box(painting, rect_inset(flanks, HALF_COLUMN, 0), 0, colour);
    if (swollen || box.height >= 2 * FINE_ROW)
        paint_box(painting, rect_inset(belly_of(box), swollen ? 0 : 2, 0), 0, colour);
}

void blob_paint_body(Painting *painting, Rect box, Rect body, TileColours colours)
{
    const int radius = min(body.width, body.height) * 15 / 32;
    if (box.height <= FINE_ROW) {
        paint_box(painting, box, 0, colours.body);
    } else if (box.height < 3 * FINE_ROW) {
        paint_dome(painting, box, body, colours.body);
    } else if (body.height < GLEAMING_HEIGHT) {
        paint_within_tile(painting, box, body, radius, colours.body);
    } else {
        const Rect lit = {body.x, body.y, body.width, body.height * 7 / 8};
        const Rect gleam = {body.x + body.width / 5, body.y + body.height / 8, body.width / 4,
                            body.height / 6};
        paint_within_tile(painting, box, body, radius, colours.shade);
        paint_within_tile(painting, box, lit, radius, colours.body);
        paint_oval(painting, gleam, colours.gleam);
    }
}

/* Small blobs are joined where they are widest, and large ones at their middles. */
static Rect level_neck_of(Rect box)
{
    if (box.height < 2 * FINE_ROW)
        return (Rect){box.x, box.y + box.height - HALF_ROW, box.width, HALF_ROW};
    if (box.height < 3 * FINE_ROW)
        return belly_of(box);
    return rect_inset(box, 0, box.height / 3);
}

/* Each blob paints its own half of a neck. */
static void paint_necks(Painting *painting, Rect box, unsigned joins, Colour colour)
{
    const int side = box.width / 4 + wrap(-box.width / 4, HALF_COLUMN);
    const Rect upright = rect_inset(box, side, 0);
    const Rect level = level_neck_of(box);
    const Size half = {box.width / 2, box.height / 2};
    if (joins & JOIN_LEFT)
        paint_box(painting, (Rect){box.x, level.y, half.width, level.height}, 0, colour);
    if (joins & JOIN_RIGHT)
        paint_box(painting, (Rect){box.x + half.width, level.y, half.width, level.height}, 0,
                  colour);
    if (joins & JOIN_UP)
        paint_box(painting, (Rect){upright.x, box.y, upright.width, half.height}, 0, colour);
    if (joins & JOIN_DOWN)
        paint_box(painting, (Rect){upright.x, box.y + half.height, upright.width, half.height}, 0,
                  colour);
}

/* One that would pop has stars. */
static void paint_blob_shadow(Painting *painting, const ShownTile *shown, Hue hue)
{
    const Rect rows = whole_rows_of(shown->box);
    const bool flat = rows.height == FINE_ROW && rows.width > 3 * FINE_COLUMN;
    if (!shown->clears || rows.height > 2 * FINE_ROW)
        paint_shadow(painting, rect_inset(rows, flat ? FINE_COLUMN : 0, 0), 0, hue);
    if (shown->clears)
        paint_on_face(painting, shown->box, COLOUR(hue, SHADE_TEXT),
                      rows.width / FINE_COLUMN % 2 ? "★★★" : "★★");
}

/* It flattens as it lands, and before it pops it starts, swells and turns white. */
static Rect body_of(const ShownTile *shown)
{
    const Rect box = shown->box;
    const int flattened = box.height < 2 * FINE_ROW ? box.y % FINE_ROW / 2 : box.height / 4;
    if (box.height <= FINE_ROW || (shown->style == TILE_LIT && shown->stage > 0))
        return box;
    if (shown->landed)
        return (Rect){box.x, box.y + flattened, box.width, box.height - flattened};
    const int gap = box.y % FINE_ROW || box.height < 2 * FINE_ROW ? 0 : 2;
    return (Rect){box.x + 1, box.y + gap, box.width - 2, box.height - gap};
}

/* It has an odd or an even number of columns as the tile has, so as to stand in the middle. */
static Label hint_face(const Canvas *canvas, const ShownTile *shown)
{
    const bool lettered = tiles_need_letters(canvas);
    const char *eye = lettered ? KINDS[shown_tile(shown).kind].face.written[0] + 1 : "";
    if (shown->box.width / FINE_COLUMN % 2)
        return label_of("%s%c%s", eye, shown->label, eye);
    return label_of("%s%c", lettered ? eye : "●", shown->label);
}

void blob_paint(const WellView *view, const ShownTile *shown)
{
    Painting *painting = view->painting;
    const int kind = shown_tile(shown).kind;
    const Hue hue = KINDS[kind].hue;
    const bool lit = shown->style == TILE_LIT;
    const bool white = lit && shown->stage == CLEAR_STAGES - 1;
    const TileColours colours = tile_colours(hue, lit && !white ? TILE_GLOW : shown->style);
    const Rect body = body_of(shown);
    if (shown->style == TILE_BURST) {
        paint_burst(painting, shown, hue);
    } else if (shown->style == TILE_SHADOW) {
        paint_blob_shadow(painting, shown, hue);
    } else if (shown->style == TILE_HINT) {
        paint_hint(painting, shown->box, 0, hue, hint_face(view->canvas, shown).text);
    } else {
        blob_paint_body(painting, shown->box, body, colours);
        paint_necks(painting, shown->box, shown->landed ? 0 : joins_of(shown), colours.body);
        const bool startled = lit || shown->style == TILE_GLOW;
        paint_face(painting, shown->box, startled ? &STARTLED_FACE : &KINDS[kind].face, colours, 0);
    }
}
