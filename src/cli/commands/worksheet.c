#include <inttypes.h>
#include <string.h>

#include "base/path.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cli/whole_files.h"
#include "export/medium.h"
#include "export/worksheet.h"

enum { MAX_SHEETS = 1000 };

/* About 70 squares to label, each 9 mm wide. */
enum { DEFAULT_WIDTH = 15, DEFAULT_HEIGHT = 11 };

struct stock {
    struct maze *mazes[MAX_SHEETS];
    size_t count;
    char source[300];
};

static bool check_name(const char *path, const struct options *options, struct error *error)
{
    if (options->file_count > 0 && would_overwrite(path, options->files[0]))
        return error_set(error, "'%s' is the maze itself; give the PDF another name", path);
    return !strcmp(path, "-") || medium_of(path) == medium_of(".pdf") ||
           error_set(error, "worksheets are PDF files; end '%s' in .pdf", path);
}

static bool check_options(const struct options *options, struct error *error)
{
    struct recipe recipe = options->recipe;
    bool has_recipe = options->has_seed || options->has_size || recipe.braid_percent ||
                      recipe.favour || recipe.generator != default_recipe().generator;
    if (!options->output || !*options->output)
        return error_set(error, "worksheet needs a file to write: -o sheets.pdf");
    if (options->key && is_same_file(options->output, options->key))
        return error_set(error, "the sheets and the key need a name each, not both '%s'",
                         options->key);
    if (options->count > MAX_SHEETS)
        return error_set(error, "--count: give at most %d sheets", MAX_SHEETS);
    if (options->file_count > 0 && has_recipe)
        return error_set(error, "--seed, --size, --kind, --braid and --favour make new mazes; "
                                "leave them out, or leave out FILE");
    if (options->file_count == 0 && options->maze_number)
        return error_set(error, "--maze picks a maze of a file; give FILE too");
    return check_name(options->output, options, error) &&
           (!options->key || check_name(options->key, options, error));
}

static enum status make_mazes(struct stock *stock, struct recipe recipe,
                              const struct options *options)
{
    if (!options->has_size) {
        recipe.width = DEFAULT_WIDTH;
        recipe.height = DEFAULT_HEIGHT;
    }
    snprintf(stock->source, sizeof stock->source, "seed %" PRIu64, recipe.seed);
    struct error error;
    if (!worksheet_fits(recipe.width, recipe.height, options->paper, &error))
        return report(NULL, &error);
    for (; stock->count < options->count; stock->count++, recipe.seed++)
        if (!(stock->mazes[stock->count] = generate_maze(&recipe, NULL, &error)))
            return report(NULL, &error);
    return STATUS_OK;
}

static enum status read_mazes(struct stock *stock, const struct options *options)
{
    struct input input;
    input_open(&input, options->files[0], options);
    snprintf(stock->source, sizeof stock->source, options->maze_number ? "%s, maze %ld" : "%s",
             file_name_of(input_name(&input)), options->maze_number);
    struct error error;
    bool usable = true;
    for (struct maze *maze; usable && !(options->has_count && stock->count == options->count) &&
                            (maze = input_next_wanted(&input));) {
        struct error cause;
        if (stock->count == MAX_SHEETS)
            usable = error_set(&error, "it holds over %d mazes; give --count", MAX_SHEETS);
        else if (!worksheet_fits(maze->width, maze->height, options->paper, &cause))
            usable = error_set(&error, "maze %ld: %s", input.number, cause.text);
        if (usable)
            stock->mazes[stock->count++] = maze;
        else
            maze_destroy(maze);
    }
    enum status status = input_close(&input);
    return usable ? status : report(input_name(&input), &error);
}

static enum status print(const struct stock *stock, const struct options *options,
                         const struct backend *backend)
{
    struct worksheet_request sheets = {
        .mazes = stock->mazes,
        .maze_count = stock->count,
        .page_count = options->has_count ? options->count : stock->count,
        .source = stock->source,
        .paper = options->paper,
        .unit = options->solve.unit,
        .backend = backend,
        .progress = progress_show,
    };
    struct worksheet_request key = sheets;
    key.is_key = true;
    const struct whole_file files[] = {{options->output, true, worksheet_write, &sheets},
                                       {options->key, true, worksheet_write, &key}};
    return whole_files_write(files, options->key ? 2 : 1);
}

static enum status run(const struct options *options)
{
    struct error error;
    const struct backend *backend =
        check_options(options, &error) ? medium_load(medium_of(".pdf"), &error) : NULL;
    if (!backend)
        return report(NULL, &error);

    struct recipe recipe = options->recipe;
    if (!options->has_seed)
        recipe.seed = short_seed(fresh_seed());
    struct stock stock = {0};
    enum status status =
        options->file_count > 0 ? read_mazes(&stock, options) : make_mazes(&stock, recipe, options);
    if (status == STATUS_OK && stock.count > 0)
        status = print(&stock, options, backend);
    if (status == STATUS_OK && options->file_count == 0 && !options->has_seed)
        report_seed(recipe.seed);
    for (size_t i = 0; i < stock.count; i++)
        maze_destroy(stock.mazes[i]);
    return status;
}

const struct command worksheet_command = {
    .name = "worksheet",
    .operands = " [OPTIONS] [FILE] -o SHEETS.pdf [--key KEY.pdf]",
    .summary = "make worksheets to print, and their answer key",
    .help = "Makes a page for each of --count students, with a numbered maze on which to\n"
            "trace both hands and write the wave's labels. The mazes are new ones, or those\n"
            "of FILE in turn. The key has the same pages, filled in.",
    .option_groups = OPTIONS_MAKING | OPTIONS_SEED | OPTIONS_SIZE | OPTIONS_OUTPUT |
                     OPTIONS_SHEETS | OPTIONS_READING | OPTIONS_UNIT,
    .max_files = 1,
    .run = run,
};
