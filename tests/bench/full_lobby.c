/* Two hundred players in one lobby: what they cost, and what one more player notices of them. */
#include "support/console.h"
#include "support/measure.h"

#include <time.h>

enum {
    PLAYERS = 200,
    PAIRS = 50,
    LISTINGS = 11,
    KEYS = 41,
    QUIET = 20,
    SPAN = 3000,
    COUNT_IN = 3000
};

static Pty players[PLAYERS];

static void pass_all(int milliseconds)
{
    Watches watches = {};
    const Instant end = clock_now() + milliseconds * MILLISECOND;
    for (int i = 0; i < PLAYERS; i++)
        watches_add(&watches, players[i].master, POLLIN);
    while (clock_now() < end && watches_wait(&watches, end))
        for (int i = 0; i < PLAYERS; i++)
            if (watches.items[i].revents)
                pty_read(&players[i], 0);
    watches_free(&watches);
}

static long total(int first, int end, const char *file, const char *name)
{
    long sum = 0;
    for (int i = first; i < end; i++)
        sum += process_count(players[i].pid, file, name);
    return sum;
}

static double players_milliseconds()
{
    double sum = 0;
    for (int i = 0; i < PLAYERS; i++) {
        clockid_t clock = 0;
        struct timespec used;
        assert_int_equal(clock_getcpuclockid(players[i].pid, &clock), 0);
        assert_int_equal(clock_gettime(clock, &used), 0);
        sum += (double)(used.tv_sec * SECOND + used.tv_nsec);
    }
    return sum / MILLISECOND;
}

static double time_listing(int expected)
{
    double samples[LISTINGS];
    for (int i = 0; i < LISTINGS; i++) {
        const Instant start = clock_now();
        const char *listed = run_output("", ARGS("who"));
        samples[i] = milliseconds_since(start);
        int lines = 0;
        for (; *listed; listed++)
            lines += *listed == '\n';
        assert_int_equal(lines, expected);
    }
    return median_of(samples, LISTINGS);
}

static double time_key(Pty *pty, bool has_company)
{
    double samples[KEYS];
    for (int i = 0; i < KEYS; i++) {
        if (has_company)
            pass_all(QUIET);
        pty_pass(pty, has_company ? 1 : QUIET);
        const Instant start = clock_now();
        pty_send(pty, i % 2 ? "\033[C" : "\033[D");
        assert_true(pty_read(pty, SPAN) > 0);
        samples[i] = (double)(pty->last_read - start) / MILLISECOND;
    }
    return median_of(samples, KEYS);
}

static void report_load(const char *name, int first_idle)
{
    const long woken = total(first_idle, PLAYERS, "status", "voluntary_ctxt_switches");
    const double before = players_milliseconds();
    pass_all(SPAN);
    printf("%s: %.1f%% of a core; %ld wake-ups of the idle in %d s; %.2f MB a player (PSS)\n", name,
           (players_milliseconds() - before) * 100 / (double)SPAN,
           total(first_idle, PLAYERS, "status", "voluntary_ctxt_switches") - woken,
           SPAN / MILLISECONDS_PER_SECOND,
           (double)total(0, PLAYERS, "smaps_rollup", "Pss") / 1024 / (double)PLAYERS);
}

int main()
{
    Pty timed = {};
    support_begin();
    const char *config = scratch_file("open.ini", "[settings]\nwatchable = on\n");
    pty_play(&timed, formatted(STILL_GAME " --config %s", config), "pills");
    const double key_alone = time_key(&timed, false);
    const double listing_alone = time_listing(1);
    pty_close(&timed);
    for (int i = 0; i < PLAYERS; i++)
        pty_play(&players[i], formatted("blobs --p2 friend --player p%d", i), "Waiting");
    pass_all(COUNT_IN / 3);
    report_load("200 at their tables", 0);
    printf("who: %.1f ms, and %.1f ms with one player\n", time_listing(PLAYERS), listing_alone);
    for (int i = 0; i < PAIRS; i++) {
        pty_close(&players[PAIRS + i]);
        pty_start(&players[PAIRS + i], USUAL_SIZE, formatted("exec ochige join p%d", i));
        pass_all(QUIET * 3);
    }
    pass_all(COUNT_IN);
    report_load("100 of them in matches", 2 * PAIRS);
    pty_play(&timed, formatted(STILL_GAME " --config %s", config), "pills");
    printf("key to first byte: %.2f ms, and %.2f ms alone\n", time_key(&timed, true), key_alone);
    for (int i = 0; i < PLAYERS; i++)
        pty_close(&players[i]);
    pty_close(&timed);
    return 0;
}
