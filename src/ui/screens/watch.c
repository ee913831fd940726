#include "watch.h"

#include "../guest.h"
#include "../play.h"
#include "help.h"

enum { WATCH_TICKS = 60 * TICKS_PER_SECOND, LINGER_TICKS = 3 * TICKS_PER_SECOND, WATCH_LEVEL = 4 };

typedef struct {
    PlayScreen base;
    Play play;
    int game;
    int ticks_left;
} WatchScreen;

static void watch_game(Ui *ui, int index);

static void change_game(Screen *screen, int step)
{
    ui_pop(screen);
    watch_game(screen->ui, wrap(((WatchScreen *)screen)->game + step, game_count()));
}

static int advance(Screen *screen, int ticks)
{
    WatchScreen *watch = (WatchScreen *)screen;
    Session *session = watch->play.session;
    int passed = min(ticks, watch->ticks_left);
    if (session_has_stopped(session)) {
        session_animate(session, passed);
    } else {
        passed = session_advance(session, passed);
        watch->ticks_left =
            session_has_stopped(session) ? LINGER_TICKS + passed : watch->ticks_left;
    }
    watch->ticks_left -= passed;
    if (watch->ticks_left == 0)
        change_game(screen, 1);
    return passed;
}

static int until_change(const Screen *screen)
{
    if (play_screen_is_waiting(screen))
        return NEVER;
    return min(play_screen_until_change(screen), ((const WatchScreen *)screen)->ticks_left);
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    const int step = event->pressed ? event_direction(event).x : 0;
    const bool wants_help = event->pressed && event->nav == NAV_HELP;
    if (step != 0)
        change_game(screen, step);
    else if (wants_help)
        help_open(screen->ui, &play_sim(((PlayScreen *)screen)->play)->setup, 1);
    return step != 0 || wants_help;
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    const Legend legends[] = {{{"← →"}, _("another game")}, {{"?"}, _("help")}, {{"q"}, _("back")}};
    play_draw(((PlayScreen *)screen)->play, canvas);
    legends_draw(canvas, legends, COUNT_OF(legends));
}

static Setup setup_to_watch(const Ui *ui, const Game *game)
{
    Setup setup = setup_initial(game, seeds_next(&ui->seeds));
    /* The first level makes dull viewing. A game that has no levels refuses this. */
    setup_parse_list(game, &setup, "level=6", &(Fault){""});
    setup.players[0] = WATCH_LEVEL;
    if (game->seats > 1)
        setup.players[1] = WATCH_LEVEL - 1;
    if (scene_least_size(&setup).width > ui->canvas.width)
        setup.players[1] = game->opponent;
    for (int seat = 0; seat < SEATS_MAX; seat++)
        setup.players[seat] = min(setup.players[seat], guest_strongest_bot(ui));
    return setup;
}

static void watch_game(Ui *ui, int index)
{
    static const ScreenKind KIND = {
        PLAY_SCREEN_QUERIES,       .poll = play_screen_poll, .draw = draw,
        .input = take_input,       .advance = advance,       .until_change = until_change,
        .close = play_screen_close};
    const Setup setup = setup_to_watch(ui, game_at(index));
    History history;
    Fault fault;
    if (!history_start(&history, &setup, &fault)) {
        ui_notify(ui, "%s", fault.message);
        return;
    }
    WatchScreen *watch = ui_push(ui, &KIND, sizeof *watch);
    watch->base.play = &watch->play;
    watch->game = index;
    watch->ticks_left = WATCH_TICKS;
    play_open(&watch->play, ui, &history, nullptr);
}

void watch_open(Ui *ui)
{
    watch_game(ui, 0);
}
