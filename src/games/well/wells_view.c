/* The screen round the wells: one between two columns of panels, or two side by side. */
#include "view.h"

#include <inttypes.h>

enum {
    GAP = 2,
    SCORE_FACTS = 3,
    CALLOUT_ROWS = 3,
    WIDE_SIDE_WIDTH = 26,
    VERSUS_FOOT_ROWS = 1,
};

static int side_width(int scale)
{
    return scale > 1 ? WIDE_SIDE_WIDTH : SIDE_WIDTH;
}

/* The well with its frame. */
static Size well_size(const WellLook *look, int scale)
{
    return (Size){2 * scale * look->width + 2, scale * look->rows + look->headroom + 1};
}

/* The tray lies above the well, or beside the neck of one that has the headroom. */
static int tray_rows(const WellLook *look)
{
    return look->headroom > 1 ? 0 : 1;
}

static Size screen_size(const WellLook *look, int scale, bool versus)
{
    const Size well = well_size(look, scale);
    if (!versus)
        return (Size){well.width + GAP + side_width(scale), larger(well.height, 20)};
    return (Size){2 * (well.width + GAP) + side_width(scale),
                  well.height + tray_rows(look) + VERSUS_FOOT_ROWS};
}

Size wells_least_size(const WellLook *look, const Setup *setup)
{
    return screen_size(look, 1, setup->players[1] != PLAYER_NONE);
}

static int largest_scale(const WellLook *look, Rect area, bool versus)
{
    int scale = SCALE_MAX;
    while (scale > 1 && (screen_size(look, scale, versus).width > area.width ||
                         screen_size(look, scale, versus).height > area.height))
        scale--;
    return scale;
}

/* Stands the well on the bottom of `room`, at its left. */
static void place_well(WellView *view, Rect room)
{
    const int height = view->scale * view->look->rows;
    view->field = (Rect){room.x + 1, room.y + room.height - 1 - height,
                         2 * view->scale * view->look->width, height};
}

/* Cuts rows off the top of a column. */
static Rect take_rows(Rect *column, int rows)
{
    const Rect taken = {column->x, column->y, column->width, rows};
    column->y += rows;
    column->height -= rows;
    return taken;
}

static void draw_fact_panel(Canvas *canvas, Rect *column, const char *title, const Fact *facts,
                            int count)
{
    canvas_facts(canvas, canvas_panel(canvas, take_rows(column, count + 2), title), facts, count);
}

static Fact time_fact(const WellView *view)
{
    const Well *well = view->well;
    if (well->practice)
        return (Fact){"moves", label_of_number(well->moves)};
    if (well->phase != PHASE_END)
        canvas_frame_at(view->canvas, well->ticks, TICKS_PER_SECOND);
    return (Fact){"time", label_of_ticks(well->ticks)};
}

static void draw_score(const WellView *view, Rect *column)
{
    const int64_t score = view->well->score;
    const Fact facts[SCORE_FACTS] = {
        {"score", label_of_number(score)},
        {"best", label_of_number(score > view->scene->best ? score : view->scene->best)},
        time_fact(view)};
    draw_fact_panel(view->canvas, column, view->scene->title, facts, SCORE_FACTS);
}

static Fact seed_fact(const Scene *scene)
{
    return (Fact){"seed", label_of("%" PRIu32, scene->setup->seed)};
}

static void draw_facts(const WellView *view, Rect *column)
{
    Fact facts[WELL_FACTS_MAX + 1];
    int count = view->look->facts(view->well, facts);
    facts[count++] = seed_fact(view->scene);
    draw_fact_panel(view->canvas, column, NULL, facts, count);
}

/* The pairs to come, side by side and centred in `room`. */
static void draw_next_pairs(const WellView *view, Rect room, int scale)
{
    const WellRules *rules = view->well->rules;
    const Size size = pair_size(rules, scale, 0);
    const int pitch = size.width + scale;
    const Rect all = rect_centred(room, rules->previews * pitch - scale, size.height);
    for (int i = 0; i < rules->previews; i++)
        pair_draw(view, (Point){all.x + i * pitch, all.y}, scale, view->well->next[i], 0);
}

static void draw_preview(const WellView *view, Rect *column, bool wide)
{
    if (wide && view->look->preview) {
        take_rows(column, view->look->preview(view, *column));
        return;
    }
    const int scale = wide ? larger(view->scale, 2) : view->scale;
    const Rect panel = take_rows(column, pair_size(view->well->rules, scale, 0).height + 2);
    draw_next_pairs(view, canvas_panel(view->canvas, panel, "next"), scale);
}

static void draw_callout(const WellView *view, Rect room)
{
    const Effects *effects = view->scene->effects;
    const Effect *step = effects_latest(effects, EVENT_CLEARED, view->well->seat, CALLOUT_TICKS);
    if (!step)
        return;
    Text text = TEXT_OF_SIZE(256);
    view->look->callout(view, &step->event, &text);
    canvas_changes_in(view->canvas, CALLOUT_TICKS - effect_age(effects, step));
    canvas_wrap_centred(view->canvas, room, PEN_BOLD(COLOUR_ACCENT), text.bytes);
}

