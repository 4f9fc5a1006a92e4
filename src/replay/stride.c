#include "replay/stride.h"

/* A walker has one entry a step. */
static struct stride stride_after(const struct run *run, uint32_t step)
{
    const struct maze *maze = run->recording.maze;
    struct event event = recording_event(&run->recording, step, step);
    struct outset outset = walker_outset(maze);
    struct stride stride = {.hand = (enum hand)run_algorithm(run)->variant,
                            .from = event.at,
                            .facing = walker_facing_after(outset, step, event.facing),
                            .seeks_wall = step < outset.approach};
    stride.looks =
        stride.seeks_wall ? 1 : hand_looks(stride.hand, stride.facing, maze_cell(maze, event.at));
    return stride;
}

struct stride stride_ahead(const struct run *run)
{
    return stride_after(run, run_step(run));
}

struct stride stride_behind(const struct run *run)
{
    return stride_after(run, run_step(run) - 1);
}

enum direction stride_side(struct stride stride, int look)
{
    return stride.seeks_wall ? NORTH : turned(stride.facing, hand_try(stride.hand, look));
}
