#include "viewer.h"

#include "../annotations.h"
#include "../comments.h"
#include "../scene.h"
#include "help.h"
#include "reader.h"
#include "study.h"

#include "ochige/playback.h"

#include <string.h>

enum {
    SPEED_SLOWEST = -2,
    SPEED_FASTEST = 4,
    QUARTERS = 4,
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    FAST_FRAME_TICKS = 2,
    TIME_COLUMNS = 18,
    BAR_COLUMNS_MIN = 9,
    USUAL_COLUMNS = 80,
};

typedef struct {
    Screen screen;
    History history;
    Playback playback;
    Tree tree;    /* for its comments; zeroed if the record is a replay */
    Rect comment; /* where it was drawn */
    Keymap keymap;
    int speed; /* a power of two */
    int spare; /* quarters of a tick not yet run */
    bool paused;
    ViewState view;
    Annotations annotations;
} Viewer;

static void take_game_over(Viewer *viewer)
{
    if (viewer->playback.cursor.status.over) {
        ui_notify(viewer->screen.ui, _("the game is over here; go back a little"));
        return;
    }
    history_rewind(&viewer->history, sim_moment(&viewer->playback.cursor));
    history_enter(&viewer->history, (Entry){.kind = ENTRY_PRACTICE});
    viewer->screen.ui->play_on(viewer->screen.ui, &viewer->history);
}

static void open_study(Viewer *viewer)
{
    viewer->paused = true;
    study_screen_open_history(viewer->screen.ui, &viewer->history, &viewer->tree,
                              &viewer->playback.cursor);
}

static void read_comment(Viewer *viewer)
{
    const char *comment = comment_at(&viewer->tree, &viewer->playback.cursor);
    if (!comment)
        return;
    viewer->paused = true;
    reader_open(viewer->screen.ui, _("comment"), comment);
}

static void step_to(Viewer *viewer, int time)
{
    viewer->paused = true;
    playback_seek(&viewer->playback, time);
}

static void step_move(Viewer *viewer, int step)
{
    viewer->paused = true;
    annotations_step_move(&viewer->annotations, step);
}

static void toggle_pause(Viewer *viewer)
{
    const bool at_end = viewer->playback.time == viewer->playback.length;
    if (at_end)
        playback_seek(&viewer->playback, 0);
    viewer->paused = !at_end && !viewer->paused;
}

static Size least_size(const Screen *screen)
{
    return scene_least_size(&((const Viewer *)screen)->history.opening);
}

/* The bar shares the reminders' row, which leaves the game all the room that it has in play. */
static Rect bar_rect(const Screen *screen)
{
    const Canvas *canvas = &screen->ui->canvas;
    return (Rect){1, canvas->height - 1,
                  BAR_COLUMNS_MIN + max(canvas->width - USUAL_COLUMNS, 0) / 2, 1};
}

static void open_help(Viewer *viewer)
{
    const Game *game = viewer->history.sim.game;
    Legend legends[LEGENDS_MAX] = {
        {{"space"}, _("pause")},
        {{"← →"}, _("seek")},
        {{"↑ ↓"}, _("speed")},
        {{"< >"}, _("step a move")},
        {{", ."}, _("step a frame")},
        {{"t"}, _("take over")},
        {{"e"}, _("review")},
        {{"y"}, _("study")},
        {{"m M"}, _("mistakes")},
        {{"v"}, _("read a comment")},
        {first_key_of(&viewer->keymap, &CONTROLS[CONTROL_ANALYSIS]), _("analysis")},
        {{"q"}, _("back")},
    };
    int count = 0;
    while (legends[count].words)
        count++;
    for (const Verb *verb = game->verbs; verb < game->verbs + game->verb_count; verb++)
        if (verb->kind == VERB_TOGGLES_VIEW)
            legends[count++] = (Legend){first_key_of(&viewer->keymap, verb), _(verb->summary)};
    help_open_with(viewer->screen.ui, &viewer->history.opening, legends, count);
}

static void seek_mistake(Viewer *viewer, int step)
{
    viewer->paused |= annotations_seek_mistake(&viewer->annotations, step);
}

static bool take_annotation_key(Viewer *viewer, const UiEvent *event)
{
    if (!event->pressed)
        return false;
    if (command_is(event->command, CONTROL_ANALYSIS))
        annotations_toggle_analysis(&viewer->annotations);
    else if (event_is_key(event, "e"))
        annotations_toggle_review(&viewer->annotations);
    else if (event_is_key(event, "y"))
        open_study(viewer);
    else if (event_is_key(event, "v"))
        read_comment(viewer);
    else if (event_is_key(event, "m"))
        seek_mistake(viewer, strcmp(event->input.key.text, "M") == 0 ? -1 : 1);
    else
        return false;
    return true;
}

