#include "solve/estimate.h"

#include <math.h>
#include <stdlib.h>

#include "base/number.h"

static uint64_t distance(enum heuristic heuristic, uint64_t across, uint64_t down)
{
    uint64_t diagonals = across < down ? across : down;
    if (heuristic == HEURISTIC_MANHATTAN)
        return (across + down) * COST_UNIT;
    if (heuristic == HEURISTIC_CHEBYSHEV)
        return (across + down - diagonals) * COST_UNIT;
    /* On a pure diagonal the two agree, and must agree to the last bit for ties to be ties. */
    if (heuristic == HEURISTIC_OCTILE || across == down)
        return (across + down - 2 * diagonals) * COST_UNIT + diagonals * DIAGONAL_COST;
    return (uint64_t)(sqrt((double)(across * across + down * down)) * (double)COST_UNIT);
}

uint64_t estimate_from(const struct estimator *estimator, struct point at)
{
    uint64_t nearest = estimator->exits.count ? UINT64_MAX : 0;
    for (size_t i = 0; i < estimator->exits.count; i++) {
        struct exit_box box = estimator->exits.items[i];
        int across = abs(at.x - clamp_int(at.x, box.left, box.right));
        int down = abs(at.y - clamp_int(at.y, box.top, box.bottom));
        uint64_t length = distance(estimator->heuristic, (uint64_t)across, (uint64_t)down);
        nearest = length < nearest ? length : nearest;
    }
    return nearest;
}

bool estimator_begin(struct estimator *estimator, const struct maze *maze,
                     struct solve_options options)
{
    estimator->heuristic = (enum heuristic)setting_of(&options, SETTING_HEURISTIC);
    estimator->exits.count = 0;
    return estimator->heuristic == HEURISTIC_ZERO || exit_boxes_find(&estimator->exits, maze);
}

void estimator_destroy(struct estimator *estimator)
{
    free(estimator->exits.items);
}
