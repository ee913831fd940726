/* The show that a chain puts on: a mascot, a staircase of its steps, sparks and confetti. */
#include "view.h"

enum {
    MASCOT_ROWS = 7,
    STAIRS_ROWS_LEAST = 6,
    SPARK_FRAME_TICKS = 4,
    SPARK_FRAMES = 7,
    CONFETTI_TICKS = 150,
    CONFETTI_FRAME_TICKS = 6,
    CONFETTI_COUNT = 36,
};

typedef enum { MOOD_CALM, MOOD_GLAD, MOOD_WORRIED, MOOD_COUNT } Mood;

/* clang-format off */
static const char *const MASCOT[MOOD_COUNT][2 * MASCOT_ROWS + 1] = {
    [MOOD_CALM] = {
        "................",
        ".........##.....",
        ".......###......",
        "....########....",
        "..##++########..",
        ".##++##########.",
        ".###WWW##WWW###.",
        "####WKK##WKK####",
        "####WKK##WKK####",
        "################",
        "######=##=######",
        "-######==######-",
        ".--##########--.",
        "...----------..."},
    [MOOD_GLAD] = {
        ".......##.......",
        ".....######.....",
        "...##++######...",
        "..##++########..",
        "#.###=####=###.#",
        "####=#=##=#=####",
        ".##############.",
        ".#II#======#II#.",
        ".####=KKKK=####.",
        ".-####=II=####-.",
        "..-##########-..",
        "....--------....",
        "................",
        "................"},
    [MOOD_WORRIED] = {
        "................",
        "..............B.",
        "......##......BB",
        ".......###....BB",
        "...##########...",
        ".##++#=##=#####.",
        "####==####==####",
        "###WWW####WWW###",
        "###WKW####WKW###",
        "###WWW####WWW###",
        "#######==#######",
        "######=KK=######",
        "--############--",
        ".--------------."},
};
/* clang-format on */

/* Each step of the last chain is a bar in the colour that popped. */
static void draw_stairs(const WellView *view, Rect room)
{
    const int width = larger(room.width / CHAIN_MAX, 1);
    const int left = room.x + larger(room.width - width * CHAIN_MAX, 0) / 2;
    const int floor = 2 * (room.y + room.height);
    Hue hues[CHAIN_MAX] = {HUE_NONE};
    const Effect *effect;
    for (int back = 0; !hues[0] && (effect = effects_recent(view->scene->effects, back, NEVER));
         back++)
        if (effect->event.kind == EVENT_CLEARED)
            hues[effect->event.count - 1] = blobs_step_hue(&effect->event);
    for (int step = 0; step < smaller(CHAIN_MAX, room.width); step++) {
        const int height = 1 + step * (2 * room.height - 1) / (CHAIN_MAX - 1);
        for (int dot = 0; hues[step] && dot < width * height; dot++)
            canvas_pixel(view->canvas, left + step * width + dot % width, floor - 1 - dot / width,
                         COLOUR(hues[step], SHADE_BASE));
        if (!hues[step])
            canvas_put(view->canvas, left + step * width, (floor - height) / 2,
                       step < view->well->best_chain ? L'•' : L'·',
                       PEN(step < view->well->best_chain ? COLOUR_ACCENT : COLOUR_FAINT));
    }
}

static void draw_mascot(const WellView *view, Rect room, int zoom)
{
    const Well *well = view->well;
    const Effect *step = effects_latest(view->scene->effects, EVENT_CLEARED, well->seat, NEVER);
    Mood mood = blobs_look_worried(well) ? MOOD_WORRIED : MOOD_CALM;
    if (well->phase == PHASE_FLASH || well->result == RESULT_WON)
        mood = MOOD_GLAD;
    const Size size = sprite_cells(MASCOT[mood], zoom);
    const Rect at = rect_centred(room, size.width, size.height);
    canvas_sprite(view->canvas, (Point){at.x, at.y}, MASCOT[mood],
                  step ? blobs_step_hue(&step->event) : HUE_GREEN, zoom);
}

