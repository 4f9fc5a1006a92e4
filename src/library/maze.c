/* The maze module trusts its callers, so each argument is checked here. */
#include "library/convert.h"
#include "library/failure.h"
#include "maze/edit.h"

enum { GREATEST_COST = 9 };

mw_maze *mw_maze_create(mw_maze_kind kind, int width, int height, mw_error *error)
{
    struct error cause;
    struct maze *maze = nullptr;
    if (kind != MW_BLOCKS && kind != MW_ROOMS)
        failure_set(error, "the kind of maze must be MW_BLOCKS or MW_ROOMS");
    else if (!(maze = maze_create((enum maze_kind)kind, width, height, &cause)))
        failure_pass_on(error, &cause);
    return outer_maze(maze);
}

mw_maze *mw_maze_copy(const mw_maze *maze, mw_error *error)
{
    struct maze *copy = maze_copy(inner_maze(maze));
    if (!copy)
        failure_no_memory(error);
    return outer_maze(copy);
}

void mw_maze_destroy(mw_maze *maze)
{
    maze_destroy(inner_maze_to_change(maze));
}

static bool contains(const mw_maze *maze, mw_point at)
{
    return maze_contains(inner_maze(maze), inner_point(at));
}

static bool is_side(mw_direction side)
{
    return (unsigned)side < DIRECTION_COUNT;
}

static bool check_inside(const mw_maze *maze, mw_point at, mw_error *error)
{
    return contains(maze, at) ||
           failure_set(error, "%d,%d is outside the maze, which is %d x %d", at.x, at.y,
                       mw_maze_get_width(maze), mw_maze_get_height(maze));
}

static bool check_floor(const mw_maze *maze, mw_point at, mw_error *error)
{
    return check_inside(maze, at, error) &&
           (mw_maze_is_floor(maze, at) ||
            failure_set(error, "%d,%d is a wall; make it floor first", at.x, at.y));
}

bool mw_maze_set_floor(mw_maze *maze, mw_point at, bool is_floor, mw_error *error)
{
    if (mw_maze_get_kind(maze) != MW_BLOCKS)
        return failure_set(error, "every room is floor; mw_maze_set_open sets the walls between");
    if (!check_inside(maze, at, error))
        return false;
    struct maze *inner = inner_maze_to_change(maze);
    if (!is_floor) {
        if (mw_maze_is_exit(maze, at))
            maze_remove_exit(inner, inner_point(at));
        maze_set_cost(inner, inner_point(at), 1);
    }
    maze_set_floor(inner, inner_point(at), is_floor);
    return true;
}

bool mw_maze_set_open(mw_maze *maze, mw_point at, mw_direction side, bool is_open, mw_error *error)
{
    if (mw_maze_get_kind(maze) != MW_ROOMS)
        return failure_set(error, "blocks have no walls between them; use mw_maze_set_floor");
    if (!is_side(side))
        return failure_set(error, "the side must be MW_NORTH, MW_EAST, MW_SOUTH or MW_WEST");
    if (!check_inside(maze, at, error))
        return false;
    struct maze *inner = inner_maze_to_change(maze);
    enum direction way = (enum direction)side;
    if (!is_open)
        maze_close_passage(inner, inner_point(at), way);
    else if (maze_contains(inner, neighbour(inner_point(at), way)))
        maze_open_passage(inner, inner_point(at), way);
    else
        return failure_set(error, "the outer wall cannot be opened; make %d,%d an exit instead",
                           at.x, at.y);
    return true;
}

bool mw_maze_set_start(mw_maze *maze, mw_point at, mw_error *error)
{
    if (!check_floor(maze, at, error))
        return false;
    inner_maze_to_change(maze)->start = inner_point(at);
    return true;
}

bool mw_maze_set_exit(mw_maze *maze, mw_point at, bool is_exit, mw_error *error)
{
    if (!check_floor(maze, at, error))
        return false;
    if (is_exit)
        maze_add_exit(inner_maze_to_change(maze), inner_point(at));
    else if (mw_maze_is_exit(maze, at))
        maze_remove_exit(inner_maze_to_change(maze), inner_point(at));
    return true;
}

bool mw_maze_set_cost(mw_maze *maze, mw_point at, int cost, mw_error *error)
{
    if (cost < 1 || cost > GREATEST_COST)
        return failure_set(error, "a cost must be from 1 to %d, not %d", GREATEST_COST, cost);
    return check_floor(maze, at, error) &&
           (maze_set_cost(inner_maze_to_change(maze), inner_point(at), cost) ||
            failure_no_memory(error));
}

mw_maze_kind mw_maze_get_kind(const mw_maze *maze)
{
    return (mw_maze_kind)inner_maze(maze)->kind;
}

int mw_maze_get_width(const mw_maze *maze)
{
    return inner_maze(maze)->width;
}

int mw_maze_get_height(const mw_maze *maze)
{
    return inner_maze(maze)->height;
}

mw_point mw_maze_get_start(const mw_maze *maze)
{
    return outer_point(inner_maze(maze)->start);
}

int mw_maze_get_cost(const mw_maze *maze, mw_point at)
{
    return mw_maze_is_floor(maze, at) ? maze_cost(inner_maze(maze), inner_point(at)) : 0;
}

bool mw_maze_is_floor(const mw_maze *maze, mw_point at)
{
    return contains(maze, at) && maze_is_floor(inner_maze(maze), inner_point(at));
}

bool mw_maze_is_exit(const mw_maze *maze, mw_point at)
{
    return contains(maze, at) && maze_is_exit(inner_maze(maze), inner_point(at));
}

bool mw_maze_is_open(const mw_maze *maze, mw_point at, mw_direction side)
{
    return contains(maze, at) && is_side(side) &&
           maze_is_open(inner_maze(maze), inner_point(at), (enum direction)side);
}
