#include "console.h"

#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

enum { TIMEOUT_SECONDS = 120, POLL_MILLISECONDS = 10, SIGNAL_STATUS = 128, READ_BYTES = 65536 };
enum { PROCESS_FILE_BYTES = 4096 };

static void answer(const char *bytes, size_t length, void *context)
{
    const Pty *pty = context;
    if (pty->wide_boxes && bytes[length - 1] == 'R') {
        bytes = "\033[1;7R";
        length = strlen(bytes);
    }
    if (!pty->silent)
        (void)!write(pty->master, bytes, length);
}

static void exec_child(const Pty *pty, const char *const *words)
{
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    close(pty->master);
    login_tty(pty->slave);
    execvp(words[0], (char *const *)words);
    _exit(EXIT_FAILURE);
}

void pty_exec(Pty *pty, Size size, const char *const *words)
{
    struct winsize window = {.ws_row = (unsigned short)size.height,
                             .ws_col = (unsigned short)size.width};
    *pty = (Pty){.status = -1,
                 .silent = pty->silent,
                 .holds_keys = pty->holds_keys,
                 .wide_boxes = pty->wide_boxes,
                 .transcript = memory_zeroed(1),
                 .vterm = vterm_new(size.height, size.width)};
    assert_int_equal(openpty(&pty->master, &pty->slave, nullptr, nullptr, &window), 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->slave, F_SETFD, FD_CLOEXEC);
    tcgetattr(pty->slave, &pty->found);
    vterm_set_utf8(pty->vterm, true);
    vterm_output_set_callback(pty->vterm, answer, pty);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->vterm), true);
    vterm_screen_reset(vterm_obtain_screen(pty->vterm), true);
    pty->pid = fork();
    if (pty->pid == 0)
        exec_child(pty, words);
}

void pty_start(Pty *pty, Size size, const char *command)
{
    pty_exec(pty, size, ARGS("sh", "-c", with_program_on_path(command)));
}

void pty_play(Pty *pty, const char *arguments, const char *text)
{
    pty_start(pty, USUAL_SIZE, formatted("exec ochige %s", arguments));
    pty_await(pty, text);
}

void pty_send(Pty *pty, const char *bytes)
{
    assert_int_equal(write(pty->master, bytes, strlen(bytes)), strlen(bytes));
}

/* libvterm 0.1 can abort when it shrinks with the cursor low, so the cursor goes home first. */
void pty_resize(Pty *pty, Size size)
{
    const struct winsize window = {.ws_row = (unsigned short)size.height,
                                   .ws_col = (unsigned short)size.width};
    vterm_input_write(pty->vterm, "\033[H", strlen("\033[H"));
    vterm_set_size(pty->vterm, size.height, size.width);
    ioctl(pty->master, TIOCSWINSZ, &window);
}

/* libvterm 0.1 garbles a character that is split between two writes. */
static size_t whole_characters(const Pty *pty)
{
    size_t end = pty->length;
    while (end > pty->shown && (pty->transcript[end - 1] & 0xC0) == 0x80)
        end--;
    if (end == pty->shown || !(pty->transcript[end - 1] & 0x80))
        return pty->length;
    return mblen(&pty->transcript[end - 1], pty->length - end + 1) > 0 ? pty->length : end - 1;
}

size_t pty_read(Pty *pty, int milliseconds)
{
    static char bytes[READ_BYTES + 1];
    const ssize_t count =
        file_is_ready(pty->master, milliseconds) ? read(pty->master, bytes, READ_BYTES) : 0;
    if (count <= 0)
        return 0;
    pty->last_read = clock_now();
    bytes[count] = '\0';
    char *longer = realloc(pty->transcript, pty->length + (size_t)count + 1);
    assert_non_null(longer);
    pty->transcript = longer;
    memcpy(pty->transcript + pty->length, bytes, (size_t)count + 1);
    pty->length += (size_t)count;
    if (pty->holds_keys && strstr(bytes, "\033[?u"))
        pty_send(pty, "\033[?0u");
    const size_t end = whole_characters(pty);
    vterm_input_write(pty->vterm, pty->transcript + pty->shown, end - pty->shown);
    pty->shown = end;
    return (size_t)count;
}

