#include "generate/generator.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "generate/carver.h"

/* The function that a kind's file defines, then the fields of its generator. */
#define KINDS(ROW)                                                                                 \
    ROW(carve_backtracker, "backtracker", "Backtracker",                                           \
        "long winding passages and few dead ends", false)                                          \
    ROW(carve_prim, "prim", "Prim", "grows from one room; many short dead ends", false)            \
    ROW(carve_kruskal, "kruskal", "Kruskal", "scraps of passage merge all over the grid", false)   \
    ROW(carve_wilson, "wilson", "Wilson", "random walks with their loops erased", false)           \
    ROW(carve_division, "division", "Division", "long straight walls, each with one gap", false)   \
    ROW(carve_caves, "caves", "Caves", "rounded caverns, joined by tunnels", false)                \
    ROW(carve_scatter, "scatter", "Scatter", "an open field strewn with blocks", false)            \
    ROW(carve_terrain, "terrain", "Terrain", "hills and valleys that cost 1 to 9 to cross", true)  \
    ROW(carve_muddy, "muddy", "Muddy", "passages with mud that costs 2 to 5 to cross", true)

#define DECLARATION(carve, ...) carve_function carve;
#define GENERATOR(carve, ...) {__VA_ARGS__, carve},

KINDS(DECLARATION)
const struct generator generators[] = {KINDS(GENERATOR)};
const size_t generator_count = COUNT_OF(generators);

const struct generator *generator_named(const char *name, struct error *error)
{
    char names[200] = "";
    for (size_t i = 0; i < generator_count; i++) {
        if (!strcasecmp(generators[i].name, name))
            return &generators[i];
        text_add_to_list(names, sizeof names, generators[i].name);
    }
    error_set(error, "there is no kind of maze '%.100s'; choose from %s", name, names);
    return nullptr;
}
