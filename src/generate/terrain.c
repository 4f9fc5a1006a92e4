/* Hills from value noise: random heights on a coarse grid, blended smoothly in between. The noise
 * is folded at its middle, which turns that contour into winding valleys worth a detour. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "generate/connect.h"

carve_function carve_terrain;

enum { NOISE_RANGE = 1024, NOISE_A_LEVEL = 24 };
enum { HIGHEST_COST = 9, LOWEST_CRAG = 15, SUMMIT = 18 }; /* levels */
enum { CLOSEST_HILLS = 7, WIDEST_HILLS = 32 };            /* cells */

struct noise {
    uint64_t seed;
    int spacing; /* of the grid, in cells */
};

static int grid_height(struct noise noise, int column, int row)
{
    struct random random = {noise.seed + ((uint64_t)row << 32) + (uint64_t)column};
    return random_below(&random, NOISE_RANGE);
}

/* Smoothstep, which leaves no crease along the grid. */
static int blend(int from, int to, int part, int whole)
{
    return from + (to - from) * part * part * (3 * whole - 2 * part) / (whole * whole * whole);
}

static int column_height(struct noise noise, int column, int y)
{
    int row = y / noise.spacing;
    return blend(grid_height(noise, column, row), grid_height(noise, column, row + 1),
                 y % noise.spacing, noise.spacing);
}

static int noise_at(struct noise noise, struct point at)
{
    int column = at.x / noise.spacing;
    return blend(column_height(noise, column, at.y), column_height(noise, column + 1, at.y),
                 at.x % noise.spacing, noise.spacing);
}

/* Gives each cell its level, from 1 to SUMMIT, and its cost. */
static bool raise_hills(struct carver *carver, uint8_t *levels)
{
    struct maze *maze = carver->maze;
    int spacing = clamp_int(min_int(maze->width, maze->height) / 4, CLOSEST_HILLS, WIDEST_HILLS);
    struct noise broad = {random_next(&carver->random), spacing};
    struct noise fine = {random_next(&carver->random), spacing * 3 / 5};
    FOR_EACH_INNER_CELL(at, maze) {
        int height = (3 * noise_at(broad, at) + noise_at(fine, at)) / 4;
        int level = min_int(1 + abs(height - NOISE_RANGE / 2) / NOISE_A_LEVEL, SUMMIT);
        levels[maze_index(maze, at)] = (uint8_t)level;
        if (!maze_set_cost(maze, at, min_int(level, HIGHEST_COST)))
            return false;
    }
    return true;
}

static void wall_off_crags(struct carver *carver, const uint8_t *levels)
{
    for (int level = SUMMIT; level >= LOWEST_CRAG; level--) {
        begin_step(carver, "the highest ground left is too steep to climb at any cost, so it "
                           "becomes wall");
        FOR_EACH_INNER_CELL(at, carver->maze)
            if (levels[maze_index(carver->maze, at)] == level)
                set_floor(carver, at, false);
    }
}

bool carve_terrain(struct carver *carver)
{
    begin_step(carver, "start with open country, where a cell costs from 1 in a valley to 9 on a "
                       "hill, so a detour can be cheaper");
    clear_interior(carver);
    uint8_t *levels = memory_for_grid((size_t)carver->maze->height, (size_t)carver->maze->stride);
    bool has_hills = levels && raise_hills(carver, levels);
    if (has_hills)
        wall_off_crags(carver, levels);
    free(levels);
    return has_hills && connect_floor(carver, "crags have shut in this land, so cut a pass to it");
}
