/*
 * Two boxes, with each seat's card between them: one above the other, or abreast if there is room.
 */
#include "view.h"

#include "../versus.h"

#include "ochige/rival.h"

enum {
    MIDDLE_WIDTH_MIN = 16,
    CARD_WIDTH_USUAL = 20,
    CARD_WIDTH_MAX = 26,
    NEXT_ROWS_MIN = 3,
    TRAY_ROWS = 2,
    HURRY_SECONDS = 3,
};

Size versus_least_size()
{
    const Size box = box_size(BOX_COLUMNS_MIN);
    return (Size){2 * box.width + MIDDLE_WIDTH_MIN, box.height};
}

static Size box_within(Rect area)
{
    const int middle = clamp(area.width / 6 - 1, MIDDLE_WIDTH_MIN, CARD_WIDTH_USUAL);
    return box_size_within((Size){(area.width - middle) / 2, area.height});
}

static bool are_cards_abreast(int width)
{
    return width >= 2 * CARD_WIDTH_USUAL;
}

static Rect middle_of(Rect area)
{
    const Size box = box_within(area);
    const int spare = area.width - 2 * box.width;
    return rect_centred(area, min(spare, (are_cards_abreast(spare) ? 2 : 1) * CARD_WIDTH_MAX),
                        box.height);
}

Rect versus_box(Rect area, int seat)
{
    const Size box = box_within(area);
    const Rect middle = middle_of(area);
    return (Rect){seat == 0 ? middle.x - box.width : middle.x + middle.width, middle.y, box.width,
                  box.height};
}

/* Their number, over a row of them in which those that are due stand out. */
static void draw_tray(const FruitView *view, Rect room)
{
    Canvas *canvas = view->canvas;
    const StoneTray *tray = &view->fruit->tray;
    const int shown = min(tray->incoming, (room.width + 1) / 2);
    const Rect row = rect_centred(room, 2 * shown - 1, room.height);
    canvas_text_centred(canvas, room, room.y, PEN_BOLD(tray->due > 0 ? COLOUR_ALARM : COLOUR_NONE),
                        label_of(P_("%d stone", "%d stones", tray->incoming), tray->incoming).text);
    for (int i = 0; i < shown; i++)
        canvas_put(canvas, row.x + 2 * i, row.y + 1, i < tray->due ? L'●' : L'○',
                   PEN(i < tray->due ? COLOUR_ALARM : COLOUR_QUIET));
}

/* The most pressing news. */
static void draw_news(const FruitView *view, Rect room)
{
    if (view->fruit->gauge > 0)
        panel_draw_gauge(view, room);
    else if (view->fruit->tray.incoming > 0)
        draw_tray(view, (Rect){room.x, room.y + 1, room.width, TRAY_ROWS});
    else
        panel_draw_callout(view, (Rect){room.x, room.y + 1, room.width, CALLOUT_ROWS});
}

static void draw_rival(const FruitView *view, Rect room)
{
    const Fruit *fruit = view->fruit;
    const Rival *rival = rival_in_seat(view->scene->setup, view->seat);
    const Feeling standing =
        fruit->tray.incoming > 0 || fruit->gauge > 0 ? FEELING_WORRIED : FEELING_CALM;
    if (rival)
        rival_draw(view->canvas, room, rival,
                   rival_feeling(view->scene->effects, view->seat, standing, view->canvas));
}

static void fill_card(const FruitView *view, Rect inside)
{
    const bool has_rival = rival_in_seat(view->scene->setup, view->seat);
    const Rect heading = rect_take_rows(&inside, 1);
    canvas_text_centred(view->canvas, heading, heading.y, PEN(COLOUR_QUIET), _("next"));
    const int spare = inside.height - GAUGE_ROWS;
    const int rival_rows = spare >= RIVAL_HEIGHT + NEXT_ROWS_MIN + 1 ? RIVAL_HEIGHT : 1;
    const int next_rows = min(spare - has_rival * rival_rows, view->field.width / 8 + 2);
    panel_draw_next(view, rect_take_rows(&inside, next_rows));
    draw_news(view, rect_take_rows(&inside, GAUGE_ROWS));
    draw_rival(view, inside);
}

/* Under the fruit in hand, for the last seconds that it may be held. */
static void draw_countdown(const FruitView *view, int ticks)
{
    if (ticks > HURRY_SECONDS * TICKS_PER_SECOND)
        return;
    const int seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const Label label = label_of(_(" drops in %d "), seconds);
    const Rect field = view->field;
    const int width = text_width(label.text);
    const int under = view->fruit->dropper * field.width / BOX_WIDTH;
    const Rect place = {field.x + clamp(under - width / 2, 0, field.width - width),
                        field.y + field.height * (SHOWN_HEIGHT - DANGER_LINE) / SHOWN_HEIGHT + 1,
                        width, 1};
    canvas_fill(view->canvas, place, L' ', PEN(COLOUR_NONE));
    canvas_text(view->canvas, place.x, place.y,
                PEN_BOLD(seconds == 1 ? COLOUR_ALARM : COLOUR_ACCENT), label.text);
}

static Rect card_of(Rect middle, int seat)
{
    if (are_cards_abreast(middle.width))
        return (Rect){middle.x + seat * (middle.width - middle.width / 2), middle.y,
                      middle.width / 2, middle.height};
    return (Rect){middle.x, middle.y + seat * (middle.height - middle.height / 2), middle.width,
                  middle.height / 2};
}

/* Once the match is over the cards are left bare, since the result is laid across them. */
Rect versus_draw(const FruitBoxes *boxes, const Scene *scene, Canvas *canvas)
{
    const Rect middle = middle_of(scene->area);
    const Status status = boxes_status(boxes);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Fruit *fruit = &boxes->boxes[seat];
        const FruitView view =
            fruit_view_of(canvas, scene, fruit, seat, versus_box(scene->area, seat));
        box_draw(&view);
        draw_countdown(&view, boxes_hold_left(boxes, seat));
        if (fruit_is_over(fruit))
            verdict_draw(canvas, view.field, fruit->result, round_verdict(fruit->result));
        const Rect inside =
            seat_card_draw(canvas, card_of(middle, seat), scene->setup, seat, &status);
        if (!boxes->over)
            fill_card(&view, inside);
    }
    return middle;
}
