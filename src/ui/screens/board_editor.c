#include "board_editor.h"

#include "../analysis_panel.h"
#include "../legends.h"
#include "../page.h"
#include "../play.h"
#include "../pointer.h"
#include "confirm.h"

#include "ochige/editor.h"

#include <ctype.h>
#include <stdlib.h>

enum { BRUSH_ROW, PIECES_ROW, TOOL_ROWS, BRUSH_COLUMNS = 3, NO_SLOT = -1 };

typedef struct {
    Screen screen;
    StudyBoard *board;
    const Editor *editor;
    void *draft;
    bool changed;
    Setup setup; /* for the view */
    Brush brushes[BRUSHES_MAX + 1];
    int brush_count, brush;
    Point cursor;
    int slot; /* where the cursor is, while it is among the pieces */
    /* Where these were last drawn. */
    BoardFrame frame;
    Rect brush_rects[BRUSHES_MAX + 1], slot_rects[SLOTS_MAX];
} BoardEditor;

static int list_slots(const BoardEditor *self, Brush slots[SLOTS_MAX])
{
    return self->editor->slots ? self->editor->slots(self->draft, slots) : 0;
}

static Size least_size(const Screen *screen)
{
    return scene_least_size(&((const BoardEditor *)screen)->setup);
}

/* The tools take the column where the study has its moves. It is empty in a narrow window. */
static Rect take_tools_column(const BoardEditor *self, Rect *area)
{
    const PanelPlace place =
        panel_place_take(area, self->setup.game->view.least_size(&self->setup), 0);
    return place.beside ? place.rect : (Rect){};
}

/* With no column they take the top rows, and lie over a board that leaves no room for them. */
static Scene scene_for(const BoardEditor *self)
{
    Scene scene = study_board_scene(self->board);
    const int spare = scene.area.height + 1 - least_size(&self->screen).height;
    Rect rest = scene.area;
    if (take_tools_column(self, &rest).width > 0)
        scene.area = rest;
    else
        rect_take_rows(&scene.area, clamp(spare, 0, TOOL_ROWS));
    scene.setup = &self->setup;
    scene.view.cursor = self->cursor;
    scene.shadow = false;
    return scene;
}

/* ---- Commands ---- */

static void apply(BoardEditor *self)
{
    self->changed = true;
    if (self->slot == NO_SLOT)
        self->editor->paint(self->draft, self->cursor, self->brush);
    else
        self->editor->step_slot(self->draft, self->slot, 1);
}

static void choose_brush(BoardEditor *self, int brush)
{
    self->brush = wrap(brush, self->brush_count);
    self->slot = NO_SLOT;
}

static void next_brush(BoardEditor *self)
{
    choose_brush(self, self->brush + 1);
}

static void toggle_pieces(BoardEditor *self)
{
    self->slot = self->slot == NO_SLOT ? 0 : NO_SLOT;
}

static void clear_board(BoardEditor *self)
{
    const Size extent = self->editor->extent(self->draft);
    self->changed = true;
    for (int y = 0; y < extent.height; y++)
        for (int x = 0; x < extent.width; x++)
            self->editor->paint(self->draft, (Point){x, y}, ERASER);
}

static void finish(BoardEditor *self)
{
    Study *study = &self->board->study;
    Ui *ui = self->screen.ui;
    Fault fault;
    if (self->changed && !study_add_draft(study, &study->sim.setup, self->draft, &fault)) {
        ui_notify(ui, "%s", fault.message);
        return;
    }
    if (self->changed)
        ui_notify(ui, _("This is position %d. { goes back to the one before."), study->tree_count);
    ui_pop(&self->screen);
}

static void cancel(BoardEditor *self)
{
    if (self->changed)
        confirm_open(&self->screen, _("Throw these changes away?"), _("Throw them away"), ui_pop);
    else
        ui_pop(&self->screen);
}

static const struct {
    const char *key, *legend, *words;
    void (*run)(BoardEditor *self);
} COMMANDS[] = {
    {"Enter", "enter", N_("done"), finish},  {"Space", "space", N_("change"), apply},
    {"Tab", "tab", N_("brush"), next_brush}, {"p", "p", N_("pieces"), toggle_pieces},
    {"c", "c", N_("clear"), clear_board},    {"Escape", "esc", N_("cancel"), cancel},
};

static bool applies(const BoardEditor *self, int command)
{
    return COMMANDS[command].run != toggle_pieces || self->editor->slots;
}

