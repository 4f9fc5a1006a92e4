#include <inttypes.h>
#include <stdio.h>

#include "cli/command.h"
#include "cli/input.h"
#include "solve/solver.h"

static void put_end(uint32_t step, struct result result)
{
    printf("{\"step\":%" PRIu32 ",\"event\":\"end\",\"outcome\":\"%s\",\"squares\":", step,
           outcome_name(result.outcome));
    if (result.outcome == OUTCOME_SOLVED)
        printf("%" PRIu32 "}\n", result.squares);
    else
        puts("null}");
}

#define PLACED(name) "{\"step\":%" PRIu32 ",\"event\":\"" name "\",\"x\":%d,\"y\":%d"

static void put_event(const struct solver *solver, struct event event)
{
    switch (event.kind) {
    case EVENT_START:
    case EVENT_MOVE:
        printf(PLACED("%s") ",\"facing\":\"%s\"}\n", event.step,
               event.kind == EVENT_START ? "start" : "move", event.at.x, event.at.y,
               direction_name(event.facing));
        break;
    case EVENT_LABEL:
        printf(PLACED("label") ",\"distance\":%" PRIu32 "}\n", event.step, event.at.x, event.at.y,
               event.step);
        break;
    case EVENT_ROUTE:
        printf(PLACED("route") "}\n", event.step, event.at.x, event.at.y);
        break;
    case EVENT_DIG:
    case EVENT_BUILD:
        break;
    case EVENT_END:
        put_end(event.step, solver_result(solver));
        break;
    }
}

static bool trace_maze(struct solver *solver, const struct maze *maze, struct solve_options options)
{
    if (!solver_begin(solver, maze, options))
        return false;
    for (struct event event; solver_next(solver, &event);) {
        put_event(solver, event);
        if (event.kind == EVENT_END || ferror(stdout))
            return true;
    }
    return false;
}

static enum status run(const struct options *options)
{
    if (options->lineup.count != 1) {
        struct error error;
        error_set(&error, "trace follows one algorithm; choose it, as in -a left or -a wave");
        return report(NULL, &error);
    }
    struct solver *solver = solver_create(options->lineup.members[0]);
    bool traced = solver != NULL;
    struct input input;
    input_open(&input, options_first_file(options), options);
    for (struct maze *maze; traced && (maze = input_next_wanted(&input)); maze_destroy(maze))
        traced = trace_maze(solver, maze, options->solve);
    solver_destroy(solver);
    enum status status = input_close(&input);
    return traced ? status : report_no_memory();
}

const struct command trace_command = {
    .name = "trace",
    .operands = " -a NAME [OPTIONS] [FILE]",
    .summary = "print one algorithm's events as JSON Lines",
    .help = "Prints the events of one algorithm as JSON Lines. Each has a step and one of the\n"
            "events start, move, label, route and end. The events of a maze close with end,\n"
            "and those of the next maze begin again at step 0.",
    .option_groups = OPTIONS_READING | OPTIONS_SOLVING,
    .max_files = 1,
    .run = run,
};
