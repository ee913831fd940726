/* What viruses and capsules look like. */
#include "view.h"

static const CreatureFace VIRUS_FACES[PILL_BLUE + 1] = {
    [PILL_YELLOW] = {{"^^", "^w^", "^ww^"}, EYES_SLEEPY, MOUTH_GRIN},
    [PILL_RED] = {{"><", ">m<", ">__<"}, EYES_CROSS, MOUTH_FLAT},
    [PILL_BLUE] = {{"oo", "o.o", "o..o"}, EYES_OPEN, MOUTH_ROUND},
};

Hue pills_hue(int colour)
{
    static const Hue HUES[PILL_PAINT + 1] = {[PILL_YELLOW] = HUE_YELLOW,
                                             [PILL_RED] = HUE_RED,
                                             [PILL_BLUE] = HUE_BLUE,
                                             [PILL_RAINBOW] = HUE_PURPLE};
    return HUES[colour];
}

/* Both halves of a capsule of paint have the colour of its first. Otherwise KIND_EMPTY. */
static int paint_colour_of(const ShownTile *shown)
{
    const Point partner = grid_partner(shown->grid, shown->cell);
    const int own = shown_tile(shown).kind;
    const int other = shown->grid->tiles[partner.y][partner.x].kind;
    if (own != PILL_PAINT && other != PILL_PAINT)
        return KIND_EMPTY;
    return clamp(min(own, other), PILL_YELLOW, PILL_BLUE);
}

static Lettering lettering_of(const ShownTile *shown)
{
    static const struct {
        unsigned joins;
        const char *face;
        const char *plain[PILL_RAINBOW];
    } SHAPES[] = {
        [BOND_NONE] = {0, "()", {"yy", "rr", "bb", "**"}},
        [BOND_LEFT] = {JOIN_LEFT, " )", {"y)", "r)", "b)", "*)"}},
        [BOND_RIGHT] = {JOIN_RIGHT, "( ", {"(y", "(r", "(b", "(*"}},
        [BOND_DOWN] = {JOIN_DOWN, "╭╮", {"y╮", "r╮", "b╮", "*╮"}},
        [BOND_UP] = {JOIN_UP, "╰╯", {"y╯", "r╯", "b╯", "*╯"}},
    };
    static const char *const VIRUSES[PILL_COLOURS] = {"YY", "RR", "BB"};
    static const char *const PAINTS[PILL_COLOURS] = {"y!", "r!", "b!"};
    const Tile tile = shown_tile(shown);
    const int paint = paint_colour_of(shown);
    if (tile.bond == BOND_ROOTED)
        return (Lettering){pills_hue(tile.kind), VIRUS_FACES[tile.kind].written[0],
                           VIRUSES[tile.kind - PILL_YELLOW], .reversed = true};
    const unsigned joins = SHAPES[tile.bond].joins;
    if (paint)
        return (Lettering){pills_hue(paint), "!!", PAINTS[paint - PILL_YELLOW], .joins = joins};
    const char *plain = SHAPES[tile.bond].plain[tile.kind - PILL_YELLOW];
    return (Lettering){pills_hue(tile.kind),
                       tile.kind == PILL_RAINBOW ? plain : SHAPES[tile.bond].face, plain,
                       .joins = joins};
}

void pills_letter_tile(const WellView *view, const ShownTile *shown)
{
    const Lettering lettering = lettering_of(shown);
    lettered_tile_draw(view->canvas, shown, &lettering);
}

/* ---- Viruses ---- */

/* A part of a virus, in sixteenths of its box. Each has its mirror image too. */
typedef struct {
    int8_t x, y, width, height;
} Limb;

enum { LIMB_GRID = 16, LIMBS_MAX = 4 };

/* Yellow has a crest and arms, red has horns, and blue has tentacles. The first is the body. */
static const Limb LIMBS[PILL_BLUE + 1][LIMBS_MAX] = {
    [PILL_YELLOW] = {{2, 2, 12, 11}, {6, 0, 4, 6}, {1, 6, 4, 3}, {4, 11, 2, 5}},
    [PILL_RED] = {{1, 2, 14, 11}, {1, 0, 3, 7}, {3, 11, 3, 5}},
    [PILL_BLUE] = {{1, 0, 14, 13}, {1, 7, 2, 9}, {5, 10, 2, 6}},
};

static int snapped(int sixteenths, int length, int step)
{
    return (sixteenths * length + LIMB_GRID * step / 2) / (LIMB_GRID * step) * step;
}

