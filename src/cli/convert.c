#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/atomic_file.h"
#include "cli/command.h"
#include "cli/input.h"
#include "format/writer.h"

/* All are read before any is written: a POJ file begins with their number, and OUT may be FILE. */
struct conversion {
    const struct format *format;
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

static bool write_mazes(FILE *stream, const struct conversion *conversion, struct error *error)
{
    bool written = writer_begin(stream, conversion->format, conversion->count, error);
    for (size_t i = 0; written && i < conversion->count && !ferror(stream); i++)
        written = writer_put(stream, conversion->format, conversion->mazes[i], error);
    return written;
}

static bool write_file(const char *path, const struct conversion *conversion, struct error *error)
{
    struct atomic_file file;
    if (!atomic_file_open(&file, path, error))
        return false;
    /* An interruption waits until the temporary file is gone. A FIFO may block, and has none. */
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; file.temporary && i < COUNT_OF(signals); i++)
        sigaddset(&held, signals[i]);
    sigprocmask(SIG_BLOCK, &held, &before);
    /* A limit on the size of files then fails the write, as a full disk does. */
    signal(SIGXFSZ, SIG_IGN);

    bool written = write_mazes(file.stream, conversion, error);
    if (written)
        written = atomic_file_commit(&file, error);
    else
        atomic_file_abandon(&file);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return written;
}

static bool write_output(const struct conversion *conversion, struct error *error)
{
    if (conversion->format->is_binary && isatty(STDOUT_FILENO))
        return error_set(error, "a picture would garble the terminal; give -o FILE");
    return write_mazes(stdout, conversion, error);
}

/* Of the first maze that loses anything, as the rest of a file would only repeat it. */
static void report_losses(const char *path, const struct conversion *conversion)
{
    struct losses losses = {0};
    for (size_t i = 0; i < conversion->count && losses.count == 0; i++)
        losses = writer_losses(conversion->format, conversion->mazes[i]);
    for (int i = 0; i < losses.count; i++)
        report_note(path, losses.lines[i]);
}

static enum status save(struct conversion *conversion, const char *output)
{
    const char *path = strcmp(output, "-") ? output : NULL;
    if (!conversion->format)
        conversion->format = format_for_path(output);
    if (!conversion->format)
        conversion->format = writer_default_format(conversion->mazes[0], conversion->count);
    struct error error;
    if (!(path ? write_file(path, conversion, &error) : write_output(conversion, &error)))
        return report(path, &error);
    report_losses(path, conversion);
    return STATUS_OK;
}

static enum status run(const struct options *options)
{
    if (!options->output || !*options->output) {
        struct error error;
        error_set(&error, "convert needs a place to write: -o OUT, or -o - for standard output");
        return report(NULL, &error);
    }
    struct conversion conversion = {.format = options->to};
    enum status status = read_mazes(&conversion, options);
    if (status == STATUS_OK && conversion.count > 0)
        status = save(&conversion, options->output);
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
            "or png; any other gives grid, or rooms for a room maze, or poj for several.",
    .option_groups = OPTIONS_READING | OPTIONS_WRITING,
    .max_files = 1,
    .run = run,
};
