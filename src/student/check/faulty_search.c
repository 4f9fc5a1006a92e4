#include "student/check/faulty_search.h"

#include "solve/solver.h"

struct search_counts faulty_search(const struct puzzle *puzzle, enum algorithm_id algorithm,
                                   struct solve_options options)
{
    struct search_counts counts = {};
    struct maze *maze = puzzle_maze(puzzle);
    struct solver *solver = solver_create(algorithms[algorithm]);
    bool goes_on = maze && solver && solver_begin(solver, maze, options);
    for (struct event event; goes_on && solver_next(solver, &event) && event.kind != EVENT_END;) {
        counts.route += event.kind == EVENT_ROUTE;
        counts.taken += event.kind == EVENT_TAKE;
        counts.queued += event.kind == EVENT_QUEUE;
        if (event.kind == EVENT_QUEUE && maze_is_exit(maze, event.at))
            counts.taken_on_sighting = counts.taken;
    }
    solver_destroy(solver);
    maze_destroy(maze);
    return counts.route ? counts
                        : (struct search_counts){NO_LENGTH, NO_LENGTH, NO_LENGTH, NO_LENGTH};
}

long faulty_wrapping_search(const struct puzzle *puzzle)
{
    long squares[TASK_MOST_SIDE][TASK_MOST_SIDE] = {};
    struct point queue[TASK_MOST_SIDE * TASK_MOST_SIDE] = {
        puzzle->start}; /* as the program has them */
    squares[puzzle->start.y][puzzle->start.x] = 1;
    for (size_t taken = 0, count = 1; taken < count; taken++)
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            struct point from = queue[taken];
            struct point to = neighbour(from, side);
            struct point cell = {to.x + (to.x < 0) * puzzle->width,
                                 to.y + (to.y < 0) * puzzle->height};
            if (!puzzle_is_floor(puzzle, cell) || squares[cell.y][cell.x])
                continue;
            squares[cell.y][cell.x] = squares[from.y + (from.y < 0) * puzzle->height]
                                             [from.x + (from.x < 0) * puzzle->width] +
                                      1;
            queue[count++] = to;
        }
    return squares[puzzle->exit.y][puzzle->exit.x] ? squares[puzzle->exit.y][puzzle->exit.x]
                                                   : NO_LENGTH;
}
