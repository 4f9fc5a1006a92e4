#pragma once

#include <stddef.h>

/* calloc, for a block with an entry for each cell or tile of a maze. Release it with free. */
void *memory_for_grid(size_t count, size_t item_size);

/* Asks for huge pages for a block from malloc, if it is large. On a huge maze, faults on small
 * pages take as long as reading the file. */
void memory_use_huge_pages(void *block, size_t size);
