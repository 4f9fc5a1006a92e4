#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/memory.h"

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / item_size)
        return nullptr;
    size_t grown = needed > *capacity * 2 ? needed : *capacity * 2;
    void *moved = realloc(items, grown * item_size);
    if (!moved)
        return nullptr;
    *capacity = grown;
    memory_use_huge_pages(moved, grown * item_size);
    return moved;
}
