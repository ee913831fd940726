#include "spectator.h"

#include "../legends.h"
#include "../page.h"
#include "../scene.h"
#include "../together.h"
#include "help.h"

constexpr Instant SLICE = 10 * MILLISECOND;

enum { WAITING_WIDTH = 36, WAITING_HEIGHT = 6 };

typedef struct {
    Screen screen;
    PlayerName name;
    int channel; /* NO_CHANNEL once the player has gone */
    Feed *feed;
} Spectator;

static void give_up(Spectator *spectator, Fault *fault)
{
    lobby_hang_up(spectator->screen.ui->together->lobby, spectator->channel, nullptr);
    spectator->channel = NO_CHANNEL;
    feed_close(spectator->feed);
    spectator->feed = feed_open();
    fault_prefix(fault, "cannot watch %s", spectator->name.text);
    ui_fail(&spectator->screen, fault);
}

static bool hear(Screen *screen, const LobbyEvent *event)
{
    Spectator *spectator = (Spectator *)screen;
    Fault fault;
    if (spectator->channel == NO_CHANNEL ||
        (event->channel != spectator->channel && event->kind != LOBBY_BROKEN))
        return false;
    if (event->kind == LOBBY_LINE && !feed_read(spectator->feed, event->text, &fault))
        give_up(spectator, &fault);
    if (event->kind == LOBBY_CLOSED || event->kind == LOBBY_BROKEN) {
        spectator->channel = NO_CHANNEL;
        fault_set(&fault, "%s", _(event->text));
        if (*event->text)
            give_up(spectator, &fault);
    }
    return true;
}

static int advance(Screen *screen, int ticks)
{
    Spectator *spectator = (Spectator *)screen;
    Fault fault;
    if (!feed_advance(spectator->feed, ticks, clock_now() + SLICE, &fault))
        give_up(spectator, &fault);
    return ticks;
}

static int until_change(const Screen *screen)
{
    return min(feed_until_change(((const Spectator *)screen)->feed), screen->ui->canvas.still_for);
}

static Size least_size(const Screen *screen)
{
    const History *history = feed_history(((const Spectator *)screen)->feed);
    return history ? scene_least_size(&history->sim.setup) : (Size){WAITING_WIDTH, WAITING_HEIGHT};
}

static Soundscape soundscape(const Screen *screen)
{
    const Feed *feed = ((const Spectator *)screen)->feed;
    const History *history = feed_history(feed);
    const bool is_moving = history && feed_until_change(feed) != NEVER;
    return is_moving ? soundscape_of(&history->sim, feed_effects(feed)) : (Soundscape){};
}

/* A game against a bot calls its player "you", who is here someone else. */
static Setup setup_as_seen(const Spectator *spectator, const Sim *sim)
{
    Setup setup = sim->setup;
    for (int seat = 0; seat < SEATS_MAX && setup_humans(&setup) == 1; seat++)
        if (setup.players[seat] == PLAYER_HUMAN)
            setup.names[seat] = label_of("%s", spectator->name.text);
    return setup;
}

static Label status_of(const Spectator *spectator, const Sim *sim)
{
    const char *name = spectator->name.text;
    if (sim && sim->status.over && setup_seats(&sim->setup) > 1) {
        const Setup setup = setup_as_seen(spectator, sim);
        const Result result = sim->status.seats[0].result;
        return result == RESULT_DRAW
                   ? label_of("%s", _("a draw"))
                   : label_of(_("%s wins"), player_name(&setup, result != RESULT_WON).text);
    }
    if (spectator->channel == NO_CHANNEL)
        return label_of(_("%s has left"), name);
    if (feed_is_idle(spectator->feed))
        return label_of(_("%s is between games"), name);
    if (sim && sim->status.over)
        return label_of(_("%s has finished"), name);
    return label_of(_("watching %s"), name);
}

static void draw_game(const Spectator *spectator, const Sim *sim, Canvas *canvas)
{
    const Setup setup = setup_as_seen(spectator, sim);
    Scene scene = scene_of(spectator->screen.ui, &setup);
    scene.effects = feed_effects(spectator->feed);
    if (sim->game->view.follow)
        sim->game->view.follow(sim->state, &scene.view);
    sim->game->view.draw(sim->state, &scene, canvas);
    scene_draw_banner(spectator->screen.ui, sim, canvas);
}

static void draw(Screen *screen, Canvas *canvas, List *)
{
    const Spectator *spectator = (Spectator *)screen;
    const History *history = feed_history(spectator->feed);
    const Label status = status_of(spectator, history ? &history->sim : nullptr);
    const Legend back = {{"q"}, _("back")};
    if (history) {
        const Legend legends[] = {{status, ""}, {{"?"}, _("help")}, back};
        draw_game(spectator, &history->sim, canvas);
        legends_draw(canvas, legends, COUNT_OF(legends));
    } else {
        canvas_text_centred(canvas, page_area(canvas), canvas->height / 2, PEN(COLOUR_NONE),
                            status.text);
        legends_draw(canvas, &back, 1);
    }
}

static bool take_input(Screen *screen, const UiEvent *event)
{
    const History *history = feed_history(((const Spectator *)screen)->feed);
    if (!history || !event->pressed || event->nav != NAV_HELP)
        return false;
    help_open(screen->ui, &history->sim.setup, 1);
    return true;
}

static void close_screen(Screen *screen)
{
    Spectator *spectator = (Spectator *)screen;
    lobby_hang_up(screen->ui->together->lobby, spectator->channel, nullptr);
    feed_close(spectator->feed);
}

void spectator_open(Ui *ui, const Peer *peer)
{
    static const ScreenKind KIND = {.least_size = least_size,
                                    .draw = draw,
                                    .input = take_input,
                                    .advance = advance,
                                    .until_change = until_change,
                                    .soundscape = soundscape,
                                    .hear = hear,
                                    .close = close_screen};
    Spectator *spectator = ui_push(ui, &KIND, sizeof *spectator);
    spectator->screen.ignores_hover = true;
    spectator->name = peer->name;
    spectator->channel = lobby_call(ui->together->lobby, peer, "watch");
    spectator->feed = feed_open();
}