size_t pty_pass(Pty *pty, int milliseconds)
{
    const Instant end = clock_now() + milliseconds * MILLISECOND;
    size_t bytes = 0;
    while (clock_now() < end)
        bytes += pty_read(pty, (int)((end - clock_now()) / MILLISECOND) + 1);
    return bytes;
}

const char *pty_screen(const Pty *pty)
{
    static char screen[READ_BYTES];
    Text text = {.bytes = screen, .capacity = sizeof screen};
    Size size;
    vterm_get_size(pty->vterm, &size.height, &size.width);
    for (int row = 0; row < size.height; row++) {
        for (int column = 0; column < size.width; column++) {
            VTermScreenCell cell;
            vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), (VTermPos){row, column}, &cell);
            if (cell.chars[0] != UINT32_MAX)
                text_add(&text, "%lc", (wint_t)(cell.chars[0] ? cell.chars[0] : L' '));
        }
        text_add_char(&text, '\n');
    }
    return screen;
}

/* Reads for a moment; fails the test once the deadline has passed. */
static void keep_waiting(Pty *pty, Instant deadline, const char *what)
{
    if (clock_now() > deadline)
        fail_msg("waited in vain for %s, on:\n%s", what, pty_screen(pty));
    pty_read(pty, POLL_MILLISECONDS);
}

#define AWAIT(pty, condition, what)                                                      \
    for (const Instant deadline = clock_now() + TIMEOUT_SECONDS * SECOND; !(condition);) \
    keep_waiting(pty, deadline, what)

static bool has_ended(Pty *pty)
{
    int status = 0;
    if (pty->status < 0 && waitpid(pty->pid, &status, WNOHANG) == pty->pid)
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status);
    return pty->status >= 0;
}

/* The text of a file in /proc, after a newline. That of an ended process may be empty. */
static const char *process_file(pid_t pid, const char *file)
{
    static char text[PROCESS_FILE_BYTES] = "\n";
    const int fd = open(label_of("/proc/%d/%s", (int)pid, file).text, O_RDONLY);
    const ssize_t length = read(fd, text + 1, sizeof text - 2);
    text[length > 0 ? length + 1 : 1] = '\0';
    close(fd);
    return text;
}

/* Linux shows the call that a process is blocked in, and its arguments. */
static bool polls_for_ever(pid_t pid)
{
    enum { TIMEOUT_ARGUMENT = 3 };
    char *rest = nullptr;
    const long call = strtol(process_file(pid, "syscall"), &rest, 10);
    unsigned long timeout = 0;
    for (int i = 0; i < TIMEOUT_ARGUMENT; i++)
        timeout = strtoul(rest, &rest, 16);
#ifdef SYS_poll
    return call == SYS_poll && (int)timeout == -1;
#else
    return call == SYS_ppoll && timeout == 0;
#endif
}

/* In this order: it has read everything, then gone to sleep, and left nothing to be answered. */
static bool is_idle(const Pty *pty)
{
    return !file_is_ready(pty->slave, 0) && polls_for_ever(pty->pid) &&
           !file_is_ready(pty->master, 0);
}

static bool may_be_writing(pid_t pid)
{
    const char *call = process_file(pid, "syscall");
    return strstr(call, "running") || strtol(call, nullptr, 10) == SYS_write;
}

/*
 * A frame can arrive in pieces, and until its last the screen shows part of the frame before.
 * A program that never rests is waited for only so long.
 */
static void finish_frame(Pty *pty)
{
    const Instant end = clock_now() + SECOND;
    while (may_be_writing(pty->pid) && clock_now() < end)
        pty_read(pty, 1);
    pty_read(pty, 0);
}

void pty_await(Pty *pty, const char *text)
{
    AWAIT(pty, strstr(pty_screen(pty), text), text);
    finish_frame(pty);
}

