#include "measure.h"

#include <stdlib.h>

double milliseconds_since(Instant start)
{
    return (double)(clock_now() - start) / MILLISECOND;
}

static int compare(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double median_of(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare);
    return values[count / 2];
}
