/* What a player feels, beside Debian's falling-block games, measured in turns in one run. */
#include "support/console.h"
#include "support/measure.h"

enum { LAUNCHES = 21, MOVES = 40, KEY_GAP = 250, IDLE_MILLISECONDS = 3000, QUIET = 40 };

typedef struct {
    const char *name;
    const char *const *command;
    const char *to_start; /* keys, sent one by one */
    const char *arrow;    /* how the arrow keys that it asks for begin */
} TimedProgram;

enum { LAUNCH, LATENCY, BYTES, WRITES, PLAYING, PAUSED, PAUSED_BYTES, MEMORY, FIGURES };

static const char *const FIGURE_NAMES[FIGURES] = {
    "launch to first frame, ms",  "key to first byte, ms",
    "bytes a sideways move",      "writes a move",
    "wake-ups a second, playing", "wake-ups a second, paused",
    "bytes a second, paused",     "resident memory, MB"};

static void settle(Pty *pty)
{
    while (pty_read(pty, QUIET) > 0)
        continue;
}

static long wake_ups(const Pty *pty)
{
    return process_count(pty->pid, "status", "voluntary_ctxt_switches");
}

static double launch(const TimedProgram *player)
{
    Pty pty = {};
    const Instant start = clock_now();
    pty_exec(&pty, USUAL_SIZE, player->command);
    while (pty.length < 300)
        assert_true(pty_read(&pty, IDLE_MILLISECONDS) > 0);
    const double taken = (double)(pty.last_read - start) / MILLISECOND;
    pty_close(&pty);
    return taken;
}

static void measure_moves(Pty *pty, const char *arrow, double *figures)
{
    double samples[3][MOVES];
    const long woken = wake_ups(pty);
    const Instant begun = clock_now();
    for (int move = 0; move < MOVES; move++) {
        const long writes = process_count(pty->pid, "io", "syscw");
        const Instant start = clock_now();
        pty_send(pty, label_of("%s%c", arrow, move % 2 ? 'C' : 'D').text);
        const size_t first = pty_read(pty, KEY_GAP);
        samples[0][move] = (double)(pty->last_read - start) / MILLISECOND;
        samples[1][move] = (double)(first + pty_pass(pty, 5));
        samples[2][move] = (double)(process_count(pty->pid, "io", "syscw") - writes);
        pty_pass(pty, KEY_GAP - 5);
    }
    for (int i = 0; i < COUNT_OF(samples); i++)
        figures[LATENCY + i] = median_of(samples[i], MOVES);
    figures[PLAYING] = (double)(wake_ups(pty) - woken) * 1000 / milliseconds_since(begun);
}

static void measure_play(const TimedProgram *player, double *figures)
{
    Pty pty = {};
    pty_exec(&pty, USUAL_SIZE, player->command);
    for (const char *key = player->to_start; *key; key++) {
        pty_pass(&pty, KEY_GAP);
        pty_send(&pty, (char[]){*key, '\0'});
    }
    pty_pass(&pty, IDLE_MILLISECONDS);
    measure_moves(&pty, player->arrow, figures);
    figures[MEMORY] = (double)process_count(pty.pid, "status", "VmRSS") / 1024;
    pty_send(&pty, "p");
    pty_pass(&pty, KEY_GAP);
    settle(&pty);
    const long woken = wake_ups(&pty);
    figures[PAUSED_BYTES] =
        (double)pty_pass(&pty, IDLE_MILLISECONDS) * 1000 / (double)IDLE_MILLISECONDS;
    figures[PAUSED] = (double)(wake_ups(&pty) - woken) * 1000 / (double)IDLE_MILLISECONDS;
    pty_close(&pty);
}

int main()
{
    support_begin();
    const TimedProgram players[] = {
        {"vitetris", ARGS("/usr/games/vitetris"), "\r\r\r", "\033["},
        {"bastet", ARGS("/usr/games/bastet"), "\r", "\033O"},
        {"ochige", ARGS(program_path(), "pills", "--seed", "7"), "", "\033O"},
        {"with bot", ARGS(program_path(), "pills", "--seed", "7", "--p2", "bot:5"), "", "\033O"},
    };
    enum { VITETRIS, BASTET, OCHIGE, PLAYERS = 4 };
    double figures[PLAYERS][FIGURES];
    double launches[PLAYERS][LAUNCHES];
    for (int i = 0; i < PLAYERS * LAUNCHES; i++)
        launches[i % PLAYERS][i / PLAYERS] = launch(&players[i % PLAYERS]);
    printf("%-28s", "80x24, xterm-256color");
    for (int i = 0; i < PLAYERS; i++) {
        figures[i][LAUNCH] = median_of(launches[i], LAUNCHES);
        measure_play(&players[i], figures[i]);
        printf("%10s", players[i].name);
    }
    for (int figure = 0; figure < FIGURES; figure++) {
        printf("\n%-28s", FIGURE_NAMES[figure]);
        for (int i = 0; i < PLAYERS; i++)
            printf("%10.2f", figures[i][figure]);
    }
    printf("\nkey to first byte: %.2f of vitetris's; launch: %.2f of bastet's\n",
           figures[OCHIGE][LATENCY] / figures[VITETRIS][LATENCY],
           figures[OCHIGE][LAUNCH] / figures[BASTET][LAUNCH]);
    return 0;
}
