#include "format/border.h"

#include "base/array.h"

enum { WALL_PERCENT = 66 };

struct place {
    struct point at;
    enum direction side;
};

/* Clockwise from the top left corner. */
static struct place place_at(int width, int height, int index)
{
    index %= 2 * (width + height);
    if (index < width)
        return (struct place){{index, 0}, NORTH};
    index -= width;
    if (index < height)
        return (struct place){{width - 1, index}, EAST};
    index -= height;
    if (index < width)
        return (struct place){{width - 1 - index, height - 1}, SOUTH};
    return (struct place){{0, height - 1 - (index - width)}, WEST};
}

static void widen(struct gap *gap, struct place place, bool is_new)
{
    if (is_new || comes_before(place.at, gap->first))
        gap->first = place.at;
    if (is_new || comes_before(gap->last, place.at))
        gap->last = place.at;
    gap->is_north_or_west |= place.side == NORTH || place.side == WEST;
}

struct border border_survey(int width, int height, border_test *is_open, const void *context)
{
    struct border border = {.length = 2 * (width + height)};
    /* Setting out from a closed place keeps a gap at the corner in one piece. */
    int origin = 0;
    for (; origin < border.length; origin++) {
        struct place place = place_at(width, height, origin);
        if (!is_open(context, place.at, place.side))
            break;
    }
    bool was_open = false;
    for (int i = 0; i < border.length; i++) {
        struct place place = place_at(width, height, origin + i);
        bool open = is_open(context, place.at, place.side);
        border.open_length += open;
        border.gap_count += open && !was_open;
        if (open && border.gap_count <= (int)COUNT_OF(border.gaps))
            widen(&border.gaps[border.gap_count - 1], place, !was_open);
        was_open = open;
    }
    return border;
}

bool border_opens(const void *context, struct point at, enum direction side)
{
    const struct maze *maze = context;
    return maze->kind == MAZE_ROOMS ? maze_is_open(maze, at, side) : maze_is_floor(maze, at);
}

struct border border_of_maze(const struct maze *maze)
{
    return border_survey(maze->width, maze->height, border_opens, maze);
}

bool border_share_is_wall(int closed, int all)
{
    return 100 * closed >= WALL_PERCENT * all;
}

bool border_is_wall(const struct border *border)
{
    return border->gap_count <= (int)COUNT_OF(border->gaps) &&
           border_share_is_wall(border->length - border->open_length, border->length);
}
