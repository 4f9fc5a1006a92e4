#pragma once

#include <stddef.h>

/* calloc, for a block with an entry for each cell or tile of a maze. Release it with free. */
void *memory_for_grid(size_t count, size_t item_size);
