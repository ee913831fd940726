#include "study.h"

#include "../guest.h"
#include "../legends.h"

#include <string.h>

enum { USUAL_BOT = 3, ROWS_OVER_ANALYSIS = 8, LEGEND_KEYS = 9, ROWS_OVER_ADVICE = 4 };

static StudyBoard *board_of(Screen *screen)
{
    return &((StudyBoardScreen *)screen)->board;
}

/* ---- Input ---- */

/* The controls keep whatever keys the player has given them. */
static const char *key_of_control(Control control)
{
    static const char *const KEYS[CONTROL_COUNT] = {
        [CONTROL_HINT] = "i",      [CONTROL_ANALYSIS] = "i", [CONTROL_UNDO] = ",",
        [CONTROL_STEP_BACK] = ",", [CONTROL_REDO] = ".",     [CONTROL_STEP_ON] = ".",
        [CONTROL_PAUSE] = "m",     [CONTROL_HELP] = "?",     [CONTROL_QUIT] = "q"};
    return KEYS[control] ? KEYS[control] : "";
}

static int list_legends(const StudyScreen *self, Legend legends[LEGEND_KEYS])
{
    int count = 0;
    if (self->saver.cannot_save)
        legends[count++] = (Legend){{""}, _("cannot save")};
    legends[count++] = (Legend){{","}, _("back")};
    legends[count++] = (Legend){{"."}, C_("move", "next")};
    legends[count++] = (Legend){{"e"}, _("edit")};
    legends[count++] = (Legend){{"i"}, _("analysis")};
    legends[count++] = (Legend){{"c"}, _("comment")};
    legends[count++] = (Legend){{":"}, _("type")};
    legends[count++] =
        (Legend){first_key_of(&self->base.board.keymap, &CONTROLS[CONTROL_HELP]), _("help")};
    legends[count++] = (Legend){{"m"}, _("menu")};
    return count;
}

/* Says whether the pointer did something of the study's own. */
static bool take_pointer(StudyScreen *self, const Input *input)
{
    const int node = study_target_at(&self->targets, input->cell);
    if (input->wheel != 0)
        return study_obey_key(self, input->wheel < 0 ? "," : ".");
    if (!input->click)
        return false;
    if (node == NO_NODE)
        return rect_holds(self->targets.comment, input->cell) && study_obey_key(self, "v");
    study_go(&self->base.board.study, node);
    study_screen_follow(self);
    return true;
}

static bool take_key(StudyScreen *self, const UiEvent *event)
{
    const Command command = event->command;
    if (command.kind == COMMAND_ACTION || command.kind == COMMAND_TOGGLE)
        return false;
    /* The character is asked first, since a key may be named by its place on the keyboard. */
    const Label typed = label_of("%lc", (wint_t)input_glyph(&event->input));
    const char *key =
        command.kind == COMMAND_CONTROL ? key_of_control(command.control) : typed.text;
    const bool repeats = strcmp(key, ",") == 0 || strcmp(key, ".") == 0;
    return (event->pressed || repeats) && *event->key.text &&
           (study_obey_key(self, key) || study_obey_key(self, event->key.text));
}

static void take_typing(StudyScreen *self, const UiEvent *event)
{
    Screen *screen = &self->base.screen;
    Fault fault;
    if (!prompt_input(&self->prompt, screen, event))
        return;
    if (self->take_line(self, self->prompt.line.text, &fault))
        prompt_close(&self->prompt, screen);
    else
        ui_notify(screen->ui, "%s", fault.message);
}

static void follow_with_analysis(Screen *screen)
{
    StudyScreen *self = (StudyScreen *)screen;
    const Study *study = &self->base.board.study;
    const int seat = study_seat(study);
    const int next = study_next(study);
    const TreeNode *played = next == NO_NODE ? nullptr : &study_tree(study)->nodes[next];
    if (self->shows_analysis && screen->ui->top == screen)
        analyser_follow(&self->analyser, &study->sim, seat,
                        played && played->seat == seat ? &played->move : nullptr);
    else
        analyser_forget(&self->analyser);
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    StudyScreen *self = (StudyScreen *)screen;
    const Input *input = &event->input;
    if (input->kind == INPUT_PASTED && !self->prompt.is_open)
        study_obey_key(self, ":");
    if (self->prompt.is_open)
        take_typing(self, event);
    else if (!(input->kind == INPUT_POINTER ? take_pointer(self, input) : take_key(self, event)) &&
             study_board_input(board_of(screen), event))
        analyser_forget(&self->analyser);
    follow_with_analysis(screen);
    return true;
}

