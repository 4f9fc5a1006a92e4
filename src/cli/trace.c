#include <inttypes.h>
#include <stdio.h>

#include "cli/command.h"
#include "cli/input.h"
#include "solve/pledge.h"
#include "solve/search.h"
#include "solve/solver.h"

static void put_place(const char *name, const struct event *event)
{
    printf("\"%s\",\"x\":%d,\"y\":%d", name, event->at.x, event->at.y);
}

/* Whole where it is whole, and otherwise to four decimals. */
static void put_cost(const char *name, uint64_t cost)
{
    printf(",\"%s\":%.*f", name, cost % COST_UNIT ? 4 : 0, (double)cost / (double)COST_UNIT);
}

static void put_half(const struct algorithm *algorithm, const struct event *event)
{
    if (search_strategy(algorithm).from_both_ends)
        printf(",\"half\":\"%s\"", event->from_exit ? "exit" : "start");
}

static void put_queue(const struct algorithm *algorithm, const struct event *event)
{
    put_place("queue", event);
    printf(",\"from\":{\"x\":%d,\"y\":%d}", event->from.x, event->from.y);
    put_cost("cost", event->cost);
    if (search_strategy(algorithm).estimates)
        put_cost("estimate", event->estimate);
    put_half(algorithm, event);
}

static void put_stance(const struct algorithm *algorithm, const struct event *event)
{
    put_place(event->kind == EVENT_START ? "start" : "move", event);
    if (algorithm->method->family != FAMILY_FILLER)
        printf(",\"facing\":\"%s\"", direction_name(event->facing));
    if (algorithm->method == &pledge_method)
        printf(",\"turns\":%" PRId32, event->turns);
}

static void put_end(struct result result)
{
    printf("\"end\",\"outcome\":\"%s\",\"squares\":", outcome_name(result.outcome));
    if (result.outcome == OUTCOME_SOLVED)
        printf("%" PRIu32, result.squares);
    else
        fputs("null", stdout);
}

static void put_event(const struct algorithm *algorithm, const struct solver *solver,
                      const struct event *event)
{
    printf("{\"step\":%" PRIu32 ",\"event\":", event->step);
    switch (event->kind) {
    case EVENT_START:
    case EVENT_MOVE:
        put_stance(algorithm, event);
        break;
    case EVENT_LABEL:
        put_place("label", event);
        printf(",\"distance\":%" PRIu32, event->step);
        break;
    case EVENT_ROUTE:
        put_place("route", event);
        break;
    case EVENT_QUEUE:
        put_queue(algorithm, event);
        break;
    case EVENT_TAKE:
        put_place("take", event);
        put_half(algorithm, event);
        break;
    case EVENT_FILL:
        put_place("fill", event);
        break;
    case EVENT_STAND: /* no solver has these three */
    case EVENT_DIG:
    case EVENT_BUILD:
        break;
    case EVENT_END:
        put_end(solver_result(solver));
        break;
    }
    puts("}");
}

static bool trace_maze(struct solver *solver, const struct maze *maze,
                       const struct options *options)
{
    if (!solver_begin(solver, maze, options->solve))
        return false;
    for (struct event event; solver_next(solver, &event);) {
        put_event(options->lineup.members[0], solver, &event);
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
        traced = trace_maze(solver, maze, options);
    solver_destroy(solver);
    enum status status = input_close(&input);
    return traced ? status : report_no_memory();
}

const struct command trace_command = {
    .name = "trace",
    .operands = " -a NAME [OPTIONS] [FILE]",
    .summary = "print one algorithm's events as JSON Lines",
    .help = "Prints the events of one algorithm as JSON Lines. Each has a step and one of the\n"
            "events start, move, label, queue, take, fill, route and end. The events of a\n"
            "maze close with end, and those of the next maze begin again at step 0.",
    .option_groups = OPTIONS_READING | OPTIONS_SOLVING,
    .max_files = 1,
    .run = run,
};
