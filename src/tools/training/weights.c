#include "weights.h"

#include <math.h>
#include <stdio.h>

enum { LINE_WEIGHTS = 32, RANDOM_STEPS = 1000 };

void weights_randomise(float *weights, int count, float most, Random *random)
{
    for (int i = 0; i < count; i++) {
        const int steps = random_below(random, 2 * RANDOM_STEPS + 1) - RANDOM_STEPS;
        weights[i] = most * (float)steps / (float)RANDOM_STEPS;
    }
}

/* Trainers call this after every step, and lroundf would keep the loop from being vectorised. */
void weights_quantise(const float *weights, int count, float scale, int16_t most,
                      int16_t *quantised)
{
    for (int i = 0; i < count; i++) {
        const int rounded = (int)(weights[i] * scale + copysignf(0.5F, weights[i]));
        quantised[i] = (int16_t)clamp(rounded, -most, most);
    }
}

bool weights_print(const char *tool, const int16_t *weights, int count)
{
    printf("/* Made by src/tools/%s.c. */\n", tool);
    for (int i = 0; i < count; i++) {
        const bool ends_line = (i + 1) % LINE_WEIGHTS == 0 || i + 1 == count;
        printf("%d,%s", weights[i], ends_line ? "\n" : "");
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    perror(tool);
    return false;
}
