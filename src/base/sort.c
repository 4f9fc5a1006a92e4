#include "base/sort.h"

enum { FEW_KEYS = 64, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

static void insertion_sort(uint32_t *keys, size_t count)
{
    for (size_t sorted = 1; sorted < count; sorted++) {
        uint32_t key = keys[sorted];
        size_t place = sorted;
        for (; place > 0 && keys[place - 1] > key; place--)
            keys[place] = keys[place - 1];
        keys[place] = key;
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
        insertion_sort(keys, count);
        return;
    }
    for (int shift = 0; shift < 32; shift += 2 * DIGIT_BITS) {
        distribute(keys, spare, count, shift);
        distribute(spare, keys, count, shift + DIGIT_BITS);
    }
}
