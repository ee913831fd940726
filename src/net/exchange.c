#include "exchange.h"

#include "folder.h"
#include "wire.h"

#include "ochige/language.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    CALLS_MAX = 64,
    QUESTIONS_MAX = 64, /* players who are asked for their cards at one time */
    LISTED_MAX = 4096,
    LINES_PER_TURN = 256,
    PEER_LINE_BYTES_MAX = LINE_BYTES_MAX - 64, /* a relay passes it on with its channel in front */
};

static const char FAREWELL[] = "bye ";
/* A stopped process never answers. */
constexpr Instant ANSWER_TIME = 700 * MILLISECOND;

typedef enum {
    CONNECTION_QUESTION, /* it only waits for the card */
    CONNECTION_DIALLED,
    CONNECTION_ACCEPTED,
    CONNECTION_OPEN,
} ConnectionState;

typedef struct {
    LineStream *stream; /* null while the place is free */
    ConnectionState state;
    int channel;
    Instant since;
    Label address;
    AccountKind account;
    PlayerName login; /* of another account */
} Connection;

struct Exchange {
    Folder folder;
    PlayerName name;
    bool relayed;
    LineQueue events;
    bool has_more; /* lines have been left for the next turn */

    int listener;
    Label address;
    Card card;
    int last_channel; /* of the incoming ones, which are odd */

    Connection calls[CALLS_MAX];
    Connection questions[QUESTIONS_MAX];
    bool is_listing;
    int left_to_list;
};

/* ---- Connections ---- */

static void drop(Connection *connection)
{
    if (connection->stream)
        stream_close(connection->stream);
    connection->stream = nullptr;
}

static void close_with(Exchange *exchange, Connection *connection, const char *reason)
{
    if (connection->state == CONNECTION_DIALLED || connection->state == CONNECTION_OPEN)
        queue_add(&exchange->events, "closed %d %s", connection->channel, reason);
    drop(connection);
}

static bool take_socket(Exchange *exchange, Connection *connection, int fd, ConnectionState state)
{
    if (fd == NO_FILE)
        return false;
    *connection = (Connection){.state = state, .channel = NO_CHANNEL, .since = clock_now()};
    connection->account = folder_account_of(&exchange->folder, fd, &connection->login);
    if (connection->account == ACCOUNT_UNWELCOME)
        close(fd);
    else
        connection->stream = stream_open(fd, fd);
    return connection->stream != nullptr;
}

/* When all places are taken, the caller who has been silent longest gives way. */
static Connection *free_call(Exchange *exchange)
{
    Connection *silent = nullptr;
    for (Connection *call = exchange->calls; call < exchange->calls + CALLS_MAX; call++) {
        if (!call->stream)
            return call;
        if (call->state == CONNECTION_ACCEPTED && (!silent || call->since < silent->since))
            silent = call;
    }
    if (silent)
        drop(silent);
    return silent;
}

static Connection *call_on(Exchange *exchange, int channel)
{
    for (Connection *call = exchange->calls; call < exchange->calls + CALLS_MAX; call++)
        if (call->stream && call->channel == channel)
            return call;
    return nullptr;
}

static void greet(const Exchange *exchange, const Connection *connection, const char *rest)
{
    queue_add(&connection->stream->unsent, "ochige lobby %d %s %s %s", WIRE_VERSION,
              exchange->name.text, exchange->relayed ? "far" : "near", rest);
}

/* Another account's claim to a name counts for nothing. */
static bool read_greeting(const Exchange *exchange, const Connection *connection, char **line,
                          Text *peer_text, Fault *fault)
{
    Peer peer = {.knows_us_as = exchange->name};
    if (!greeting_read(line, "lobby", fault) ||
        !name_parse(text_take_word(line), &peer.name, fault))
        return false;
    peer.relayed = strcmp(text_take_word(line), "near") != 0;
    if (connection->account == ACCOUNT_OTHER) {
        peer.name = connection->login;
        peer.knows_us_as = name_of_login();
    }
    peer_write(&peer, peer_text);
    return strlen(*line) < CARD_BYTES || wire_refuse(*line, fault);
}

static bool take_greeting(Exchange *exchange, Connection *connection, char *line, Fault *fault)
{
    Text peer = TEXT_OF_SIZE(CARD_BYTES);
    if (!read_greeting(exchange, connection, &line, &peer, fault)) {
        if (connection->state == CONNECTION_QUESTION)
            queue_add(&exchange->events, "unlisted %s", fault->message);
        return false;
    }
    if (connection->state == CONNECTION_QUESTION) {
        queue_add(&exchange->events, "here %s %s %s", connection->address.text, peer.bytes, line);
        drop(connection);
        return true;
    }
    const bool incoming = connection->state == CONNECTION_ACCEPTED;
    /* A call that was given up must not be heard of after what its caller did next. */
    if (incoming && stream_has_hung_up(connection->stream)) {
        drop(connection);
        return true;
    }
    if (incoming)
        connection->channel = exchange->last_channel += 2;
    connection->state = CONNECTION_OPEN;
    queue_add(&exchange->events, "%s %d %s %s", incoming ? "called" : "connected",
              connection->channel, peer.bytes, line);
    return true;
}

