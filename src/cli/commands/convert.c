#include <stdlib.h>

#include "app/store.h"
#include "base/array.h"
#include "base/path.h"
#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "format/writer.h"

/* So much is read before anything is written, so that a slip in an ordinary file writes nothing
 * even to a stream. The rest passes through a maze at a time. */
enum { READ_AHEAD_BYTES = 1 << 22 };

struct conversion {
    struct input input;
    struct maze **mazes; /* that were read ahead */
    size_t count, capacity;
};

/* Returns false when memory runs out. */
static bool read_ahead(struct conversion *conversion, size_t most_bytes)
{
    for (size_t bytes = 0; bytes < most_bytes;) {
        struct maze **mazes = array_reserve(conversion->mazes, &conversion->capacity,
                                            conversion->count + 1, sizeof(struct maze *));
        if (!mazes)
            return false;
        conversion->mazes = mazes;
        struct maze *maze = input_next_wanted(&conversion->input);
        if (!maze)
            break;
        mazes[conversion->count++] = maze;
        bytes += maze_bytes(maze);
    }
    return true;
}

static struct maze *take(void *source, size_t index, struct error *error)
{
    struct conversion *conversion = source;
    if (index >= conversion->count) {
        *error = (struct error){}; /* input_close reports it */
        return input_next_wanted(&conversion->input);
    }
    struct maze *maze = conversion->mazes[index];
    conversion->mazes[index] = nullptr;
    return maze;
}

static enum status convert(struct conversion *conversion, const struct options *options)
{
    /* A file is replaced only once all of it is known to survive. */
    bool is_in_place = would_overwrite(options->output, options_first_file(options));
    if (!read_ahead(conversion, is_in_place ? SIZE_MAX : READ_AHEAD_BYTES))
        return report_no_memory();
    if (conversion->input.failed || conversion->count == 0)
        return STATUS_ERROR;

    size_t count = input_wanted_count(&conversion->input);
    const struct format *format = options->to ? options->to : format_for_path(options->output);
    if (!format)
        format = writer_default_format(conversion->mazes[0], count);
    struct error loss;
    if (is_in_place &&
        !store_can_convert(options->output, conversion->mazes, conversion->count, format, &loss)) {
        struct error error;
        error_set(&error, "it is the input too, so give -o another name: %s", loss.text);
        return report(options->output, &error);
    }
    return output_write((struct output){options->output, format, count, take, conversion});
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
    input_open(&conversion.input, options_first_file(options), options);
    enum status status = convert(&conversion, options);
    for (size_t i = 0; i < conversion.count; i++)
        maze_destroy(conversion.mazes[i]);
    free(conversion.mazes);
    return input_close(&conversion.input) == STATUS_OK ? status : STATUS_ERROR;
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
