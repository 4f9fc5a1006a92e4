/* What the core asks of utf8proc, which has no package for WebAssembly. The build has
 * unicode_maker.c ask this machine's copy about every character, so a page reads text just as the
 * program does. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Characters that are alike, up to the first of the next range. */
struct unicode_range {
    int32_t first;
    int32_t to_lower; /* what to add */
    uint8_t category, width;
};

extern const struct unicode_range unicode_ranges[];
extern const size_t unicode_range_count;
