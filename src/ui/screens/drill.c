#include "drill.h"

#include "../analysis_panel.h"
#include "../drill_verdict.h"
#include "../legends.h"
#include "../page.h"
#include "../study_board.h"
#include "help.h"

enum {
    DRILLS_WIDTH = 40,
    CELEBRATION_TICKS = 3 * TICKS_PER_SECOND,
    TWINKLE_TICKS = 10,
    SPARKS = 24,
};

typedef struct {
    StudyBoardScreen base;
    const Drill *drill;
    DrillVerdict verdict;
    int64_t built_at; /* by the clock of the effects */
    bool shows_hint;
    Move hint;
} DrillScreen;

static void judge(DrillScreen *self)
{
    const bool was_built = self->verdict.is_built;
    self->verdict = drill_verdict(self->drill, &self->base.board.study);
    self->shows_hint = false;
    if (!was_built)
        self->built_at = self->base.board.effects.clock;
}

static Study new_study(const Game *game, const Seeds *seeds)
{
    const Setup setup = setup_initial(game, seeds_next(seeds));
    Study study = {};
    study_add_setup(&study, &setup, &(Fault){""});
    return study;
}

/* ---- Input ---- */

static void deal_again(DrillScreen *self)
{
    Study study = new_study(self->base.board.shown.game, &(Seeds){.choice = SEED_RANDOM});
    study_board_close(&self->base.board);
    study_board_open(&self->base, &study);
    judge(self);
}

static void show_hint(DrillScreen *self)
{
    int filled = 0;
    self->shows_hint =
        drill_best_move(self->drill, &self->base.board.study.sim, &self->hint, &filled);
    if (!self->shows_hint)
        ui_notify(self->base.screen.ui, "%s", _("No move fits here. Undo, and try another way."));
}

static Legend legend_of(const DrillScreen *self, Control control, const char *words)
{
    return (Legend){first_key_of(&self->base.board.keymap, &CONTROLS[control]), words};
}

/* Adds the drill's own keys to so many others, and returns how many there are then. */
static int add_legends(const DrillScreen *self, Legend legends[LEGENDS_MAX], int count)
{
    legends[count++] = legend_of(self, CONTROL_UNDO, _("undo"));
    legends[count++] = legend_of(self, CONTROL_HINT, _("hint"));
    legends[count++] = (Legend){{"r"}, _("new pairs")};
    legends[count++] = legend_of(self, CONTROL_QUIT, _("back"));
    return count;
}

static void show_help(const DrillScreen *self)
{
    const StudyBoard *board = &self->base.board;
    Legend legends[LEGENDS_MAX];
    const int count = add_legends(self, legends, study_board_legends(board, true, legends));
    help_open_with(board->ui, &board->shown.setup, legends, count);
}

static void obey(DrillScreen *self, Control control)
{
    if (control == CONTROL_UNDO || control == CONTROL_REDO) {
        study_board_step(&self->base.board, control == CONTROL_UNDO ? -1 : 1);
        judge(self);
    } else if (control == CONTROL_HINT) {
        show_hint(self);
    } else if (control == CONTROL_HELP) {
        show_help(self);
    } else if (control == CONTROL_QUIT || control == CONTROL_PAUSE) {
        ui_pop(&self->base.screen);
    }
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    DrillScreen *self = (DrillScreen *)screen;
    const Command command = event->command;
    if (event->pressed && command.kind == COMMAND_NONE && event_is_key(event, "r"))
        deal_again(self);
    else if (event->pressed && command.kind == COMMAND_CONTROL)
        obey(self, command.control);
    else if (study_board_input(&self->base.board, event))
        judge(self);
    return true;
}

/* ---- Drawing ---- */

static Pen verdict_pen(const DrillVerdict *verdict)
{
    return PEN_BOLD(verdict->is_sound ? COLOUR(HUE_GREEN, SHADE_TEXT) : COLOUR_ALARM);
}

static void draw_column(const DrillScreen *self, Canvas *canvas, Rect rect)
{
    const DrillVerdict *verdict = &self->verdict;
    const DrillProgress progress = verdict->progress;
    const int filled = verdict->has_fired ? progress.cells : progress.filled;
    Rect room = canvas_panel(canvas, rect, _(self->drill->title));
    rect_take_rows(&room, canvas_wrap(canvas, room, PEN(COLOUR_NONE), _(self->drill->lesson)) + 1);
    rect_take_rows(&room,
                   1 + canvas_wrap(canvas, room, PEN(COLOUR_QUIET),
                                   _("Cells with one letter take one colour, of your "
                                     "choice. Neighbours must differ. Keep the star free.")));
    const Fact fact = {_("in place"), label_of(_("%d of %d"), filled, progress.cells)};
    canvas_facts(canvas, rect_take_rows(&room, 1), &fact, 1);
    canvas_bar(canvas, rect_take_rows(&room, 1), filled, progress.cells,
               COLOUR(HUE_GREEN, SHADE_BASE));
    rect_take_rows(&room, 1);
    canvas_wrap(canvas, room, verdict_pen(verdict), verdict->words);
}

