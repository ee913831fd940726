#include "panels.h"

#include <inttypes.h>

enum { COMING_MAX = 10, NUMERAL_ZOOM_MAX = 2 };

void panel_of_facts(Canvas *canvas, Rect *column, const char *title, const Fact *facts, int count)
{
    canvas_facts(canvas, canvas_panel(canvas, rect_take_rows(column, count + 2), title), facts,
                 count);
}

Fact clock_fact(const WellView *view)
{
    const Well *well = view->well;
    if (well->practice)
        return (Fact){_("moves"), label_of_number(well->moves)};
    if (well->phase != PHASE_END)
        canvas_frame_at(view->canvas, well->ticks, TICKS_PER_SECOND);
    return (Fact){_("time"), label_of_ticks(well->ticks)};
}

Fact seed_fact(const Scene *scene, int width)
{
    const Label seed = label_of("%" PRIu32, scene->setup->seed);
    const char *name = _("seed");
    return (Fact){text_width(name) + 1 + text_width(seed.text) <= width ? name : "#", seed};
}

/* A puzzle shows all that it has left, and in practice a player may choose to see more or less. */
static int list_coming(const WellView *view, Pair *pairs)
{
    const Well *well = view->well;
    const Scene *scene = view->scene;
    const bool is_chosen =
        well->practice && scene->previews > 0 && scene->setup->game->view.chooses_previews;
    const int usual = is_chosen ? scene->previews : well->rules->previews;
    return well_list_coming(well, pairs, well->goal.kind == GOAL_NONE ? usual : COMING_MAX);
}

int coming_rows(const WellView *view, TileSize tile)
{
    const bool overhangs =
        view->look->overhangs && !canvas_has_pixels(view->canvas) && tile.half_rows % 4 == 0;
    return pair_size(view->well->rules, tile, 0).height + overhangs;
}

/* Tiles that start on half a row are left out, since they are the least shapely. */
TileSize coming_size(const WellView *view, int half_rows, Rect room)
{
    Pair pairs[COMING_MAX];
    const int count = list_coming(view, pairs);
    const TileSize *size = well_view_sizes(view);
    for (; size->half_rows > SMALLEST_TILE.half_rows; size++) {
        const Size pair = pair_size(view->well->rules, *size, 0);
        if (size->half_rows <= half_rows && size->half_rows % 2 == 0 &&
            count * (pair.width + 1) - 1 <= room.width && coming_rows(view, *size) <= room.height)
            break;
    }
    return *size;
}

/* Too many for one row are folded into several. */
void draw_coming_pairs(const WellView *view, Rect room, TileSize tile)
{
    Pair pairs[COMING_MAX];
    const int count = list_coming(view, pairs);
    if (count == 0)
        canvas_text_centred(view->canvas, room, room.y + (room.height - 1) / 2, PEN(COLOUR_QUIET),
                            _("no more"));
    const Size size = pair_size(view->well->rules, tile, 0);
    const int gap = count * (size.width + 2) - 2 <= room.width ? 2 : 1;
    const int across = clamp((room.width + gap) / (size.width + gap), 1, max(count, 1));
    const int down = min((count + across - 1) / across, room.height / size.height);
    const Rect all = rect_centred(room, across * (size.width + gap) - gap, down * size.height);
    for (int i = 0; i < min(count, across * down); i++) {
        const Point corner = {all.x + i % across * (size.width + gap),
                              all.y + i / across * size.height};
        pair_draw(view, corner, tile, pairs[i], 0);
    }
}

void panel_of_pairs(const WellView *view, Rect *column, int half_rows)
{
    const TileSize tallest = {.half_rows = half_rows - half_rows % 2};
    const Rect panel = rect_take_rows(column, coming_rows(view, tallest) + 2);
    const Rect inside = canvas_panel(view->canvas, panel, _("next"));
    draw_coming_pairs(view, inside, coming_size(view, half_rows, inside));
}

/* The largest zoom at which the number leaves `rows` free, or 0. */
static int numeral_zoom(const WellView *view, Rect room, int number, int rows)
{
    int zoom = view->look->step_hue && number > 1 ? NUMERAL_ZOOM_MAX : 0;
    while (zoom > 0 && (numeral_size(number, zoom).width > room.width ||
                        numeral_size(number, zoom).height + rows > room.height))
        zoom--;
    return zoom;
}

bool draw_callout(const WellView *view, Rect room, Colour ink)
{
    const Effects *effects = view->scene->effects;
    const Effect *effect = effects_latest(effects, EVENT_CLEARED, view->well->seat, CALLOUT_TICKS);
    if (!effect)
        return false;
    const Event *step = &effect->event;
    Text text = TEXT_OF_SIZE(256);
    view->look->callout(view, step, &text);
    canvas_changes_in(view->canvas, CALLOUT_TICKS - effect_age(effects, effect));
    const int rows = wrapped_height(text.bytes, room.width);
    const int zoom = numeral_zoom(view, room, step->count, rows);
    const Size numeral = numeral_size(step->count, zoom);
    rect_take_rows(&room, max(room.height - numeral.height - rows, 0) / 2);
    if (zoom > 0) {
        const Rect at =
            rect_centred(rect_take_rows(&room, numeral.height), numeral.width, numeral.height);
        numeral_draw(view->canvas, (Point){at.x, at.y}, step->count, view->look->step_hue(step),
                     zoom);
    }
    canvas_wrap_centred(view->canvas, room, PEN_BOLD(ink), text.bytes);
    return rows > 0;
}
