/*
 * The screen round the wells. Panels give way before tiles shrink:
 *
 *   solo     panels well panels    or   well panels
 *   versus   well card card well   or   well, one card above the other, well
 */
#include "panels.h"

#include "../versus.h"

#include "ochige/rival.h"

enum {
    GAP = 2,
    ROWS_LEAST = 20,
    PANEL_WIDTH_USUAL = 24,
    PANEL_WIDTH_MOST = 36,
    CARD_WIDTH_LEAST = 17,
    CARD_GAP = 1,
    CALLOUT_ROWS = 2,
    ROOMY_CALLOUT_ROWS = 6,
    PREVIEW_WIDTH_LEAST = 8,
    CLOCK_ROWS = 2,
    CLOCK_WIDTH = 16,
};

/* The well with its frame. */
static Size well_size(const WellView *view)
{
    return (Size){view->tile.columns * view->look->width + 2,
                  view->tile.half_rows * view->look->rows / 2 + view->headroom + 1};
}

static Size least_size(const WellView *view, bool versus)
{
    const Size well = well_size(view);
    const int width = versus ? 2 * (well.width + CARD_GAP) : well.width + GAP;
    return (Size){width + SIDE_WIDTH, max(well.height, ROWS_LEAST)};
}

/* Takes the largest tiles that fit, or else the smallest, and then what headroom is left. */
static void choose_tiles(WellView *view, const TileSize *sizes, Size room, bool versus)
{
    for (;; sizes++) {
        view->tile = *sizes;
        view->headroom = sizes->headroom_least;
        const Size size = least_size(view, versus);
        if (well_view_is_smallest(view) || (size.width <= room.width && size.height <= room.height))
            break;
    }
    view->headroom = clamp(view->headroom + room.height - well_size(view).height,
                           sizes->headroom_least, sizes->headroom_most);
}

Size wells_least_size(const WellLook *look, const Setup *setup)
{
    const bool versus = setup_seats(setup) > 1;
    WellView view = {.look = look};
    choose_tiles(&view, look->lettered_sizes, (Size){0, 0}, versus);
    return least_size(&view, versus);
}

/* Stands the well on the bottom of `column`, at its left. */
static void place_well(WellView *view, Rect column)
{
    const int height = view->tile.half_rows * view->look->rows / 2;
    view->field = (Rect){column.x + 1, column.y + column.height - 1 - height,
                         view->tile.columns * view->look->width, height};
}

/* Panels widen with the tiles, where there is room. */
static int widest_panel(const WellView *view)
{
    return clamp(18 + 3 * view->tile.half_rows, PANEL_WIDTH_USUAL, PANEL_WIDTH_MOST);
}

/* ---- Solo ---- */

static Fact aim_fact(const WellView *view)
{
    const Goal goal = view->well->goal;
    if (goal.kind == GOAL_NONE)
        return (Fact){C_("score", "best"), label_of_number(view->scene->best)};
    if (goal.kind == GOAL_OWN)
        return (Fact){_("goal"), view->well->rules->goal_title(view->well)};
    return (Fact){_("goal"), goal.kind == GOAL_CHAIN ? label_of(_("%d-chain"), goal.count)
                                                     : label_of("%s", _("clear it"))};
}

static void draw_score(const WellView *view, Rect *column)
{
    const Fact facts[] = {
        {_("score"), label_of_number(view->well->score)}, aim_fact(view), clock_fact(view)};
    panel_of_facts(view->canvas, column, view->scene->title, facts, COUNT_OF(facts));
}

static void draw_facts(const WellView *view, Rect *column)
{
    Fact facts[WELL_FACTS_MAX + 1];
    int count = view->look->facts(view->well, facts);
    if (view->well->goal.kind == GOAL_NONE)
        facts[count++] = seed_fact(view->scene, rect_inset(*column, 2, 1).width);
    panel_of_facts(view->canvas, column, nullptr, facts, count);
}

/* The half rows of a coming tile, where there is room for more than the smallest. */
static int roomy_preview(const WellView *view)
{
    return max(view->tile.half_rows + 1, 2 * SMALLEST_TILE.half_rows);
}

static void draw_preview(const WellView *view, Rect *column, bool wide)
{
    if (wide && view->look->preview && view->well->goal.kind == GOAL_NONE)
        rect_take_rows(column, view->look->preview(view, *column));
    else
        panel_of_pairs(view, column, wide ? roomy_preview(view) : view->tile.half_rows);
}

