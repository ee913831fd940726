/* The terminal as one thing: entering and leaving it, and waiting on all that it can say. */
#include "ochige/terminal.h"

#include "layout.h"
#include "pacer.h"
#include "screen.h"
#include "signals.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

/* Mouse clicks in SGR form, focus reports and bracketed paste. */
#define MODES_ON "\033[?1000h\033[?1006h\033[?1004h\033[?2004h"
#define MODES_OFF "\033[?1003l\033[?1000l\033[?1006l\033[?1004l\033[?2004l"
#define HOVER_ON "\033[?1003h"
#define HOVER_OFF "\033[?1003l\033[?1000h"
/* Presses and releases of every key; then shifted and base-layout keys too. */
#define HELD_KEYS_ON "\033[>11u\033[=4;2u"
#define HELD_KEYS_OFF "\033[<u"
#define REQUEST_HELD_KEYS "\033[?u"
/* Three characters of ambiguous width at the top left, and then where the cursor is. */
#define REQUEST_WIDTH "\033[H─▀●\033[6n\033[H\033[K"
#define REQUEST_BACKGROUND "\033]11;?\033\\"
#define REQUEST_STATUS "\033[5n"
#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"

enum { READ_BYTES = 4096, BIG_FRAME_BYTES = 4096, SIGNAL_STATUS = 128 };
enum { WIDTH_SAMPLE_CHARACTERS = 3 };

typedef enum { WIDTH_UNASKED, WIDTH_ASKED, WIDTH_NARROW, WIDTH_WIDE } AmbiguousWidth;

constexpr Instant DRAIN_LIMIT = 2 * SECOND;

static struct {
    int input_fd;
    bool gone;
    bool output_full;
    bool holds_keys;
    bool hover;
    Theme background;
    AmbiguousWidth ambiguous_width;
    Watches watches;
    Pacer pacer;
    Decoder decoder;
    Instant last_read;
    char bytes[READ_BYTES];
    const char *cursor, *end;
    bool pause_pending;
    bool suspending;
} terminal;

static void send_codes(const char *codes)
{
    if (!terminal.gone)
        (void)!write(STDOUT_FILENO, codes, strlen(codes));
}

static bool can_query()
{
    return terminal.input_fd != NO_FILE && screen_takes_modes();
}

static void send_ping()
{
    send_codes(REQUEST_STATUS);
    pacer_asked(&terminal.pacer, clock_now());
}

static void ping_if_due(bool urgent)
{
    if (can_query() && pacer_wants_ping(&terminal.pacer, clock_now(), urgent))
        send_ping();
}

static bool has_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value;
}

/*
 * A link that drops leaves the keyboard flags on in the player's own shell, and no set of them
 * is harmless there. Reporting releases sends a code after every letter, and in kitty 0.26 even
 * the mildest flag turns Enter into a code while Num Lock is on.
 */
static bool may_hold_keys()
{
    const bool remote = has_variable("SSH_CONNECTION") || has_variable("SSH_TTY");
    return !remote || has_variable("OCHIGE_HOLD_KEYS");
}

static void switch_modes_on()
{
    terminal.pacer = (Pacer){};
    terminal.holds_keys = terminal.hover = false;
    if (!can_query())
        return;
    Text codes = TEXT_OF_SIZE(sizeof MODES_ON REQUEST_HELD_KEYS REQUEST_BACKGROUND);
    text_add(&codes, "%s%s%s", MODES_ON, may_hold_keys() ? REQUEST_HELD_KEYS : "",
             screen_has_palette() ? REQUEST_BACKGROUND : "");
    send_codes(codes.bytes);
    ping_if_due(false);
}

