/*
 * The fruit solver and view: how piles come to rest, and what a step, a frame and a second cost.
 *
 *   fruit_piles [GAMES]     so many random games of each set
 */
#include "support/console.h"
#include "support/fruit_stats.h"
#include "support/measure.h"

#include "games/fruit/view.h"

enum {
    USUAL_GAMES = 20,
    FIRST_SEED = 60000,
    FRAMES = 50,
    WATCHED_DROPS = 8,
    QUIET_MILLISECONDS = 400
};

#define HALF_FULL "10@109,109/8@370,78/7@250,215/6@392,225/5@45,250/4@140,270/3@255,29/2@320,290"

static double microseconds_since(double start)
{
    return 1000 * (processor_milliseconds() - start);
}

static void measure_piles(FruitSetId set, int games)
{
    PileStats stats = {};
    const double start = processor_milliseconds();
    for (int game = 0; game < games; game++)
        stats_add_game(&stats, set, FIRST_SEED + (uint32_t)game);
    printf("fruit, %s set, %d random games, %d drops, mean score %d: %.1f us a step\n",
           set == SET_ODD ? "odd" : "round", games, stats.drops, (int)(stats.score / games),
           microseconds_since(start) / (double)stats.ticks);
    printf("  asleep in %.1f s, %.1f at most; overlap %.2f; up to %d bodies; "
           "%d escaped, %d unmerged, %d balanced\n",
           (double)stats.ticks / stats.drops / (double)TICKS_PER_SECOND,
           (double)stats.longest_wait / (double)TICKS_PER_SECOND, stats.overlap, stats.most_bodies,
           stats.escapes, stats.unmerged, stats.balanced);
}

static double frame_microseconds(Size size, bool solid)
{
    Canvas canvas = {};
    History match = match_of("fruit", 1, "", HALF_FULL, nullptr);
    canvas_resize(&canvas, size);
    Scene scene = match_scene(&match, size);
    scene.solid = solid;
    match_await(&match, 0);
    const double start = processor_milliseconds();
    for (int frame = 0; frame < FRAMES; frame++)
        fruit_draw(match.sim.state, &scene, &canvas);
    const double each = microseconds_since(start) / (double)FRAMES;
    canvas_free(&canvas);
    history_free(&match);
    return each;
}

/* Reads until the screen has been quiet for a while, and returns the seconds that it was not. */
static double watch(Pty *pty, size_t *bytes)
{
    const Instant start = clock_now();
    for (size_t more = 0; (more = pty_read(pty, QUIET_MILLISECONDS)) > 0;)
        *bytes += more;
    return (double)(later(pty->last_read, start) - start) / SECOND;
}

static void measure_screen(Size size)
{
    Pty pty = {};
    size_t bytes = 0;
    double seconds = 0;
    pty_exec(&pty, size, ARGS(program_path(), "fruit", "--seed", "1", "--position", HALF_FULL));
    pty_await(&pty, "score");
    pty_pass(&pty, 3000);
    for (int drop = 0; drop < WATCHED_DROPS; drop++) {
        pty_send(&pty, drop % 4 < 2 ? "hhhhh " : "lllllll ");
        seconds += watch(&pty, &bytes);
    }
    pty_pass(&pty, 2500);
    const long wakes = process_count(pty.pid, "status", "voluntary_ctxt_switches");
    const size_t idle = pty_pass(&pty, 1000);
    printf("fruit at %dx%d: %.0f us to draw, %.0f solid, %.1f kB/s moving; %zu bytes and %ld "
           "wake-ups at rest\n",
           size.width, size.height, frame_microseconds(size, false), frame_microseconds(size, true),
           (double)bytes / seconds / 1000, idle,
           process_count(pty.pid, "status", "voluntary_ctxt_switches") - wakes);
    pty_close(&pty);
}

int main(int count, char **words)
{
    support_begin();
    for (FruitSetId set = 0; set < SET_COUNT; set++)
        measure_piles(set, count > 1 ? number_argument(words[1], 1, INT16_MAX) : USUAL_GAMES);
    measure_screen(USUAL_SIZE);
    measure_screen((Size){200, 60});
    return 0;
}
