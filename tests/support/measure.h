/* For the benchmarks. */
#pragma once

#include "ochige/clock.h"

/* How long something took that happens many times, in milliseconds. */
typedef struct {
    int count;
    double total, longest;
} Times;

double milliseconds_since(Instant start);
/* The processor time that this thread has used. */
double processor_milliseconds();
void times_add(Times *times, double milliseconds);
double times_mean(const Times *times);
/* These sort the values. */
double centile_of(double *values, int count, int centile);
double median_of(double *values, int count);
/* A word of the command line. The program ends with the range unless it is a number within it. */
int number_argument(const char *word, int least, int most);
