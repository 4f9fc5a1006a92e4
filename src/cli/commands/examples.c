#include <stdio.h>

#include "cli/command.h"
#include "cli/input.h"

static enum status run(const struct options *)
{
    enum status status = STATUS_OK;
    for (size_t i = 0; i < example_count && status == STATUS_OK; i++) {
        struct input input;
        input_open_example(&input, &examples[i]);
        struct maze *maze = input_next(&input);
        if (maze)
            printf("%-11s %2d x %-2d  %s\n", examples[i].name, maze->width, maze->height,
                   examples[i].about);
        maze_destroy(maze);
        status = input_close(&input);
    }
    return status;
}

const struct command examples_command = {
    .name = "examples",
    .operands = "",
    .summary = "list the bundled mazes",
    .help = "Lists the bundled mazes. Give one's name to any command in place of a FILE.",
    .run = run,
};
