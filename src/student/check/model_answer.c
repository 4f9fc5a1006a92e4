#include "student/check/model_answer.h"

#include "student/answer/writer.h"
#include "student/check/task_input.h"

static void write_length(FILE *stream, const struct task *task, long length)
{
    if (length == NO_LENGTH)
        fputs(task->no_route, stream);
    else
        fprintf(stream, "%ld", length);
}

static bool write_trace(FILE *stream, const struct maze *maze, struct standard standard)
{
    struct solver *solver = solver_create(standard.algorithm);
    bool has_memory = solver && solver_begin(solver, maze, standard.options);
    for (struct event event;
         has_memory && (has_memory = solver_next(solver, &event)) && event.kind != EVENT_END;)
        if (event.kind == EVENT_TAKE || event.kind == EVENT_LABEL)
            fprintf(stream, "take %d %d\n", event.at.x, event.at.y);
    solver_destroy(solver);
    return has_memory;
}

static bool write_part(FILE *stream, const struct task *task, enum answer_part part,
                       const struct maze *maze, const struct route *route, long length)
{
    static const enum route_style styles[PART_TRACE] = {
        [PART_NESW] = STYLE_NESW, [PART_TURNS] = STYLE_TURNS, [PART_CELLS] = STYLE_CELLS};
    if (part == PART_TRACE)
        return write_trace(stream, maze, task_standard(task));
    if (part == PART_DRAWING && length != NO_LENGTH)
        return task_input_draw(stream, task, maze, route);
    if (part == PART_YES_NO)
        fputs(length == NO_LENGTH ? "NO" : "YES", stream);
    else if (part == PART_LENGTH || length == NO_LENGTH)
        write_length(stream, task, length);
    else
        route_write(stream, route, maze, styles[part]);
    putc('\n', stream);
    return true;
}

bool model_answer_write(FILE *stream, const struct task *task, const struct puzzle *puzzle)
{
    if (task_wants_lengths(task)) {
        for (size_t i = 0; i < task->lineup.count; i++) {
            write_length(stream, task, puzzle->lengths[i]);
            putc(i + 1 < task->lineup.count ? ' ' : '\n', stream);
        }
        return true;
    }
    struct standard standard = task_standard(task);
    struct maze *maze = puzzle_maze(puzzle);
    struct route route = {};
    struct result result = {};
    bool has_memory =
        maze && route_find(&route, standard.algorithm, maze, standard.options, &result);
    /* That there is no route is said only once. */
    for (size_t i = 0;
         has_memory && i < (result.outcome == OUTCOME_SOLVED ? task->listed_parts : 1); i++)
        has_memory = write_part(stream, task, task->parts[i], maze, &route, puzzle->lengths[0]);
    route_destroy(&route);
    maze_destroy(maze);
    return has_memory;
}