static void take_line(Exchange *exchange, Connection *connection, char *line)
{

    Fault fault;
    if (strncmp(line, FAREWELL, strlen(FAREWELL)) == 0) {
        fault_set(&fault, "%s", line + strlen(FAREWELL));
        close_with(exchange, connection, fault.message);
    } else if (connection->state == CONNECTION_OPEN) {
        queue_add(&exchange->events, "%d %s", connection->channel, line);
    } else if (!take_greeting(exchange, connection, line, &fault)) {
        queue_add(&connection->stream->unsent, "%s%s", FAREWELL, fault.message);
        close_with(exchange, connection, fault.message);
    }
}

static void take_lines(Exchange *exchange, Connection *connection)
{
    size_t bytes = 0;
    for (int count = 0; connection->stream; count++) {
        Fault fault = {""};
        if (count == LINES_PER_TURN || bytes > LINE_BYTES_MAX / 2) {
            exchange->has_more = true;
            return;
        }
        LineResult result = stream_read(connection->stream, &fault);
        if (result == LINE_NOT_YET)
            return;
        if (result == LINE_READY && connection->stream->reader.length > PEER_LINE_BYTES_MAX) {
            fault_set(&fault, "a line is too long");
            result = LINE_FAULT;
        }
        bytes += connection->stream->reader.length;
        if (result == LINE_FAULT)
            queue_add(&connection->stream->unsent, "%s%s", FAREWELL, fault.message);
        if (result == LINE_READY)
            take_line(exchange, connection, connection->stream->reader.line);
        else
            close_with(exchange, connection, result == LINE_FAULT ? fault.message : "");
    }
}

/* What is wrong with a line is told to its sender, and the wire is in English. */
static void read_lines(Exchange *exchange, Connection *connection)
{
    const bool suspended = language_suspend(true);
    take_lines(exchange, connection);
    language_suspend(suspended);
}

static void accept_calls(Exchange *exchange)
{
    for (int count = 0; count < CALLS_MAX / 4 && file_is_ready(exchange->listener, 0); count++) {
        Text card = TEXT_OF_SIZE(CARD_BYTES);
        const int fd = accept(exchange->listener, nullptr, nullptr);
        if (fd < 0)
            return;
        Connection *call = free_call(exchange);
        card_write(&exchange->card, &card);
        if (!call)
            close(fd);
        else if (take_socket(exchange, call, fd, CONNECTION_ACCEPTED))
            greet(exchange, call, card.bytes);
    }
}

/* ---- Who is here ---- */

static void ask_next(Exchange *exchange, Connection *question)
{
    while (!question->stream && exchange->left_to_list > 0) {
        const char *address = folder_next_address(&exchange->folder);
        exchange->left_to_list = address ? exchange->left_to_list - 1 : 0;
        if (address && strcmp(address, exchange->address.text) != 0 &&
            take_socket(exchange, question, folder_connect(&exchange->folder, address),
                        CONNECTION_QUESTION))
            question->address = label_of("%s", address);
    }
}

static void go_on_listing(Exchange *exchange)
{
    const Instant now = clock_now();
    bool is_asking = false;
    for (int i = 0; i < QUESTIONS_MAX; i++) {
        Connection *question = &exchange->questions[i];
        read_lines(exchange, question);
        if (now >= question->since + ANSWER_TIME)
            drop(question);
        ask_next(exchange, question);
        is_asking |= question->stream != nullptr;
    }
    exchange->is_listing = is_asking;
    if (!is_asking)
        queue_add(&exchange->events, "listed");
}

/* ---- Commands ---- */

static bool open_folder(Exchange *exchange)
{
    Fault fault;
    const bool opened = folder_open(&exchange->folder, &fault);
    if (!opened)
        queue_add(&exchange->events, "broken %s", fault.message);
    return opened;
}

static void stop_listening(Exchange *exchange)
{
    if (exchange->listener == NO_FILE)
        return;
    folder_remove(&exchange->folder, exchange->address.text);
    close(exchange->listener);
    exchange->listener = NO_FILE;
}

