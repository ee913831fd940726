/* Opening and closing screens. */
#include "ui.h"

#include <assert.h>
#include <stdlib.h>

void *ui_push(Ui *ui, const ScreenKind *kind, size_t size)
{
    assert(size >= sizeof(Screen));
    Screen *screen = memory_zeroed(size);
    *screen = (Screen){kind, ui, .below = ui->top};
    ui->top = screen;
    ui->top_changed = true;
    return screen;
}

/* A screen often closes itself from one of its own functions, so it is freed only later. */
static void close_top(Ui *ui)
{
    Screen *screen = ui->top;
    Screen **last = &ui->closed;
    while (*last)
        last = &(*last)->below;
    ui->top = screen->below;
    ui->top_changed = true;
    screen->below = nullptr;
    *last = screen;
}

void ui_pop_to(Ui *ui, const Screen *screen)
{
    while (ui->top != screen)
        close_top(ui);
}

void ui_pop(Screen *screen)
{
    if (screen->below)
        ui_pop_to(screen->ui, screen->below);
    else
        screen->ui->finished = true;
}

Screen *ui_find(const Ui *ui, const ScreenKind *kind)
{
    Screen *screen = ui->top;
    while (screen && screen->kind != kind)
        screen = screen->below;
    return screen;
}

void ui_go_home(Ui *ui, const Game *game)
{
    for (int seat = 0; seat < SEATS_MAX; seat++)
        ui->engines[seat] = nullptr;
    ui_pop_to(ui, ui->home);
    if (ui->home)
        return;
    ui->open_home(ui, game);
    ui->home = ui->top;
}

Screen *ui_base(const Ui *ui)
{
    Screen *screen = ui->top;
    while (screen && screen != ui->home && !screen->is_hub)
        screen = screen->below;
    return screen;
}

void ui_quit(Ui *ui)
{
    if (ui_base(ui))
        ui_pop_to(ui, ui_base(ui));
    else
        ui->finished = true;
}

void ui_fail(Screen *screen, const Fault *fault)
{
    Ui *ui = screen->ui;
    if (!screen->below) {
        ui->failed = true;
        ui->fault = *fault;
    }
    ui_notify(ui, "%s", fault->message);
    ui_pop(screen);
}

void ui_settle(Ui *ui)
{
    while (ui->closed || ui->top_changed) {
        while (ui->closed) {
            Screen *screen = ui->closed;
            ui->closed = screen->below;
            if (screen->kind->close)
                screen->kind->close(screen);
            free(screen);
        }
        ui->top_changed = false;
        if (ui->top && ui->top->kind->shown)
            ui->top->kind->shown(ui->top);
    }
}

void ui_close(Ui *ui)
{
    ui->home = nullptr;
    ui_pop_to(ui, nullptr);
    ui_settle(ui);
    ui_persist(ui);
}
