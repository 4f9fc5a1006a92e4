/* Points and compass directions. X grows to the east and Y to the south, from 0 at the top left. */
#pragma once

enum direction { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT };

/* Quarter turns clockwise. */
enum turn { TURN_AHEAD, TURN_RIGHT, TURN_BACK, TURN_LEFT };

struct point {
    int x, y;
};

static inline enum direction turned(enum direction facing, enum turn turn)
{
    return (enum direction)(((unsigned)facing + (unsigned)turn) % DIRECTION_COUNT);
}

static inline enum direction opposite(enum direction direction)
{
    return turned(direction, TURN_BACK);
}

/* A set of sides has this bit for each member. */
static inline unsigned side_bit(enum direction side)
{
    return 1U << side;
}

static inline struct point neighbour(struct point from, enum direction side)
{
    return (struct point){from.x + (side == EAST) - (side == WEST),
                          from.y + (side == SOUTH) - (side == NORTH)};
}

/* Which way `to` lies, as -1, 0 or 1 along each axis. */
static inline struct point way_towards(struct point from, struct point to)
{
    return (struct point){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

static inline bool same_point(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline const char *direction_name(enum direction direction)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[direction];
}
