#include "page.h"
#include "legends.h"

Rect page_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height - 1};
}

Rect page_panel(Canvas *canvas, Rect place, Size size, Hue hue, const char *title)
{
    const Rect area = page_area(canvas);
    Rect panel = rect_centred(place, min(size.width, area.width), min(size.height, area.height));
    panel.x = clamp(panel.x, 0, area.width - panel.width);
    panel.y = clamp(panel.y, 0, area.height - panel.height);
    const Rect inside = canvas_panel(canvas, panel, nullptr);
    canvas_frame(canvas, panel, PEN(COLOUR(hue, SHADE_BASE)));
    Text text = TEXT_OF_SIZE(128);
    if (title)
        text_add(&text, " %s ", label_fitted(title, panel.width - 4).text);
    canvas_text_centred(canvas, panel, panel.y, PEN_BOLD(COLOUR_NONE), text.bytes);
    return inside;
}

/* Returns the room for a picture over the items, which is empty unless all of them still show. */
static Rect draw_items(Canvas *canvas, List *list, int width, const char *title, int picture_rows)
{
    const Rect area = page_area(canvas);
    const bool noted = list->count > 0 && list->items[list->selected].note;
    const int foot = noted ? NOTE_ROWS + 1 : 1;
    const int rows = clamp(list->count, 1, min(PAGE_ROWS, area.height - foot - 3));
    const int bare = rows + foot + 3;
    const int above = bare + picture_rows <= area.height ? picture_rows : 0;
    Rect room = page_panel(canvas, area, (Size){width, bare + above}, PAGE_HUE, title);
    const Rect picture = rect_take_rows(&room, above);
    list_draw(list, canvas, (Rect){room.x, room.y + 1, room.width, rows});
    if (noted)
        canvas_wrap_centred(canvas, (Rect){room.x, room.y + rows + 2, room.width, NOTE_ROWS},
                            PEN(COLOUR_QUIET), list->items[list->selected].note);
    return picture;
}

void page_of_items(Canvas *canvas, List *list, int width, const char *title, const char *if_empty)
{
    const Rect top = draw_items(canvas, list, width, title, 0);
    if (list->count == 0)
        canvas_text_centred(canvas, top, top.y + 1, PEN(COLOUR_QUIET), if_empty);
}

static void draw_menu_legends(Canvas *canvas, const List *list)
{
    const Legend legends[] = {{{"↑ ↓"}, _("choose")}, {{"← →"}, _("change")}, {{"esc"}, _("back")}};
    if (list->items[list->selected].adjust)
        legends_draw(canvas, legends, COUNT_OF(legends));
    else
        legends_draw_for_list(canvas);
}

void page_menu(Canvas *canvas, List *list, int width, const char *title)
{
    draw_items(canvas, list, width, title, 0);
    draw_menu_legends(canvas, list);
}

void page_pictures(Canvas *canvas, Rect room, const Game *game)
{
    enum { GAP = 2, PITCH = PICTURE_WIDTH + GAP };
    const int count = game ? 1 : clamp((room.width + GAP) / PITCH, 1, game_count());
    const Rect all = rect_centred(room, count * PITCH - GAP, PICTURE_HEIGHT);
    for (int i = 0; i < count && room.height >= PICTURE_HEIGHT; i++)
        (game ? game : game_at(i))->view.picture(canvas, (Point){all.x + i * PITCH, all.y});
}

void page_pictured_menu(Canvas *canvas, List *list, int width, const char *title, const Game *game)
{
    page_pictures(canvas, draw_items(canvas, list, width, title, PICTURE_HEIGHT), game);
    draw_menu_legends(canvas, list);
}

enum { FOOT_ITEM_COLUMNS = 20, ARROW_COLUMNS = 2, FOOT_COLUMNS = 40 };

static Rect foot_row(const Canvas *canvas)
{
    return rect_centred((Rect){0, canvas->height - 1, canvas->width, 1},
                        min(FOOT_COLUMNS, canvas->width), 1);
}

static Rect foot_item(const Canvas *canvas)
{
    const Rect row = foot_row(canvas);
    return (Rect){row.x + row.width - FOOT_ITEM_COLUMNS, row.y, FOOT_ITEM_COLUMNS - ARROW_COLUMNS,
                  1};
}

void page_foot_menu(Canvas *canvas, List *list, const char *title)
{
    const Rect row = foot_row(canvas);
    Item *item = &list->items[list->selected];
    item->rect = foot_item(canvas);
    canvas_fill(canvas, (Rect){0, row.y, canvas->width, 1}, L' ', PEN(COLOUR_NONE));
    canvas_text(canvas, row.x + 1, row.y, PEN_BOLD(COLOUR_NONE),
                label_fitted(title, item->rect.x - ARROW_COLUMNS - row.x - 2).text);
    canvas_text_centred(canvas, item->rect, row.y, PEN_BOLD(COLOUR_ACCENT),
                        label_fitted(item->label, item->rect.width).text);
    canvas_put(canvas, item->rect.x - 1, row.y, L'◂', PEN(COLOUR_ACCENT));
    canvas_put(canvas, item->rect.x + item->rect.width, row.y, L'▸', PEN(COLOUR_ACCENT));
}

int page_foot_step(const Canvas *canvas, const UiEvent *event)
{
    const Rect item = foot_item(canvas);
    const Point cell = event->input.cell;
    if (!event->input.click)
        return event_direction(event).x;
    if (!rect_holds(rect_inset(item, -ARROW_COLUMNS, 0), cell) || rect_holds(item, cell))
        return 0;
    return cell.x < item.x ? -1 : 1;
}

int page_count(int rows)
{
    return max((rows + PAGE_ROWS - 1) / PAGE_ROWS, 1);
}

Label page_tab_title(int game, bool chosen, int room)
{
    enum { CUT_COLUMNS = 4 };
    const char *title = game_title(game_at(game));
    for (int i = 0; i < game_count(); i++)
        room -= text_width(game_title(game_at(i)));
    return chosen || room >= 0 ? label_of("%s", title) : label_cut(title, CUT_COLUMNS);
}