static Rect draw_solo(WellView *view)
{
    const Rect area = view->scene->area;
    const int well_width = well_size(view).width;
    const int spare = area.width - well_width;
    const bool wide = spare / 2 - GAP >= SIDE_WIDTH;
    const int sides = wide ? 2 : 1;
    const int side = min(spare / sides - GAP, widest_panel(view));
    const Rect all =
        rect_centred(area, well_width + sides * (side + GAP), least_size(view, false).height);
    Rect left = {all.x, all.y, side, all.height};
    Rect right = {all.x + all.width - side, all.y, side, all.height};
    const Rect beside = {right.x, all.y, area.x + area.width - right.x, all.height};
    place_well(view, (Rect){right.x - GAP - well_width, all.y, well_width, all.height});
    well_draw(view);
    draw_score(view, wide ? &left : &right);
    if (wide && view->look->feature)
        view->look->feature(view, left);
    draw_preview(view, &right, wide);
    draw_facts(view, &right);
    draw_callout(view, right, COLOUR_ACCENT);
    return beside;
}

/* ---- Versus ---- */

/* The tray lies over the well, or else in the top of its headroom. */
static void draw_tray_above(const WellView *view)
{
    const int y = max(view->field.y - view->headroom - 1, view->scene->area.y);
    if (view->look->tray)
        view->look->tray(view, (Rect){view->field.x, y, view->field.width, 1});
}

static void draw_terms(const WellView *view, Rect *inside)
{
    Text text = TEXT_OF_SIZE(128);
    if (view->look->terms)
        view->look->terms(view->well, &text);
    rect_take_rows(inside, canvas_wrap(view->canvas, *inside, PEN(COLOUR_QUIET), text.bytes));
}

static void draw_rival_in(const WellView *view, Rect room)
{
    const Well *well = view->well;
    const Feeling standing = well->incoming > 0 ? FEELING_WORRIED : FEELING_CALM;
    rival_draw(view->canvas, room, rival_in_seat(view->scene->setup, well->seat),
               rival_feeling(view->scene->effects, well->seat, standing, view->canvas));
}

/*
 * A rival takes the foot of its card, as large as leaves room for a call-out, and otherwise looks
 * out from the frame below. Returns whether the seat has one.
 */
static bool draw_rival(const WellView *view, Rect *inside)
{
    if (!rival_in_seat(view->scene->setup, view->well->seat))
        return false;
    const int taken = rival_rows((Size){inside->width, inside->height - CALLOUT_ROWS});
    const int below = max(inside->height - taken - ROOMY_CALLOUT_ROWS, 0) / 2;
    inside->height -= taken + below;
    draw_rival_in(view,
                  (Rect){inside->x, inside->y + inside->height, inside->width, max(taken, 1)});
    return true;
}

static void fill_tall_card(const WellView *view, Rect inside)
{
    Fact facts[WELL_FACTS_MAX];
    const int count = view->look->facts(view->well, facts);
    const TileSize size = coming_size(view, roomy_preview(view), inside);
    draw_coming_pairs(view, rect_take_rows(&inside, coming_rows(view, size) + 2), size);
    canvas_facts(view->canvas, rect_take_rows(&inside, count), facts, count);
    draw_terms(view, &inside);
    inside = rect_inset(inside, -1, 0);
    const bool has_rival = draw_rival(view, &inside);
    if (!draw_callout(view, inside, well_view_colour(view)) && !has_rival && view->look->portrait)
        view->look->portrait(view, inside);
    draw_tray_above(view);
}

static void fill_short_card(const WellView *view, Rect inside)
{
    if (view->look->tray)
        view->look->tray(view, rect_take_rows(&inside, 1));
    Rect room = {inside.x, inside.y, inside.width, inside.height - CALLOUT_ROWS};
    const bool beside = rival_in_seat(view->scene->setup, view->well->seat) &&
                        room.width >= RIVAL_WIDTH + PREVIEW_WIDTH_LEAST &&
                        room.height >= RIVAL_HEIGHT;
    room.width -= beside ? RIVAL_WIDTH : 0;
    const TileSize size = coming_size(view, roomy_preview(view), room);
    room.height = coming_rows(view, size);
    draw_coming_pairs(view, room, size);
    rect_take_rows(&inside, beside ? max(room.height, RIVAL_HEIGHT) : room.height);
    if (beside)
        draw_rival_in(view, (Rect){room.x + room.width, room.y, RIVAL_WIDTH, RIVAL_HEIGHT});
    else
        draw_rival(view, &inside);
    if (draw_callout(view, rect_inset(inside, -1, 0), well_view_colour(view)))
        return;
    Fact facts[WELL_FACTS_MAX];
    const int count = view->look->facts(view->well, facts);
    const int shown = min(count, inside.height);
    canvas_facts(view->canvas, rect_centred(inside, inside.width, shown), facts + count - shown,
                 shown);
}