void blobs_draw_stage(const WellView *view, Rect room)
{
    const Size large = sprite_cells(MASCOT[MOOD_CALM], 2);
    const int zoom =
        large.width <= room.width && large.height + STAIRS_ROWS_LEAST <= room.height ? 2 : 1;
    const int stairs = smaller(room.height - zoom * MASCOT_ROWS - 1, room.width / 2);
    const int rows = room.height - stairs;
    draw_mascot(view, (Rect){room.x, room.y, room.width, rows}, zoom);
    const Rect panel = {room.x, room.y + rows, room.width, stairs};
    draw_stairs(view, rect_inset(canvas_panel(view->canvas, panel, "chain"), -1, 0));
}

/* Sparks never hide a blob. */
static void put_spark(const WellView *view, Point at, wchar_t glyph, Hue hue)
{
    const Cell under = canvas_get(view->canvas, at.x, at.y);
    if (rect_holds(view->field, at) && under.glyph == L' ' && !under.pen.paper &&
        !under.pen.reverse)
        canvas_put(view->canvas, at.x, at.y, glyph, PEN_BOLD(COLOUR(hue, SHADE_TEXT)));
}

/* They fly out as the blobs burst, the more the longer the chain, and fade as they fall. */
static void draw_sparks(const WellView *view, const Effect *effect)
{
    const Event *step = &effect->event;
    const int age = effect_age(view->scene->effects, effect) - well_lit_ticks(view->well->rules);
    if (age < 0 || age >= SPARK_FRAMES * SPARK_FRAME_TICKS)
        return;
    const int frame = 1 + canvas_frame_at(view->canvas, age, SPARK_FRAME_TICKS);
    const int side = well_view_side(view);
    const Point from = well_view_corner(view, (Point){step->x, step->y});
    Random random = {(uint64_t)effect->born};
    for (int i = 0; i < 2 * (blobs_popped(step).blobs + step->count); i++) {
        const int across = random_below(&random, 17) - 8;
        const int up = random_below(&random, 16);
        const Point at = {from.x + side / 2 + across * frame * side / 16,
                          from.y - (up - frame) * frame * side / 24};
        put_spark(view, at, L"★**••··"[frame - 1], blobs_step_hue(step));
    }
}

static void draw_confetti(const WellView *view, const Effect *bonus)
{
    const Rect field = view->field;
    const int frame = canvas_frame_at(view->canvas, effect_age(view->scene->effects, bonus),
                                      CONFETTI_FRAME_TICKS);
    const int fallen = 2 * field.height * frame * CONFETTI_FRAME_TICKS / CONFETTI_TICKS;
    Random random = {(uint64_t)bonus->born};
    for (int i = 0; i < CONFETTI_COUNT * view->scale; i++) {
        const int x = random_below(&random, field.width);
        const int above = random_below(&random, field.height);
        put_spark(view, (Point){field.x + x, field.y + fallen - above},
                  L"★•*◆"[(i + frame / 4) % 4], blobs_hue(BLOB_RED + i % COLOURS_MAX));
    }
}

/* In versus the banner stays for as long as the bonus is unspent. */
void blobs_draw_fireworks(const WellView *view)
{
    const Effects *effects = view->scene->effects;
    const Well *well = view->well;
    const Effect *step = effects_latest(effects, EVENT_CLEARED, well->seat, CALLOUT_TICKS);
    const Effect *bonus = effects_latest(effects, EVENT_BONUS, well->seat, CONFETTI_TICKS);
    const Rect field = view->field;
    if (bonus)
        canvas_text_centred(view->canvas, field, field.y + field.height / 2,
                            PEN_BOLD(COLOUR_ACCENT), "ALL CLEAR!");
    else if (well->versus && well->own[BLOBS_ALL_CLEAR])
        canvas_text_centred(view->canvas, field, field.y + field.height, PEN_BOLD(COLOUR_ACCENT),
                            " all clear ");
    if (bonus)
        draw_confetti(view, bonus);
    if (step)
        draw_sparks(view, step);
}
