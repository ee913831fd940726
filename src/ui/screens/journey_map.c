#include "journey_map.h"

#include "ochige/painting.h"
#include "ochige/rival.h"

#include <stdlib.h>

enum {
    BADGE_WIDTH = 5,
    BADGE_HEIGHT = 2,
    LANDMARK_PITCH = 17,
    HILL_PERIOD = 34,
    PEAK_PERIOD = 14,
    SLOPE_PERIOD = 46,
    SLOPE_HEIGHT = 2,
    CELLS_A_DETAIL = 19,
    ROAD_THICKNESS = 14, /* fine units */
    ROAD_STEPS = 12,
};

/* clang-format off */
static const char *const BOTTLE[] = {
    ".DDD.",
    "..T..",
    ".TTT.",
    "TRRYT",
    "TBYYT",
    "TTTTT", nullptr};
static const char *const TOADSTOOL[] = {
    "..III..",
    ".IWIII.",
    "IIIIWII",
    "..MMM..",
    "..MMM..", nullptr};
static const char *const HOUSE[] = {
    "...R...",
    "..RRR..",
    ".RRRRR.",
    "rrrrrrr",
    ".MBMMM.",
    ".MMMdM.", nullptr};
static const char *const TREE[] = {
    "..GGG..",
    ".GRGGG.",
    "GGGGOGG",
    ".GOGGR.",
    "...d...",
    "...d...", nullptr};
static const char *const GATE[] = {
    "R.....R",
    "RRRRRRR",
    ".R...R.",
    ".rrrrr.",
    ".R...R.",
    ".R...R.", nullptr};
static const char *const PINE[] = {
    "..W..",
    ".WtW.",
    "..t..",
    "WtttW",
    "..d..", nullptr};
static const char *const SUN[] = {
    "......",
    "..##..",
    ".#++#.",
    ".#++#.",
    "..##..", nullptr};
static const char *const CLOUD[] = {
    "........",
    "..WWW...",
    "WWWWWWWW", nullptr};
/* clang-format on */

typedef struct {
    Colour sky, hills, ground;
    Colour road; /* before it has been travelled */
    Colour ink;  /* of what is strewn on the ground */
    int relief;  /* how far the hills rise, in eighths of the sky */
    bool peaks;
    Sprite landmark;
    const wchar_t *strewn;
} Scenery;

#define DARK(hue) COLOUR(hue, SHADE_DARK)
#define DEEP(hue) COLOUR(hue, SHADE_DEEP)
#define BASE(hue) COLOUR(hue, SHADE_BASE)
#define LIGHT(hue) COLOUR(hue, SHADE_LIGHT)

static const Scenery SCENERIES[LAND_COUNT] = {
    {LIGHT(HUE_BLUE), DEEP(HUE_BLUE), LIGHT(HUE_WOOD), BASE(HUE_WOOD), DEEP(HUE_PEACH), 1, false,
     BOTTLE, L"∙~·@"},
    {LIGHT(HUE_BLUE), DARK(HUE_GREEN), DEEP(HUE_MINT), BASE(HUE_WOOD), LIGHT(HUE_PINK), 4, false,
     TOADSTOOL, L"✿,\"·"},
    {LIGHT(HUE_PEACH), DEEP(HUE_PURPLE), DEEP(HUE_TEAL), DEEP(HUE_CREAM), LIGHT(HUE_TEAL), 3, false,
     HOUSE, L"+·=·"},
    {LIGHT(HUE_TEAL), DARK(HUE_LIME), DEEP(HUE_LIME), BASE(HUE_WOOD), LIGHT(HUE_YELLOW), 4, false,
     TREE, L"•\"✿,"},
    {LIGHT(HUE_PINK), DARK(HUE_TEAL), BASE(HUE_MINT), DEEP(HUE_CREAM), DARK(HUE_MINT), 5, false,
     GATE, L"≈·●,"},
    {DARK(HUE_PURPLE), DEEP(HUE_GREY), LIGHT(HUE_BLUE), BASE(HUE_BLUE), COLOUR_WHITE, 8, true, PINE,
     L"*·✶·"},
};

/* ---- The land. Heights are in half rows. ---- */

static int sky_height(Rect map)
{
    return 2 * map.height / 3;
}

/* A row of arches, or of peaks, `height` high. */
static int wave(int x, int period, int height, bool peaks)
{
    const int along = wrap(x, period);
    if (peaks)
        return height - 2 * height * abs(along - period / 2) / period;
    return (4 * height * along * (period - along) + period * period / 2) / (period * period);
}

static int ground_top(Rect map, int land, int x)
{
    return 2 * map.y + sky_height(map) + 1 -
           wave(x - map.x + land * LANDMARK_PITCH, SLOPE_PERIOD, SLOPE_HEIGHT, false);
}

