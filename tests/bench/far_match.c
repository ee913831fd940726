/* A match from the far side of a modelled link: with --host, and with the game run by `ssh -t`. */
#include "support/console.h"
#include "support/measure.h"

#include <sys/socket.h>
#include <unistd.h>

enum {
    KEYS = 40,
    KEY_GAP = 500,
    COUNT_IN = 4000,
    PACKETS_MAX = 4096,
    PACKET_BYTES = 16384,
    SSH_OVERHEAD = 36, /* of a packet: length, padding, channel header and a 16-byte tag */
};

constexpr Instant ONE_WAY = 150 * MILLISECOND;

/* One direction of the link. */
typedef struct {
    int from, to;
    struct {
        Instant due;
        char *bytes;
        size_t size;
    } packets[PACKETS_MAX];
    int first, end;
} DelayLine;

/* Returns false once its input has ended. Each packet is noted in the log. */
static bool carry(DelayLine *line, FILE *log)
{
    char bytes[PACKET_BYTES];
    if (file_is_ready(line->from, 0)) {
        const ssize_t size = read(line->from, bytes, sizeof bytes);
        if (size <= 0)
            return false;
        line->packets[line->end % PACKETS_MAX].due = clock_now() + ONE_WAY;
        line->packets[line->end % PACKETS_MAX].bytes = memory_copy(bytes, (size_t)size);
        line->packets[line->end++ % PACKETS_MAX].size = (size_t)size;
        fprintf(log, "%zd\n", size + SSH_OVERHEAD);
        fflush(log);
    }
    for (; line->first < line->end; line->first++) {
        const int index = line->first % PACKETS_MAX;
        if (line->packets[index].due > clock_now())
            break;
        if (write(line->to, line->packets[index].bytes, line->packets[index].size) < 0)
            return false;
        free(line->packets[index].bytes);
    }
    return true;
}

/* Carries standard input and output to the far end and back. */
static int run_link(int far, const char *log_path)
{
    static DelayLine lines[2];
    FILE *log = opened(fopen(log_path, "a"));
    Watches watches = {};
    lines[0].from = STDIN_FILENO;
    lines[0].to = lines[1].from = far;
    lines[1].to = STDOUT_FILENO;
    watches_add(&watches, STDIN_FILENO, POLLIN);
    watches_add(&watches, far, POLLIN);
    while (carry(&lines[0], log) && carry(&lines[1], log)) {
        Instant deadline = NO_DEADLINE;
        for (const DelayLine *line = lines; line < lines + 2; line++)
            if (line->first < line->end)
                deadline = earlier(deadline, line->packets[line->first % PACKETS_MAX].due);
        watches_wait(&watches, deadline);
    }
    watches_free(&watches);
    return fclose(log);
}

/* This program stands in for ssh: `LOG -t COMMAND` or `LOG HOST ochige relay`. */
static int stand_in_for_ssh(char **words)
{
    if (strcmp(words[1], "-t") == 0) {
        Pty far = {};
        struct termios modes;
        tcgetattr(STDIN_FILENO, &modes);
        cfmakeraw(&modes);
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        pty_exec(&far, USUAL_SIZE, ARGS("sh", "-c", words[2]));
        return run_link(far.master, words[0]);
    }
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return 1;
    if (fork() == 0) {
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        _exit(execvp(words[2], words + 2));
    }
    return run_link(ends[0], words[0]);
}

static void pass_both(Pty *far, Pty *near, Instant until)
{
    while (clock_now() < until) {
        pty_read(far, 1);
        pty_read(near, 0);
    }
}

/* The capsule's shadow shows that it is the key's frame that has come, and not just any. */
static double time_key(Pty *far, Pty *near, int index)
{
    const int column = pty_shadow_column(far);
    const Instant start = clock_now();
    const Instant end = start + KEY_GAP * MILLISECOND;
    pty_send(far, index % 2 ? "\033[D" : "\033[C");
    while (pty_shadow_column(far) == column && clock_now() < end)
        pty_read(far, 1);
    const double taken = (double)(far->last_read - start) / MILLISECOND;
    pty_send(near, index % 2 ? "\033[D" : "\033[C");
    pass_both(far, near, end);
    return taken;
}

/* The far player has the first seat, whose bottle is on the left. */
static void measure(const char *name, const char *command, const char *log)
{
    Pty far = {};
    Pty near = {};
    double latencies[KEYS];
    pty_start(&far, USUAL_SIZE, command);
    pty_await(&far, "Waiting for a friend");
    while (!strstr(run_output("", ARGS("who")), "seat free"))
        pty_pass(&far, KEY_GAP);
    pty_play(&near, "join --player bob", "ann");
    pass_both(&far, &near, clock_now() + COUNT_IN * MILLISECOND);
    assert_int_equal(truncate(log, 0), 0);
    const Instant start = clock_now();
    for (int i = 0; i < KEYS; i++)
        latencies[i] = time_key(&far, &near, i);
    const double bytes =
        strtod(shell_output(formatted("awk '{n += $1} END {print n}' %s", log)), nullptr);
    printf("%-24s%18.2f%38.0f\n", name, median_of(latencies, KEYS),
           bytes * (double)MILLISECONDS_PER_SECOND / milliseconds_since(start));
    pty_close(&far);
    pty_close(&near);
}

int main(int count, char **words)
{
    static const char GAME[] = "ochige pills --p2 friend --player ann --seed 1 --speed low";
    if (count > 3)
        return stand_in_for_ssh(words + 1);
    support_begin();
    const char *log = scratch_file("packets", "");
    const char *ssh = formatted("%s %s", words[0], log);
    printf("%-24s%18s%38s\n", "300 ms round trip", "key to screen, ms",
           "both ways, with ssh's framing, B/s");
    measure("ochige --host", formatted("OCHIGE_SSH='%s' exec %s --host far", ssh, GAME), log);
    fresh_home();
    measure("ssh -t ochige", formatted("exec %s -t 'exec %s'", ssh, GAME), log);
    return 0;
}
