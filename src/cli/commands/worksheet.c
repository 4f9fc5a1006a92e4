#include "export/paper/worksheet.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/printing.h"
#include "cli/progress.h"
#include "generate/exercise.h"

enum { MAX_SHEETS = 1000 };

struct stock {
    struct sheet_maze mazes[MAX_SHEETS];
    size_t count;
};

static bool check_options(const struct options *options, struct error *error)
{
    if (options->count > MAX_SHEETS)
        return error_set(error, "--count: give at most %d sheets", MAX_SHEETS);
    if (options->file_count > 0 && (options->has_seed || options->has_size || options->has_recipe))
        return error_set(error, "--seed, --size, --kind, --braid and --favour make new mazes; "
                                "leave them out, or leave out FILE");
    if (options->file_count == 0 && options->maze_number)
        return error_set(error, "--maze picks a maze of a file; give FILE too");
    return true;
}

/* The seed of the whole set, and the command that makes this one maze. */
static struct words source_of(const struct recipe *recipe, uint64_t seed)
{
    struct words words = {};
    words_add(&words,
              "seed %" PRIu64 " · mazewave generate --kind %s --size %ldx%ld --seed %" PRIu64, seed,
              recipe->generator->name, recipe->width, recipe->height, recipe->seed);
    if (recipe->braid_percent)
        words_add(&words, " --braid %d", recipe->braid_percent);
    if (recipe->favour)
        words_add(&words, " --favour %s", favour_name(recipe->favour));
    return words;
}

/* Unless the user has a recipe, each maze is chosen to suit the algorithms. */
static enum status make_mazes(struct stock *stock, struct recipe recipe,
                              const struct options *options)
{
    if (!options->has_size)
        exercise_size(&options->lineup, &recipe.width, &recipe.height);
    struct error error;
    if (!worksheet_fits(&options->lineup, recipe.width, recipe.height, options->paper, &error))
        return report(nullptr, &error);
    uint64_t seed = recipe.seed;
    for (struct random random = {seed}; stock->count < options->count;
         stock->count++, recipe.seed++) {
        struct sheet_maze *sheet = &stock->mazes[stock->count];
        if ((!options->has_recipe &&
             !exercise_choose(&recipe, &options->lineup, options->solve, &random, &error)) ||
            !(sheet->maze = generate_maze(&recipe, nullptr, &error)))
            return report(nullptr, &error);
        sheet->source = source_of(&recipe, seed);
    }
    return STATUS_OK;
}

static enum status read_mazes(struct stock *stock, const struct options *options)
{
    struct input input;
    input_open(&input, options->files[0], options);
    struct error error;
    bool usable = true;
    for (struct maze *maze; !(options->has_count && stock->count == options->count) &&
                            (maze = input_next_wanted(&input));) {
        struct error cause;
        if (stock->count == MAX_SHEETS)
            usable = error_set(&error, "it holds over %d mazes; give --count", MAX_SHEETS);
        else if (!worksheet_fits(&options->lineup, maze->width, maze->height, options->paper,
                                 &cause))
            usable = error_set(&error, "maze %ld: %s", input.number, cause.text);
        if (!usable) {
            maze_destroy(maze);
            break;
        }
        struct sheet_maze *sheet = &stock->mazes[stock->count++];
        sheet->maze = maze;
        words_add(&sheet->source, "mazewave · %s, maze %ld", file_name_of(input_name(&input)),
                  input.number);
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
        .sheet_count = options->has_count ? options->count : stock->count,
        .lineup = options->lineup,
        .paper = options->paper,
        .options = options->solve,
        .backend = backend,
        .progress = progress_show,
    };
    struct worksheet_request key = sheets;
    key.is_key = true;
    return printing_write(options, worksheet_write, &sheets, &key);
}

static enum status run(const struct options *options)
{
    struct error error;
    const struct backend *backend =
        check_options(options, &error) ? printing_begin(options, &error) : nullptr;
    if (!backend)
        return report(nullptr, &error);

    struct recipe recipe = options->recipe;
    if (!options->has_seed)
        recipe.seed = short_seed(fresh_seed());
    struct stock *stock = calloc(1, sizeof *stock);
    if (!stock)
        return report_no_memory();
    enum status status =
        options->file_count > 0 ? read_mazes(stock, options) : make_mazes(stock, recipe, options);
    if (status == STATUS_OK && stock->count > 0)
        status = print(stock, options, backend);
    if (status == STATUS_OK && options->file_count == 0 && !options->has_seed)
        report_seed(recipe.seed);
    for (size_t i = 0; i < stock->count; i++)
        maze_destroy(stock->mazes[i].maze);
    free(stock);
    return status;
}

const struct command worksheet_command = {
    .name = "worksheet",
    .operands = " [OPTIONS] [FILE] -o SHEETS.pdf [--key KEY.pdf]",
    .summary = "make worksheets to print, and their answer key",
    .help = "Makes a sheet for each of --count students, with a maze on which to do each\n"
            "algorithm by hand. The mazes are new ones, or those of FILE in turn. The key\n"
            "has a page of all the answers, and then the same sheets, filled in.",
    .option_groups = OPTIONS_MAKING | OPTIONS_SEED | OPTIONS_SIZE | OPTIONS_OUTPUT |
                     OPTIONS_SHEETS | OPTIONS_READING | OPTIONS_SOLVING | OPTIONS_UNIT,
    .max_files = 1,
    .needs_rules = true,
    .run = run,
};