static void draw_legends(const BoardEditor *self, Canvas *canvas)
{
    Legend legends[COUNT_OF(COMMANDS)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (applies(self, i))
            legends[count++] = (Legend){label_of("%s", COMMANDS[i].legend), _(COMMANDS[i].words)};
    legends_draw(canvas, legends, count);
}

/* ---- Input ---- */

static bool take_command(BoardEditor *self, const UiEvent *event)
{
    for (int i = 0; event->pressed && i < COUNT_OF(COMMANDS); i++) {
        if (applies(self, i) && event_is_key(event, COMMANDS[i].key)) {
            COMMANDS[i].run(self);
            return true;
        }
    }
    return false;
}

/* Says whether the cell holds a slot or a place. */
static bool move_cursor_to(BoardEditor *self, Point cell)
{
    const Scene scene = scene_for(self);
    const Size extent = self->editor->extent(self->draft);
    Point place;
    for (int slot = 0; slot < SLOTS_MAX; slot++) {
        if (rect_holds(self->slot_rects[slot], cell)) {
            self->slot = slot;
            return true;
        }
    }
    const bool is_found = self->editor->place_at
                              ? self->editor->place_at(self->draft, &scene, cell, &place)
                              : board_frame_place_at(self->frame, cell, &place);
    if (!is_found || place.y >= extent.height)
        return false;
    self->cursor = place;
    self->slot = NO_SLOT;
    return true;
}

static void take_pointer(BoardEditor *self, const Input *input)
{
    self->brush = wrap(self->brush + input->wheel, self->brush_count);
    if (!input->click)
        return;
    for (int brush = 0; brush < self->brush_count; brush++) {
        if (rect_holds(self->brush_rects[brush], input->cell)) {
            choose_brush(self, brush);
            return;
        }
    }
    if (move_cursor_to(self, input->cell))
        apply(self);
}

static void take_key(BoardEditor *self, const UiEvent *event)
{
    const Size extent = self->editor->extent(self->draft);
    const Point step = event_direction(event);
    const char digit = event->key.text[0];
    if (isdigit((unsigned char)digit) && digit - '0' < self->brush_count) {
        choose_brush(self, digit - '0');
    } else if (self->slot == NO_SLOT) {
        self->cursor = (Point){clamp(self->cursor.x + step.x, 0, extent.width - 1),
                               clamp(self->cursor.y - step.y, 0, extent.height - 1)};
    } else {
        Brush slots[SLOTS_MAX];
        self->slot =
            step.y > 0 ? NO_SLOT : wrap(self->slot + step.x, max(list_slots(self, slots), 1));
    }
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    BoardEditor *self = (BoardEditor *)screen;
    if (take_command(self, event))
        return true;
    if (event->pressed && event->nav == NAV_QUIT)
        cancel(self);
    else if (event->input.kind == INPUT_POINTER)
        take_pointer(self, &event->input);
    else
        take_key(self, event);
    return true;
}

/* ---- Drawing ---- */

static Pen pen_of(const Brush *brush, bool is_chosen)
{
    return (Pen){COLOUR(brush->hue, SHADE_TEXT), .bold = true, .reverse = is_chosen};
}

/* They go inside a tile that is wide enough, where they leave its neighbours whole. */
static void draw_brackets(Canvas *canvas, Rect cells)
{
    enum { ROOMY_COLUMNS = 4 };
    const int inset = cells.width >= ROOMY_COLUMNS;
    canvas_put(canvas, cells.x - 1 + inset, cells.y, L'[', PEN_BOLD(COLOUR_ACCENT));
    canvas_put(canvas, cells.x + cells.width - inset, cells.y, L']', PEN_BOLD(COLOUR_ACCENT));
}

static int draw_tool_title(Canvas *canvas, int y, int width, const char *title)
{
    const int x = (canvas->width - width) / 2;
    canvas_fill(canvas, (Rect){0, y, canvas->width, 1}, L' ', PEN(COLOUR_NONE));
    if (x > text_width(title))
        canvas_text_right(canvas, x - 1, y, PEN(COLOUR_QUIET), title);
    return x;
}

static void draw_brush_row(BoardEditor *self, Canvas *canvas)
{
    const char *title = self->brushes[self->brush].title;
    int x = draw_tool_title(canvas, BRUSH_ROW, self->brush_count * BRUSH_COLUMNS, _("brush"));
    for (int i = 0; i < self->brush_count; i++, x += BRUSH_COLUMNS) {
        const int width = canvas_text(canvas, x + 1, BRUSH_ROW, pen_of(&self->brushes[i], false),
                                      self->brushes[i].symbol);
        self->brush_rects[i] = (Rect){x, BRUSH_ROW, BRUSH_COLUMNS, 1};
        if (i == self->brush)
            draw_brackets(canvas, (Rect){x + 1, BRUSH_ROW, width, 1});
    }
    if (title && x + 1 + text_width(_(title)) <= canvas->width)
        canvas_text(canvas, x + 1, BRUSH_ROW, PEN(COLOUR_NONE), _(title));
}

/* A mark under the row shows the cursor. */
static void draw_slots(BoardEditor *self, Canvas *canvas, Point at)
{
    Brush slots[SLOTS_MAX];
    const int count = list_slots(self, slots);
    for (int slot = 0; slot < count; slot++) {
        at.x += slot % self->editor->slots_a_piece == 0;
        const int width = canvas_text(canvas, at.x, at.y, pen_of(&slots[slot], slot == self->slot),
                                      slots[slot].symbol);
        self->slot_rects[slot] = (Rect){at.x, at.y, width, 1};
        if (slot == self->slot)
            canvas_put(canvas, at.x, at.y + 1, L'▴', PEN_BOLD(COLOUR_ACCENT));
        at.x += width;
    }
}

static void draw_tool_rows(BoardEditor *self, Canvas *canvas)
{
    const int count = list_slots(self, (Brush[SLOTS_MAX]){});
    draw_brush_row(self, canvas);
    if (count == 0)
        return;
    const int width = count / self->editor->slots_a_piece * BRUSH_COLUMNS;
    draw_slots(self, canvas,
               (Point){draw_tool_title(canvas, PIECES_ROW, width, _("pieces")), PIECES_ROW});
}

/* As a menu has it: a mark, the brush and its name, and at the right its key. */
static void draw_brush_item(BoardEditor *self, Canvas *canvas, Rect row, int index)
{
    enum { KEYS = 10, SYMBOL_COLUMN = 2 };
    const Brush *brush = &self->brushes[index];
    const Pen pen = index == self->brush ? PEN_BOLD(COLOUR_ACCENT) : PEN(COLOUR_NONE);
    self->brush_rects[index] = row;
    if (index == self->brush)
        canvas_put(canvas, row.x, row.y, L'▸', pen);
    canvas_text(canvas, row.x + SYMBOL_COLUMN, row.y, pen_of(brush, false), brush->symbol);
    if (brush->title)
        canvas_text(canvas, row.x + SYMBOL_COLUMN + BRUSH_COLUMNS, row.y, pen, _(brush->title));
    if (index < KEYS)
        canvas_text_right(canvas, row.x + row.width, row.y, PEN(COLOUR_QUIET),
                          label_of("%d", index).text);
}

static void draw_tools_column(BoardEditor *self, Canvas *canvas, Rect column)
{
    const char *advice = self->slot == NO_SLOT
                             ? _("Space or a click paints a place, and a second time empties it.")
                             : _("Space or a click changes a piece.");
    Rect room = canvas_panel(canvas, column, _("brush"));
    for (int i = 0; i < self->brush_count; i++)
        draw_brush_item(self, canvas, rect_take_rows(&room, 1), i);
    rect_take_rows(&room, 1);
    if (self->editor->slots) {
        canvas_text(canvas, room.x, room.y, PEN(COLOUR_QUIET), _("pieces"));
        draw_slots(self, canvas, (Point){room.x + 1, room.y + 1});
        rect_take_rows(&room, 3);
    }
    if (wrapped_height(advice, room.width) <= room.height)
        canvas_wrap(canvas, room, PEN(COLOUR_QUIET), advice);
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    BoardEditor *self = (BoardEditor *)screen;
    Rect area = page_area(canvas);
    const Rect column = take_tools_column(self, &area);
    Scene scene = scene_for(self);
    scene.board = &self->frame;
    self->setup.game->view.draw(self->draft, &scene, canvas);
    if (column.width > 0)
        draw_tools_column(self, canvas, column);
    else
        draw_tool_rows(self, canvas);
    if (!self->editor->place_at && self->slot == NO_SLOT)
        draw_brackets(canvas, board_frame_cells(self->frame, self->cursor));
    draw_legends(self, canvas);
}

static void close_screen(Screen *screen)
{
    free(((BoardEditor *)screen)->draft);
}

void board_editor_open(StudyBoard *board)
{
    static const ScreenKind KIND = {
        .least_size = least_size, .draw = draw, .input = take_input, .close = close_screen};
    BoardEditor *self = ui_push(board->ui, &KIND, sizeof *self);
    const Sim *sim = &board->study.sim;
    study_board_follow(board);
    self->screen.ignores_hover = true;
    self->board = board;
    self->editor = sim->game->editor;
    self->draft = memory_copy(sim->state, sim->game->state_size);
    self->editor->open(self->draft, study_seat(&board->study));
    self->setup = sim->setup;
    if (!sim->game->takes_turns)
        self->setup.players[1] = PLAYER_NONE;
    self->brushes[ERASER] = (Brush){".", N_("eraser"), HUE_GREY};
    self->brush_count = 1 + self->editor->brushes(self->draft, self->brushes + 1);
    self->brush = ERASER + 1;
    self->cursor = board->view.cursor;
    self->slot = NO_SLOT;
}