/* Limbs lie on quarters of cells, where their tips come out sharp. */
static void paint_limbs(Painting *painting, Rect box, Limb limb, Colour colour)
{
    const int x = snapped(limb.x, box.width, HALF_COLUMN);
    const int y = snapped(limb.y, box.height, HALF_ROW);
    const int width = max(snapped(limb.x + limb.width, box.width, HALF_COLUMN) - x, HALF_COLUMN);
    const int height = snapped(limb.y + limb.height, box.height, HALF_ROW) - y;
    paint_box(painting, (Rect){box.x + x, box.y + y, width, height}, width / 2, colour);
    paint_box(painting, (Rect){box.x + box.width - x - width, box.y + y, width, height}, width / 2,
              colour);
}

/* In two rows there is room for horns or for legs, but not for both. */
void pills_paint_virus(Painting *painting, Rect box, int colour, TileStyle style, int glance)
{
    const TileColours colours = tile_colours(pills_hue(colour), style);
    const Limb *limbs = LIMBS[colour];
    const bool legless = box.height == 2 * FINE_ROW && colour == PILL_RED;
    const int margin = max(snapped(limbs->x, box.width, HALF_COLUMN), HALF_COLUMN);
    const int top = legless ? HALF_ROW : limbs->y * box.height / LIMB_GRID;
    const Rect body = {box.x + margin, box.y + top, box.width - 2 * margin,
                       legless ? box.height - top : limbs->height * box.height / LIMB_GRID};
    const int raised = box.height > 4 * FINE_ROW ? box.height / 12 : !legless;
    for (int i = 1; i < LIMBS_MAX && limbs[i].width; i++)
        paint_limbs(painting, box, limbs[i], colours.body);
    paint_box(painting, body, legless ? 0 : body.height / 2, colours.body);
    paint_face(painting, (Rect){box.x, box.y - raised, box.width, box.height},
               style == TILE_LIT ? &STARTLED_FACE : &VIRUS_FACES[colour], colours, glance);
}

/* Two cells hold only a pair of eyes. An underline makes a mouth, and parts it from the next. */
static void paint_small_virus(Painting *painting, const ShownTile *shown)
{
    const int colour = shown_tile(shown).kind;
    const TileColours colours = tile_colours(pills_hue(colour), shown->style);
    const CreatureFace *face = shown->style == TILE_LIT ? &STARTLED_FACE : &VIRUS_FACES[colour];
    paint_box(painting, shown->box, 0, colours.body);
    paint_text(painting, rect_middle(shown->box),
               (Pen){colours.ink, .bold = true, .underline = true}, face->written[0]);
}

/* ---- Capsules ---- */

/* The whole capsule of which the tile is a half. */
static Rect capsule_of(const ShownTile *shown)
{
    Rect box = shown->box;
    const TileBond bond = shown_tile(shown).bond;
    box.x -= bond == BOND_LEFT ? box.width : 0;
    box.y -= bond == BOND_UP ? box.height : 0;
    box.width *= bond == BOND_LEFT || bond == BOND_RIGHT ? 2 : 1;
    box.height *= bond == BOND_UP || bond == BOND_DOWN ? 2 : 1;
    return box;
}

/* The gleam is a line of text, since a cell at the edge has no colour to spare for it. */
static void paint_gleam(Painting *painting, const ShownTile *shown, Colour colour)
{
    const Rect box = shown->box;
    const TileBond bond = shown_tile(shown).bond;
    const Pen pen = PEN(colour);
    const int row = box.y + wrap(-box.y, FINE_ROW) + HALF_ROW;
    const int left = box.x + FINE_COLUMN + HALF_COLUMN;
    if (bond == BOND_LEFT || bond == BOND_RIGHT) {
        const int first = bond == BOND_LEFT ? left - FINE_COLUMN : left;
        for (int x = first; x < first + box.width - FINE_COLUMN; x += FINE_COLUMN)
            paint_text(painting, (Point){x, row}, pen, "━");
    } else if (bond == BOND_NONE) {
        paint_text(painting, (Point){left, rect_middle(box).y - 1}, pen, "•");
    } else {
        for (int y = row; y + HALF_ROW <= box.y + box.height; y += FINE_ROW) {
            const int from_end = bond == BOND_DOWN ? y - box.y : box.y + box.height - y;
            if (from_end > HALF_ROW)
                paint_text(painting, (Point){left, y}, pen, "┃");
        }
    }
}

/*
 * Along the top of the first half of a capsule that lies, or of a half by itself. The rest is all
 * ink, which spares the terminal changes of colour on every move. One that stands is parted from
 * whatever is above it by a gap instead.
 */
