#include "measure.h"

#include "ochige/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double milliseconds_since(Instant start)
{
    return (double)(clock_now() - start) / MILLISECOND;
}

double processor_milliseconds()
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)(used.tv_sec * SECOND + used.tv_nsec) / MILLISECOND;
}

void times_add(Times *times, double milliseconds)
{
    times->count++;
    times->total += milliseconds;
    times->longest = fmax(times->longest, milliseconds);
}

double times_mean(const Times *times)
{
    return times->total / max(times->count, 1);
}

static int compare(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double centile_of(double *values, int count, int centile)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[min(count * centile / 100, max(count - 1, 0))];
}

double median_of(double *values, int count)
{
    return centile_of(values, count, 50);
}

int number_argument(const char *word, int least, int most)
{
    int64_t number = 0;
    if (!word_to_number(word, least, most, &number)) {
        fprintf(stderr, "'%s' should be a number from %d to %d\n", word, least, most);
        exit(EXIT_FAILURE);
    }
    return (int)number;
}
