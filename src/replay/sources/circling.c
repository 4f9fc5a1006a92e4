#include "replay/sources/circling.h"

#include <stdlib.h>

#include "base/array.h"

/* A sound flood fill may pace a dead end a few times while its numbers rise. */
enum { LEAST_LAPS = 3, LEAST_MOVES = 48 };

bool circling_begin(struct circling *circling, const struct maze *maze)
{
    size_t cells = (size_t)maze->width * (size_t)maze->height;
    *circling = (struct circling){
        .maze = maze, .latest = calloc(cells * DIRECTION_COUNT, sizeof *circling->latest)};
    return circling->latest != nullptr;
}

void circling_destroy(struct circling *circling)
{
    free(circling->latest);
    free(circling->ways);
}

bool circling_add_move(struct circling *circling, struct point to, enum direction direction)
{
    uint32_t move = circling->moves + 1;
    uint32_t *ways = array_reserve(circling->ways, &circling->capacity, move + 1U, sizeof *ways);
    if (!ways)
        return false;
    uint32_t way = (uint32_t)(to.y * circling->maze->width + to.x) * DIRECTION_COUNT + direction;
    if (!circling->lap || ways[move - circling->lap] != way) {
        circling->lap = circling->latest[way] ? move - circling->latest[way] : 0;
        circling->repeated = 0;
    }
    circling->repeated = maze_is_exit(circling->maze, to) ? 0 : circling->repeated + 1;
    circling->ways = ways;
    ways[move] = way;
    circling->moves = circling->latest[way] = move;
    return true;
}

uint32_t circling_laps(const struct circling *circling)
{
    uint32_t moves = circling->lap + circling->repeated;
    uint32_t laps = circling->lap ? moves / circling->lap : 0;
    return laps >= LEAST_LAPS && moves >= LEAST_MOVES ? laps : 0;
}
