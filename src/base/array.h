/* Fixed and growing arrays. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `items`, moved if need be, with room for `needed` (at least 1) items. Returns nullptr
 * when memory runs out, and `items` is then untouched. */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
