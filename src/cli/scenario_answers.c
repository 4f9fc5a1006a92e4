#include "cli/scenario_answers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/parallel.h"
#include "solve/queries.h"

struct answering {
    const struct scenarios *scenarios;
    struct queries queries[PARALLEL_MAX_WORKERS];
    double *costs; /* for each query; NAN where memory ran out */
};

static void answer_one(void *context, size_t index, size_t worker)
{
    struct answering *answering = context;
    const struct scenario *query = &answering->scenarios->items[index];
    if (!queries_answer(&answering->queries[worker], query->start, query->goal,
                        &answering->costs[index]))
        answering->costs[index] = NAN;
}

static bool answer_all(const struct scenario_file *file, const struct entrant *entrant,
                       struct solve_options common, double *costs)
{
    struct answering answering = {.scenarios = &file->scenarios};
    answering.costs = costs;
    for (size_t i = 0; i < PARALLEL_MAX_WORKERS; i++)
        answering.queries[i] = (struct queries){.map = file->map,
                                                .algorithm = entrant->algorithm,
                                                .options = entrant_options(entrant, common)};
    parallel_run(file->scenarios.count, answer_one, &answering);
    for (size_t i = 0; i < PARALLEL_MAX_WORKERS; i++)
        queries_destroy(&answering.queries[i]);
    for (size_t i = 0; i < file->scenarios.count; i++)
        if (isnan(costs[i]))
            return false;
    return true;
}

static void put_costs(const struct scenarios *scenarios, const struct lineup *lineup,
                      const double *costs)
{
    size_t agreed[MAX_ALGORITHMS_AT_ONCE] = {};
    for (size_t query = 0; query < scenarios->count; query++)
        for (size_t i = 0; i < lineup->count; i++) {
            double cost = costs[i * scenarios->count + query];
            agreed[i] += scenarios_agree(scenarios, query, cost);
            if (isinf(cost))
                putchar('-');
            else
                printf("%.5f", cost);
            putchar(i + 1 < lineup->count ? ' ' : '\n');
        }
    fflush(stdout);
    for (size_t i = 0; i < lineup->count; i++) {
        char note[200];
        snprintf(note, sizeof note, "%zu of %zu costs agree with the file's", agreed[i],
                 scenarios->count);
        report_note(entrant_name(&lineup->members[i]), note);
    }
}

enum status scenarios_answer(const struct scenario_file *file, const struct options *options)
{
    size_t count = file->scenarios.count;
    double *costs = calloc(options->lineup.count * count, sizeof *costs);
    bool has_memory = costs != nullptr;
    for (size_t i = 0; has_memory && i < options->lineup.count; i++)
        has_memory =
            answer_all(file, &options->lineup.members[i], options->solve, costs + i * count);
    if (has_memory)
        put_costs(&file->scenarios, &options->lineup, costs);
    free(costs);
    return has_memory ? STATUS_OK : report_no_memory();
}
