/* Numbers as text where there are millions to write, and printf would take most of the time. */
#pragma once

#include <stdint.h>

/* Writes no terminator, and returns the end. */
static inline char *digits_put(char *text, uint64_t number)
{
    char *end = text + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > text; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}
