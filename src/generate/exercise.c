#include "generate/exercise.h"

#include <limits.h>
#include <stdlib.h>

#include "solve/solver.h"
#include "solve/strategy.h"

enum { BRAID_PERCENT = 50, GREATEST_SEED = 9999999, MOST_TRIED = 200 };

/* In seconds. */
enum { TIME_ALLOWED = 600, NEAR_ENOUGH = 60, LONGEST_WALK = 240 };

/* A guess at the seconds that a student takes over each cell that the algorithm examines. */
static long seconds_a_cell(const struct algorithm *algorithm)
{
    struct strategy strategy = search_strategy(algorithm);
    switch (algorithm->method->family) {
    case FAMILY_SEARCH:
        return strategy.frontier != FRONTIER_HEAP ? 15 : strategy.estimates ? 25 : 20;
    case FAMILY_MAPPING_WALKER:
        return 20;
    default:
        return 4;
    }
}

struct recipe exercise_recipe(const struct lineup *lineup, long width, long height,
                              struct random *random)
{
    bool has_costs = false;
    for (size_t i = 0; i < lineup->count; i++) {
        struct strategy strategy = search_strategy(lineup->members[i].algorithm);
        has_costs |= strategy.frontier == FRONTIER_HEAP && !strategy.greedy;
    }
    struct error unused;
    return (struct recipe){
        generator_named(has_costs ? "muddy" : "kruskal", &unused), width,         height,
        (uint64_t)random_between(random, 1, GREATEST_SEED),        BRAID_PERCENT, FAVOUR_ANY};
}

void exercise_size(const struct lineup *lineup, long *width, long *height)
{
    /* With the most seconds a cell that each is good for. */
    static const struct {
        long width, height, seconds;
    } sizes[] = {{15, 11, 12}, {11, 9, 20}, {11, 7, 30}, {9, 7, LONG_MAX}};
    long seconds = 0;
    for (size_t i = 0; i < lineup->count; i++)
        seconds += seconds_a_cell(lineup->members[i].algorithm);
    size_t size = 0;
    while (seconds > sizes[size].seconds)
        size++;
    *width = sizes[size].width;
    *height = sizes[size].height;
}

/* The floor is in one piece, so it has a loop unless it has one passage fewer than it has cells. */
static bool has_loop(const struct maze *maze)
{
    long spare = 0;
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            spare += maze_is_open(maze, at, EAST) + maze_is_open(maze, at, SOUTH) -
                     maze_is_floor(maze, at);
    return spare >= 0;
}

/* Its fault is how far it is from the time allowed, and more if it has no loop or a tedious walk.
 * Returns false when memory runs out. */
static bool rate(const struct maze *maze, const struct lineup *lineup, struct solve_options options,
                 long *fault)
{
    long total = 0;
    *fault = has_loop(maze) ? 0 : 100L * TIME_ALLOWED;
    for (size_t i = 0; i < lineup->count; i++) {
        const struct entrant *entrant = &lineup->members[i];
        struct solver *solver = solver_create(entrant->algorithm);
        bool has_run = solver && solver_begin(solver, maze, entrant_options(entrant, options)) &&
                       solvers_run(&solver, 1);
        long seconds = has_run ? solver_examined(solver) * seconds_a_cell(entrant->algorithm) : 0;
        solver_destroy(solver);
        if (!has_run)
            return false;
        total += seconds;
        if (entrant->algorithm->method->family == FAMILY_WALKER && seconds > LONGEST_WALK)
            *fault += NEAR_ENOUGH + seconds - LONGEST_WALK;
    }
    *fault += labs(total - TIME_ALLOWED);
    return true;
}

bool exercise_choose(struct recipe *recipe, const struct lineup *lineup,
                     struct solve_options options, struct random *random, struct error *error)
{
    for (long tried = 0, least = LONG_MAX; tried < MOST_TRIED && least > NEAR_ENOUGH; tried++) {
        struct recipe next = exercise_recipe(lineup, recipe->width, recipe->height, random);
        struct maze *maze = generate_maze(&next, nullptr, error);
        long fault = 0;
        bool is_rated = maze && (rate(maze, lineup, options, &fault) || error_no_memory(error));
        maze_destroy(maze);
        if (!is_rated)
            return false;
        if (fault < least) {
            least = fault;
            *recipe = next;
        }
    }
    return true;
}
