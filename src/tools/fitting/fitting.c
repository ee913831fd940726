#include "fitting.h"

#include "ochige/text.h"

#include <stdio.h>

enum { LINE_WEIGHTS = 32, PERCENT_MOST = 1000 };

void scatter(float *weights, int count, float most, Random *random)
{
    enum { GRAIN = 1000 };
    for (int i = 0; i < count; i++)
        weights[i] = most * (float)(random_below(random, 2 * GRAIN + 1) - GRAIN) / GRAIN;
}

void print_weights(const char *tool, const int16_t *weights, int count)
{
    printf("/* Made by src/tools/%s.c, in the order of WEIGHTS_OF. */\n", tool);
    for (int i = 0; i < count; i++)
        printf("%d,%s", weights[i], (i + 1) % LINE_WEIGHTS && i + 1 < count ? "" : "\n");
}

int percent_asked(int count, char **words)
{
    int64_t percent = 100;
    if (count == 1 || (count == 2 && word_to_number(words[1], 1, PERCENT_MOST, &percent)))
        return (int)percent;
    fprintf(stderr, "usage: %s [PERCENT, from 1 to %d]\n", words[0], PERCENT_MOST);
    return 0;
}
