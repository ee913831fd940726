#include "rush.h"

#include "../legends.h"
#include "../page.h"
#include "../persistence.h"
#include "game.h"

enum { RUSH_WIDTH = 40 };

static void play(Screen *screen, int index)
{
    Setup setup = setup_initial(game_at(index), seeds_next(&screen->ui->seeds));
    setup.rush = true;
    game_screen_play(screen->ui, &setup);
}

static void make_list(Screen *screen, List *list)
{
    const char *note = _("Solve all the puzzles you can in three minutes. Three misses end it.");
    for (int i = 0; i < game_count(); i++) {
        if (game_at(i)->puzzle_count == 0)
            continue;
        const int64_t best = persistence_best(screen->ui->profile, game_at(i), TABLE_RUSH);
        Item *item = list_add_choice(list, game_title(game_at(i)), play, i);
        item->note = note;
        if (best > 0)
            item->value = label_of(_("best %s"), label_of_number(best).text);
    }
    list_add(list, _("Back"), ui_pop)->note = note;
}

static void draw(Screen *, Canvas *canvas, List *list)
{
    const Item *item = &list->items[list->selected];
    page_pictured_menu(canvas, list, RUSH_WIDTH, _("puzzle rush"),
                       item->choose ? game_at(item->argument) : nullptr);
}

void rush_open(Ui *ui)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw};
    Screen *screen = ui_push(ui, &KIND, sizeof *screen);
    screen->is_hub = true;
}
