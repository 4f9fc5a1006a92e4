#include "cli/scenario_file.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/parallel.h"
#include "cli/input.h"
#include "cli/text_file.h"
#include "solve/queries.h"

static bool check_options(const struct options *options, struct error *error)
{
    if (!options->scenarios)
        return error_set(error, "--query picks one query of --scenarios FILE");
    if (options->file_count != 1 || !strcmp(options->files[0], "-"))
        return error_set(error,
                         "give the file of one map, as in --scenarios arena.map.scen arena.map");
    if (options->read.of[READ_START] || options->read.of[READ_EXIT])
        return error_set(error, "the queries have their own ends; leave out --start and --exit");
    if (!options->query && (options->csv || options->has_route_style))
        return error_set(error, "--csv and --route go with one query; add --query N");
    for (size_t i = 0; !options->query && i < options->lineup.count; i++) {
        const struct algorithm *algorithm = options->lineup.members[i].algorithm;
        if (!algorithm || algorithm->method->family != FAMILY_SEARCH)
            return error_set(
                error,
                "the queries have diagonal moves, which only the searches make; try -a jps,astar");
    }
    return true;
}

static void take_ends(struct scenario_file *file, struct options *options,
                      const struct scenario *query)
{
    snprintf(file->start, sizeof file->start, "%d,%d", query->start.x, query->start.y);
    snprintf(file->goal, sizeof file->goal, "%d,%d", query->goal.x, query->goal.y);
    options->read.of[READ_START] = file->start;
    options->read.of[READ_EXIT] = file->goal;
}

/* With the ends that it would have anyway, of which there is no need to tell. */
static enum status read_map(struct scenario_file *file, const struct options *options)
{
    struct input input;
    input_open(&input, options->files[0], options);
    input.noted = true;
    file->map = input_next_wanted(&input);
    return input_close(&input);
}

enum status scenario_file_load(struct scenario_file *file, struct options *options)
{
    struct error error;
    if (!options->has_lineup)
        options->lineup = lineup_of((struct entrant){.algorithm = algorithms[ALGORITHM_JPS]});
    options->has_lineup = true;
    if (!check_options(options, &error))
        return report(nullptr, &error);
    struct text_file text;
    bool is_read = text_file_read(&text, options->scenarios, nullptr,
                                  options->read.of[READ_ENCODING], &error) &&
                   scenarios_read(&file->scenarios, text.text, &error) &&
                   (options->query <= file->scenarios.count ||
                    error_set(&error, "there is no query %zu: the file holds %zu", options->query,
                              file->scenarios.count));
    free(text.bytes);
    if (!is_read)
        return report(options->scenarios, &error);
    if (read_map(file, options) != STATUS_OK || !file->map)
        return STATUS_ERROR;
    if (!scenarios_fit(&file->scenarios, file->map, &error))
        return report(options->scenarios, &error);
    if (options->query)
        take_ends(file, options, &file->scenarios.items[options->query - 1]);
    return STATUS_OK;
}

void scenario_file_destroy(struct scenario_file *file)
{
    free(file->scenarios.items);
    maze_destroy(file->map);
}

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

enum status scenario_file_answer(const struct scenario_file *file, const struct options *options)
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
