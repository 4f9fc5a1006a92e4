/* Small integer helpers. */
#pragma once

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the bounds cross. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int divide_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static inline int digit_count(long value)
{
    int digits = 1;
    for (; value >= 10; value /= 10)
        digits++;
    return digits;
}

/* The first of 1, 2, 5, 10, 20... that is at least `least`. */
static inline int round_interval(double least)
{
    int power = 1;
    while (5 * power < least)
        power *= 10;
    return power * (power >= least ? 1 : 2 * power >= least ? 2 : 5);
}
