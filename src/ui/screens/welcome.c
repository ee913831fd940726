#include "welcome.h"

#include "../legends.h"
#include "../line_editor.h"
#include "../page.h"

#include "ochige/language.h"

enum { WELCOME_WIDTH = 56, FIELD_WIDTH = PLAYER_NAME_COLUMNS + 4, GREETING_ROWS = 6 };

typedef struct {
    Screen screen;
    LineEditor editor;
    Fault refusal; /* empty unless the name as it stands will not do */
    NameTaker take;
    void *context;
} WelcomeScreen;

static void keep_name(Screen *screen)
{
    WelcomeScreen *self = (WelcomeScreen *)screen;
    PlayerName name;
    Label typed = label_of("%s", text_skip_spaces(self->editor.text));
    if (name_parse(text_trim(typed.text), &name, &self->refusal) &&
        self->take(self->context, &name, &self->refusal))
        ui_pop(screen);
}

static void go_without(Screen *screen)
{
    WelcomeScreen *self = (WelcomeScreen *)screen;
    if (self->take(self->context, nullptr, &self->refusal))
        ui_pop(screen);
}

static void make_list(Screen *, List *list)
{
    list_add(list, _("Keep this name"), keep_name)->note =
        _("Up to 12 letters, digits, - and _. Your SSH key will be known by it.");
    list_add(list, _("Play without a name"), go_without)->note =
        _("No game, score or setting is kept. You will be asked again next time.");
    list_add(list, _("Leave"), ui_pop);
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    WelcomeScreen *self = (WelcomeScreen *)screen;
    if (!line_editor_input(&self->editor, event))
        return false;
    Label typed = label_of("%s", text_skip_spaces(self->editor.text));
    const char *text = text_trim(typed.text);
    screen->selected = 0;
    if (!*text || name_parse(text, &(PlayerName){""}, &self->refusal))
        self->refusal = (Fault){""};
    return true;
}

static void draw_words(Canvas *canvas, Rect *room, int rows, Pen pen, const char *words)
{
    canvas_wrap_centred(canvas, rect_take_rows(room, rows), pen, words);
    rect_take_rows(room, 1);
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    enum { FIXED_ROWS = 9 + NOTE_ROWS };
    const Legend legends[] = {{{"↑ ↓"}, _("choose")}, {{"enter"}, _("go")}, {{"esc"}, _("leave")}};
    WelcomeScreen *self = (WelcomeScreen *)screen;
    const char *greeting = screen->ui->guest->settings.greeting;
    const char *note = list->items[list->selected].note;
    const int width = min(WELCOME_WIDTH, canvas->width);
    const int rows = min(wrapped_height(greeting, width - 4), GREETING_ROWS);
    const Size size = {width, rows + (rows > 0) + list->count + FIXED_ROWS};
    Rect room = page_panel(canvas, page_area(canvas), size, PAGE_HUE, _("welcome"));
    rect_take_rows(&room, 1);
    if (rows > 0)
        draw_words(canvas, &room, rows, PEN(COLOUR_NONE), greeting);
    draw_words(canvas, &room, 1, PEN_BOLD(COLOUR_NONE), _("What is your name?"));
    line_editor_draw(&self->editor, canvas, rect_centred(rect_take_rows(&room, 1), FIELD_WIDTH, 1));
    rect_take_rows(&room, 1);
    list_draw(list, canvas,
              rect_centred(rect_take_rows(&room, list->count), FIELD_WIDTH + 8, list->count));
    rect_take_rows(&room, 1);
    if (*self->refusal.message && list->selected == 0)
        canvas_wrap_centred(canvas, room, PEN_BOLD(COLOUR_ACCENT), self->refusal.message);
    else
        canvas_wrap_centred(canvas, room, PEN(COLOUR_QUIET), note ? note : "");
    legends_draw(canvas, legends, COUNT_OF(legends));
}

void welcome_open(Ui *ui, NameTaker take, void *context)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw, .input = take_input};
    WelcomeScreen *self = ui_push(ui, &KIND, sizeof *self);
    self->screen.takes_text = true;
    self->take = take;
    self->context = context;
}