/* ---- Drawing ---- */

static bool is_blank(const Study *study)
{
    const TreeNode *root = &study_tree(study)->nodes[TREE_ROOT];
    return root->first_child == NO_NODE && !root->comment;
}

/* The last row is full of the study's own keys, so the game's wait where its moves will be. */
static void draw_advice(const StudyBoard *board, Canvas *canvas, Rect panel)
{
    Rect room = rect_inset(panel, 2, 1);
    Legend legends[LEGENDS_MAX];
    const int count = study_board_legends(board, false, legends);
    rect_take_rows(&room, ROWS_OVER_ADVICE);
    rect_take_rows(&room, 1 + canvas_wrap(canvas, room, PEN(COLOUR_NONE),
                                          _("Try any moves, with the mouse or these keys. Go back "
                                            "and try another, and both are kept.")));
    for (int i = 0; i < min(count, room.height); i++)
        legend_draw_at(canvas, (Point){room.x, room.y + i},
                       key_legend(&canvas->style, legends[i].keys.text).text, legends[i].words);
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    StudyScreen *self = (StudyScreen *)screen;
    StudyBoard *board = board_of(screen);
    const Game *game = board->shown.game;
    const Analysis *analysis = self->shows_analysis ? analyser_answer(&self->analyser) : nullptr;
    Scene scene = study_board_scene(board);
    PanelPlace place = panel_place_take(&scene.area, game->view.least_size(scene.setup), 0);
    PanelPlace moves = place;
    Legend legends[LEGEND_KEYS];
    if (self->shows_analysis && place.beside)
        moves.rect = rect_take_rows(&place.rect, max(ROWS_OVER_ANALYSIS, place.rect.height / 3));
    scene_show_analysis(&scene, board->is_falling ? nullptr : analysis);
    study_board_draw(board, scene, canvas);
    study_panel_draw(canvas, moves, &board->study, &self->targets);
    if (self->shows_analysis)
        analysis_panel_draw(canvas, place, game, analysis);
    else if (place.beside && is_blank(&board->study))
        draw_advice(board, canvas, place.rect);
    legends_draw(canvas, legends, list_legends(self, legends));
    prompt_draw(&self->prompt, canvas);
}

/* ---- Opening and closing ---- */

static bool persist(Screen *screen)
{
    return study_saver_persist(&((StudyScreen *)screen)->saver, screen->ui,
                               &board_of(screen)->study);
}

static void shown(Screen *screen)
{
    if (!board_of(screen)->is_falling)
        study_screen_follow((StudyScreen *)screen);
    follow_with_analysis(screen);
}

static void watch(const Screen *screen, Watches *watches)
{
    const StudyScreen *self = (const StudyScreen *)screen;
    analyser_watch(&self->analyser, watches);
    study_saver_watch(&self->saver, watches);
}

static void close_screen(Screen *screen)
{
    StudyScreen *self = (StudyScreen *)screen;
    study_saver_flush(&self->saver, screen->ui, &board_of(screen)->study);
    analyser_close(&self->analyser);
    study_board_close(board_of(screen));
}

void study_screen_open(Ui *ui, Study *study, const StudyFile *file)
{
    static const ScreenKind KIND = {.least_size = study_board_least_size,
                                    .draw = draw,
                                    .input = take_input,
                                    .shown = shown,
                                    .advance = study_board_advance,
                                    .until_change = study_board_until_change,
                                    .poll = follow_with_analysis,
                                    .watch = watch,
                                    .persist = persist,
                                    .close = close_screen};
    StudyScreen *self = ui_push(ui, &KIND, sizeof *self);
    self->analyser = analyser_open(study->sim.game, ui->policy->has_screen);
    study_board_open(&self->base, study);
    self->base.screen.is_hub = true;
    self->saver.file = file ? *file : (StudyFile){};
    self->bot = min(USUAL_BOT, guest_strongest_bot(ui));
}

void study_screen_open_history(Ui *ui, const History *history, const Tree *record, const Sim *at)
{
    Study study = {};
    Fault fault;
    if (record && record->count > 0 ? study_add_copy(&study, record, at, &fault)
                                    : study_add_history(&study, history, at, &fault))
        study_screen_open(ui, &study, nullptr);
    else
        ui_notify(ui, "%s", fault.message);
}
