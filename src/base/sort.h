#pragma once

#include <stddef.h>
#include <stdint.h>

/* Sorts in linear time, where qsort would be most of the cost of recording a huge wave.
 * The keys must all differ, and be below 2^31. `spare` has room for `count` of them. */
void sort_keys(uint32_t *keys, uint32_t *spare, size_t count);
