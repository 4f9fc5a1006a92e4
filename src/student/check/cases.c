#include "student/check/cases.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/number.h"
#include "generate/generate.h"

/* Most draws are legal, so this many failures in a row can only be for lack of memory. */
enum { MOST_DRAWS = 1000 };

static bool lay_generated(struct puzzle *puzzle, struct random *random)
{
    static const int braids[] = {0, 0, 20, 100};
    struct recipe recipe = {.width = puzzle->width, .height = puzzle->height};
    recipe.generator = &generators[random_below(random, (int)generator_count)];
    recipe.braid_percent = braids[random_below(random, COUNT_OF(braids))];
    recipe.seed = random_next(random);
    struct error error;
    struct maze *maze = generate_maze(&recipe, NULL, &error);
    if (!maze)
        return false;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            puzzle->floor[at.y][at.x] = maze_is_floor(maze, at);
    maze_destroy(maze);
    return true;
}

/* From an open room to ragged walls with sealed pockets. */
static bool lay_scattered(struct puzzle *puzzle, struct random *random)
{
    int wall_percent = 12 * random_below(random, 4);
    for (int y = 0; y < puzzle->height; y++)
        for (int x = 0; x < puzzle->width; x++)
            puzzle->floor[y][x] = random_below(random, 100) >= wall_percent;
    return true;
}

/* One corridor that winds to and fro, for the longest shortest routes. */
static bool lay_winding(struct puzzle *puzzle, struct random *random)
{
    bool runs_across = random_below(random, 2);
    int length = runs_across ? puzzle->width : puzzle->height;
    for (int y = 0; y < puzzle->height; y++)
        for (int x = 0; x < puzzle->width; x++) {
            int line = runs_across ? y : x;
            int along = runs_across ? x : y;
            puzzle->floor[y][x] = line % 2 || along == (line % 4 ? length - 2 : 1);
        }
    return true;
}

static struct point draw_gate(const struct puzzle *puzzle, struct random *random)
{
    int x = random_between(random, 1, puzzle->width - 2);
    int y = random_between(random, 1, puzzle->height - 2);
    const struct point gates[] = {{x, 0}, {puzzle->width - 1, y}, {x, puzzle->height - 1}, {0, y}};
    return gates[random_below(random, DIRECTION_COUNT)];
}

static void dig_in(struct puzzle *puzzle, struct point gate)
{
    enum direction way = puzzle_way_in(puzzle, gate);
    for (struct point at = neighbour(gate, way);
         puzzle_is_inside(puzzle, at) && !puzzle_is_floor(puzzle, at); at = neighbour(at, way))
        puzzle->floor[at.y][at.x] = true;
}

/* Ends that are close together send one hand the long way, all round the maze. */
static void place_ends(struct puzzle *puzzle, struct random *random)
{
    int reach = random_below(random, 5) ? 2 * PUZZLE_MOST_SIDE : 4;
    puzzle->start = draw_gate(puzzle, random);
    do
        puzzle->exit = draw_gate(puzzle, random);
    while (abs(puzzle->exit.x - puzzle->start.x) + abs(puzzle->exit.y - puzzle->start.y) > reach);
    dig_in(puzzle, puzzle->start);
    dig_in(puzzle, puzzle->exit);
}

bool case_of_size(struct puzzle *puzzle, int width, int height, struct random *random)
{
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        *puzzle = (struct puzzle){.width = width, .height = height};
        int style = random_below(random, 12);
        if (!(style < 7 ? lay_generated : style < 11 ? lay_scattered : lay_winding)(puzzle, random))
            return false;
        place_ends(puzzle, random);
        if (puzzle_complete(puzzle))
            return true;
    }
    return false;
}

static int draw_side(struct random *random)
{
    static const int ranges[][2] = {{3, 3}, {3, 12}, {3, 40}, {3, 40}, {3, 40}, {39, 40}};
    const int *range = ranges[random_below(random, COUNT_OF(ranges))];
    return random_between(random, range[0], range[1]);
}

bool case_in_series(struct puzzle *puzzle, size_t index, struct random *random)
{
    /* A failure among the small ones that come first is quick to shrink. */
    enum { SMALL_CASES = 21, LARGEST_EVERY = 10 };
    static const int extremes[][2] = {{40, 3}, {3, 40}, {40, 40}};
    int size[2];
    for (int axis = 0; axis < 2; axis++) {
        if (index < SMALL_CASES)
            size[axis] = random_between(random, PUZZLE_LEAST_SIDE,
                                        PUZZLE_LEAST_SIDE + min_int((int)index * 2, 7));
        else if (index - SMALL_CASES < COUNT_OF(extremes))
            size[axis] = extremes[index - SMALL_CASES][axis];
        else
            size[axis] = index % LARGEST_EVERY ? draw_side(random) : PUZZLE_MOST_SIDE;
    }
    return case_of_size(puzzle, size[0], size[1], random);
}
