/* Hands input, time and the canvas to the screens. */
#include "ui.h"

#include "ochige/language.h"

#include <stdarg.h>

enum {
    NOTICE_TICKS = 4 * TICKS_PER_SECOND,
    NOTICE_LEAST_TICKS = 2 * TICKS_PER_SECOND,
    MENU_COLUMNS = 40,
    MENU_ROWS = 22,
    CAPTION_ROWS = 4,
    SOUND_FEEDING_TICKS = 2
};

void ui_notify(Ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->notice, sizeof ui->notice, format, arguments);
    va_end(arguments);
    ui->notice_ticks = NOTICE_TICKS;
}

void ui_pin_notice(Ui *ui, const char *text)
{
    ui_notify(ui, "%s", text);
    ui->notice_ticks = NEVER;
}

void ui_clear_notice(Ui *ui)
{
    ui->notice_ticks = 0;
}

void ui_warn(Ui *ui, const Fault *fault)
{
    ui->warning = *fault;
    ui_notify(ui, "%s", fault->message);
}

/* ---- Drawing ---- */

static Size least_size(const Screen *screen)
{
    return screen->kind->least_size ? screen->kind->least_size(screen)
                                    : (Size){MENU_COLUMNS, MENU_ROWS};
}

bool ui_fits(const Ui *ui)
{
    const Size least = least_size(ui->top);
    return ui->canvas.width >= least.width && ui->canvas.height >= least.height;
}

static void make_list(Screen *screen, List *list)
{
    list->count = 0;
    if (screen->kind->list)
        screen->kind->list(screen, list);
    screen->selected = clamp(screen->selected, 0, max(list->count - 1, 0));
    list->selected = screen->selected;
}

static void draw_size_notice(Canvas *canvas, Size least)
{
    Text text = TEXT_OF_SIZE(128);
    text_add(&text, _("Too small: needs %dx%d, has %dx%d"), least.width, least.height,
             canvas->width, canvas->height);
    const Rect bounds = canvas_bounds(canvas);
    const int rows = min(wrapped_height(text.bytes, bounds.width), bounds.height);
    canvas_wrap_centred(canvas, rect_centred(bounds, bounds.width, rows), PEN_BOLD(COLOUR_NONE),
                        text.bytes);
}

/* It lies over the reminders, so they cannot be clicked. */
static void draw_foot(Canvas *canvas, const char *text, Pen pen)
{
    const int rows = min(CAPTION_ROWS, canvas->height);
    canvas_caption(canvas, (Rect){0, canvas->height - rows, canvas->width, rows}, pen, text);
    if (*text)
        canvas->spot_count = 0;
}

static void draw_with_list(Ui *ui, List *list)
{
    canvas_clear(&ui->canvas);
    make_list(ui->top, list);
    if (!ui_fits(ui)) {
        draw_size_notice(&ui->canvas, least_size(ui->top));
        return;
    }
    ui->top->kind->draw(ui->top, &ui->canvas, list);
    if (ui->notice_ticks > 0)
        draw_foot(&ui->canvas, ui->notice, PEN_BOLD(COLOUR_ACCENT));
    else
        draw_foot(&ui->canvas, ui->caption, PEN_BOLD(COLOUR_NONE));
}

void ui_draw(Ui *ui)
{
    List list;
    draw_with_list(ui, &list);
}

/* ---- Input ---- */

static void dispatch(Ui *ui, const UiEvent *event)
{
    Screen *screen = ui->top;
    List list;
    if (screen->kind->input && screen->kind->input(screen, event))
        return;
    /* Only drawing tells where the items are. */
    if (event->input.kind == INPUT_POINTER)
        draw_with_list(ui, &list);
    else
        make_list(screen, &list);
    if (list_input(&list, screen, &screen->selected, event) || !event->pressed)
        return;
    if (event->nav == NAV_BACK || event->nav == NAV_QUIT)
        (screen->kind->back ? screen->kind->back : ui_pop)(screen);
}