/* A column stands for many moves, so a click on a mark goes to the very move. */
static void seek_to_column(Viewer *viewer, const Graph *axis, int column)
{
    viewer->paused |= annotations_seek_near(&viewer->annotations, graph_x_at(axis, column),
                                            graph_x_at(axis, axis->area.x + 1));
}

static void take_click(Viewer *viewer, Point cell)
{
    const ReviewTargets *targets = &viewer->annotations.targets;
    const Graph bar = {bar_rect(&viewer->screen), .most.x = viewer->playback.length};
    Rect graph_and_marks = targets->graph.area;
    graph_and_marks.height++;
    if (rect_holds(bar.area, cell))
        seek_to_column(viewer, &bar, cell.x);
    else if (rect_holds(graph_and_marks, cell))
        seek_to_column(viewer, &targets->graph, cell.x);
    else if (rect_holds(viewer->comment, cell))
        read_comment(viewer);
    else if (rect_holds(targets->next, cell))
        seek_mistake(viewer, 1);
    else if (rect_holds(targets->try, cell))
        take_game_over(viewer);
    else if (cell.y == bar.area.y && viewer->screen.ui->canvas.width < USUAL_COLUMNS)
        ui_pop(&viewer->screen); /* there may be no room for the reminder of how to leave */
}

static void take_key(Viewer *viewer, const UiEvent *event)
{
    Playback *playback = &viewer->playback;
    const Point direction = event_direction(event);
    const int pace = event_is_key(event, "+") + event_is_key(event, "=") - event_is_key(event, "-");
    const int tick = event_is_key(event, ".") - event_is_key(event, ",");
    const int move = event_is_key(event, ">") - event_is_key(event, "<");
    viewer->speed = clamp(viewer->speed + pace - direction.y, SPEED_SLOWEST, SPEED_FASTEST);
    if (direction.x != 0)
        playback_seek(playback, playback->time + direction.x * SEEK_TICKS);
    else if (tick != 0)
        step_to(viewer, playback->time +
                            (tick > 0 ? min(playback_until_change(playback), SEEK_TICKS) : -1));
    else if (move != 0)
        step_move(viewer, move);
    else if (event_is_key(event, "Home") || event_is_key(event, "End"))
        playback_seek(playback, event_is_key(event, "End") ? playback->length : 0);
    else if (event_is_key(event, "Space") || event_is_key(event, "p"))
        toggle_pause(viewer);
    else if (event_is_key(event, "t"))
        take_game_over(viewer);
    else if (event->pressed && command_is(event->command, CONTROL_HELP))
        open_help(viewer);
    else if (event->command.kind == COMMAND_TOGGLE)
        viewer->view.toggles ^= 1U << event->command.action.verb;
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    Viewer *viewer = (Viewer *)screen;
    const Input *input = &event->input;
    const int time = viewer->playback.time;
    if (input->click)
        take_click(viewer, input->cell);
    else if (input->kind == INPUT_KEY && !take_annotation_key(viewer, event))
        take_key(viewer, event);
    /* A game that was taken over is no longer this screen's to look at. */
    if (screen->ui->top != screen)
        return true;
    if (viewer->playback.time != time)
        analyser_forget(&viewer->annotations.analyser);
    annotations_poll(&viewer->annotations);
    return false;
}

static int quarters_a_tick(const Viewer *viewer)
{
    return 1 << (viewer->speed - SPEED_SLOWEST);
}

static int advance(Screen *screen, int ticks)
{
    Viewer *viewer = (Viewer *)screen;
    if (viewer->paused)
        return ticks;
    viewer->spare += min(ticks, MATCH_TICKS_MAX) * quarters_a_tick(viewer);
    playback_advance(&viewer->playback, viewer->spare / QUARTERS);
    viewer->spare %= QUARTERS;
    return ticks;
}

static bool is_running(const Viewer *viewer)
{
    return !viewer->paused && viewer->playback.time < viewer->playback.length;
}

static int until_change(const Screen *screen)
{
    const Viewer *viewer = (const Viewer *)screen;
    const Playback *playback = &viewer->playback;
    if (!is_running(viewer))
        return NEVER;
    const int until_second = TICKS_PER_SECOND - playback->time % TICKS_PER_SECOND;
    const int ticks =
        min(min(playback_until_change(playback), screen->ui->canvas.still_for), until_second);
    const int pace = quarters_a_tick(viewer);
    return max((ticks * QUARTERS - viewer->spare + pace - 1) / pace,
               viewer->speed > 0 ? FAST_FRAME_TICKS : 1);
}

static Soundscape soundscape(const Screen *screen)
{
    const Viewer *viewer = (const Viewer *)screen;
    return soundscape_of(&viewer->playback.cursor,
                         is_running(viewer) ? &viewer->playback.effects : nullptr);
}

