#include "cli/batch.h"

#include <inttypes.h>

#include "base/digits.h"
#include "cli/csv.h"
#include "solve/route.h"
#include "solve/solver.h"
#include "student/answer/writer.h"

enum { SMALL_MAZE_CELLS = 1 << 14 };

static struct solve_options member_options(const struct batch *batch, size_t member)
{
    const struct options *options = batch->options;
    struct solve_options solving =
        entrant_options(&options->lineup.members[member], options->solve);
    solving.wants_only_result = !options->csv && !options->has_route_style;
    return solving;
}

static bool put_csv_rows(struct batch *batch, size_t index, size_t slot, FILE *stream)
{
    const struct lineup *lineup = &batch->options->lineup;
    for (size_t i = 0; i < lineup->count; i++) {
        struct solver *solver = batch->solvers[i][slot];
        struct result result = solver_result(solver);
        bool solved = result.outcome == OUTCOME_SOLVED;
        double cost = 0;
        if (solved &&
            !solver_route_cost(solver, batch->mazes[index], member_options(batch, i), &cost))
            return false;
        csv_put_path(batch->file, stream);
        fprintf(stream, ",%ld,", batch->first_number + (long)index);
        csv_put_text(entrant_name(&lineup->members[i]), stream);
        fprintf(stream, ",%s,", outcome_name(result.outcome));
        if (solved)
            fprintf(stream, "%" PRIu32 ",%.4f",
                    length_in(batch->options->solve.unit, result.squares), cost);
        else
            putc(',', stream);
        fprintf(stream, ",%" PRIu32 "\n", solver_examined(solver));
    }
    return true;
}

static void put_line(const struct batch *batch, size_t slot, FILE *stream)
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
    fwrite(line, 1, (size_t)(end - line), stream);
}

/* A line for each algorithm. */
static bool put_routes(const struct batch *batch, const struct maze *maze, FILE *stream)
{
    const struct options *options = batch->options;
    bool has_memory = true;
    for (size_t i = 0; has_memory && i < options->lineup.count; i++) {
        struct route route = {};
        struct result result = {};
        has_memory = route_find(&route, options->lineup.members[i].algorithm, maze,
                                member_options(batch, i), &result);
        if (result.outcome == OUTCOME_SOLVED)
            route_write(stream, &route, maze, options->route_style);
        fputs(result.outcome == OUTCOME_SOLVED ? "\n" : "-\n", stream);
        route_destroy(&route);
    }
    return has_memory;
}

static bool solve_group(struct batch *batch, size_t first, size_t size)
{
    struct solver *begun[MAX_ALGORITHMS_AT_ONCE * BATCH_GROUP_SIZE];
    size_t count = 0;
    for (size_t i = 0; i < batch->options->lineup.count; i++) {
        struct solve_options solving = member_options(batch, i);
        for (size_t slot = 0; slot < size; slot++) {
            struct solver **solver = &batch->solvers[i][slot];
            if (!*solver)
                *solver = solver_create(batch->options->lineup.members[i].algorithm);
            if (!*solver || !solver_begin(*solver, batch->mazes[first + slot], solving))
                return false;
            begun[count++] = *solver;
        }
    }
    return solvers_run(begun, count);
}

static bool answer_group(struct batch *batch, size_t first, size_t size, FILE *stream)
{
    const struct options *options = batch->options;
    bool has_memory = options->has_route_style || solve_group(batch, first, size);
    for (size_t slot = 0; has_memory && slot < size; slot++) {
        if (options->has_route_style)
            has_memory = put_routes(batch, batch->mazes[first + slot], stream);
        else if (options->csv)
            has_memory = put_csv_rows(batch, first + slot, slot, stream);
        else
            put_line(batch, slot, stream);
    }
    return has_memory;
}

/* A solver holds on to the memory of the largest maze that it has seen. */
static void dismiss_solvers(struct batch *batch)
{
    for (size_t i = 0; i < batch->options->lineup.count; i++)
        for (size_t slot = 0; slot < BATCH_GROUP_SIZE; slot++) {
            solver_destroy(batch->solvers[i][slot]);
            batch->solvers[i][slot] = nullptr;
        }
}

static void drop_mazes(struct batch *batch)
{
    while (batch->count > 0)
        maze_destroy(batch->mazes[--batch->count]);
}

bool batch_answer(struct batch *batch, FILE *stream)
{
    if (batch->options->csv && batch->opens_table)
        fprintf(stream, "file,maze,algorithm,outcome,%s,cost,examined\n",
                unit_name(batch->options->solve.unit));
    bool has_memory = true;
    for (size_t first = 0, end = 0; has_memory && first < batch->count; first = end) {
        bool are_small = true;
        for (; are_small && end < batch->count && end - first < BATCH_GROUP_SIZE; end++)
            are_small = batch->mazes[end]->width * batch->mazes[end]->height <= SMALL_MAZE_CELLS;
        has_memory = answer_group(batch, first, end - first, stream);
        if (!are_small)
            dismiss_solvers(batch);
    }
    drop_mazes(batch);
    return has_memory;
}

void batch_clear(struct batch *batch)
{
    dismiss_solvers(batch);
    drop_mazes(batch);
}
