#include "cli/scenario_file.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/input.h"
#include "cli/text_file.h"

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