/* Sparks twinkle in the empty top half of the well, round a banner. */
static void celebrate(const DrillScreen *self, Canvas *canvas)
{
    static const Hue HUES[] = {HUE_RED, HUE_YELLOW, HUE_GREEN, HUE_BLUE, HUE_PURPLE};
    const int64_t age = self->base.board.effects.clock - self->built_at;
    Rect sky = self->base.board.frame.cells;
    sky.height /= 2;
    if (!self->verdict.is_built || age >= CELEBRATION_TICKS)
        return;
    Random random = random_stream((uint32_t)canvas_frame_at(canvas, age, TWINKLE_TICKS), 0);
    for (int spark = 0; spark < SPARKS; spark++) {
        const int x = sky.x + random_below(&random, sky.width);
        canvas_put(canvas, x, sky.y + random_below(&random, sky.height), spark % 3 ? L'·' : L'★',
                   PEN_BOLD(COLOUR(HUES[spark % COUNT_OF(HUES)], SHADE_TEXT)));
    }
    const Rect inside =
        canvas_panel(canvas, rect_centred(sky, text_width(_("BUILT!")) + 4, 3), nullptr);
    canvas_text_centred(canvas, inside, inside.y, PEN_BOLD(COLOUR_ACCENT), _("BUILT!"));
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    DrillScreen *self = (DrillScreen *)screen;
    StudyBoard *board = &self->base.board;
    Scene scene = study_board_scene(board);
    const PanelPlace place =
        panel_place_take(&scene.area, board->shown.game->view.least_size(scene.setup), 0);
    Legend legends[LEGENDS_MAX];
    /* A narrow window has room only for the keys that no other screen teaches. */
    const int steering = place.beside ? study_board_legends(board, false, legends) : 0;
    scene.drill = self->verdict.has_fired ? nullptr : self->drill;
    scene.hint = self->shows_hint ? &self->hint : nullptr;
    study_board_draw(board, scene, canvas);
    celebrate(self, canvas);
    if (place.beside)
        draw_column(self, canvas, place.rect);
    else
        canvas_caption(canvas, place.rect, verdict_pen(&self->verdict), self->verdict.words);
    legends_draw(canvas, legends, add_legends(self, legends, steering));
}

/* ---- Opening ---- */

static void close_screen(Screen *screen)
{
    study_board_close(&((DrillScreen *)screen)->base.board);
}

static void open_drill(Ui *ui, const Game *game, int index)
{
    static const ScreenKind KIND = {.least_size = study_board_least_size,
                                    .draw = draw,
                                    .input = take_input,
                                    .advance = study_board_advance,
                                    .until_change = study_board_until_change,
                                    .close = close_screen};
    DrillScreen *self = ui_push(ui, &KIND, sizeof *self);
    Study study = new_study(game, &ui->seeds);
    self->drill = &game->coach->drills[index];
    study_board_open(&self->base, &study);
    judge(self);
}

typedef struct {
    Screen screen;
    const Game *game;
} DrillsScreen;

static void choose(Screen *screen, int index)
{
    open_drill(screen->ui, ((DrillsScreen *)screen)->game, index);
}

static void make_list(Screen *screen, List *list)
{
    const Coach *coach = ((DrillsScreen *)screen)->game->coach;
    for (int i = 0; i < coach->drill_count; i++)
        list_add_choice(list, _(coach->drills[i].title), choose, i)->note =
            _(coach->drills[i].lesson);
    list_add(list, _("Back"), ui_pop)->note = _("Build a chain from random pairs, over a guide.");
}

static void draw_list(Screen *, Canvas *canvas, List *list)
{
    page_menu(canvas, list, DRILLS_WIDTH, _("drills"));
}

void drills_open(Ui *ui, const Game *game)
{
    static const ScreenKind KIND = {.list = make_list, .draw = draw_list};
    ((DrillsScreen *)ui_push(ui, &KIND, sizeof(DrillsScreen)))->game = game;
}

bool drill_open_named(Ui *ui, const char *name, Fault *fault)
{
    Text names = TEXT_OF_SIZE(128);
    for (int place = 0; place < game_count(); place++) {
        const Game *game = game_at(place);
        if (game->coach && !name) {
            drills_open(ui, game);
            return true;
        }
        for (int i = 0; game->coach && i < game->coach->drill_count; i++) {
            if (word_is(name, game->coach->drills[i].name)) {
                open_drill(ui, game, i);
                return true;
            }
            text_add_item(&names, ", ", game->coach->drills[i].name);
        }
    }
    return fault_set(fault, "there is no drill '%s'; the drills are %s", label_quoted(name).text,
                     names.bytes);
}
