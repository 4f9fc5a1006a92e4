#pragma once

#include <stdlib.h>
#include <sys/resource.h>

static inline int compare_samples(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the samples. */
static inline double percentile(double *samples, size_t count, size_t percent)
{
    qsort(samples, count, sizeof *samples, compare_samples);
    return samples[(count * percent + 99) / 100 - 1];
}

static inline double peak_megabytes(struct rusage usage)
{
#ifdef __APPLE__
    return (double)usage.ru_maxrss / 1e6;
#else
    return (double)usage.ru_maxrss * 1024 / 1e6;
#endif
}
