/* How many things there are at each level of lightness, or of depth. */
#pragma once

#include "format/image/picture.h"

struct level_tally {
    int of[LEVEL_COUNT];
};

static inline int tally_count_between(const struct level_tally *tally, int first, int end)
{
    int count = 0;
    for (int level = first; level < end; level++)
        count += tally->of[level];
    return count;
}

static inline int tally_count(const struct level_tally *tally)
{
    return tally_count_between(tally, 0, LEVEL_COUNT);
}

/* `first` if there is nothing. */
static inline int tally_median_between(const struct level_tally *tally, int first, int end)
{
    int left = (tally_count_between(tally, first, end) + 1) / 2;
    while (left > 0 && (left -= tally->of[first]) > 0)
        first++;
    return first;
}

static inline int tally_median(const struct level_tally *tally)
{
    return tally_median_between(tally, 0, LEVEL_COUNT);
}

/* Whether everything lies from `low` to `high`. */
static inline bool tally_is_within(const struct level_tally *tally, double low, double high)
{
    for (int level = 0; level < LEVEL_COUNT; level++)
        if (tally->of[level] && (level < low || level > high))
            return false;
    return true;
}
