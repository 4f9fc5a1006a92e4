/* Finds cells in reading order, sixteen at a time. */
#pragma once

#include "base/lanes.h"
#include "solve/cell.h"

/* The first cell from `cell` on whose lane `test` sets, or cell_limit. Wall must not pass. */
static inline uint32_t scan_cells(const struct maze *maze, uint32_t cell, lanes (*test)(lanes))
{
    for (uint32_t limit = cell_limit(maze); cell < limit; cell += LANE_COUNT) {
        lanes passed = test(lanes_load(maze->cells + cell));
        if (lanes_any(passed))
            return cell + (uint32_t)lanes_find(passed);
    }
    return cell_limit(maze);
}

static inline lanes are_exits(lanes cells)
{
    return cells & CELL_EXIT;
}

static inline lanes have_one_way_at_most(lanes cells)
{
    lanes sides = cells & CELL_SIDES;
    return lanes_equal(sides & (sides - 1), 0) & lanes_have(cells, CELL_FLOOR);
}
