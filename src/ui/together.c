#include "together.h"

#include <string.h>

/* Each watcher's lines would share a remote player's link with their own moves. */
enum { REMOTE_WATCHERS_MAX = 4 };

static bool is_watchable(const Ui *ui)
{
    return ui->profile->settings.values[SETTING_WATCHABLE];
}

static void admit_watcher(Ui *ui, int channel)
{
    Together *together = ui->together;
    const bool is_full =
        lobby_is_remote(together->lobby) && together->audience.count == REMOTE_WATCHERS_MAX;
    if (!is_watchable(ui))
        lobby_hang_up(together->lobby, channel, N_("this player does not let others watch"));
    else if (is_full || !audience_add(&together->audience, channel))
        lobby_hang_up(together->lobby, channel, N_("there is no room for another watcher"));
}

static void deliver(Ui *ui, const LobbyEvent *event)
{
    Together *together = ui->together;
    if (event->kind == LOBBY_CALLED && strcmp(event->text, "watch") == 0) {
        admit_watcher(ui, event->channel);
        return;
    }
    /* A watcher has nothing to say. */
    if (audience_remove(&together->audience, event->channel)) {
        lobby_hang_up(together->lobby, event->channel, N_("a watcher may not speak"));
        return;
    }
    for (Screen *screen = ui->top; screen; screen = screen->below)
        if (screen->kind->hear && screen->kind->hear(screen, event))
            return;
    if (event->kind == LOBBY_CALLED)
        lobby_hang_up(together->lobby, event->channel, N_("there is no free seat at this table"));
    else if (event->kind == LOBBY_BROKEN)
        ui_notify(ui, "%s", event->text);
}

void together_poll(Ui *ui)
{
    LobbyEvent event;
    while (ui->together && lobby_next(ui->together->lobby, &event)) {
        deliver(ui, &event);
        ui_settle(ui);
    }
}

void together_watch(const Ui *ui, Watches *watches)
{
    if (ui->together)
        lobby_watch(ui->together->lobby, watches);
}

Instant together_deadline(const Ui *ui)
{
    return ui->together ? later(lobby_deadline(ui->together->lobby), clock_now()) : NO_DEADLINE;
}

void together_flush(Ui *ui)
{
    Together *together = ui->together;
    if (!together)
        return;
    Audience *audience = &together->audience;
    Card card = {CARD_IDLE, .watchable = is_watchable(ui)};
    const History *history = nullptr;
    const Screen *screen = ui->top;
    while (screen && !screen->kind->publish)
        screen = screen->below;
    if (screen) {
        card.state = CARD_PLAYING;
        history = screen->kind->publish(screen, &card);
    }
    if (history)
        card.game = label_of("%s", history->sim.game->name);
    const bool expects_friend = card.state == CARD_WAITING || *card.opponent.text;
    lobby_show_card(together->lobby,
                    expects_friend || (card.watchable && ui->top) ? &card : nullptr);
    while (!card.watchable && audience->count > 0) {
        lobby_hang_up(together->lobby, audience->channels[0],
                      N_("this player does not let others watch"));
        audience_remove(audience, audience->channels[0]);
    }
    audience_update(audience, together->lobby, history);
    lobby_flush(together->lobby);
}

void together_suspend(Ui *ui)
{
    if (!ui->together)
        return;
    ui->together->is_suspending = true;
    ui_persist(ui);
    ui->together->is_suspending = false;
}