static void draw_column(Canvas *canvas, Rect map, int land, int x)
{
    const Scenery *scenery = &SCENERIES[land];
    const int sky = sky_height(map);
    const int relief = (sky - 2) * scenery->relief / 8;
    const int period = scenery->peaks ? PEAK_PERIOD + relief : HILL_PERIOD;
    const int rise = wave(x - map.x + land * BADGE_WIDTH, period, relief, scenery->peaks);
    const int ground = ground_top(map, land, x);
    if (!canvas_has_pixels(canvas)) {
        canvas_put(canvas, x, map.y + sky / 2, L'─', PEN(COLOUR_FAINT));
        return;
    }
    for (int y = 2 * map.y + sky - 2 - rise; y < 2 * (map.y + map.height); y++) {
        const bool snow = scenery->peaks && y < 2 * map.y + sky / 3;
        const Colour far = snow ? LIGHT(HUE_GREY) : scenery->hills;
        canvas_pixel(canvas, x, y, y < ground ? far : scenery->ground);
    }
}

/* The sun crosses the sky as the journey goes on, and over the peaks it is night. */
static void draw_sky(Canvas *canvas, Rect map, int land)
{
    const Scenery *scenery = &SCENERIES[land];
    canvas_fill(canvas, map, L' ', PEN_ON(COLOUR_NONE, scenery->sky));
    for (int x = map.x + 1; x < map.x + map.width - 8 && !scenery->peaks; x += 2 * LANDMARK_PITCH)
        canvas_sprite(canvas, (Point){x, map.y}, CLOUD, HUE_NONE, 1);
    const int x = map.x + min(LANDMARK_PITCH * (land + 1) - 1, map.width - 7);
    canvas_sprite(canvas, (Point){x, map.y}, SUN, scenery->peaks ? HUE_CREAM : HUE_AMBER, 1);
}

/* Flowers, shells and the like, always in the same places. */
static void strew_ground(Canvas *canvas, Rect map, int land)
{
    const Scenery *scenery = &SCENERIES[land];
    for (int y = sky_height(map) / 2 + 1; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            const int mixed = (x * x * 7 + y * y * 13 + x * y * 5 + x + land) % 1009;
            const Cell cell = canvas_get(canvas, map.x + x, map.y + y);
            if (mixed % CELLS_A_DETAIL == 0 && cell.glyph == L' ' &&
                cell.pen.paper == scenery->ground)
                canvas_put(canvas, map.x + x, map.y + y,
                           scenery->strewn[(size_t)mixed % wcslen(scenery->strewn)],
                           PEN_ON(scenery->ink, scenery->ground));
        }
    }
}

static void draw_scenery(Canvas *canvas, Rect map, int land)
{
    const Sprite landmark = SCENERIES[land].landmark;
    const Size size = sprite_cells(landmark, 1);
    if (canvas_has_pixels(canvas))
        draw_sky(canvas, map, land);
    for (int x = map.x; x < map.x + map.width; x++)
        draw_column(canvas, map, land, x);
    for (int i = 0; !canvas->style.ascii; i++) {
        const int x = map.x + 8 + i * LANDMARK_PITCH + (i * i + land) % 4;
        if (x + size.width > map.x + map.width)
            break;
        canvas_sprite(canvas, (Point){x, map.y + sky_height(map) / 2 + 1 - size.height}, landmark,
                      HUE_NONE, 1);
    }
}

/* ---- The road ---- */

/* Stages lie in two lanes by turns, so that the way past each can be seen. */
Rect map_badge(Rect map, int stage)
{
    const int land = land_of_stage(stage);
    const int place = stage - LANDS[land].first;
    const int margin = 1 + map.width / 25;
    const int top = map.y + sky_height(map) / 2 + 2;
    const int bottom = map.y + map.height - BADGE_HEIGHT - 1 - (map.height - MAP_ROWS_LEAST) / 4;
    return (Rect){
        map.x + margin + (map.width - 2 * margin - BADGE_WIDTH) * place / (land_size(land) - 1),
        place % 2 ? top + (map.height - MAP_ROWS_LEAST) / 4 : bottom, BADGE_WIDTH, BADGE_HEIGHT};
}

/* It is dotted until the stage that it leads from has been won. */
static void draw_track(Canvas *canvas, Rect from, Rect to, bool travelled)
{
    const Point start = {from.x + BADGE_WIDTH / 2, 2 * from.y + 2};
    const Point way = {to.x - from.x, 2 * (to.y - from.y)};
    /* In ASCII a bullet would read as a star. */
    const wchar_t trodden = canvas->style.ascii ? L'=' : L'•';
    const int steps = max(way.x, abs(way.y));
    for (int step = 0; step <= steps; step += travelled ? 1 : 2) {
        const Point at = {start.x + way.x * step / steps, (start.y + way.y * step / steps) / 2};
        const Colour paper = canvas_get(canvas, at.x, at.y).pen.paper;
        canvas_put(canvas, at.x, at.y, travelled ? trodden : L'·',
                   paper ? (Pen){DARK(HUE_WOOD), paper, .bold = true} : PEN(COLOUR_QUIET));
    }
}