/* Once the match is over they are left bare, since the result is laid across them. */
static void draw_cards(const WellView *views, Rect middle, bool abreast, const Wells *wells)
{
    const Fact facts[CLOCK_ROWS] = {clock_fact(views), seed_fact(views->scene, CLOCK_WIDTH)};
    const Rect area = views->scene->area;
    /* Where the wells take the last row, a blank one keeps the clock apart from the reminders. */
    middle.height -= middle.height > ROWS_LEAST + CLOCK_ROWS + 1 &&
                     middle.y + middle.height == area.y + area.height;
    const Rect cards = rect_take_rows(&middle, middle.height - CLOCK_ROWS);
    const int width = (cards.width - CARD_GAP) / 2;
    const int height = cards.height / 2;
    const Status status = wells_status(wells);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Rect tall = {cards.x + seat * (cards.width - width), cards.y, width, cards.height};
        const Rect short_one = {cards.x, cards.y + seat * height, cards.width, height};
        const Rect inside = seat_card_draw(views->canvas, abreast ? tall : short_one,
                                           views->scene->setup, seat, &status);
        if (!wells->over)
            (abreast ? fill_tall_card : fill_short_card)(&views[seat], inside);
    }
    canvas_facts(views->canvas, rect_centred(middle, CLOCK_WIDTH, CLOCK_ROWS), facts, CLOCK_ROWS);
}

static Rect draw_versus(WellView *views, const Wells *wells)
{
    const Rect area = views->scene->area;
    const int flank = well_size(views).width + CARD_GAP;
    const int spare = area.width - 2 * flank;
    const bool abreast = spare >= 2 * CARD_WIDTH_LEAST + CARD_GAP;
    const int width =
        min(spare, abreast ? 2 * widest_panel(views) + CARD_GAP : widest_panel(views));
    const Rect middle = rect_centred(area, width, least_size(views, true).height);
    place_well(&views[0], (Rect){middle.x - flank, middle.y, flank, middle.height});
    place_well(&views[1], (Rect){middle.x + width + CARD_GAP, middle.y, flank, middle.height});
    for (int seat = 0; seat < SEATS_MAX; seat++)
        well_draw(&views[seat]);
    draw_cards(views, middle, abreast, wells);
    return middle;
}

Rect wells_draw(const WellLook *look, const Wells *wells, const Scene *scene, Canvas *canvas)
{
    WellView views[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        views[seat] = (WellView){canvas, scene, look, .well = &wells->wells[seat]};
        choose_tiles(&views[seat], well_view_sizes(&views[seat]),
                     (Size){scene->area.width, scene->area.height}, wells->seats > 1);
    }
    const Rect spare = wells->seats > 1 ? draw_versus(views, wells) : draw_solo(views);
    if (scene->board)
        *scene->board =
            (BoardFrame){views[setup_seat_here(scene->setup)].field, {look->width, look->rows}};
    return spare;
}

int wells_summary(const Wells *wells, int seat, const char *won, const char *lost, Text *headline,
                  Fact *facts)
{
    const Well *well = &wells->wells[seat];
    const Well *other = &wells->wells[1 - seat];
    int count = 0;
    if (wells->seats > 1) {
        text_add(headline, _("%d to %d"), well->wins, other->wins);
        facts[count++] = (Fact){_("score"), label_of_number(well->score)};
        facts[count++] = (Fact){_("against"), label_of_number(other->score)};
        facts[count++] =
            (Fact){_("best chain"), label_of(_("%d to %d"), well->best_chain, other->best_chain)};
    } else {
        if (well->goal.kind == GOAL_NONE)
            text_add(headline, "%s", well->result == RESULT_WON ? won : lost);
        facts[count++] = (Fact){_("score"), label_of_number(well->score)};
        if (well->goal.kind == GOAL_NONE)
            facts[count++] = (Fact){_("level"), label_of_number(well->level)};
        facts[count++] = (Fact){_("best chain"), label_of_number(well->best_chain)};
    }
    facts[count++] = (Fact){_("time"), label_of_ticks(well->ticks)};
    return count;
}
