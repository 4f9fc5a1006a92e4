#include "replay/stride.h"

/* How many looks it takes to find the way that the rule goes: 1 to 4, or 0 if no side is open. */
static int hand_looks(enum hand hand, enum direction facing, unsigned open_sides)
{
    if (!(open_sides & CELL_SIDES))
        return 0;
    enum direction way = hand_way(hand, facing, open_sides);
    int looks = 1;
    while (turned(facing, hand_try(hand, looks - 1)) != way)
        looks++;
    return looks;
}

struct stride stride_from(const struct maze *maze, enum hand hand, uint32_t moves, struct point at,
                          enum direction latest_move)
{
    struct outset outset = walker_outset(maze);
    struct stride stride = {.hand = hand,
                            .from = at,
                            .facing = moves ? walker_facing_after(outset, moves, latest_move)
                                            : outset.facing,
                            .seeks_wall = moves < outset.approach};
    stride.looks = stride.seeks_wall ? 1 : hand_looks(hand, stride.facing, maze_cell(maze, at));
    return stride;
}

static struct stride stride_after(const struct run *run, uint32_t step)
{
    struct event event = run_event_at(run, step);
    return stride_from(run_maze(run), (enum hand)run_algorithm(run)->variant, step, event.at,
                       event.facing);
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
