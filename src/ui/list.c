#include "list.h"

enum { MARK_COLUMNS = 2 };

Item *list_add(List *list, const char *label, void (*run)(Screen *))
{
    list->count = min(list->count + 1, ITEMS_MAX);
    Item *item = &list->items[list->count - 1];
    *item = (Item){.run = run};
    snprintf(item->label, sizeof item->label, "%s", label);
    return item;
}

Item *list_add_choice(List *list, const char *label, void (*choose)(Screen *, int), int argument)
{
    Item *item = list_add(list, label, nullptr);
    item->choose = choose;
    item->argument = argument;
    return item;
}

Item *list_add_value(List *list, const char *label, Label value, void (*adjust)(Screen *, int, int),
                     int argument)
{
    Item *item = list_add_choice(list, label, nullptr, argument);
    item->value = value;
    item->adjust = adjust;
    return item;
}

static void draw_item(const Item *item, Canvas *canvas, bool selected)
{
    const Rect rect = item->rect;
    const Pen pen = selected ? PEN_BOLD(COLOUR_ACCENT) : PEN(COLOUR_NONE);
    const int end = rect.x + rect.width;
    if (selected)
        canvas_put(canvas, rect.x, rect.y, L'▸', pen);
    canvas_text(canvas, rect.x + MARK_COLUMNS, rect.y, pen, item->label);
    if (item->adjust) {
        const int width = canvas_text_right(canvas, end - MARK_COLUMNS, rect.y, PEN_BOLD(pen.ink),
                                            item->value.text);
        if (selected) {
            canvas_put(canvas, end - width - 2 * MARK_COLUMNS, rect.y, L'◂', pen);
            canvas_put(canvas, end - 1, rect.y, L'▸', pen);
        }
    } else {
        canvas_text_right(canvas, end, rect.y, PEN(selected ? COLOUR_ACCENT : COLOUR_QUIET),
                          item->shortcut ? item->shortcut : item->value.text);
    }
}

void list_draw(List *list, Canvas *canvas, Rect rect)
{
    const int first = list->selected / rect.height * rect.height;
    for (int i = first; i < min(list->count, first + rect.height); i++) {
        list->items[i].rect = (Rect){rect.x, rect.y + i - first, rect.width, 1};
        draw_item(&list->items[i], canvas, i == list->selected);
    }
    if (first > 0)
        canvas_put(canvas, rect.x + rect.width, rect.y, L'▴', PEN(COLOUR_QUIET));
    if (first + rect.height < list->count)
        canvas_put(canvas, rect.x + rect.width, rect.y + rect.height - 1, L'▾', PEN(COLOUR_QUIET));
}

static void use(const Item *item, Screen *screen, int step)
{
    if (item->adjust)
        item->adjust(screen, item->argument, step);
    else if (item->choose)
        item->choose(screen, item->argument);
    else if (item->run)
        item->run(screen);
}

static bool point_at(const List *list, Screen *screen, int *selected, const Input *input)
{
    for (int i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        if (!rect_holds(item->rect, input->cell))
            continue;
        const int value_start =
            item->rect.x + item->rect.width - MARK_COLUMNS - text_width(item->value.text);
        const bool on_left_arrow =
            input->cell.x < value_start && input->cell.x >= value_start - 2 * MARK_COLUMNS;
        *selected = i;
        if (input->click)
            use(item, screen, on_left_arrow ? -1 : 1);
        return true;
    }
    return false;
}

static const Item *item_chosen_by(const List *list, const UiEvent *event)
{
    if (!event->pressed)
        return nullptr;
    if (event->nav == NAV_CHOOSE)
        return &list->items[list->selected];
    for (int i = 0; i < list->count; i++)
        if (list->items[i].shortcut && event_is_key(event, list->items[i].shortcut))
            return &list->items[i];
    return nullptr;
}

bool list_input(const List *list, Screen *screen, int *selected, const UiEvent *event)
{
    if (list->count == 0)
        return false;
    const Point step = event_direction(event);
    const Item *chosen = item_chosen_by(list, event);
    if (chosen)
        use(chosen, screen, 1);
    else if (step.y != 0)
        *selected = wrap(*selected + step.y, list->count);
    else if (step.x != 0 && list->items[*selected].adjust)
        use(&list->items[*selected], screen, step.x);
    else
        return event->input.kind == INPUT_POINTER &&
               point_at(list, screen, selected, &event->input);
    return true;
}
