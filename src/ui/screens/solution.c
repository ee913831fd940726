#include "solution.h"

#include "result.h"

#include "ochige/seats.h"

/* Between two actions: a whole move needs longer to be seen than a step of one. */
enum { STEP_TICKS = 18, MOVE_TICKS = 45 };

typedef struct {
    PlayScreen base;
    Play play;
    const Seat *script;
} SolutionScreen;

static void choose(Screen *screen, PlayChoice choice)
{
    play_screen_choose(screen, (int)choice);
}

static void try_again(Screen *screen)
{
    choose(screen, CHOICE_SAME_SEED);
}

static const char *obey(Screen *screen, Command command)
{
    if (command.kind == COMMAND_TOGGLE)
        session_toggle(((SolutionScreen *)screen)->play.session, command.action.verb);
    else if (command_is(command, CONTROL_HELP))
        choose(screen, CHOICE_HELP);
    else if (command_is(command, CONTROL_QUIT))
        choose(screen, CHOICE_QUIT);
    return nullptr;
}

static int advance(Screen *screen, int ticks)
{
    SolutionScreen *solution = (SolutionScreen *)screen;
    const int passed = session_advance(solution->play.session, ticks);
    if (session_has_stopped(solution->play.session))
        result_open(&solution->play, (PlayOwner){screen, choose, obey}, RESULT_OF_SOLUTION);
    else if (script_seat_has_run_out(solution->script))
        try_again(screen);
    return passed;
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    Play *play = ((PlayScreen *)screen)->play;
    const Legend legends[] = {
        {label_of(_("puzzle %d:"), play_sim(play)->setup.puzzle), _("the solution")},
        {{"esc"}, _("try it yourself")}};
    play_draw(play, canvas);
    legends_draw(canvas, legends, COUNT_OF(legends));
}

static const ScreenKind KIND = {
    PLAY_SCREEN_QUERIES,       .poll = play_screen_poll, .draw = draw,
    .back = try_again,         .advance = advance,       .until_change = play_screen_until_change,
    .close = play_screen_close};

void solution_open(Ui *ui, const Setup *puzzle, PlayOwner owner)
{
    const Game *game = puzzle->game;
    History history;
    Fault fault;
    if (!history_start(&history, puzzle, &fault)) {
        ui_notify(ui, "%s", fault.message);
        return;
    }
    Screen *shown = ui_find(ui, &KIND);
    if (shown)
        ui_pop(shown);
    Seat *const seats[SEATS_MAX] = {script_seat_open(game->puzzles[puzzle->puzzle - 1].solution,
                                                     game->takes_turns ? MOVE_TICKS : STEP_TICKS)};
    SolutionScreen *solution = ui_push(ui, &KIND, sizeof *solution);
    solution->base.play = &solution->play;
    solution->base.owner = owner;
    solution->script = seats[0];
    play_open(&solution->play, ui, &history, seats);
}