static void read_bytes()
{
    const ssize_t count = read(terminal.input_fd, terminal.bytes, sizeof terminal.bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        terminal.gone = true;
    terminal.cursor = terminal.bytes;
    terminal.end = terminal.bytes + (count > 0 ? count : 0);
    terminal.last_read = clock_now();
}

/* The last answer comes after every report that was on its way, so none reaches the shell. */
static void drain_replies()
{
    const Instant limit = clock_now() + DRAIN_LIMIT;
    Input input;
    if (terminal.pacer.answered > 0 && pacer_is_ready(&terminal.pacer))
        send_ping();
    for (;;) {
        while (decoder_next(&terminal.decoder, &terminal.cursor, terminal.end, &input))
            if (input.kind == INPUT_ACKNOWLEDGEMENT)
                pacer_answered(&terminal.pacer, clock_now());
        const int timeout =
            clock_milliseconds_until(earlier(limit, pacer_drain_deadline(&terminal.pacer)));
        if (terminal.gone || timeout == 0 || !file_is_ready(terminal.input_fd, timeout))
            break;
        read_bytes();
    }
    tcflush(terminal.input_fd, TCIFLUSH);
}

static void leave()
{
    if (can_query()) {
        send_codes(terminal.holds_keys ? HELD_KEYS_OFF MODES_OFF : MODES_OFF);
        drain_replies();
    }
    screen_leave();
}

bool terminal_open(int input_fd, Fault *fault)
{
    terminal.input_fd = input_fd;
    /* First, or ncurses installs its own, which exit without saving. */
    if (!signals_install())
        return fault_set(fault, "cannot make a pipe: %s", system_error(errno));
    if (!screen_open(fault))
        return false;
    switch_modes_on();
    return true;
}

bool terminal_close()
{
    /* Stopped in the background and then killed, it left the terminal when it stopped. */
    if (!screen_has_left())
        leave();
    screen_close();
    watches_free(&terminal.watches);
    return !terminal.gone;
}

void terminal_pass_on_signal()
{
    fflush(nullptr);
    if (signals_ending() == SIGQUIT)
        _exit(SIGNAL_STATUS + SIGQUIT); /* without leaving a core file */
    if (signals_ending())
        signals_raise_default(signals_ending());
}

Size terminal_size()
{
    return screen_size();
}

bool terminal_has_palette()
{
    return screen_has_palette();
}

Style terminal_style(Style wanted)
{
    if (wanted.theme == THEME_AUTO)
        wanted.theme = terminal.background;
    Style style = screen_style(wanted);
    if (!style.ascii && terminal.ambiguous_width == WIDTH_WIDE)
        style.ascii = style.cjk_text = true;
    style.slow_link = pacer_is_slow(&terminal.pacer);
    return style;
}

void terminal_track_hover(bool wanted)
{
    if (can_query() && wanted != terminal.hover)
        send_codes(wanted ? HOVER_ON : HOVER_OFF);
    terminal.hover = wanted;
}

/* A terminal that never answers can still be seen to have stopped reading. */
static bool output_is_full()
{
    struct pollfd watch = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&watch, 1, 0) == 0;
}

/* Only frames fill the output, so it is looked at after each, and not on a key's way. */
bool terminal_is_ready()
{
    terminal.output_full = terminal.output_full && output_is_full();
    return pacer_is_ready(&terminal.pacer) && !terminal.output_full;
}

bool terminal_is_lagging()
{
    return pacer_is_lagging(&terminal.pacer, clock_now());
}

/* Asked just before the first frame that needs the answer. That frame does not wait for it. */
static void ask_width_if_due(Style style)
{
    if (terminal.ambiguous_width != WIDTH_UNASKED || style.ascii || !can_query())
        return;
    send_codes(REQUEST_WIDTH);
    terminal.ambiguous_width = WIDTH_ASKED;
    screen_repaint();
}

static void show_part(const Canvas *canvas, Rect part)
{
    const int bytes = screen_stage(canvas, part);
    const bool big = bytes > BIG_FRAME_BYTES && screen_takes_modes();
    if (big)
        send_codes(FRAME_BEGIN);
    screen_flush();
    if (big)
        send_codes(FRAME_END);
    pacer_sent(&terminal.pacer, bytes);
}

/* A whole screen takes seconds on a slow link, whose speed is not known at first. */
void terminal_show(const Canvas *canvas, bool urgent)
{
    ask_width_if_due(canvas->style);
    if (screen_is_blank() && canvas->focus.width > 0)
        show_part(canvas, canvas->focus);
    show_part(canvas, canvas_bounds(canvas));
    ping_if_due(urgent);
    terminal.output_full = output_is_full();
}

static Instant decoder_deadline()
{
    const int timeout = decoder_timeout(&terminal.decoder);
    return timeout == NEVER ? NO_DEADLINE : terminal.last_read + timeout * MILLISECOND;
}

void terminal_wait(Instant deadline, const Watches *others)
{
    enum { WATCH_INPUT, WATCH_SIGNALS, WATCH_OUTPUT };
    Watches *watches = &terminal.watches;
    watches_clear(watches);
    watches_add(watches, terminal.input_fd, POLLIN);
    watches_add(watches, signals_watch_fd(), POLLIN);
    watches_add(watches, STDOUT_FILENO, terminal.output_full ? POLLOUT : 0);
    for (int i = 0; others && i < others->count; i++)
        watches_add(watches, others->items[i].fd, others->items[i].events);
    const Instant own_deadline =
        earlier(decoder_deadline(), pacer_silence_deadline(&terminal.pacer));
    if (!watches_wait(watches, earlier(deadline, own_deadline)))
        return;
    if (watches->items[WATCH_INPUT].revents)
        read_bytes();
    if (watches->items[WATCH_SIGNALS].revents)
        signals_drain();
    if (watches->items[WATCH_OUTPUT].revents & ~POLLOUT)
        terminal.gone = true;
}