/* It leaves and arrives level, and so winds from lane to lane. */
static void paint_road(Painting *painting, Point from, Point to, Colour colour)
{
    Point last = from;
    for (int step = 1; step <= ROAD_STEPS; step++) {
        const int eased = step * step * (3 * ROAD_STEPS - 2 * step);
        const Point next = {from.x + (to.x - from.x) * step / ROAD_STEPS,
                            from.y +
                                (to.y - from.y) * eased / (ROAD_STEPS * ROAD_STEPS * ROAD_STEPS)};
        paint_line(painting, last, next, ROAD_THICKNESS, colour);
        last = next;
    }
}

/* The road comes in from the land before, and goes on to the next. It turns gold as it is won. */
static void paint_roads(Canvas *canvas, Rect map, const Progress *progress, int land)
{
    const int first = LANDS[land].first;
    const int end = first + land_size(land);
    const Rect fine = fine_of_cells(map);
    Painting *painting = painting_begin(canvas, map);
    for (int from = max(first - 1, 0); from < min(end, STAGE_COUNT - 1); from++) {
        Point start = fine_middle(map_badge(map, max(from, first)));
        Point finish = fine_middle(map_badge(map, min(from + 1, end - 1)));
        start.x = from < first ? fine.x : start.x;
        finish.x = from + 1 == end ? fine.x + fine.width : finish.x;
        paint_road(painting, start, finish,
                   progress->stars[from] > 0 ? BASE(HUE_AMBER) : SCENERIES[land].road);
    }
    painting_finish(painting);
}

/* Three columns: a rival's face, or a sign for the kind of stage. */
static Label sign_of(const Stage *stage)
{
    static const char *const SIGNS[] = {
        [STAGE_LESSON] = " ? ", [STAGE_PUZZLE] = " ◆ ", [STAGE_TARGET] = " ● "};
    if (stage->kind != STAGE_DUEL)
        return label_of("%s", SIGNS[stage->kind]);
    const Rival *rival = stage_rival(stage);
    return label_of("%c%c%c", rival->eye, rival->mouth, rival->eye == '>' ? '<' : rival->eye);
}

static void fill_badge(Canvas *canvas, Rect badge, Colour colour)
{
    const Rect stone = rect_inset(fine_of_cells(badge), -FINE_COLUMN / 2, -FINE_ROW / 2);
    Painting *painting = painting_begin(canvas, cells_of_fine(stone));
    paint_box(painting, stone, FINE_ROW + FINE_COLUMN / 2, colour);
    painting_finish(painting);
    canvas_fill(canvas, badge, L' ', PEN_ON(COLOUR_NONE, colour));
}

static void draw_badge(Canvas *canvas, Rect badge, const Progress *progress, int stage,
                       bool selected)
{
    const Setup setup = stage_setup(&STAGES[stage]);
    const bool open = stage_is_open(progress, stage);
    const int stars = progress->stars[stage];
    Pen pen = selected ? PEN_BOLD(COLOUR_ACCENT) : PEN(open ? COLOUR_NONE : COLOUR_QUIET);
    const bool bracketed = open && !canvas_has_pixels(canvas);
    if (canvas_has_pixels(canvas)) {
        const Colour own = stars > 0 ? BASE(setup.game->hue) : COLOUR_WHITE;
        const Colour paper = open ? own : BASE(HUE_GREY);
        pen = PEN_ON(COLOUR_BLACK,
                     selected ? COLOUR(HUE_YELLOW, open ? SHADE_BASE : SHADE_DEEP) : paper);
        fill_badge(canvas, badge, pen.paper);
    } else {
        canvas_fill(canvas, badge, L' ', PEN(COLOUR_NONE));
    }
    if (selected || bracketed)
        canvas_text(canvas, badge.x, badge.y, pen, selected ? "▸   ◂" : "[   ]");
    canvas_text(canvas, badge.x + 1, badge.y, pen, sign_of(&STAGES[stage]).text);
    if (open)
        canvas_text(canvas, badge.x + 1, badge.y + 1, pen, label_of_stars(stars).text);
    else if (canvas_has_pixels(canvas))
        canvas_text_centred(canvas, badge, badge.y + 1, pen, label_of("%d", stage + 1).text);
}

void map_draw(Canvas *canvas, Rect map, const Progress *progress, int selected)
{
    const int land = land_of_stage(selected);
    const int first = LANDS[land].first;
    const int end = first + land_size(land);
    draw_scenery(canvas, map, land);
    const bool painted = canvas_has_pixels(canvas);
    if (painted) {
        paint_roads(canvas, map, progress, land);
        strew_ground(canvas, map, land);
    }
    /* Where the road is painted, tracks show only the ways past a stage that are open. */
    for (int from = first; from < end; from++)
        for (int to = from + 1 + painted; to <= from + STAGES_OPENED && to < end; to++)
            if (!painted || progress->stars[from] > 0)
                draw_track(canvas, map_badge(map, from), map_badge(map, to),
                           !painted && progress->stars[from] > 0);
    for (int stage = first; stage < end; stage++)
        draw_badge(canvas, map_badge(map, stage), progress, stage, stage == selected);
}
