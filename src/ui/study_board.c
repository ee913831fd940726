#include "study_board.h"

#include "page.h"
#include "pointer.h"
#include "scene.h"

enum { STEERING_ACTIONS_MAX = 100 };

void study_board_open(StudyBoardScreen *self, Study *study)
{
    StudyBoard *board = &self->board;
    *board = (StudyBoard){self->screen.ui, *study, .shown = sim_copy(&study->sim)};
    *study = (Study){};
    keymap_build(&board->keymap, &board->ui->profile->settings, board->shown.game, KEYS_SHARED);
    self->screen.keymap = &board->keymap;
    study_board_follow(board);
}

void study_board_close(StudyBoard *board)
{
    sim_free(&board->shown);
    study_free(&board->study);
}

static void come_to_rest(StudyBoard *board)
{
    const View *view = &board->shown.game->view;
    sim_assign(&board->shown, &board->study.sim);
    board->is_falling = false;
    if (view->follow)
        view->follow(board->shown.state, &board->view);
}

void study_board_follow(StudyBoard *board)
{
    effects_clear(&board->effects);
    come_to_rest(board);
}

/* A move is shown if there is something to see: a fruit's fall, or a clear in a well. */
static void show_move(StudyBoard *board, int seat, int64_t score_before)
{
    const Sim *after = &board->study.sim;
    board->is_falling = true;
    if (sim_is_settled(&board->shown) ||
        (!after->game->view.point && after->status.seats[seat].score == score_before))
        come_to_rest(board);
}

/* Says whether the action decides the move. */
static bool apply(StudyBoard *board, int seat, Action action)
{
    Sim *shown = &board->shown;
    const int decisions = shown->status.seats[seat].decisions;
    const Entry entry = {shown->tick, ENTRY_ACTION, seat, .action = action};
    const char *refusal = shown->status.over ? N_("the game is over here; go back a little")
                                             : sim_refusal(shown, &entry);
    Events events = {};
    if (refusal)
        ui_notify(board->ui, "%s", _(refusal));
    else
        sim_apply(shown, &entry, &events);
    effects_absorb(&board->effects, &events);
    return shown->status.seats[seat].decisions != decisions;
}

static void step_on(StudyBoard *board, int next)
{
    const TreeNode *node = &study_tree(&board->study)->nodes[next];
    const Plan plan = {node->move, .interval = BOT_INTERVAL_MIN};
    const Sim *shown = &board->shown;
    const int64_t score = shown->status.seats[node->seat].score;
    bool is_made = false;
    Action action;
    for (int i = 0; !is_made && i < STEERING_ACTIONS_MAX &&
                    shown->game->moves.steer(shown->state, node->seat, &plan, &action);
         i++)
        is_made = apply(board, node->seat, action);
    study_go(&board->study, next);
    if (is_made)
        show_move(board, node->seat, score);
    else
        come_to_rest(board);
}

bool study_board_step(StudyBoard *board, int step)
{
    Study *study = &board->study;
    const int node = step > 0 ? study_next(study) : study_tree(study)->nodes[study->node].parent;
    if (node != NO_NODE && step < 0)
        study_go(study, node);
    study_board_follow(board);
    if (node != NO_NODE && step > 0)
        step_on(board, node);
    return node != NO_NODE;
}

static bool act(StudyBoard *board, Action action)
{
    Study *study = &board->study;
    const Game *game = study->sim.game;
    const int seat = study_seat(study);
    const int64_t score = study->sim.status.seats[seat].score;
    Fault fault;
    if (game->view.interpret && !game->view.interpret(board->shown.state, &board->view, &action))
        return false;
    if (!apply(board, seat, action))
        return false;
    const Move move = game->moves.made(board->shown.state, seat, &action);
    if (study_play(study, game->moves.write(study->sim.state, seat, move).text, &fault)) {
        show_move(board, seat, score);
        return true;
    }
    ui_notify(board->ui, "%s", fault.message);
    study_board_follow(board);
    return false;
}

static bool point(StudyBoard *board, const Input *input)
{
    Action actions[POINTER_ACTIONS_MAX];
    bool moved = false;
    if (!board->scene.setup || !rect_holds(board->scene.area, input->cell) ||
        (board->shown.status.over && !input->click))
        return false;
    const PointerTarget target = {&board->shown, study_seat(&board->study), &board->scene,
                                  board->frame};
    const int count = pointer_actions(&target, input, actions);
    for (int i = 0; i < count; i++)
        moved |= act(board, actions[i]);
    return moved;
}

bool study_board_input(StudyBoard *board, const UiEvent *event)
{
    const Command command = event->command;
    if (command.kind == COMMAND_TOGGLE && event->pressed)
        board->view.toggles ^= 1U << command.action.verb;
    if (board->is_falling && (command.kind == COMMAND_ACTION || event->input.click))
        come_to_rest(board);
    if (board->is_falling)
        return false;
    if (event->input.kind == INPUT_POINTER)
        return point(board, &event->input);
    return command.kind == COMMAND_ACTION &&
           (event->pressed || board->shown.game->verbs[command.action.verb].kind != VERB_PLAIN) &&
           act(board, command.action);
}

int study_board_legends(const StudyBoard *board, bool full, Legend legends[LEGENDS_MAX])
{
    const GameKeys keys = {&board->shown.setup, .people = 1, .keymap = board->keymap};
    return legends_of_verbs(&keys, full, legends);
}

Scene study_board_scene(const StudyBoard *board)
{
    Scene scene = scene_of(board->ui, &board->shown.setup);
    scene.area = page_area(&board->ui->canvas);
    scene.effects = &board->effects;
    scene.view = board->view;
    return scene;
}

void study_board_draw(StudyBoard *board, Scene scene, Canvas *canvas)
{
    scene.board = &board->frame;
    board->shown.game->view.draw(board->shown.state, &scene, canvas);
    board->scene = study_board_scene(board);
    board->scene.area = scene.area;
}

Size study_board_least_size(const Screen *screen)
{
    return scene_least_size(&((const StudyBoardScreen *)screen)->board.shown.setup);
}

int study_board_advance(Screen *screen, int ticks)
{
    StudyBoard *board = &((StudyBoardScreen *)screen)->board;
    int left = ticks;
    for (; left > 0 && board->is_falling; left--) {
        Events events = {};
        board->effects.clock++;
        if (!sim_tick(&board->shown, &events) || sim_is_settled(&board->shown))
            come_to_rest(board);
        effects_absorb(&board->effects, &events);
    }
    board->effects.clock += left;
    return ticks;
}

int study_board_until_change(const Screen *screen)
{
    const StudyBoard *board = &((const StudyBoardScreen *)screen)->board;
    return min(board->is_falling ? sim_until_change(&board->shown) : NEVER,
               screen->ui->canvas.still_for);
}
