#include "replay/recital.h"

#include <stdlib.h>

void *recital_create(const struct algorithm *algorithm)
{
    struct recital *recital = malloc(sizeof *recital);
    if (recital)
        recital->source = algorithm->source;
    return recital;
}

bool recital_begin(void *state, const struct maze *maze, struct solve_options options)
{
    (void)maze;
    (void)options;
    ((struct recital *)state)->told = 0;
    return true;
}
