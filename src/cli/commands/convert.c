#include <stdlib.h>

#include "app/store.h"
#include "base/array.h"
#include "base/path.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "format/writer.h"

/* All are read before any is written: a POJ file begins with their number, and OUT may be FILE. */
struct conversion {
    struct maze **mazes;
    size_t count, capacity;
};

static enum status read_mazes(struct conversion *conversion, const struct options *options)
{
    struct input input;
    input_open(&input, options_first_file(options), options);
    for (struct maze *maze; (maze = input_next_wanted(&input));) {
        struct maze **mazes = array_reserve(conversion->mazes, &conversion->capacity,
                                            conversion->count + 1, sizeof(struct maze *));
        if (!mazes) {
            maze_destroy(maze);
            input_close(&input);
            return report_no_memory();
        }
        conversion->mazes = mazes;
        mazes[conversion->count++] = maze;
    }
    return input_close(&input);
}

static struct maze *take(void *source, size_t index, struct error *)
{
    struct maze **mazes = source;
    struct maze *maze = mazes[index];
    mazes[index] = nullptr;
    return maze;
}

static enum status save(const struct conversion *conversion, const struct options *options)
{
    const struct format *format = options->to ? options->to : format_for_path(options->output);
    if (!format)
        format = writer_default_format(conversion->mazes[0], conversion->count);
    struct error loss;
    if (would_overwrite(options->output, options_first_file(options)) &&
        !store_can_convert(options->output, conversion->mazes, conversion->count, format, &loss)) {
        struct error error;
        error_set(&error, "it is the input too, so give -o another name: %s", loss.text);
        return report(options->output, &error);
    }
    return output_write(
        (struct output){options->output, format, conversion->count, take, conversion->mazes});
}

static enum status run(const struct options *options)
{
    struct error error;
    if (options->output && !options->to && !format_check_path(options->output, &error))
        return report(options->output, &error);
    if (!options->output || !*options->output) {
        error_set(&error, "convert needs a place to write: -o OUT, or -o - for standard output");
        return report(nullptr, &error);
    }
    struct conversion conversion = {};
    enum status status = read_mazes(&conversion, options);
    if (status == STATUS_OK && conversion.count > 0)
        status = save(&conversion, options);
    for (size_t i = 0; i < conversion.count; i++)
        maze_destroy(conversion.mazes[i]);
    free(conversion.mazes);
    return status;
}

const struct command convert_command = {
    .name = "convert",
    .operands = " [OPTIONS] [FILE] -o OUT",
    .summary = "write a maze in another form",
    .help = "Writes a maze in another form, and says what that form cannot hold. Without\n"
            "--to, a name that ends in .in, .csv, .map or .png gives poj, matrix, movingai\n"
            "or png; any other gives grid, or rooms for a room maze, or poj for several.\n"
            "OUT may be FILE itself only where nothing would be lost.",
    .option_groups = OPTIONS_READING | OPTIONS_OUTPUT | OPTIONS_WRITING,
    .max_files = 1,
    .run = run,
};