/* The left column gives way, when it must, by moving its score to the right one. */
static Rect draw_solo(WellView *view)
{
    const Rect area = view->scene->area;
    const Size narrow = screen_size(view->look, view->scale, false);
    const int side = side_width(view->scale);
    const bool wide = narrow.width + GAP + side <= area.width;
    const Rect all = rect_centred(area, narrow.width + (wide ? side + GAP : 0), narrow.height);
    Rect left = {all.x, all.y, side, all.height};
    Rect right = {all.x + all.width - side, all.y, side, all.height};
    const Size well = well_size(view->look, view->scale);
    place_well(view, (Rect){right.x - GAP - well.width, all.y, well.width, well.height});
    well_draw(view);
    draw_score(view, wide ? &left : &right);
    if (wide && view->look->feature)
        view->look->feature(view, left);
    const Rect spare = {right.x, all.y, area.x + area.width - right.x, all.height};
    draw_preview(view, &right, wide);
    draw_facts(view, &right);
    take_rows(&right, right.height > CALLOUT_ROWS ? 1 : 0);
    draw_callout(view, right);
    return spare;
}

static void draw_wins(const WellView *view, Rect row, int rounds)
{
    const int wins = view->well->wins;
    Text text = TEXT_OF_SIZE(64);
    if (rounds > row.width - 1)
        text_add(&text, "%d/%d", wins, rounds);
    else
        for (int round = 0; round < rounds; round++)
            text_add(&text, "%s", round < wins ? "●" : "○");
    canvas_text_centred(view->canvas, row, row.y, PEN(wins ? COLOUR_ACCENT : COLOUR_QUIET),
                        text.bytes);
}

static void draw_duellist(WellView *view, Rect room, Rect outside)
{
    const Rect foot = {room.x + 1, room.y + room.height - 1, room.width - 2, 1};
    const Rect tray = {foot.x, room.y, foot.width, 1};
    place_well(view, (Rect){room.x, room.y, room.width, room.height - VERSUS_FOOT_ROWS});
    well_draw(view);
    if (view->look->tray)
        view->look->tray(view, tray);
    canvas_text_right(view->canvas, foot.x + foot.width, foot.y, PEN_BOLD(COLOUR_NONE),
                      label_of_number(view->well->score).text);
    draw_callout(view, outside);
}

static void draw_between(const WellView *views, Rect column, int rounds)
{
    Canvas *canvas = views->canvas;
    const Scene *scene = views->scene;
    const int rows = pair_size(views->well->rules, views->scale, 0).height;
    const Rect next = canvas_panel(canvas, take_rows(&column, rows + 5), scene->title);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const int half = column.width / 2 - 1;
        Rect own = {column.x + 1 + seat * half, next.y, half, next.height};
        canvas_text_centred(canvas, own, take_rows(&own, 1).y, PEN_BOLD(COLOUR_NONE),
                            player_name(scene->setup, seat).text);
        draw_wins(&views[seat], take_rows(&own, 1), rounds);
        take_rows(&own, 1);
        draw_next_pairs(&views[seat], own, views->scale);
    }
    const Fact facts[] = {time_fact(views), seed_fact(scene)};
    draw_fact_panel(canvas, &column, NULL, facts, COUNT_OF(facts));
}

static Rect draw_versus(WellView *views, int rounds)
{
    const Rect area = views->scene->area;
    const Size size = screen_size(views->look, views->scale, true);
    const Rect all = rect_centred(area, size.width, size.height);
    const int width = well_size(views->look, views->scale).width;
    const Rect middle = {all.x + width + GAP, all.y + tray_rows(views->look),
                         side_width(views->scale), all.height};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Rect room = {all.x + seat * (all.width - width), all.y, width, all.height};
        const Rect words = {middle.x, all.y + all.height - (SEATS_MAX - seat) * CALLOUT_ROWS,
                            middle.width, CALLOUT_ROWS};
        draw_duellist(&views[seat], room, words);
    }
    draw_between(views, middle, rounds);
    return middle;
}

Rect wells_draw(const WellLook *look, const Wells *wells, const Scene *scene, Canvas *canvas)
{
    const int scale = largest_scale(look, scene->area, wells->seats > 1);
    WellView views[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++)
        views[seat] = (WellView){canvas, scene, look, &wells->wells[seat], .scale = scale};
    return wells->seats > 1 ? draw_versus(views, wells->rounds) : draw_solo(views);
}

int wells_summary(const Wells *wells, const char *won, const char *lost, Text *headline,
                  Fact *facts)
{
    const Well *well = &wells->wells[0];
    int count = 0;
    if (wells->seats > 1)
        text_add(headline, "%d to %d", well->wins, wells->wells[1].wins);
    else if (well->goal.kind == GOAL_NONE)
        text_add(headline, "%s", well->result == RESULT_WON ? won : lost);
    facts[count++] = (Fact){"score", label_of_number(well->score)};
    facts[count++] = (Fact){"level", label_of_number(well->level)};
    facts[count++] = (Fact){"best chain", label_of_number(well->best_chain)};
    facts[count++] = (Fact){"time", label_of_ticks(well->ticks)};
    return count;
}
