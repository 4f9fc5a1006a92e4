#include <string.h>

#include "cli/command.h"
#include "cli/output.h"
#include "maze/blocks.h"

struct production {
    struct recipe recipe;
    bool wants_rooms;
    struct maze *first; /* made before anything is written, so that a bad recipe writes nothing */
};

static struct maze *make(const struct production *production, size_t index, struct error *error)
{
    struct recipe recipe = production->recipe;
    recipe.seed += index;
    struct maze *maze = generate_maze(&recipe, nullptr, error);
    if (!maze || !production->wants_rooms || !blocks_stand_for_rooms(maze))
        return maze;
    struct maze *rooms = rooms_from_blocks(maze, error);
    maze_destroy(maze);
    return rooms;
}

static struct maze *take(void *source, size_t index, struct error *error)
{
    struct production *production = source;
    struct maze *first = production->first;
    production->first = nullptr;
    return first ? first : make(production, index, error);
}

static enum status run(const struct options *options)
{
    const char *path = options->output ? options->output : "-";
    const struct format *format = options->to ? options->to : format_for_path(path);
    if (!format)
        format = options->recipe.generator->has_costs ? &grid_format : &poj_format;
    struct error error;
    if (!options->to && !format_check_path(path, &error))
        return report(path, &error);
    if (options->count > 1 && !format->write_count) {
        error_set(&error, "the %s form holds one maze; leave out --count, or give --to poj",
                  format->name);
        return report(nullptr, &error);
    }

    struct production production = {options->recipe, format == &rooms_format, nullptr};
    if (!options->has_seed)
        production.recipe.seed = short_seed(fresh_seed());
    if (!(production.first = make(&production, 0, &error)))
        return report(nullptr, &error);
    enum status status =
        output_write((struct output){path, format, options->count, take, &production});
    maze_destroy(production.first);
    if (status == STATUS_OK && !options->has_seed)
        report_seed(production.recipe.seed);
    return status;
}

const struct command generate_command = {
    .name = "generate",
    .operands = " [OPTIONS]",
    .summary = "make new mazes",
    .help = "Makes mazes that obey the rules of POJ 3083, and writes them as a POJ file;\n"
            "terrain, which has costs, is written as a grid. The same options and seed give\n"
            "the same maze on every platform. Kinds: backtracker, prim, kruskal, wilson and\n"
            "division, which make perfect mazes; caves, scatter, terrain and muddy.",
    .option_groups =
        OPTIONS_MAKING | OPTIONS_SEED | OPTIONS_SIZE | OPTIONS_OUTPUT | OPTIONS_WRITING,
    .run = run,
};
