#include "settings.h"

#include "../page.h"
#include "keys.h"

enum { SETTINGS_WIDTH = 46 };

static void adjust(Screen *screen, int index, int step)
{
    Ui *ui = screen->ui;
    const Settings *settings = &ui->profile->settings;
    profile_set(ui->profile, (Setting)index,
                option_step(&SETTINGS[index], settings->values[index], step));
    const char *trouble = audio_update(&ui->audio, settings);
    if (trouble)
        fault_set(&ui->warning, "%s", _(trouble));
}

static void open_keys(Screen *screen)
{
    keys_open(screen->ui);
}

static void make_list(Screen *screen, List *list)
{
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (i == SETTING_SOUND && screen->ui->audio.forbidden)
            continue;
        const Label value =
            option_value_title(&SETTINGS[i], screen->ui->profile->settings.values[i]);
        list_add_value(list, option_title(&SETTINGS[i]), value, adjust, i)->note =
            _(SETTINGS[i].summary);
    }
    list_add(list, _("keys…"), open_keys)->note = _("every key can be changed");
}

/* The pictures show what a choice of colours or characters does. */
static void draw(Screen *, Canvas *canvas, List *list)
{
    page_pictured_menu(canvas, list, SETTINGS_WIDTH, _("settings"), nullptr);
}

void settings_open(Ui *ui)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw};
    ui_push(ui, &KIND, sizeof(Screen));
}
