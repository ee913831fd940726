/* The screen round the box, and the pictures for the menu and help. */
#include "view.h"

#include "editor.h"

#include "../versus.h"
#include "goal.h"

#include <inttypes.h>

enum {
    STRIP_WIDTH_MIN = 8,
    STRIP_WIDTH_MAX = 14,
    SIDE_WIDTH_MIN = 20,
    SIDE_WIDTH_USUAL = 24,
    GAP = 1,
    FACTS = 3,
    FRAME_ROWS = 2,
    LADDER_ROWS_MIN = 10,
    NEXT_ROWS_IN_STRIP = 5,
};

typedef struct {
    Rect box;
    Rect left; /* empty in a narrow window, where the right is a bare strip */
    Rect right;
} FruitLayout;

Size fruit_least_size(const Setup *setup)
{
    const Size box = box_size(BOX_COLUMNS_MIN);
    if (setup_seats(setup) > 1)
        return versus_least_size();
    return (Size){box.width + STRIP_WIDTH_MIN, box.height};
}

static FruitLayout layout_of(Rect area)
{
    const Size box = box_size_within((Size){area.width - STRIP_WIDTH_MIN, area.height});
    const int spare = area.width - box.width;
    const int side = min(spare / 2 - GAP, max(box.width / 2, SIDE_WIDTH_USUAL));
    const bool wide = side >= SIDE_WIDTH_MIN;
    const int right = wide ? side : min(spare, STRIP_WIDTH_MAX);
    const int indent = wide ? side + GAP : 0;
    const Rect all = rect_centred(area, indent + box.width + (wide ? GAP : 0) + right, box.height);
    return (FruitLayout){{all.x + indent, all.y, box.width, box.height},
                         {all.x, all.y, wide ? side : 0, all.height},
                         {all.x + all.width - right, all.y, right, all.height}};
}

/* Cuts rows off the top of a column. */
static Rect take_panel(const FruitView *view, Rect *column, int rows, const char *title)
{
    return canvas_panel(view->canvas, rect_take_rows(column, rows + FRAME_ROWS), title);
}

static Label largest_name(const Fruit *fruit)
{
    return label_of("%s",
                    fruit->largest < 0 ? "" : _(fruit->pile.set->shapes[fruit->largest].name));
}

static void list_scores(const FruitView *view, Fact facts[FACTS])
{
    const Fruit *fruit = view->fruit;
    facts[0] = (Fact){_("score"), label_of_number(fruit->score)};
    if (fruit_is_puzzle(fruit)) {
        facts[1] = (Fact){_("to drop"),
                          label_of_number(fruit_count_to_come(fruit) + fruit_can_act(fruit))};
        facts[2] = (Fact){_("goal"), fruit_goal_title(fruit)};
        return;
    }
    facts[1] = (Fact){C_("score", "best"), label_of_number(view->scene->best)};
    facts[2] = (Fact){_("seed"), label_of("%" PRIu32, view->scene->setup->seed)};
}

static void draw_progress(const FruitView *view, Rect *column)
{
    const Fruit *fruit = view->fruit;
    const Fact facts[FACTS] = {{_("dropped"), label_of_number(fruit->moves)},
                               {_("best chain"), label_of_number(fruit->best_chain)},
                               {_("largest"), largest_name(fruit)}};
    canvas_facts(view->canvas, take_panel(view, column, FACTS, nullptr), facts, FACTS);
}

/* The rows that the ring of kinds can have above the list of them, or 0 if they are too few. */
static int ladder_rows(const FruitView *view, Rect column)
{
    const int left = column.height - view->fruit->pile.set->kinds - 2 * FRAME_ROWS - CALLOUT_ROWS;
    const int rows = min(left, (column.width - 1) / 2);
    return rows >= LADDER_ROWS_MIN ? rows : 0;
}

