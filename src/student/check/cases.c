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
    struct maze *maze = generate_maze(&recipe, nullptr, &error);
    if (!maze)
        return false;
    FOR_EACH_PUZZLE_CELL(at, puzzle)
    puzzle->floor[at.y][at.x] = maze_is_floor(maze, at);
    maze_destroy(maze);
    return true;
}

/* From an open room to ragged walls with sealed pockets. */
static void lay_scattered(struct puzzle *puzzle, int wall_percent, struct random *random)
{
    FOR_EACH_PUZZLE_CELL(at, puzzle)
    puzzle->floor[at.y][at.x] = random_below(random, 100) >= wall_percent;
}

/* One corridor that winds to and fro, for the longest shortest routes. */
static void lay_winding(struct puzzle *puzzle, struct random *random)
{
    bool runs_across = random_below(random, 2);
    int length = runs_across ? puzzle->width : puzzle->height;
    FOR_EACH_PUZZLE_CELL(at, puzzle)
    {
        int line = runs_across ? at.y : at.x;
        int along = runs_across ? at.x : at.y;
        puzzle->floor[at.y][at.x] =
            puzzle_is_inside(puzzle, at) && (line % 2 || along == (line % 4 ? length - 2 : 1));
    }
}

static bool lay_floor(struct puzzle *puzzle, enum case_style style, struct random *random)
{
    int draw = random_below(random, 12);
    if (style == CASE_ANY && draw < 7)
        return lay_generated(puzzle, random);
    if (style == CASE_CORRIDOR || (style == CASE_ANY && draw == 11))
        lay_winding(puzzle, random);
    else
        lay_scattered(puzzle, style == CASE_ANY ? 12 * random_below(random, 4) : 0, random);
    return true;
}

static struct point draw_end(const struct puzzle *puzzle, enum outer_wall border,
                             struct random *random)
{
    int x = random_between(random, 1, puzzle->width - 2);
    int y = random_between(random, 1, puzzle->height - 2);
    const struct point gates[] = {{x, 0}, {puzzle->width - 1, y}, {x, puzzle->height - 1}, {0, y}};
    bool is_gate = border == BORDER_GATES || (border == BORDER_ANY && random_below(random, 2));
    return is_gate ? gates[random_below(random, DIRECTION_COUNT)] : (struct point){x, y};
}

static void dig_in(struct puzzle *puzzle, struct point gate)
{
    enum direction way = puzzle_way_in(puzzle, gate);
    for (struct point at = neighbour(gate, way);
         puzzle_is_inside(puzzle, at) && !puzzle_is_floor(puzzle, at); at = neighbour(at, way))
        puzzle->floor[at.y][at.x] = 1;
}

/* Ends that are close together send one hand the long way, all round the maze. Ends that face each
 * other across it catch an index of -1 that wraps round. */
static void place_ends(struct puzzle *puzzle, enum outer_wall border, struct random *random)
{
    int draw = random_below(random, 15);
    int reach = draw < 3 ? 4 : 2 * TASK_MOST_SIDE;
    struct point start = puzzle->start = draw_end(puzzle, border, random);
    do
        puzzle->exit = draw_end(puzzle, border, random);
    while (abs(puzzle->exit.x - start.x) + abs(puzzle->exit.y - start.y) > reach);
    if (draw == 3 && !puzzle_is_inside(puzzle, start))
        puzzle->exit = puzzle_way_in(puzzle, start) % 2
                           ? (struct point){puzzle->width - 1 - start.x, start.y}
                           : (struct point){start.x, puzzle->height - 1 - start.y};
    if (!puzzle_is_inside(puzzle, start))
        dig_in(puzzle, start);
    if (!puzzle_is_inside(puzzle, puzzle->exit))
        dig_in(puzzle, puzzle->exit);
}

static void place_ends_far_apart(struct puzzle *puzzle, enum outer_wall border)
{
    int inset = border != BORDER_GATES;
    puzzle->start = (struct point){1, inset};
    puzzle->exit = (struct point){puzzle->width - 2, puzzle->height - 1 - inset};
}

static void vary(struct puzzle *puzzle, const struct task *task, struct random *random)
{
    if (task->may_lack_route && random_below(random, 8) == 0)
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
            if (puzzle_contains(puzzle, neighbour(puzzle->exit, side)))
                puzzle->floor[neighbour(puzzle->exit, side).y][neighbour(puzzle->exit, side).x] = 0;
    if (task_has_costs(task))
        FOR_EACH_PUZZLE_CELL(at, puzzle)
    if (puzzle->floor[at.y][at.x] && random_below(random, 3) == 0)
        puzzle->floor[at.y][at.x] = (uint8_t)random_between(random, 2, 9);
}

bool case_of_size(struct puzzle *puzzle, const struct task *task, struct point size,
                  enum case_style style, struct random *random)
{
    /* A closed border round one cell leaves no room for two ends. */
    int least = max_int(task->least_side, TASK_LEAST_SIDE + (task->border == BORDER_CLOSED));
    int most = max_int(task->most_side, least);
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        *puzzle = (struct puzzle){.width = clamp_int(size.x, least, most),
                                  .height = clamp_int(size.y, least, most)};
        if (!lay_floor(puzzle, style, random))
            return false;
        if (style == CASE_OPEN_ROOM && draw == 0)
            place_ends_far_apart(puzzle, task->border);
        else
            place_ends(puzzle, task->border, random);
        if (style == CASE_ANY)
            vary(puzzle, task, random);
        if (puzzle_complete(puzzle, task))
            return true;
    }
    return false;
}

static int draw_side(const struct task *task, struct random *random)
{
    int least = task->least_side;
    int most = task->most_side;
    const int ranges[][2] = {{least, least}, {least, least + 9}, {least, most},
                             {least, most},  {least, most},      {most - 1, most}};
    const int *range = ranges[random_below(random, COUNT_OF(ranges))];
    return random_between(random, range[0], range[1]);
}

bool case_in_series(struct puzzle *puzzle, const struct task *task, size_t index, uint64_t seed)
{
    /* A failure among the small ones that come first is quick to shrink. */
    enum { SMALL_CASES = 21, LARGEST_EVERY = 10 };
    const int extremes[][2] = {
        {task->most_side, 0}, {0, task->most_side}, {task->most_side, task->most_side}};
    struct random random = {random_next(&(struct random){seed}) ^ index};
    int size[2];
    for (int axis = 0; axis < 2; axis++) {
        if (index < SMALL_CASES)
            size[axis] = task->least_side + random_below(&random, 1 + min_int((int)index * 2, 7));
        else if (index - SMALL_CASES < COUNT_OF(extremes))
            size[axis] = extremes[index - SMALL_CASES][axis];
        else
            size[axis] = index % LARGEST_EVERY ? draw_side(task, &random) : task->most_side;
    }
    return case_of_size(puzzle, task, (struct point){size[0], size[1]}, CASE_ANY, &random);
}
