#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>

void *memory_for_grid(size_t count, size_t item_size)
{
    char *block = calloc(count, item_size);
#ifdef MADV_HUGEPAGE
    /* On a huge maze, faults on small pages take as long as reading the file. */
    const size_t huge_page = (size_t)2 << 20;
    size_t size = count * item_size;
    size_t skipped = -(uintptr_t)block % huge_page;
    if (block && size >= skipped + huge_page)
        madvise(block + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
    return block;
}