static void draw_left(const FruitView *view, Rect column)
{
    const bool has_progress = ladder_rows(view, column) > 0;
    Fact facts[FACTS];
    list_scores(view, facts);
    canvas_facts(view->canvas, take_panel(view, &column, FACTS, view->scene->title), facts, FACTS);
    if (has_progress)
        draw_progress(view, &column);
    const int rows = min(column.height - GAUGE_ROWS - 2 * FRAME_ROWS, view->field.width / 8 + 3);
    panel_draw_next(view, take_panel(view, &column, rows, _("next")));
    panel_draw_gauge(view, take_panel(view, &column, GAUGE_ROWS, _("overflow")));
}

static void draw_right(const FruitView *view, Rect column)
{
    const int rows = ladder_rows(view, column);
    const int kinds = view->fruit->pile.set->kinds;
    if (rows > 0)
        panel_draw_ladder(view,
                          rect_inset(take_panel(view, &column, rows, _("small to large")), -1, 0));
    else
        draw_progress(view, &column);
    panel_draw_points(view, take_panel(view, &column, kinds, _("points a pair")));
    panel_draw_callout(view, column);
}

/* A seed may be wider than the strip, and so may a goal, so they are written on the crate. */
static void draw_strip(const FruitView *view, Rect column)
{
    Canvas *canvas = view->canvas;
    const Rect field = view->field;
    Fact facts[FACTS];
    list_scores(view, facts);
    for (int i = 0; i < FACTS - 1; i++) {
        const int y = rect_take_rows(&column, 3).y;
        canvas_text_centred(canvas, column, y, PEN(COLOUR_QUIET), facts[i].name);
        canvas_text_centred(canvas, column, y + 1, PEN_BOLD(COLOUR_NONE), facts[i].value.text);
    }
    canvas_text_centred(canvas, field, field.y + field.height, PEN(COLOUR_QUIET),
                        label_of(fruit_is_puzzle(view->fruit) ? _(" goal: %s ") : _(" seed %s "),
                                 facts[FACTS - 1].value.text)
                            .text);
    canvas_text_centred(canvas, column, rect_take_rows(&column, 1).y, PEN(COLOUR_QUIET), _("next"));
    panel_draw_next(view, rect_take_rows(&column, NEXT_ROWS_IN_STRIP));
    rect_take_rows(&column, 1);
    panel_draw_gauge(view, rect_take_rows(&column, GAUGE_ROWS + 2));
    rect_take_rows(&column, 1);
    panel_draw_callout(view, rect_take_rows(&column, CALLOUT_ROWS));
}

Rect fruit_draw(const void *state, const Scene *scene, Canvas *canvas)
{
    const Fruit *fruit = box_of(state, 0);
    if (fruit->versus)
        return versus_draw(state, scene, canvas);
    const FruitLayout layout = layout_of(scene->area);
    const FruitView view = fruit_view_of(canvas, scene, fruit, 0, layout.box);
    const int shown_height = view.field.height * DOTS_DOWN * FIXED_ONE / view.scale;
    box_draw(&view);
    if (scene->board)
        *scene->board = (BoardFrame){
            view.field, {BOX_WIDTH / FRUIT_PLACE_SIDE, shown_height / FRUIT_PLACE_SIDE}};
    if (fruit->result == RESULT_WON)
        verdict_draw(canvas, view.field, RESULT_WON, _("SOLVED!"));
    if (layout.left.width > 0) {
        draw_left(&view, layout.left);
        draw_right(&view, layout.right);
    } else {
        draw_strip(&view, layout.right);
    }
    return layout.right;
}

/* Anywhere on the screen the dropper follows the mouse; a click counts only over the box. */
int fruit_point(const void *state, const Scene *scene, Point cell, bool click, Action *actions)
{
    const bool versus = box_of(state, 0)->versus;
    const int seat = versus ? setup_seat_here(scene->setup) : 0;
    const Fruit *fruit = box_of(state, seat);
    const Rect field =
        box_field(versus ? versus_box(scene->area, seat) : layout_of(scene->area).box);
    const int x = clamp((2 * (cell.x - field.x) + 1) * BOX_WIDTH / (2 * field.width), 0, BOX_WIDTH);
    int count = 0;
    if (place_in_hand(fruit->pile.set, fruit->held, x) != fruit->dropper)
        actions[count++] = (Action){FRUIT_AT, x};
    if (click && rect_holds(rect_inset(field, -1, -1), cell))
        actions[count++] = (Action){FRUIT_DROP, 0};
    return count;
}