void pty_await_beside(Pty *pty, Pty *other, const char *text)
{
    const Instant end = clock_now() + TIMEOUT_SECONDS * SECOND;
    while (!strstr(pty_screen(pty), text) && clock_now() < end) {
        pty_read(other, 0);
        pty_read(pty, 5);
    }
    assert_holds(pty_screen(pty), text);
    finish_frame(pty);
}

void pty_await_gone(Pty *pty, const char *text)
{
    const char *what = formatted("the end of %s", text);
    AWAIT(pty, !strstr(pty_screen(pty), text), what);
    finish_frame(pty);
}

void pty_await_read(Pty *pty)
{
    AWAIT(pty, !file_is_ready(pty->slave, 0), "the program to read");
}

void pty_await_idle(Pty *pty)
{
    AWAIT(pty, is_idle(pty), "the program to sleep with no deadline");
}

int pty_await_exit(Pty *pty)
{
    AWAIT(pty, has_ended(pty), "the program to end");
    while (pty_read(pty, POLL_MILLISECONDS) > 0)
        continue;
    return pty->status;
}

Point pty_find(const Pty *pty, const char *text)
{
    const char *line = pty_screen(pty);
    const char *found = strstr(line, text);
    if (!found)
        return (Point){-1, -1};
    int row = 0;
    for (; strchr(line, '\n') < found; row++)
        line = strchr(line, '\n') + 1;
    return (Point){text_width(formatted("%.*s", (int)(found - line), line)), row};
}

int pty_shadow_column(const Pty *pty)
{
    return pty_find(pty, "paused").x < 0 ? pty_find(pty, "░░").x : -1;
}

void pty_await_shadow(Pty *pty, int column)
{
    const char *what = formatted("the shadow in column %d", column);
    AWAIT(pty, pty_shadow_column(pty) == column, what);
}

void pty_hang_up(Pty *pty)
{
    close(pty->master);
    close(pty->slave);
    pty->master = pty->slave = NO_FILE;
}

static const char *last_of(const char *text, const char *part)
{
    const char *last = nullptr;
    for (const char *found = strstr(text, part); found; found = strstr(found + 1, part))
        last = found;
    return last;
}

void assert_left_clean(Pty *pty)
{
    static const char *const MODES[][2] = {
        {"?1049h", "?1049l"}, {"?25l", "?25h"},     {"?1000h", "?1000l"}, {"?1003h", "?1003l"},
        {"?1004h", "?1004l"}, {"?2004h", "?2004l"}, {"[>11u", "[<u"}};
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        const char *on = last_of(pty->transcript, MODES[i][0]);
        if (on && !strstr(on, MODES[i][1]))
            fail_msg("the mode %s was left on", MODES[i][0]);
    }
    assert_null(strstr(pty->transcript, "\033]104"));
    assert_null(strstr(pty->transcript, "\033]R"));
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    assert_int_equal(modes.c_iflag, pty->found.c_iflag);
    assert_int_equal(modes.c_oflag, pty->found.c_oflag);
    assert_int_equal(modes.c_lflag, pty->found.c_lflag);
    modes.c_lflag &= ~(tcflag_t)ICANON;
    tcsetattr(pty->slave, TCSANOW, &modes);
    assert_false(file_is_ready(pty->slave, 0));
}

void pty_close(Pty *pty)
{
    if (!has_ended(pty)) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, nullptr, 0);
    }
    pty_hang_up(pty);
    vterm_free(pty->vterm);
    free(pty->transcript);
    *pty = (Pty){};
}

void pty_quit(Pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_await_exit(pty), 0);
    pty_close(pty);
}

long process_count(pid_t pid, const char *file, const char *name)
{
    const char *text = process_file(pid, file);
    const char *label = formatted("\n%s:", name);
    assert_holds(text, label);
    return strtol(strstr(text, label) + strlen(label), nullptr, 10);
}

void pty_click_on(Pty *pty, const char *text)
{
    pty_await(pty, text);
    const Point cell = pty_find(pty, text);
    pty_send(pty, formatted("\033[<0;%d;%dM", cell.x + 1, cell.y + 1));
}
