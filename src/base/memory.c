#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

void memory_use_huge_pages([[maybe_unused]] void *block, [[maybe_unused]] size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    if (size < HUGE_PAGE)
        return;
    /* Advice on a part of a mapping would split it, and realloc would then have to copy it. */
    size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)block - before, before + size, MADV_HUGEPAGE);
#endif
}

void *memory_for_grid(size_t count, size_t item_size)
{
    void *block = calloc(count, item_size);
    if (block)
        memory_use_huge_pages(block, count * item_size);
    return block;
}
