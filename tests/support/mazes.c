#include "support/mazes.h"

#include "support/test.h"

struct maze *maze_from_rows(const char *rows)
{
    int width = (int)strcspn(rows, "\n");
    struct error error;
    struct maze *maze = maze_create(MAZE_BLOCKS, width, (long)strlen(rows) / (width + 1), &error);
    assert_non_null(maze);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < width; at.x++) {
            char symbol = rows[at.y * (width + 1) + at.x];
            maze->cells[maze_index(maze, at)] = symbol == '#' ? 0 : CELL_FLOOR;
            if (symbol == 'S')
                maze->start = at;
            if (symbol == 'E')
                maze_add_exit(maze, at);
            if (symbol >= '1' && symbol <= '9')
                assert_true(maze_set_cost(maze, at, symbol - '0'));
        }
    maze_join_floor(maze);
    return maze;
}

static struct point make_random_floor(struct maze *maze, struct random *random)
{
    struct point at;
    at.x = random_below(random, maze->width);
    at.y = random_below(random, maze->height);
    maze->cells[maze_index(maze, at)] |= CELL_FLOOR;
    return at;
}

struct maze *random_maze(struct random *random, int longest_side)
{
    enum maze_kind kind = random_below(random, 2) ? MAZE_BLOCKS : MAZE_ROOMS;
    int width = random_between(random, 1, longest_side);
    int height = random_between(random, 1, longest_side);
    int wall_percent = random_below(random, 50);
    struct error error;
    struct maze *maze = maze_create(kind, width, height, &error);
    assert_non_null(maze);
    for (struct point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++) {
            if (kind == MAZE_BLOCKS && random_below(random, 100) >= wall_percent)
                maze->cells[maze_index(maze, at)] = CELL_FLOOR;
            for (enum direction side = EAST; kind == MAZE_ROOMS && side <= SOUTH; side++)
                if (random_below(random, 100) >= wall_percent)
                    maze_open_passage(maze, at, side);
        }
    maze->start = make_random_floor(maze, random);
    for (int exits = random_between(random, 1, 3); exits > 0; exits--)
        maze_add_exit(maze, make_random_floor(maze, random));
    if (kind == MAZE_BLOCKS)
        maze_join_floor(maze);
    return maze;
}
