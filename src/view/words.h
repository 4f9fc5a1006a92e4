/* Text that is built up piece by piece, and cut short if need be. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "solve/event.h"

struct words {
    char text[1280];
};

[[gnu::format(printf, 2, 3)]]
void words_add(struct words *words, const char *format, ...);

/* A whole number as it is, and any other to a tenth. */
void words_add_figure(struct words *words, double value);

/* A route of so many squares, as "12 squares" or "11 moves". */
void words_add_length(struct words *words, enum unit unit, uint32_t squares);

enum { LABEL_SIZE = 32 };

/* Figures for labels, fast enough for every cell. A cost is as the searches count it, and is told
 * like a figure above. Each writes under half of LABEL_SIZE, and returns the length. */
int format_cost(char *text, uint64_t cost);
int format_count(char *text, uint32_t count);

/* "s" unless `count` is 1. */
const char *plural(unsigned long count);
