/* Seeded random numbers (SplitMix64). A seed gives the same numbers on every platform. */
#pragma once

#include <stdint.h>

struct random {
    uint64_t state; /* begins as the seed */
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

/* From 0 to `bound` - 1. */
static inline int random_below(struct random *random, int bound)
{
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

static inline int random_between(struct random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}
