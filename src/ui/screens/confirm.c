#include "confirm.h"

#include "../legends.h"
#include "../page.h"

enum { CONFIRM_WIDTH = 56, QUESTION_BYTES = 768 };

typedef struct {
    Screen screen;
    char question[QUESTION_BYTES];
    Label yes;
    void (*accept)(Screen *owner);
} ConfirmScreen;

static void accept_question(Screen *screen)
{
    Screen *owner = screen->below;
    ui_pop(screen);
    ((ConfirmScreen *)screen)->accept(owner);
}

/* No comes first, so that a second Enter does no harm. */
static void make_list(Screen *screen, List *list)
{
    list_add(list, _("Leave it"), ui_pop)->shortcut = "n";
    list_add(list, ((ConfirmScreen *)screen)->yes.text, accept_question)->shortcut = "y";
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const char *question = ((ConfirmScreen *)screen)->question;
    const int width = min(CONFIRM_WIDTH, canvas->width);
    const int rows =
        min(wrapped_height(question, width - 4), page_area(canvas).height - list->count - 5);
    const Rect room = page_panel(canvas, page_area(canvas), (Size){width, rows + list->count + 5},
                                 PAGE_HUE, nullptr);
    canvas_wrap(canvas, (Rect){room.x, room.y + 1, room.width, rows}, PEN(COLOUR_NONE), question);
    list_draw(list, canvas, (Rect){room.x, room.y + rows + 2, room.width, list->count});
    legends_draw_for_list(canvas);
}

void confirm_open(Screen *owner, const char *question, const char *yes, void (*accept)(Screen *))
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw};
    ConfirmScreen *confirm = ui_push(owner->ui, &KIND, sizeof *confirm);
    snprintf(confirm->question, sizeof confirm->question, "%s", question);
    confirm->yes = label_of("%s", yes);
    confirm->accept = accept;
}
