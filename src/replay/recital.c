#include "replay/recital.h"

bool recital_begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                   struct solve_options options)
{
    (void)maze;
    (void)options;
    *(struct recital *)state = (struct recital){.source = algorithm->source};
    return true;
}
