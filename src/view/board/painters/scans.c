#include "view/board/painters/scans.h"

#include <stdlib.h>

#include "base/number.h"
#include "replay/frontier.h"
#include "solve/jump.h"

/* A branch is followed for each cell that is drawn, so it is shown only this far. */
enum { LONGEST_BRANCH = 256 };

/* The way whose signs are those of the gap, or WAY_FROM_NOWHERE if there is no gap. */
static unsigned way_along(struct point gap)
{
    struct point signs = {clamp_int(gap.x, -1, 1), clamp_int(gap.y, -1, 1)};
    unsigned way = 0;
    while (way < WAY_COUNT && !same_point(way_neighbour((struct point){}, way), signs))
        way++;
    return way;
}

static struct point gap_between(struct point from, struct point to)
{
    return (struct point){to.x - from.x, to.y - from.y};
}

void scans_prepare(struct layer *layer)
{
    const struct maze *maze = run_maze(layer->run);
    struct point at = layer->flood.in_hand;
    struct jumper jumper = jumper_in(maze, layer->run->options.diagonal);
    unsigned ways = jump_ways(&jumper, cell_at(maze, at),
                              way_along(gap_between(frontier_parent(layer->run, at), at)));
    layer->flood.has_scans = !maze_is_exit(maze, at);
    for (unsigned way = 0; way < WAY_COUNT && layer->flood.has_scans; way++)
        if (ways >> way & 1)
            layer->flood.scan_lengths[way] = jump_along(&jumper, cell_at(maze, at), way).length;
}

/* A scan comes to a cell along a way with branches, and then along a branch. */
bool scans_cover(const struct layer *layer, struct point at)
{
    bool diagonal = layer->run->options.diagonal;
    struct point origin = layer->flood.in_hand;
    struct point gap = gap_between(origin, at);
    int first = diagonal ? min_int(abs(gap.x), abs(gap.y)) : abs(gap.y);
    struct point fork = {origin.x + (diagonal ? clamp_int(gap.x, -first, first) : 0),
                         origin.y + clamp_int(gap.y, -first, first)};
    struct point branch = gap_between(fork, at);
    int second = abs(branch.x) + abs(branch.y);
    if (first == 0)
        return second > 0 && layer->flood.scan_lengths[way_along(branch)] >= second;
    if (layer->flood.scan_lengths[way_along(gap_between(origin, fork))] < first ||
        second > LONGEST_BRANCH)
        return false;
    struct jumper jumper = jumper_in(run_maze(layer->run), diagonal);
    return second == 0 || jump_straight(&jumper, cell_at(jumper.maze, fork),
                                        (enum direction)way_along(branch), second)
                                  .length == second;
}
