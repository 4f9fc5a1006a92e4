/* Where a robot stands and which way it faces. It moves by half steps, among the centres of cells
 * and the middles of their open sides, and faces one of eight ways. */
#pragma once

#include "maze/maze.h"

/* Eighths of a turn clockwise from north. */
enum { BEARING_COUNT = 8 };

struct pose {
    struct point at;     /* the cell that it last came into */
    struct point offset; /* from the centre of that, in half cells */
    int bearing;
};

static inline int bearing_of(enum direction direction)
{
    return 2 * (int)direction;
}

static inline int bearing_turned(int bearing, int eighths)
{
    return (bearing + eighths + BEARING_COUNT) % BEARING_COUNT;
}

static inline bool bearing_is_diagonal(int bearing)
{
    return bearing % 2 != 0;
}

/* For a diagonal, the direction anticlockwise of it. */
static inline enum direction bearing_direction(int bearing)
{
    return (enum direction)(bearing / 2);
}

const char *bearing_name(int bearing);

/* As -1, 0 or 1 along each axis. */
struct point bearing_way(int bearing);

static inline bool pose_is_on_side(struct pose pose)
{
    return pose.offset.x != 0 || pose.offset.y != 0;
}

/* The side that it stands on. */
enum direction pose_side(struct pose pose);

/* The same spot, as a part of the cell across that side. */
struct pose pose_across(struct pose pose);

/* Whether it stands on a side and faces out of its cell. */
bool pose_faces_out(struct pose pose);

/* Half a step on, through whatever is there, as a part of the cell that the half step lies in. */
struct pose pose_ahead(struct pose pose);

static inline bool pose_is_on_post(struct pose pose)
{
    return pose.offset.x != 0 && pose.offset.y != 0;
}

/* How many half steps it could take before a wall or a post, up to `most`. */
int pose_open_halves(struct pose pose, const struct maze *maze, long most);
