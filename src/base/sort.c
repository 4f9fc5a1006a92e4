#include "base/sort.h"

#include "base/lanes.h"

enum { FEW_KEYS = 64, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

/* A key's place is the count of those below it. That is more comparisons than insertion makes, but
 * they go four at a time, and no branch depends on them. */
static void sort_by_rank(uint32_t *keys, size_t count)
{
    typedef int32_t quad __attribute__((vector_size(LANE_COUNT)));
    enum { QUAD = sizeof(quad) / sizeof(int32_t) };
    uint32_t unsorted[FEW_KEYS + QUAD];
    memcpy(unsorted, keys, count * sizeof *keys);
    memset(unsorted + count, 0, sizeof(quad));
    for (size_t first = 0; first < count; first += QUAD) {
        quad some = (quad)lanes_load(&unsorted[first]);
        quad below = {};
        for (size_t i = 0; i < count; i++)
            below -= some > (int32_t)unsorted[i];
        for (size_t lane = 0; lane < QUAD && first + lane < count; lane++)
            keys[below[lane]] = (uint32_t)some[lane];
    }
}

static void distribute(const uint32_t *from, uint32_t *to, size_t count, int shift)
{
    uint32_t place[DIGITS] = {};
    for (size_t i = 0; i < count; i++)
        place[(from[i] >> shift) % DIGITS]++;
    for (uint32_t digit = 0, before = 0; digit < DIGITS; digit++) {
        uint32_t tally = place[digit];
        place[digit] = before;
        before += tally;
    }
    for (size_t i = 0; i < count; i++)
        to[place[(from[i] >> shift) % DIGITS]++] = from[i];
}

void sort_keys(uint32_t *keys, uint32_t *spare, size_t count)
{
    if (count <= FEW_KEYS) {
        sort_by_rank(keys, count);
        return;
    }
    for (int shift = 0; shift < 32; shift += 2 * DIGIT_BITS) {
        distribute(keys, spare, count, shift);
        distribute(spare, keys, count, shift + DIGIT_BITS);
    }
}
