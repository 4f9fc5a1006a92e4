#include "solve/estimate.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "solve/fast/scan.h"

enum { DISTRICTS_ACROSS = 4, DISTRICTS = 16, MAX_EXITS_TIMES_CELLS = 1 << 24 };

static uint64_t distance(enum heuristic heuristic, uint64_t across, uint64_t down)
{
    uint64_t diagonals = across < down ? across : down;
    if (heuristic == HEURISTIC_MANHATTAN)
        return (across + down) * COST_UNIT;
    /* On a pure diagonal the two agree, and must agree to the last bit for ties to be ties. */
    if (heuristic == HEURISTIC_OCTILE || across == down)
        return (across + down - 2 * diagonals) * COST_UNIT + diagonals * DIAGONAL_COST;
    return (uint64_t)(sqrt((double)(across * across + down * down)) * (double)COST_UNIT);
}

uint64_t estimate_from(const struct estimator *estimator, struct point at)
{
    uint64_t nearest = estimator->count ? UINT64_MAX : 0;
    for (size_t i = 0; i < estimator->count; i++) {
        struct exit_box box = estimator->boxes[i];
        int across = abs(at.x - clamp_int(at.x, box.left, box.right));
        int down = abs(at.y - clamp_int(at.y, box.top, box.bottom));
        uint64_t length = distance(estimator->heuristic, (uint64_t)across, (uint64_t)down);
        nearest = length < nearest ? length : nearest;
    }
    return nearest;
}

static void box_each_exit(struct estimator *estimator, const struct maze *maze)
{
    for (uint32_t cell = 0; estimator->count < maze->exit_count; cell++) {
        cell = scan_cells(maze, cell, are_exits);
        struct point at = cell_point(maze, cell);
        estimator->boxes[estimator->count++] = (struct exit_box){at.x, at.y, at.x, at.y};
    }
}

/* Adds a box round the exits of a district, if it has any, to within a group of lanes. */
static void box_district(struct estimator *estimator, const struct maze *maze, int column, int row)
{
    int width = divide_up(maze->width, DISTRICTS_ACROSS * LANE_COUNT) * LANE_COUNT;
    int height = divide_up(maze->height, DISTRICTS_ACROSS);
    struct point end = {min_int((column + 1) * width, maze->width),
                        min_int((row + 1) * height, maze->height)};
    struct exit_box box = {end.x, end.y, -1, -1};
    for (struct point at = {0, row * height}; at.y < end.y; at.y++)
        for (at.x = column * width; at.x < end.x; at.x += LANE_COUNT)
            if (lanes_any(are_exits(lanes_load(maze->cells + maze_index(maze, at)))))
                box = (struct exit_box){min_int(box.left, at.x), min_int(box.top, at.y),
                                        max_int(box.right, at.x + LANE_COUNT - 1), at.y};
    if (box.right >= 0)
        estimator->boxes[estimator->count++] = box;
}

bool estimator_begin(struct estimator *estimator, const struct maze *maze,
                     struct solve_options options)
{
    enum heuristic usual = options.diagonal ? HEURISTIC_OCTILE : HEURISTIC_MANHATTAN;
    estimator->heuristic = options.heuristic == HEURISTIC_DEFAULT ? usual : options.heuristic;
    estimator->count = 0;
    if (estimator->heuristic == HEURISTIC_ZERO)
        return true;

    /* Where measuring from every cell to every exit would be slow, a few boxes stand in for the
     * exits. A box is no farther than any exit in it, so the estimate only gets lower. */
    bool exact = maze->exit_count <= DISTRICTS ||
                 maze->exit_count <= (size_t)(MAX_EXITS_TIMES_CELLS / (maze->width * maze->height));
    struct exit_box *boxes =
        array_reserve(estimator->boxes, &estimator->capacity,
                      DISTRICTS + (exact ? maze->exit_count : 0), sizeof *boxes);
    if (!boxes)
        return false;
    estimator->boxes = boxes;
    if (exact)
        box_each_exit(estimator, maze);
    for (int i = 0; !exact && i < DISTRICTS; i++)
        box_district(estimator, maze, i % DISTRICTS_ACROSS, i / DISTRICTS_ACROSS);
    return true;
}

void estimator_finish(struct estimator *estimator)
{
    free(estimator->boxes);
}