static bool show_card(Exchange *exchange, char *line, Fault *fault)
{
    if (!*line) {
        stop_listening(exchange);
        return true;
    }
    if (!card_read(&exchange->card, line, fault))
        return false;
    if (exchange->listener != NO_FILE || !open_folder(exchange))
        return true;
    exchange->listener = folder_listen(&exchange->folder, &exchange->address, fault);
    if (exchange->listener == NO_FILE)
        queue_add(&exchange->events, "broken %s", fault->message);
    return true;
}

static void start_listing(Exchange *exchange)
{
    if (exchange->is_listing || !open_folder(exchange))
        return;
    rewinddir(exchange->folder.entries);
    exchange->left_to_list = LISTED_MAX;
    go_on_listing(exchange);
}

static void dial(Exchange *exchange, int channel, char *line)
{
    const char *address = text_take_word(&line);
    Connection *call = open_folder(exchange) ? free_call(exchange) : nullptr;
    if (call && take_socket(exchange, call, folder_connect(&exchange->folder, address),
                            CONNECTION_DIALLED)) {
        call->channel = channel;
        greet(exchange, call, line);
    } else {
        queue_add(&exchange->events, "closed %d", channel);
    }
}

/* A channel may have closed while the command was on its way, which is no fault. */
static bool obey_on_channel(Exchange *exchange, const char *verb, char *line, Fault *fault)
{
    int channel = NO_CHANNEL;
    if (!wire_take_number(&line, 0, INT32_MAX, &channel, fault))
        return false;
    Connection *call = call_on(exchange, channel);
    if (strcmp(verb, "call") == 0 && !call && channel % 2 == 0) {
        dial(exchange, channel, line);
    } else if (strcmp(verb, "close") == 0) {
        if (call && *line)
            queue_add(&call->stream->unsent, "%s%s", FAREWELL, line);
        if (call)
            drop(call);
    } else if (*verb) {
        return wire_refuse(verb, fault);
    } else if (call) {
        queue_add(&call->stream->unsent, "%s", line);
        exchange->has_more |= call->stream->unsent.overflowed;
    }
    return true;
}

bool exchange_obey(Exchange *exchange, char *command, Fault *fault)
{
    const char *verb = isdigit((unsigned char)*command) ? "" : text_take_word(&command);
    if (strcmp(verb, "card") == 0)
        return show_card(exchange, command, fault);
    if (strcmp(verb, "who") != 0)
        return obey_on_channel(exchange, verb, command, fault);
    start_listing(exchange);
    return true;
}

/* ---- The loop ---- */

LineQueue *exchange_poll(Exchange *exchange)
{
    exchange->has_more = false;
    if (exchange->listener != NO_FILE)
        accept_calls(exchange);
    for (int i = 0; i < CALLS_MAX; i++)
        read_lines(exchange, &exchange->calls[i]);
    if (exchange->is_listing)
        go_on_listing(exchange);
    return &exchange->events;
}

void exchange_flush(Exchange *exchange)
{
    for (int i = 0; i < CALLS_MAX; i++)
        if (exchange->calls[i].stream)
            stream_flush(exchange->calls[i].stream);
}

void exchange_watch(const Exchange *exchange, Watches *watches)
{
    if (exchange->listener != NO_FILE)
        watches_add(watches, exchange->listener, POLLIN);
    for (int i = 0; i < CALLS_MAX; i++)
        if (exchange->calls[i].stream)
            stream_watch(exchange->calls[i].stream, watches);
    for (int i = 0; i < QUESTIONS_MAX; i++)
        if (exchange->questions[i].stream)
            stream_watch(exchange->questions[i].stream, watches);
}

Instant exchange_deadline(const Exchange *exchange)
{
    Instant deadline = exchange->has_more || !queue_is_empty(&exchange->events) ? 0 : NO_DEADLINE;
    for (int i = 0; i < QUESTIONS_MAX; i++)
        if (exchange->questions[i].stream)
            deadline = earlier(deadline, exchange->questions[i].since + ANSWER_TIME);
    return deadline;
}

Exchange *exchange_open(const char *folder, const PlayerName *name, bool relayed)
{
    Exchange *exchange = memory_zeroed(sizeof *exchange);
    exchange->folder.path = memory_copy_string(folder);
    exchange->name = *name;
    exchange->relayed = relayed;
    exchange->listener = NO_FILE;
    exchange->last_channel = -1;
    return exchange;
}

void exchange_close(Exchange *exchange)
{
    stop_listening(exchange);
    for (int i = 0; i < CALLS_MAX; i++)
        drop(&exchange->calls[i]);
    for (int i = 0; i < QUESTIONS_MAX; i++)
        drop(&exchange->questions[i]);
    folder_close(&exchange->folder);
    queue_free(&exchange->events);
    free(exchange);
}
