#include "generate/generate.h"

#include <stdio.h>
#include <strings.h>

#include "base/array.h"
#include "generate/kinds.h"

const struct generator generators[] = {
    {"backtracker", "Backtracker", "long winding passages and few dead ends", false,
     carve_backtracker},
    {"prim", "Prim", "grows from one room; many short dead ends", false, carve_prim},
    {"kruskal", "Kruskal", "scraps of passage merge all over the grid", false, carve_kruskal},
    {"wilson", "Wilson", "random walks with their loops erased", false, carve_wilson},
    {"division", "Division", "long straight walls, each with one gap", false, carve_division},
    {"caves", "Caves", "rounded caverns, joined by tunnels", false, carve_caves},
    {"scatter", "Scatter", "an open field strewn with blocks", false, carve_scatter},
    {"terrain", "Terrain", "hills and valleys that cost 1 to 9 to cross", true, carve_terrain},
};
const size_t generator_count = COUNT_OF(generators);

const struct generator *generator_named(const char *name, struct error *error)
{
    char names[200];
    int length = 0;
    for (size_t i = 0; i < generator_count; i++) {
        if (!strcasecmp(generators[i].name, name))
            return &generators[i];
        length += snprintf(names + length, sizeof names - (size_t)length, "%s%s", i ? ", " : "",
                           generators[i].name);
    }
    error_set(error, "there is no kind of maze '%.100s'; choose from %s", name, names);
    return NULL;
}
