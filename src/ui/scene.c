#include "scene.h"

#include "banner.h"
#include "page.h"

bool scene_has_banner(const Ui *ui, const Setup *setup)
{
    return banner_is_wanted(setup) && ui->canvas.height > scene_least_size(setup).height;
}

Scene scene_of(const Ui *ui, const Setup *setup)
{
    static const Effects NO_EFFECTS;
    Rect area = page_area(&ui->canvas);
    rect_take_rows(&area, scene_has_banner(ui, setup));
    return (Scene){
        .area = area,
        .title = game_title(setup->game),
        .setup = setup,
        .effects = &NO_EFFECTS,
        .shadow = ui->profile->settings.values[SETTING_SHADOW],
        .previews = ui->profile->settings.values[SETTING_PREVIEWS],
        .glow = ui->profile->settings.values[SETTING_GLOW],
        .solid = ui->profile->settings.values[SETTING_LOOK] == LOOK_SOLID,
    };
}

void scene_draw_banner(const Ui *ui, const Sim *sim, Canvas *canvas)
{
    if (scene_has_banner(ui, &sim->setup))
        banner_draw(canvas, (Rect){0, 0, canvas->width, 1}, sim);
}

Size scene_least_size(const Setup *setup)
{
    const Size size = setup->game->view.least_size(setup);
    return (Size){size.width, size.height + 1};
}
