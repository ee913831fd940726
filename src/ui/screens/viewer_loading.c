/* Loading a record for the viewer. */
#include "viewer.h"

#include "../loading.h"

static void poll_loader(Screen *screen)
{
    LoadingScreen *loading = (LoadingScreen *)screen;
    History history;
    Fault fault;
    const LoadResult result = loading_continue(loading, &history, &fault);
    if (result == LOAD_FAILED)
        ui_fail(screen, &fault);
    if (result != LOAD_DONE)
        return;
    Ui *ui = screen->ui;
    Recording recording = loading->loader.recording;
    loading->loader.recording = (Recording){};
    ui_pop_to(ui, screen->below);
    viewer_open(ui, &history);
    viewer_show_comments(ui, &recording.tree);
    if (*recording.note.message)
        ui_notify(ui, "%s", recording.note.message);
    recording_free(&recording);
}

static void close_screen(Screen *screen)
{
    loader_close(&((LoadingScreen *)screen)->loader);
}

bool viewer_open_file(Ui *ui, const char *path, Fault *fault)
{
    static const ScreenKind KIND = {.draw = loading_draw,
                                    .until_change = loading_until_change,
                                    .is_waiting = loading_is_waiting,
                                    .poll = poll_loader,
                                    .close = close_screen};
    Recording recording;
    if (!recording_load(&recording, path, fault))
        return false;
    LoadingScreen *loading = ui_push(ui, &KIND, sizeof *loading);
    snprintf(loading->source.text, sizeof loading->source.text, "%s", path);
    if (loading_begin(loading, &recording, fault))
        return true;
    ui_pop_to(ui, loading->screen.below);
    return false;
}
