#include "replay/island.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"

static size_t post_number(const struct maze *maze, struct point post)
{
    return (size_t)post.y * (size_t)(maze->width + 1) + (size_t)post.x;
}

bool wall_leaves_post(const struct maze *maze, struct point post, enum direction way)
{
    struct point cell = way == NORTH || way == WEST ? neighbour(post, way) : post;
    if (way == NORTH || way == SOUTH)
        return cell.y >= 0 && cell.y < maze->height && !maze_is_open(maze, cell, WEST);
    return cell.x >= 0 && cell.x < maze->width && !maze_is_open(maze, cell, NORTH);
}

bool island_holds(const struct island *island, struct point post)
{
    if (!island->posts)
        return false;
    size_t number = post_number(island->maze, post);
    return island->posts[number / CHAR_BIT] >> number % CHAR_BIT & 1;
}

static bool add_post(struct island *island, struct point post)
{
    struct point *pending = array_reserve(island->pending, &island->pending_capacity,
                                          island->pending_count + 1, sizeof *pending);
    if (!pending)
        return false;
    island->pending = pending;
    pending[island->pending_count++] = post;
    size_t number = post_number(island->maze, post);
    island->posts[number / CHAR_BIT] |= (uint8_t)(1U << number % CHAR_BIT);
    return true;
}

bool island_begin(struct island *island, const struct maze *maze, struct point post)
{
    size_t last = post_number(maze, (struct point){maze->width, maze->height});
    *island = (struct island){.maze = maze, .posts = calloc(last / CHAR_BIT + 1, 1)};
    return island->posts && add_post(island, post);
}

bool island_grow(struct island *island, size_t quota)
{
    for (; quota > 0 && island->pending_count > 0; quota--) {
        struct point post = island->pending[--island->pending_count];
        for (enum direction way = NORTH; way < DIRECTION_COUNT; way++)
            if (wall_leaves_post(island->maze, post, way) &&
                !island_holds(island, neighbour(post, way)) &&
                !add_post(island, neighbour(post, way)))
                return false;
    }
    return true;
}

void island_destroy(struct island *island)
{
    free(island->posts);
    free(island->pending);
}

bool island_is_whole(const struct island *island)
{
    return island->pending_count == 0;
}

bool island_is_outer_wall(const struct island *island)
{
    return island_holds(island, (struct point){0, 0});
}
