/* An exchange whose commands and events cross standard input and output. */
#include "exchange.h"
#include "wire.h"

#include <string.h>
#include <unistd.h>

enum { COMMANDS_PER_TURN = 1024, COMMAND_BURST = 100, LINE_BURST = 1000000 };

/* Listing and calling wake other players, so they are held to a much lower rate than lines. */
constexpr Instant COMMAND_INTERVAL = 200 * MILLISECOND;
constexpr Instant LINE_INTERVAL = MILLISECOND / 4;

typedef struct {
    LineStream *client;
    const char *folder;
    const PlayerName *stamp;
    void (*heard)();
    Exchange *exchange; /* null until the client has greeted */
    RateLimit commands, lines;
} Relay;

static bool take_greeting(Relay *relay, char *line, Fault *fault)
{
    PlayerName name;
    if (!greeting_read(&line, "client", fault) || !name_parse(line, &name, fault))
        return false;
    if (relay->stamp)
        name = *relay->stamp;
    relay->exchange = exchange_open(relay->folder, &name, true);
    queue_add(&relay->client->unsent, "you %s", name.text);
    return true;
}

static bool take_command(Relay *relay, char *line, Fault *fault)
{
    const Instant now = clock_now();
    if (!relay->exchange)
        return take_greeting(relay, line, fault);
    const bool wakes_others = strncmp(line, "who", 3) == 0 || strncmp(line, "call", 4) == 0;
    if (!rate_allows(&relay->lines, now, LINE_INTERVAL, LINE_BURST) ||
        (wakes_others && !rate_allows(&relay->commands, now, COMMAND_INTERVAL, COMMAND_BURST)))
        return fault_set(fault, "too many lines came at once");
    relay->heard();
    return exchange_obey(relay->exchange, line, fault);
}

/* LINE_READY means that more may be waiting. */
static LineResult take_commands(Relay *relay, Fault *fault)
{
    LineResult result = LINE_READY;
    for (int count = 0; count < COMMANDS_PER_TURN && result == LINE_READY; count++) {
        result = stream_read(relay->client, fault);
        if (result == LINE_READY &&
            !take_command(relay, text_trim(relay->client->reader.line), fault))
            return LINE_FAULT;
    }
    return result;
}

/* While the client is behind, what others send waits in their own queues. */
static Instant pass_events_on(Relay *relay, Watches *watches)
{
    LineQueue *unsent = &relay->client->unsent;
    stream_flush(relay->client);
    if (!relay->exchange)
        return NO_DEADLINE;
    if (!queue_is_empty(unsent)) {
        exchange_flush(relay->exchange);
        return NO_DEADLINE;
    }
    LineQueue *events = exchange_poll(relay->exchange);
    for (const char *event = queue_take(events); event; event = queue_take(events))
        queue_add(unsent, "%s", event);
    stream_flush(relay->client);
    exchange_flush(relay->exchange);
    exchange_watch(relay->exchange, watches);
    return exchange_deadline(relay->exchange);
}

bool relay_run(const char *folder, const PlayerName *stamp, void (*heard)(), Fault *fault)
{
    Relay relay = {stream_open(dup(STDIN_FILENO), dup(STDOUT_FILENO)), folder, .stamp = stamp,
                   .heard = heard};
    Watches watches = {};
    LineResult result = LINE_NOT_YET;
    queue_add(&relay.client->unsent, "ochige relay %d", WIRE_VERSION);
    while (result == LINE_READY || result == LINE_NOT_YET) {
        watches_clear(&watches);
        const Instant deadline = pass_events_on(&relay, &watches);
        stream_watch(relay.client, &watches);
        watches_wait(&watches, result == LINE_READY ? 0 : deadline);
        result = take_commands(&relay, fault);
    }
    if (result == LINE_FAULT)
        queue_add(&relay.client->unsent, "broken %s", fault->message);
    if (relay.exchange)
        exchange_close(relay.exchange);
    stream_close(relay.client);
    watches_free(&watches);
    return result != LINE_FAULT;
}
