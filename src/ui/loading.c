#include "loading.h"

#include "legends.h"
#include "page.h"

enum { BAR_PANEL_WIDTH = 36 };

constexpr Instant SLICE = 40 * MILLISECOND;

bool loading_begin(LoadingScreen *loading, Recording *recording, Fault *fault)
{
    loader_close(&loading->loader);
    return loader_open(&loading->loader, recording, fault) ||
           fault_prefix(fault, "%s", loading->source.text);
}

LoadResult loading_continue(LoadingScreen *loading, History *history, Fault *fault)
{
    const Instant deadline = clock_now() + SLICE;
    const LoadResult result = loader_run(&loading->loader, deadline, history, fault);
    if (result == LOAD_FAILED)
        fault_prefix(fault, "%s", loading->source.text);
    return result;
}

void loading_draw(Screen *screen, Canvas *canvas, List *)
{
    const Loader *loader = &((LoadingScreen *)screen)->loader;
    const Rect bar =
        page_panel(canvas, page_area(canvas), (Size){BAR_PANEL_WIDTH, 3}, PAGE_HUE, _("loading"));
    canvas_bar(canvas, bar, loader->next, max(loader->recording.log.count, 1),
               COLOUR(PAGE_HUE, SHADE_TEXT));
    legends_draw(canvas, &(Legend){{"esc"}, _("back")}, 1);
}

bool loading_is_waiting(const Screen *screen)
{
    return !screen->ui->finished;
}

int loading_until_change(const Screen *screen)
{
    return loading_is_waiting(screen) ? 0 : NEVER;
}