static void draw_progress(const Viewer *viewer, Canvas *canvas, Rect bar)
{
    enum { SPEED_COLUMNS = 6 };
    static const char *const SPEEDS[] = {"0.25x", "0.5x", "1x", "2x", "4x", "8x", "16x"};
    const Playback *playback = &viewer->playback;
    canvas_bar(canvas, bar, playback->time, playback->length,
               COLOUR(playback->cursor.game->hue, SHADE_BASE));
    const char *speed =
        viewer->paused ? C_("speed", "paused") : SPEEDS[viewer->speed - SPEED_SLOWEST];
    const Label label = label_of("%s/%s %*s%s", label_of_ticks(playback->time).text,
                                 label_of_ticks(playback->length).text,
                                 max(SPEED_COLUMNS - text_width(speed), 0), "", speed);
    canvas_text_right(canvas, bar.x + bar.width + TIME_COLUMNS, bar.y, PEN(COLOUR_NONE),
                      label.text);
}

static void draw_legends(const Viewer *viewer, Canvas *canvas, Rect bar)
{
    const Legend legends[] = {
        {{"space"}, viewer->paused ? C_("replay", "play") : _("pause")},
        {{"e"}, _("review")},
        {{"t"}, _("take over")},
        {{"q"}, _("back")},
        {{"y"}, _("study")},
        {first_key_of(&viewer->keymap, &CONTROLS[CONTROL_ANALYSIS]), _("analysis")},
        {{"← →"}, _("seek")},
        {{"↑ ↓"}, _("speed")},
        {first_key_of(&viewer->keymap, &CONTROLS[CONTROL_HELP]), _("help")},
    };
    legends_draw_from(canvas, bar.x + bar.width + TIME_COLUMNS + 2, legends, COUNT_OF(legends));
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    Viewer *viewer = (Viewer *)screen;
    const Sim *sim = &viewer->playback.cursor;
    const Rect bar = bar_rect(screen);
    if (sim->game->view.follow)
        sim->game->view.follow(sim->state, &viewer->view);
    Scene scene = scene_of(screen->ui, &sim->setup);
    const int rows = comments_rows(&viewer->tree, bar.y + 1 - least_size(screen).height);
    scene.area.height = max(bar.y - rows - scene.area.y, least_size(screen).height - 1);
    scene.effects = &viewer->playback.effects;
    scene.view = viewer->view;
    annotations_prepare(&viewer->annotations, &scene);
    sim->game->view.draw(sim->state, &scene, canvas);
    scene_draw_banner(screen->ui, sim, canvas);
    viewer->comment = (Rect){1, bar.y - rows, canvas->width - 2, rows};
    comment_draw(canvas, viewer->comment, comment_at(&viewer->tree, sim));
    draw_progress(viewer, canvas, bar);
    annotations_draw(&viewer->annotations, canvas, bar);
    draw_legends(viewer, canvas, bar);
}

static void poll_screen(Screen *screen)
{
    annotations_poll(&((Viewer *)screen)->annotations);
}

static void watch(const Screen *screen, Watches *watches)
{
    annotations_watch(&((const Viewer *)screen)->annotations, watches);
}

static bool is_waiting(const Screen *screen)
{
    return screen->ui->policy->waits_for_bots &&
           annotations_are_busy(&((const Viewer *)screen)->annotations);
}

static void close_screen(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    annotations_close(&viewer->annotations);
    playback_close(&viewer->playback);
    history_free(&viewer->history);
    tree_free(&viewer->tree);
}

static const ScreenKind KIND = {
    .least_size = least_size,
    .draw = draw,
    .input = take_input,
    .advance = advance,
    .until_change = until_change,
    .soundscape = soundscape,
    .is_waiting = is_waiting,
    .poll = poll_screen,
    .watch = watch,
    .close = close_screen,
};

int viewer_open(Ui *ui, History *history)
{
    Viewer *viewer = ui_push(ui, &KIND, sizeof *viewer);
    viewer->history = *history;
    *history = (History){};
    playback_open(&viewer->playback, &viewer->history);
    annotations_open(&viewer->annotations, ui, &viewer->playback);
    keymap_build(&viewer->keymap, &ui->profile->settings, viewer->history.sim.game, KEYS_SHARED);
    viewer->screen.keymap = &viewer->keymap;
    return viewer->playback.length;
}

int viewer_open_copy(Ui *ui, const History *history)
{
    History copy = history_copy(history);
    return viewer_open(ui, &copy);
}

const Playback *viewer_playback(const Ui *ui)
{
    return ui->top->kind == &KIND ? &((const Viewer *)ui->top)->playback : nullptr;
}

void viewer_begin_review(Ui *ui)
{
    Viewer *viewer = (Viewer *)ui_find(ui, &KIND);
    step_to(viewer, viewer->playback.length);
    annotations_toggle_review(&viewer->annotations);
}

void viewer_show_comments(Ui *ui, Tree *tree)
{
    ((Viewer *)ui->top)->tree = *tree;
    *tree = (Tree){};
}
