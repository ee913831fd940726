/* A frame of full wells at 200x60, painted and in letters. The budget is a millisecond. */
#include "support/measure.h"
#include "support/support.h"

enum { FRAMES = 200 };
constexpr Size WINDOW = {200, 60};

static double milliseconds_a_frame(const History *match, Theme theme)
{
    const Sim *sim = &match->sim;
    Scene scene = match_scene(match, WINDOW);
    scene.glow = true;
    Canvas canvas = {.style = {.theme = theme}};
    canvas_resize(&canvas, WINDOW);
    const double start = processor_milliseconds();
    for (int frame = 0; frame < FRAMES; frame++) {
        canvas_clear(&canvas);
        sim->game->view.draw(sim->state, &scene, &canvas);
    }
    canvas_free(&canvas);
    return (processor_milliseconds() - start) / (double)FRAMES;
}

int main()
{
    support_begin();
    const char *const wells[][2] = {{"pills", repeated("RBYRBYRB/YRBYRBYR", "/", 6)},
                                    {"blobs", repeated("RRGBBY/GBYYPR", "/", 5)},
                                    {"tens", repeated("6789678/8967896", "/", 4)}};
    printf("%-20s%10s%10s%10s\n", "ms of CPU a frame", "painted", "lettered", "ratio");
    for (int i = 0; i < 2 * COUNT_OF(wells); i++) {
        const char *const *well = wells[i / 2];
        History match = match_of(well[0], 1, i % 2 ? "p2=human" : "", well[1], nullptr);
        match_await(&match, 0);
        const double painted = milliseconds_a_frame(&match, THEME_DARK);
        const double lettered = milliseconds_a_frame(&match, THEME_MONO);
        printf("%-7s%-13s%10.3f%10.3f%10.1f\n", well[0], i % 2 ? "versus" : "solo", painted,
               lettered, painted / lettered);
        history_free(&match);
    }
    return 0;
}
