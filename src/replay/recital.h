/* The state of a method whose events are already written down, in its algorithm's `source`. */
#pragma once

#include "solve/algorithm.h"

struct recital {
    const void *source;
    uint32_t told;
};

/* For a `struct method`. */
bool recital_begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                   struct solve_options options);
