/* What is drawn for a chain: a mascot, a list of its steps, sparks and confetti. */
#include "view.h"

enum {
    MASCOT_ROWS_LEAST = 4,
    MASCOT_ROWS_MOST = 11,
    STEPS_ROWS_LEAST = 9,
    SPARK_FRAME_TICKS = 4,
    SPARK_FRAMES = 7,
    CONFETTI_TICKS = 150,
    CONFETTI_FRAME_TICKS = 6,
    CONFETTI_COUNT = 36,
};

static const CreatureFace CALM = {{"oo", "o◡o", "o‿‿o"}, EYES_OPEN, MOUTH_SMILE};
static const CreatureFace GLAD = {{"^^", "^◡^", "^‿‿^"}, EYES_GLAD, MOUTH_GRIN};
static const CreatureFace WORRIED = {{";;", ";o;", ";..;"}, EYES_SAD, MOUTH_ROUND};

static const CreatureFace *mascot_face(const Well *well)
{
    const bool swamped = well->incoming >= NUISANCE_AT_ONCE || well->result == RESULT_LOST;
    if (well->phase == PHASE_FLASH || well->result == RESULT_WON)
        return &GLAD;
    return swamped || blobs_look_worried(well) ? &WORRIED : &CALM;
}

static void letter_mascot(Canvas *canvas, Rect room, const CreatureFace *face, Hue hue)
{
    const char eye = face->written[0][0];
    const Label eyes = label_of("/  %c    %c  \\", eye, eye);
    const Label mouth = label_of("|    %s    |", face == &WORRIED ? "()" : "\\/");
    const char *const rows[] = {"_/", ".-''  ''-.", eyes.text, mouth.text, "'-.______.-'"};
    const Rect all = rect_centred(room, room.width, COUNT_OF(rows));
    for (int i = 0; i < COUNT_OF(rows); i++)
        canvas_text_centred(canvas, all, all.y + i, PEN_BOLD(COLOUR(hue, SHADE_TEXT)), rows[i]);
}

/* A drop with a curl on top. It takes the colour of what last popped, and jumps for joy. */
void blobs_draw_mascot(const WellView *view, Rect room)
{
    const Well *well = view->well;
    const Effect *step = effects_latest(view->scene->effects, EVENT_CLEARED, well->seat, NEVER);
    const Hue own = blobs_hue(well->seat == 0 ? BLOB_GREEN : BLOB_PURPLE);
    const Hue hue = step ? blobs_step_hue(&step->event) : own;
    const TileColours colours = tile_colours(hue, TILE_SOLID);
    const CreatureFace *face = mascot_face(well);
    const int rows = min(min(room.height - 1, room.width / 2), MASCOT_ROWS_MOST);
    if (rows < MASCOT_ROWS_LEAST)
        return;
    if (!canvas_has_pixels(view->canvas)) {
        letter_mascot(view->canvas, room, face, hue);
        return;
    }
    const Rect all = fine_of_cells(rect_centred(room, 2 * rows, rows + 1));
    const Rect body = {all.x, all.y + (face == &GLAD ? 1 : 2) * FINE_ROW, all.width,
                       all.height - 2 * FINE_ROW};
    const int curl = all.width / 6;
    Painting *painting = painting_begin(view->canvas, room);
    paint_line(painting, (Point){rect_middle(body).x, body.y},
               (Point){rect_middle(body).x + curl / 2, body.y - curl / 3}, curl, colours.body);
    blob_paint_body(painting, body, body, colours);
    paint_face(painting, body, face, colours, well->seat == 0 && well->versus ? -1 : 1);
    painting_finish(painting);
}

/* The steps of the last chain, the first first, as far as they are remembered. */
static int recall_chain(const Effects *effects, const Event **steps)
{
    int count = 0;
    const Effect *effect;
    for (int back = 0; !steps[0] && (effect = effects_recent(effects, back, NEVER)); back++) {
        if (effect->event.kind == EVENT_CLEARED) {
            steps[effect->event.count - 1] = &effect->event;
            count = max(count, effect->event.count);
        }
    }
    return count;
}

/* Its number, a bead for each blob, and its points. */
static void draw_step(Canvas *canvas, Rect row, const Event *step)
{
    const int end = row.x + row.width;
    const int taken = canvas_text_right(canvas, end, row.y, PEN_BOLD(COLOUR_NONE),
                                        label_of(" +%s", label_of_number(step->points).text).text);
    row.x +=
        canvas_text(canvas, row.x, row.y, PEN(COLOUR_QUIET), label_of("%2d ", step->count).text);
    row.width = min(blobs_popped(step).blobs, end - taken - row.x);
    canvas_fill(canvas, row, L'●', PEN(COLOUR(blobs_step_hue(step), SHADE_TEXT)));
}

static void draw_last_chain(const WellView *view, Rect room)
{
    const Event *steps[CHAIN_MAX] = {nullptr};
    const int count = recall_chain(view->scene->effects, steps);
    if (count == 0)
        canvas_wrap(view->canvas, room, PEN(COLOUR_QUIET),
                    _("Four of a colour pop. If what falls pops too, that is a chain."));
    for (int i = max(count - room.height, 0); i < count; i++)
        if (steps[i])
            draw_step(view->canvas, rect_take_rows(&room, 1), steps[i]);
}

void blobs_draw_chain_panel(const WellView *view, Rect room)
{
    const int rows = max(room.height / 3, STEPS_ROWS_LEAST);
    blobs_draw_mascot(view, rect_take_rows(&room, room.height - rows));
    draw_last_chain(view, canvas_panel(view->canvas, room, _("last chain")));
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
    const int side = view->tile.columns;
    const Rect from = well_view_cells(view, (Point){step->x, step->y});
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
    for (int i = 0; i < CONFETTI_COUNT * view->tile.half_rows / 2; i++) {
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
                            PEN_BOLD(COLOUR_ACCENT), _("ALL CLEAR!"));
    else if (well->versus && well->own[BLOBS_ALL_CLEAR])
        canvas_text_centred(view->canvas, field, field.y + field.height, PEN_BOLD(COLOUR_ACCENT),
                            label_of(" %s ", _("all clear")).text);
    if (bonus)
        draw_confetti(view, bonus);
    if (step && !view->canvas->style.slow_link)
        draw_sparks(view, step);
}
