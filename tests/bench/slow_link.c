/* The real program behind a modelled link: how stale the screen gets, and what is skipped. */
#include "support/console.h"

#include <unistd.h>

enum { RUN_SECONDS = 12, ROUND_TRIP_MILLISECONDS = 300, ANSWERS_MAX = 4096, CHUNK_BYTES = 65536 };

constexpr Instant ROUND_TRIP = ROUND_TRIP_MILLISECONDS * MILLISECOND;

typedef struct {
    Instant free_at; /* when all that has been sent will have left */
    Instant answers[ANSWERS_MAX];
    int asked, answered;
    Instant worst_lag;
    long bytes;
} Model;

/* Like sshd, it takes all that is written at once, and hides the backlog. */
static void take_output(Model *model, int master, int bytes_a_second)
{
    static char bytes[CHUNK_BYTES + 1];
    const ssize_t count = file_is_ready(master, 1) ? read(master, bytes, CHUNK_BYTES) : 0;
    if (count <= 0)
        return;
    const Instant now = clock_now();
    const Instant start = later(model->free_at, now);
    bytes[count] = '\0';
    for (const char *question = strstr(bytes, "\033[5n"); question && model->asked < ANSWERS_MAX;
         question = strstr(question + 1, "\033[5n"))
        model->answers[model->asked++] =
            start + (question - bytes) * SECOND / bytes_a_second + ROUND_TRIP;
    model->free_at = start + count * SECOND / bytes_a_second;
    model->bytes += count;
    if (model->free_at + ROUND_TRIP / 2 - now > model->worst_lag)
        model->worst_lag = model->free_at + ROUND_TRIP / 2 - now;
}

static void measure(const char *arguments, int bytes_a_second)
{
    static Model model;
    Pty pty = {};
    model = (Model){};
    pty_start(&pty, USUAL_SIZE, formatted("exec ochige %s", arguments));
    const Instant start = clock_now();
    bool settled = false;
    while (clock_now() < start + RUN_SECONDS * SECOND) {
        take_output(&model, pty.master, bytes_a_second);
        for (; model.answered < model.asked && model.answers[model.answered] <= clock_now();
             model.answered++)
            pty_send(&pty, "\033[0n");
        if (!settled && clock_now() > start + 2 * SECOND) {
            printf("%-48s%9d%11.2f", arguments, bytes_a_second, (double)model.worst_lag / SECOND);
            model.worst_lag = 0;
            settled = true;
        }
    }
    printf("%11.2f%9ld\n", (double)model.worst_lag / SECOND, model.bytes / RUN_SECONDS);
    pty_close(&pty);
}

int main()
{
    static const char *const GAMES[] = {"pills --seed 1 --p1 bot:4 --level 9 --speed hi",
                                        "blobs --seed 1 --p1 bot:4 --p2 bot:4"};
    support_begin();
    printf("%-48s%9s%11s%11s%9s\n", "300 ms round trip; worst lag in seconds", "link B/s",
           "at start", "later", "sent B/s");
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        measure(GAMES[i], 4000);
        measure(GAMES[i], 10000000);
    }
    return 0;
}
