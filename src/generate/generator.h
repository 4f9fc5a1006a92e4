/* The kinds of maze, and the recipe for one. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

struct carver;

struct generator {
    const char *name;  /* as in --kind */
    const char *title; /* as on screen */
    const char *about; /* at most 52 characters */
    bool has_costs;
    /* Makes one piece of floor inside the border. Fails only when memory runs out. */
    bool (*carve)(struct carver *carver);
};

/* The first is the default. */
extern const struct generator generators[];
extern const size_t generator_count;

const struct generator *generator_named(const char *name, struct error *error);

/* Which hand should win by a wide margin. With NEITHER, both should lose to the shortest route.
 * The margin is never narrower than the same seed gives with ANY. */
enum favour { FAVOUR_ANY, FAVOUR_LEFT, FAVOUR_RIGHT, FAVOUR_NEITHER };

struct recipe {
    const struct generator *generator;
    long width, height; /* in cells, border included; 3 or more */
    uint64_t seed;
    int braid_percent; /* the share of dead ends to open into loops */
    enum favour favour;
};