void ui_send(Ui *ui, const UiEvent *event)
{
    /* In the thick of play, the next key comes before a notice can be read. */
    const bool fresh = ui->top->kind->advance && ui->notice_ticks != NEVER &&
                       ui->notice_ticks > NOTICE_TICKS - NOTICE_LEAST_TICKS;
    if (event->pressed && !fresh)
        ui_clear_notice(ui);
    if (key_is_japanese(event->key.text) && event->command.kind == COMMAND_NONE &&
        !ui->top->takes_text)
        ui_notify(ui, _("Switch your input method off to use the keys"));
    dispatch(ui, event);
    ui_settle(ui);
}

/* A click on the name of a key is a tap of that key. */
static Input meaning_of_click(Ui *ui, const Input *click)
{
    ui_draw(ui);
    for (int i = 0; i < ui->canvas.spot_count; i++)
        if (rect_holds(ui->canvas.spots[i].rect, click->cell))
            return (Input){.kind = INPUT_KEY, .key = ui->canvas.spots[i].key};
    return *click;
}

void ui_input(Ui *ui, const Input *input)
{
    const bool is_on_reminders = input->click && input->cell.y == ui->canvas.height - 1;
    const Input meant = is_on_reminders ? meaning_of_click(ui, input) : *input;
    const UiEvent event = event_of_input(&meant, ui->top->keymap);
    ui_send(ui, &event);
}

/* ---- Time ---- */

static bool is_audible(const Ui *ui)
{
    return ui->audio.sound && ui->top->kind->soundscape;
}

/* With sound, time passes a tick at a time, so that each event is heard when it happens. */
static int advance_with_sound(Ui *ui, int ticks)
{
    Screen *screen = ui->top;
    int passed = 0;
    for (; passed < ticks && ui->top == screen; passed++) {
        const Soundscape soundscape = screen->kind->soundscape(screen);
        if (screen->kind->advance(screen, 1) == 0)
            break;
        const char *trouble = audio_tick(&ui->audio, soundscape);
        if (trouble)
            ui_notify(ui, "%s", _(trouble));
    }
    return passed;
}

/* Where nothing moves, a notice waits for a key and costs no wake-up. */
int ui_advance(Ui *ui, int ticks)
{
    if (!ui->top->kind->advance)
        return ticks;
    const int notice_ticks = ui->notice_ticks;
    const int passed =
        is_audible(ui) ? advance_with_sound(ui, ticks) : ui->top->kind->advance(ui->top, ticks);
    if (ui->notice_ticks == notice_ticks && notice_ticks != NEVER)
        ui->notice_ticks = max(notice_ticks - passed, 0);
    ui_settle(ui);
    return passed;
}

int ui_until_change(const Ui *ui)
{
    const Screen *screen = ui->top;
    if (!screen->kind->until_change)
        return NEVER;
    int ticks = screen->kind->until_change(screen);
    if (is_audible(ui) && screen->kind->soundscape(screen).effects)
        ticks = min(ticks, SOUND_FEEDING_TICKS);
    return ui->notice_ticks > 0 ? min(ticks, ui->notice_ticks) : ticks;
}

bool ui_is_waiting(const Ui *ui)
{
    return ui->top->kind->is_waiting && ui->top->kind->is_waiting(ui->top);
}

/* ---- Every screen ---- */

void ui_poll(Ui *ui)
{
    for (Screen *screen = ui->top; screen && !ui->top_changed; screen = screen->below)
        if (screen->kind->poll)
            screen->kind->poll(screen);
    ui_settle(ui);
}

void ui_watch(const Ui *ui, Watches *watches)
{
    for (const Screen *screen = ui->top; screen; screen = screen->below)
        if (screen->kind->watch)
            screen->kind->watch(screen, watches);
}

bool ui_persist(Ui *ui)
{
    Fault fault;
    bool changed = false;
    for (Screen *screen = ui->top; screen; screen = screen->below)
        changed |= screen->kind->persist && screen->kind->persist(screen);
    if (profile_flush(ui->profile, &fault))
        return changed;
    fault_prefix(&fault, "cannot save");
    ui_warn(ui, &fault);
    return true;
}
