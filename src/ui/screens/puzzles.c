#include "puzzles.h"

#include "../legends.h"
#include "../page.h"

#include "ochige/report.h"

enum { CELL_WIDTH = 6, COLUMNS_WIDE = 10, COLUMNS_NARROW = 6 };

typedef struct {
    Screen screen;
    const Game *game;
    bool solved[PUZZLES_MAX + 1];
    int solved_count;
} PuzzlesScreen;

void puzzle_play(Ui *ui, const Game *game, int number)
{
    Setup setup = setup_initial(game, seeds_next(&ui->seeds));
    setup.puzzle = number;
    if (setup_take_puzzle(&setup, &(Fault){""}))
        ui->play(ui, &setup);
}

static void choose(Screen *screen, int number)
{
    puzzle_play(screen->ui, ((PuzzlesScreen *)screen)->game, number);
}

static void make_list(Screen *screen, List *list)
{
    for (int number = 1; number <= ((PuzzlesScreen *)screen)->game->puzzle_count; number++)
        list_add_choice(list, label_of("%d", number).text, choose, number);
}

static int columns_of(const Canvas *canvas)
{
    return canvas->width >= COLUMNS_WIDE * CELL_WIDTH + 4 ? COLUMNS_WIDE : COLUMNS_NARROW;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    const Point step = event_direction(event);
    screen->selected = wrap(screen->selected + step.x + step.y * columns_of(&screen->ui->canvas),
                            ((PuzzlesScreen *)screen)->game->puzzle_count);
    return step.x != 0 || step.y != 0;
}

static void draw_cell(Canvas *canvas, const Item *item, bool selected, bool solved)
{
    Pen pen = solved ? PEN_BOLD(COLOUR(HUE_GREEN, SHADE_TEXT)) : PEN(COLOUR_NONE);
    if (selected)
        pen = PEN_BOLD(COLOUR_ACCENT);
    canvas_text_right(
        canvas, item->rect.x + CELL_WIDTH - 1, item->rect.y, pen,
        label_of("%s%2s%s", selected ? "▸" : " ", item->label, solved ? "★" : " ").text);
}

static void draw(Screen *screen, Canvas *canvas, List *list)
{
    const Legend legends[] = {{{"enter"}, _("play")}, {{"★"}, _("solved")}, {{"esc"}, _("back")}};
    const PuzzlesScreen *puzzles = (PuzzlesScreen *)screen;
    const Game *game = puzzles->game;
    const Rect area = page_area(canvas);
    const int columns = columns_of(canvas);
    const int rows = (list->count + columns - 1) / columns;
    const int pitch = 2 * rows + 5 <= area.height ? 2 : 1;
    const Label title =
        label_of(_("%s: %d of %d solved"), game_title(game), puzzles->solved_count, list->count);
    const Rect room =
        page_panel(canvas, area, (Size){columns * CELL_WIDTH + 4, rows * pitch + 7 - pitch},
                   game->hue, title.text);
    for (int i = 0; i < list->count; i++) {
        list->items[i].rect = (Rect){room.x + i % columns * CELL_WIDTH,
                                     room.y + 1 + i / columns * pitch, CELL_WIDTH, 1};
        draw_cell(canvas, &list->items[i], i == list->selected, puzzles->solved[i + 1]);
    }
    Text goal = TEXT_OF_SIZE(128);
    goal_describe(game, game->puzzles[list->selected].goal, &goal);
    canvas_text_centred(canvas, room, room.y + room.height - 2, PEN(COLOUR_QUIET), goal.bytes);
    legends_draw(canvas, legends, COUNT_OF(legends));
}

void puzzles_open(Ui *ui, const Game *game, int current)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw, .input = take_input};
    PuzzlesScreen *puzzles = ui_push(ui, &KIND, sizeof *puzzles);
    puzzles->game = game;
    puzzles->solved_count = scores_solved(&ui->profile->scores, game, puzzles->solved);
    int number = max(current, 1);
    while (current == 0 && number < game->puzzle_count && puzzles->solved[number])
        number++;
    puzzles->screen.selected = number - 1;
}
