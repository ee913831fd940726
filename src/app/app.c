#include "app.h"

#include "ochige/terminal.h"

#include <stdarg.h>
#include <stdlib.h>

enum { NOTICE_TICKS = 4 * TICKS_PER_SECOND, MENU_COLUMNS = 40, MENU_ROWS = 22, CAPTION_ROWS = 3 };

void app_free(App *app)
{
    app_close_game(app);
    canvas_free(&app->canvas);
}

void app_show(App *app, const Screen *screen)
{
    app->screen = screen;
    app->selected = 0;
    app->play.held = (Held){0};
}

void app_notify(App *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_ticks = NOTICE_TICKS;
}

Style app_style(const App *app)
{
    const Arguments *arguments = app->arguments;
    const char *no_colour = getenv("NO_COLOR");
    Style style = {(Theme)app->settings.values[SETTING_THEME],
                   arguments->ascii || app->settings.values[SETTING_ASCII] || locale_is_ascii()};
    if (arguments->theme != NOT_GIVEN)
        style.theme = (Theme)arguments->theme;
    else if (no_colour && *no_colour)
        style.theme = THEME_MONO;
    return style;
}

static Size least_size(const App *app)
{
    return app->screen->least_size ? app->screen->least_size(app) : (Size){MENU_COLUMNS, MENU_ROWS};
}

bool app_fits(const App *app)
{
    const Size least = least_size(app);
    return app->canvas.width >= least.width && app->canvas.height >= least.height;
}

static void make_list(App *app, List *list)
{
    list->count = 0;
    if (app->screen->list)
        app->screen->list(app, list);
    app->selected = clamp(app->selected, 0, larger(list->count - 1, 0));
    list->selected = app->selected;
}

static void draw_size_notice(App *app)
{
    const Size least = least_size(app);
    Text text = TEXT_OF_SIZE(128);
    text_add(&text, "Too small: needs %dx%d, has %dx%d", least.width, least.height,
             app->canvas.width, app->canvas.height);
    const Rect bounds = canvas_bounds(&app->canvas);
    const int rows = smaller(wrapped_height(text.bytes, bounds.width), bounds.height);
    canvas_wrap_centred(&app->canvas, rect_centred(bounds, bounds.width, rows),
                        PEN_BOLD(COLOUR_NONE), text.bytes);
}

static void draw_foot(Canvas *canvas, const char *text, Pen pen)
{
    const int rows = smaller(wrapped_height(text, canvas->width), CAPTION_ROWS);
    const Rect foot = {0, canvas->height - rows, canvas->width, rows};
    canvas_fill(canvas, foot, L' ', PEN(COLOUR_NONE));
    canvas_wrap_centred(canvas, foot, pen, text);
}

static void draw_with_list(App *app, List *list)
{
    canvas_clear(&app->canvas);
    make_list(app, list);
    if (!app_fits(app)) {
        draw_size_notice(app);
        return;
    }
    app->screen->draw(app, list);
    if (app->notice_ticks > 0)
        draw_foot(&app->canvas, app->notice, PEN_BOLD(COLOUR_ACCENT));
    else
        draw_foot(&app->canvas, app->caption, PEN_BOLD(COLOUR_NONE));
}

void app_draw(App *app)
{
    List list;
    draw_with_list(app, &list);
}

void app_print(App *app)
{
    app->canvas.style.theme = THEME_MONO;
    app_draw(app);
    canvas_write_plain(&app->canvas, stdout);
}

void app_input(App *app, const Input *input)
{
    const Screen *screen = app->screen;
    const bool pressed =
        input->click || (input->kind == INPUT_KEY && input->stroke <= STROKE_PRESS);
    if (pressed)
        app->notice_ticks = 0;
    if (screen->input && screen->input(app, input))
        return;
    if (input->stroke == STROKE_RELEASE)
        return;
    List list;
    /* Only drawing tells where the items are. */
    if (input->kind == INPUT_POINTER)
        draw_with_list(app, &list);
    else
        make_list(app, &list);
    if (list_input(&list, app, &app->selected, input) || !pressed)
        return;
    if (screen->back && (input_is_key(input, "Escape") || input_is_key(input, "Backspace") ||
                         input_is_key(input, "q")))
        screen->back(app);
}

void app_press(App *app, const char *key)
{
    app_input(app, &(Input){INPUT_KEY, .key = label_of("%s", key)});
}

int app_advance(App *app, int ticks)
{
    const int passed = app->screen->advance ? app->screen->advance(app, ticks) : ticks;
    /* Where nothing moves, a notice waits for a key and costs no wake-up. */
    if (app->screen->advance)
        app->notice_ticks = larger(app->notice_ticks - passed, 0);
    return passed;
}

int app_until_change(const App *app)
{
    if (!app->screen->until_change)
        return NEVER;
    const int ticks = app->screen->until_change(app);
    return app->notice_ticks > 0 ? smaller(ticks, app->notice_ticks) : ticks;
}
