/* Writes mazes as a task has them. Errors of the stream stay in the stream. */
#pragma once

#include <stdio.h>

#include "solve/route.h"
#include "student/check/task.h"

/* A block maze, with its header and its footer. */
void task_input_write(FILE *stream, const struct task *task, const struct maze *maze);

/* Its rows alone, with a star on each cell of a route. Returns false when memory runs out. */
bool task_input_draw(FILE *stream, const struct task *task, const struct maze *maze,
                     const struct route *route);

/* Whether all that a line has in braces is known. */
bool task_input_check_template(const char *line, struct error *error);
