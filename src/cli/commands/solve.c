#include <inttypes.h>
#include <stdio.h>

#include "base/digits.h"
#include "cli/command.h"
#include "cli/csv.h"
#include "cli/input.h"
#include "solve/solver.h"

/* Small mazes are solved a few at a time, which lets the solvers' waits for memory overlap. */
enum { BATCH_SIZE = 8, SMALL_MAZE_CELLS = 1 << 14 };

struct batch {
    const struct options *options;
    struct solve_options solving[MAX_ALGORITHMS_AT_ONCE];
    struct maze *mazes[BATCH_SIZE];
    size_t count;
    struct solver *solvers[MAX_ALGORITHMS_AT_ONCE][BATCH_SIZE];
    bool has_heading;
};

static bool put_csv_rows(struct batch *batch, size_t slot, const struct input *input)
{
    const struct lineup *lineup = &batch->options->lineup;
    const struct maze *maze = batch->mazes[slot];
    enum unit unit = batch->options->solve.unit;
    long number = input->number - (long)(batch->count - 1 - slot);
    if (!batch->has_heading)
        printf("file,maze,algorithm,outcome,%s,cost,examined\n", unit_name(unit));
    batch->has_heading = true;
    for (size_t i = 0; i < lineup->count; i++) {
        struct solver *solver = batch->solvers[i][slot];
        struct result result = solver_result(solver);
        bool solved = result.outcome == OUTCOME_SOLVED;
        double cost = 0;
        if (solved && !solver_route_cost(solver, maze, batch->solving[i], &cost))
            return false;
        csv_put_path(input->file, stdout);
        printf(",%ld,", number);
        csv_put_text(entrant_name(&lineup->members[i]), stdout);
        printf(",%s,", outcome_name(result.outcome));
        if (solved)
            printf("%" PRIu32 ",%.4f", length_in(unit, result.squares), cost);
        else
            putchar(',');
        printf(",%" PRIu32 "\n", solver_examined(solver));
    }
    return true;
}

static void put_line(const struct batch *batch, size_t slot)
{
    char line[MAX_ALGORITHMS_AT_ONCE * sizeof "4294967295"];
    char *end = line;
    for (size_t i = 0, count = batch->options->lineup.count; i < count; i++) {
        struct result result = solver_result(batch->solvers[i][slot]);
        if (result.outcome == OUTCOME_SOLVED)
            end = digits_put(end, length_in(batch->options->solve.unit, result.squares));
        else
            *end++ = '-';
        *end++ = i + 1 < count ? ' ' : '\n';
    }
    fwrite(line, 1, (size_t)(end - line), stdout);
}

/* A line for each algorithm. */
static bool put_routes(const struct batch *batch, const struct maze *maze)
{
    const struct options *options = batch->options;
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < options->lineup.count; i++) {
        struct route route = {};
        struct result result = {};
        has_memory = route_find(&route, options->lineup.members[i].algorithm, maze,
                                batch->solving[i], &result);
        if (result.outcome == OUTCOME_SOLVED)
            route_write(stdout, &route, maze, options->route_style);
        puts(result.outcome == OUTCOME_SOLVED ? "" : "-");
        route_destroy(&route);
    }
    return has_memory;
}

static bool fill_batch(struct batch *batch, struct input *input)
{
    for (batch->count = 0; batch->count < BATCH_SIZE;) {
        struct maze *maze = input_next_wanted(input);
        if (!maze)
            return false;
        batch->mazes[batch->count++] = maze;
        if (maze->width * maze->height > SMALL_MAZE_CELLS)
            break;
    }
    return true;
}

static bool answer_batch(struct batch *batch, const struct input *input)
{
    if (batch->options->has_route_style) {
        bool has_memory = true;
        for (size_t slot = 0; has_memory && slot < batch->count; slot++)
            has_memory = put_routes(batch, batch->mazes[slot]);
        return has_memory;
    }
    struct solver *begun[MAX_ALGORITHMS_AT_ONCE * BATCH_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < batch->options->lineup.count; i++)
        for (size_t slot = 0; slot < batch->count; slot++) {
            struct solver **solver = &batch->solvers[i][slot];
            if (!*solver)
                *solver = solver_create(batch->options->lineup.members[i].algorithm);
            if (!*solver || !solver_begin(*solver, batch->mazes[slot], batch->solving[i]))
                return false;
            begun[count++] = *solver;
        }
    if (!solvers_run(begun, count))
        return false;

    for (size_t slot = 0; slot < batch->count; slot++) {
        if (!batch->options->csv)
            put_line(batch, slot);
        else if (!put_csv_rows(batch, slot, input))
            return false;
    }
    return true;
}

/* A solver holds on to the memory of the largest maze that it has seen. */
static void dismiss_solvers(struct batch *batch)
{
    for (size_t i = 0; i < batch->options->lineup.count; i++)
        for (size_t slot = 0; slot < BATCH_SIZE; slot++) {
            solver_destroy(batch->solvers[i][slot]);
            batch->solvers[i][slot] = nullptr;
        }
}

static enum status solve_file(struct batch *batch, const char *file)
{
    struct input input;
    input_open(&input, file, batch->options);
    bool answered = true;
    for (bool more = true; more && answered;) {
        more = fill_batch(batch, &input);
        answered = answer_batch(batch, &input);
        if (batch->count < BATCH_SIZE)
            dismiss_solvers(batch);
        for (size_t slot = 0; slot < batch->count; slot++)
            maze_destroy(batch->mazes[slot]);
    }
    enum status status = input_close(&input);
    return answered ? status : report_no_memory();
}

static enum status run(const struct options *options)
{
    if (options->has_route_style &&
        (options->csv || (options->route_style == STYLE_TURNS && options->solve.diagonal))) {
        struct error error;
        error_set(&error, options->csv
                              ? "--route prints routes in place of figures; leave out --csv"
                              : "turns cannot tell of diagonal moves; give --route nesw or cells");
        return report(nullptr, &error);
    }
    struct batch batch = {.options = options};
    for (size_t i = 0; i < options->lineup.count; i++) {
        batch.solving[i] = entrant_options(&options->lineup.members[i], options->solve);
        batch.solving[i].wants_only_result = !options->csv && !options->has_route_style;
    }
    enum status status = solve_file(&batch, options_first_file(options));
    for (size_t i = 1; i < options->file_count; i++)
        if (solve_file(&batch, options->files[i]) != STATUS_OK)
            status = STATUS_ERROR;
    dismiss_solvers(&batch);
    return status;
}

const struct command solve_command = {
    .name = "solve",
    .operands = " [OPTIONS] [FILE...]",
    .summary = "print each route's length, a line a maze",
    .help = "Prints a line for each maze: the squares on each algorithm's route, counting the\n"
            "start, the exit and every revisit, or - for one that never arrives. With no FILE\n"
            "it reads standard input, which makes it an answer to POJ 3083.",
    .option_groups =
        OPTIONS_READING | OPTIONS_QUERY | OPTIONS_SOLVING | OPTIONS_UNIT | OPTIONS_TABLE,
    .max_files = SIZE_MAX,
    .run = run,
};