static void paint_small_gleam(Painting *painting, const ShownTile *shown, TileColours colours)
{
    const Rect box = shown->box;
    const TileBond bond = shown_tile(shown).bond;
    const int inset = bond == BOND_RIGHT ? FINE_COLUMN : 0;
    if (bond == BOND_LEFT) {
        const Rect cell = {box.x, box.y, FINE_COLUMN, FINE_ROW};
        paint_box(painting, cell, 0, COLOUR_NONE);
        paint_text(painting, rect_middle(cell), PEN(colours.body), "█");
    } else if (bond == BOND_UP) {
        paint_box(painting, box, 0, COLOUR_NONE);
        paint_text(painting, rect_middle(box), PEN(colours.body), "██");
    } else {
        paint_box(painting, (Rect){box.x + inset, box.y, box.width - inset, HALF_ROW / 2}, 0,
                  bond == BOND_DOWN ? COLOUR_NONE : colours.gleam);
    }
}

/* Where a curve would have only a cell or two, the corners are cut off by quarters of cells. */
static void paint_shell(Painting *painting, Rect box, Rect capsule, Colour colour)
{
    const bool lying = capsule.width > capsule.height;
    if (box.height > 2 * FINE_ROW) {
        const Rect shell = {capsule.x + 2, capsule.y, capsule.width - 4, capsule.height - 2};
        paint_within_tile(painting, box, shell, capsule.width, colour);
        return;
    }
    painting_clip(painting, box);
    if (box.height > FINE_ROW) {
        const bool stout = !lying && capsule.width > 2 * FINE_ROW;
        const Rect shell = rect_inset(capsule, stout ? HALF_COLUMN : 0, 0);
        paint_box(painting, rect_inset(shell, HALF_COLUMN, 0), 0, colour);
        paint_box(painting, rect_inset(shell, 0, HALF_ROW), 0, colour);
    } else {
        paint_box(painting, rect_inset(capsule, lying ? HALF_COLUMN : 0, 0), 0, colour);
    }
    painting_unclip(painting);
}

/* It parts a capsule from the one below, at the sizes that leave no gap between them. */
static void paint_underside(Painting *painting, Rect box, Rect capsule, Colour colour)
{
    enum { DEPTH = 4 };
    const int bottom = capsule.y + capsule.height;
    if (box.height != 2 * FINE_ROW || bottom % FINE_ROW != 0)
        return;
    painting_clip(painting, box);
    paint_box(painting,
              rect_inset((Rect){capsule.x, bottom - DEPTH, capsule.width, DEPTH}, FINE_COLUMN, 0),
              0, colour);
    painting_unclip(painting);
}

static void paint_stripes(Painting *painting, Rect box, Rect capsule)
{
    static const Hue STRIPES[] = {HUE_PINK, HUE_ORANGE, HUE_LIME, HUE_PURPLE};
    for (int x = 0; x < box.width / FINE_COLUMN; x++)
        paint_shell(painting, (Rect){box.x + x * FINE_COLUMN, box.y, FINE_COLUMN, box.height},
                    capsule, COLOUR(STRIPES[x % COUNT_OF(STRIPES)], SHADE_BASE));
}

static void paint_capsule(const WellView *view, const ShownTile *shown, const Lettering *lettering)
{
    Painting *painting = view->painting;
    const TileColours colours = tile_colours(lettering->hue, shown->style);
    const bool rainbow = shown_tile(shown).kind == PILL_RAINBOW;
    const Rect capsule = capsule_of(shown);
    paint_shell(painting, shown->box, capsule, colours.body);
    paint_underside(painting, shown->box, capsule, colours.shade);
    if (rainbow && shown->style == TILE_SOLID)
        paint_stripes(painting, shown->box, capsule);
    if (tiles_need_letters(view->canvas))
        paint_on_face(painting, shown->box, colours.ink, lettering->plain);
    else if (rainbow || paint_colour_of(shown))
        paint_on_face(painting, shown->box, colours.ink, rainbow ? "**" : lettering->face);
    else if (well_view_is_smallest(view))
        paint_small_gleam(painting, shown, colours);
    else if (shown->box.height > FINE_ROW)
        paint_gleam(painting, shown, colours.gleam);
}

void pills_paint_tile(const WellView *view, const ShownTile *shown)
{
    const Lettering lettering = lettering_of(shown);
    const Tile tile = shown_tile(shown);
    if (shown->style == TILE_BURST)
        paint_burst(view->painting, shown, lettering.hue);
    else if (shown->style == TILE_SHADOW)
        paint_shadow(view->painting, shown->box, lettering.joins, lettering.hue);
    else if (shown->style == TILE_HINT)
        paint_hint(view->painting, shown->box, lettering.joins, lettering.hue,
                   label_of(well_view_is_smallest(view) ? "●%c" : "%c", shown->label).text);
    else if (tile.bond == BOND_ROOTED && well_view_is_smallest(view))
        paint_small_virus(view->painting, shown);
    else if (tile.bond == BOND_ROOTED)
        pills_paint_virus(view->painting, shown->box, tile.kind, shown->style, 0);
    else
        paint_capsule(view, shown, &lettering);
}
