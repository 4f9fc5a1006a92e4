/* The parts of a recipe that users leave out, or give by name. */
#pragma once

#include "base/random.h"
#include "generate/generate.h"

static inline struct recipe default_recipe(void)
{
    return (struct recipe){.generator = generators, .width = 21, .height = 15};
}

/* One that is easy to copy from a screen. */
static inline uint64_t short_seed(uint64_t entropy)
{
    return (uint64_t)random_between(&(struct random){entropy}, 1, 99999);
}

static inline const char *favour_name(enum favour favour)
{
    static const char *const names[] = {"none", "left", "right", "neither"};
    return names[favour];
}
