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
