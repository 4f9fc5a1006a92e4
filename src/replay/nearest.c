#include "replay/nearest.h"

#include <math.h>

/* No cell is further than this from the middle of its tile. */
static const uint64_t TILE_RADIUS = 6 * COST_UNIT;

bool nearest_begin(struct nearest *nearest, const struct maze *maze, bool seeks_start,
                   struct finding *finding)
{
    *nearest = (struct nearest){.is_open = maze->exit_count > 0,
                                .start = seeks_start ? &maze->start : nullptr,
                                .distance = UINT64_MAX / 2};
    struct solve_options options = {};
    settings_set(&options.settings, SETTING_HEURISTIC, HEURISTIC_EUCLIDEAN);
    if (!estimator_begin(&nearest->exits, maze, options))
        return false;
    /* A walker may never have moved into its start. */
    if (!seeks_start && maze->exit_count > 0) {
        nearest->distance = estimate_from(&nearest->exits, maze->start);
        *finding = (struct finding){.kind = FINDING_NEAREST, .at = maze->start};
    }
    return true;
}

void nearest_destroy(struct nearest *nearest)
{
    estimator_destroy(&nearest->exits);
}

static uint64_t distance_from(const struct nearest *nearest, struct point at)
{
    if (!nearest->start)
        return estimate_from(&nearest->exits, at);
    return (uint64_t)(hypot(at.x - nearest->start->x, at.y - nearest->start->y) *
                      (double)COST_UNIT);
}

/* The half of a search that began at the exits does not count. */
static bool is_reached(const struct cell_tables *tables, const struct queue_log *log, uint32_t spot)
{
    struct reach reach = tables_reach(tables, spot);
    if (reach.state == REACH_NONE)
        return tables->moves && tables->moves[spot];
    return reach.state == REACH_LABELLED || !reach.number || !log->items[reach.number].from_exit;
}

void nearest_work(struct nearest *nearest, const struct cell_tables *tables,
                  const struct queue_log *log, size_t quota, struct finding *finding)
{
    for (size_t spent = 0; nearest->is_open && spent < quota; spent++) {
        uint32_t tile = nearest->next_tile++;
        nearest->is_open = nearest->next_tile < tables->tiling.count;
        if (!tables->tile_steps[tile])
            continue;
        struct point corner = point_of(tables->tiling, tile * TILE_CELLS);
        struct point middle = {corner.x + TILE_SIDE / 2, corner.y + TILE_SIDE / 2};
        if (distance_from(nearest, middle) > nearest->distance + TILE_RADIUS)
            continue;
        for (uint32_t spot = tile * TILE_CELLS; spot < (tile + 1) * TILE_CELLS; spot++, spent++) {
            struct point at = point_of(tables->tiling, spot);
            if (is_reached(tables, log, spot) && distance_from(nearest, at) < nearest->distance) {
                nearest->distance = distance_from(nearest, at);
                *finding = (struct finding){.kind = FINDING_NEAREST, .at = at};
            }
        }
    }
}