/* A fruit of the round set in a picture, in dots. */
typedef struct {
    int kind;
    Circle circle;
} PictureFruit;

static void draw_items(Canvas *canvas, Rect rect, const PictureFruit *items, int count)
{
    FruitSheet sheet = sheet_open(canvas, rect, false);
    for (const PictureFruit *item = items; item < items + count; item++)
        paint_kind(&sheet, &FRUIT_SETS[SET_ROUND], item->kind,
                   (Point){item->circle.x, item->circle.y},
                   FIXED(item->circle.radius) + FIXED_ONE / 2);
    sheet_close(&sheet);
}

void fruit_draw_picture(Canvas *canvas, Point corner)
{
    static const PictureFruit ITEMS[] = {{5, {7, 12, 7}}, {3, {19, 15, 4}}, {2, {18, 7, 3}}};
    draw_items(canvas, (Rect){corner.x, corner.y, PICTURE_WIDTH, PICTURE_HEIGHT}, ITEMS,
               COUNT_OF(ITEMS));
}

void fruit_draw_example(Canvas *canvas, Point corner)
{
    static const PictureFruit ITEMS[] = {{4, {7, 13, 6}}, {4, {20, 11, 6}}, {5, {47, 11, 8}}};
    draw_items(canvas, (Rect){corner.x, corner.y, EXAMPLE_WIDTH, EXAMPLE_HEIGHT}, ITEMS,
               COUNT_OF(ITEMS));
    canvas_put(canvas, corner.x + 16, corner.y + 3, L'→', PEN(COLOUR_QUIET));
    canvas_text(canvas, corner.x + 30, corner.y + 1, PEN_BOLD(COLOUR_ACCENT),
                label_of("+%d", kind_points(ITEMS[0].kind)).text);
}

void fruit_draw_thumbnail(const void *state, Canvas *canvas, Rect room)
{
    const Scene scene = {room, .solid = true};
    const FruitView view = fruit_view_of(canvas, &scene, box_of(state, 0), 0, room);
    box_draw_still(&view);
}

void fruit_variant_lesson(const Setup *setup, Text *lesson)
{
    if (setup_seats(setup) > 1)
        text_add_item(
            lesson, "\n",
            _("Large merges cancel stones on their way to you, and send the rest across. Merge "
              "beside a stone to break it. A fruit held for six seconds drops by itself."));
}

static int versus_summary(const FruitBoxes *boxes, int seat, Text *headline, Fact *facts)
{
    const Fruit *own = &boxes->boxes[seat];
    const Fruit *other = &boxes->boxes[1 - seat];
    int count = 0;
    text_add(headline, _("%d to %d"), boxes->wins[seat], boxes->wins[1 - seat]);
    facts[count++] = (Fact){_("score"), label_of_number(own->score)};
    facts[count++] = (Fact){_("against"), label_of_number(other->score)};
    facts[count++] =
        (Fact){C_("garbage", "stones"), label_of(_("%d to %d"), own->tray.sent, other->tray.sent)};
    return count;
}

int fruit_summary(const void *state, int seat, Text *headline, Fact *facts)
{
    const Fruit *fruit = box_of(state, 0);
    int count = 0;
    if (fruit->versus)
        return versus_summary(state, seat, headline, facts);
    if (!fruit_is_puzzle(fruit))
        text_add(headline, "%s",
                 fruit->gauge >= GAUGE_TICKS ? _("The box overflowed") : _("The box is full"));
    facts[count++] = (Fact){_("score"), label_of_number(fruit->score)};
    facts[count++] = (Fact){_("largest"), largest_name(fruit)};
    facts[count++] = (Fact){_("best chain"), label_of_number(fruit->best_chain)};
    facts[count++] = (Fact){_("dropped"), label_of_number(fruit->moves)};
    return count;
}
