/* Text that is built up piece by piece, and cut short if need be. */
#pragma once

#include <stdint.h>

#include "base/error.h"

struct words {
    char text[1280];
};

void words_add(struct words *words, const char *format, ...) PRINTF_LIKE(2);

/* A whole number as it is, and any other to a tenth. */
void words_add_figure(struct words *words, double value);

enum { LABEL_SIZE = 16 };

/* The same for a cost as the searches count it, fast enough for every cell. Returns the length. */
int format_cost(char text[LABEL_SIZE], uint64_t cost);

/* "s" unless `count` is 1. */
const char *plural(unsigned long count);
