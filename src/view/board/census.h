/* What each tile of a maze holds, so that an overview need not read its cells. */
#pragma once

#include "maze/tile.h"

struct tile_census {
    uint8_t floors;
    bool has_exit;
};

/* An entry for each tile; release it with free. Returns NULL when memory runs out. */
struct tile_census *census_take(const struct maze *maze);