static void suspend()
{
    leave();
    signals_raise_default(SIGTSTP);
    signals_take(SIGCONT);
    if (signals_ending())
        return;
    screen_enter();
    switch_modes_on();
}

static bool make_input(InputKind kind, Input *input)
{
    *input = (Input){.kind = kind};
    return true;
}

static bool next_from_signals(Input *input)
{
    const bool suspended = terminal.suspending && !signals_ending();
    terminal.suspending = !suspended && !signals_ending() && signals_take(SIGTSTP);
    if (terminal.suspending)
        return make_input(INPUT_SUSPENDING, input);
    if (suspended)
        suspend();
    if (terminal.gone || signals_ending())
        return make_input(INPUT_HANG_UP, input);
    if (suspended || signals_take(SIGCONT)) {
        /* After SIGSTOP the shell has had the terminal too. */
        if (!suspended)
            screen_enter();
        terminal.pause_pending = true;
        return make_input(INPUT_RESIZED, input);
    }
    if (!signals_take(SIGWINCH))
        return false;
    screen_resize();
    return make_input(INPUT_RESIZED, input);
}

/* With held keys on, the terminal's driver never sees these three. */
static bool raise_for_key(const Input *input)
{
    static const struct {
        const char *key;
        int signal;
    } KEYS[] = {{"C-c", SIGINT}, {"C-z", SIGTSTP}, {"C-\\", SIGQUIT}};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        if (!input_is_key(input, KEYS[i].key))
            continue;
        /* To the whole job, as the driver would; the rest of a pipeline must stop too. */
        if (input->stroke <= STROKE_PRESS)
            kill(tcgetpgrp(STDOUT_FILENO) == getpgrp() ? 0 : getpid(), KEYS[i].signal);
        return true;
    }
    return false;
}

/* Returns whether the screen must be drawn again. F3 with a modifier looks like this reply. */
static bool take_width_reply(Point cursor)
{
    if (terminal.ambiguous_width != WIDTH_ASKED)
        return false;
    const bool wide = cursor.x > WIDTH_SAMPLE_CHARACTERS;
    terminal.ambiguous_width = wide ? WIDTH_WIDE : WIDTH_NARROW;
    if (wide)
        screen_repaint();
    return wide;
}

/* Handles replies and signal keys. Returns false for an input that the caller should get. */
static bool handle_internally(Input *input)
{
    if (input->kind == INPUT_ACKNOWLEDGEMENT) {
        pacer_answered(&terminal.pacer, terminal.last_read);
        return true;
    }
    if (input->kind == INPUT_DARK_BACKGROUND || input->kind == INPUT_LIGHT_BACKGROUND) {
        terminal.background = input->kind == INPUT_DARK_BACKGROUND ? THEME_DARK : THEME_LIGHT;
        return true;
    }
    if (input->kind == INPUT_CURSOR_POSITION) {
        const bool redraw = take_width_reply(input->cell);
        *input = (Input){.kind = INPUT_RESIZED};
        return !redraw;
    }
    if (input->kind == INPUT_CAN_HOLD_KEYS) {
        if (!terminal.holds_keys && may_hold_keys()) {
            send_codes(HELD_KEYS_ON);
            terminal.holds_keys = true;
        }
        return true;
    }
    if (terminal.holds_keys && input->code != 0 && input->stroke == STROKE_TAP)
        input->stroke = STROKE_PRESS;
    if (input->kind == INPUT_KEY) {
        input->glyph = input_glyph(input);
        input->key = layout_latin_key(input->key);
    }
    return raise_for_key(input);
}

bool terminal_next(Input *input)
{
    if (next_from_signals(input))
        return true;
    if (terminal.pause_pending) {
        terminal.pause_pending = false;
        return make_input(INPUT_AWAY, input);
    }
    while (decoder_next(&terminal.decoder, &terminal.cursor, terminal.end, input))
        if (!handle_internally(input))
            return true;
    const Instant now = clock_now();
    if (now >= pacer_silence_deadline(&terminal.pacer)) {
        terminal.pacer.silence_reported = true;
        return make_input(INPUT_AWAY, input);
    }
    return now >= decoder_deadline() && decoder_expire(&terminal.decoder, input);
}
