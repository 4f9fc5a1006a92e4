#include "cli/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *input_name(const struct input *input)
{
    return strcmp(input->file, "-") ? input->file : "<stdin>";
}

const struct example *input_find_bundled(const struct example *table, size_t count,
                                         const char *name)
{
    struct stat status;
    for (size_t i = 0; i < count; i++)
        if (!strcmp(table[i].name, name) && (stat(name, &status) || S_ISDIR(status.st_mode)))
            return &table[i];
    return nullptr;
}

bool input_exists(const char *file)
{
    return !strcmp(file, "-") || input_find_bundled(examples, example_count, file) ||
           access(file, F_OK) == 0 || errno != ENOENT;
}

static struct reader *open_example(struct input *input, const struct read_options *options)
{
    const char *text = input->example->text;
    return reader_open_bytes(text, strlen(text), options, &input->error);
}

static struct reader *open_file(struct input *input, const struct read_options *options)
{
    if (!strcmp(input->file, "-")) {
        if (isatty(STDIN_FILENO))
            report_note(nullptr, "type or paste a maze, then press Ctrl-D");
        return reader_open(STDIN_FILENO, options, &input->error);
    }
    input->descriptor = open(input->file, O_RDONLY | O_CLOEXEC);
    if (input->descriptor >= 0)
        return reader_open(input->descriptor, options, &input->error);
    error_set(&input->error, "cannot open it: %s%s", strerror(errno),
              errno == ENOENT ? "; `mazewave examples` lists the bundled mazes" : "");
    return nullptr;
}

/* Of an input that is no example. */
static int descriptor_of(const struct input *input)
{
    return input->descriptor >= 0 ? input->descriptor : STDIN_FILENO;
}

void input_open(struct input *input, const char *file, const struct options *options)
{
    *input = (struct input){
        .file = file, .wanted = options->maze_number, .lineup = &options->lineup, .descriptor = -1};
    input->example = input_find_bundled(examples, example_count, file);
    input->reader = (input->example ? open_example : open_file)(input, &options->read);
    input->failed = !input->reader;
    struct stat status;
    input->can_pause = input->reader && !input->example &&
                       fstat(descriptor_of(input), &status) == 0 && !S_ISREG(status.st_mode);
}

void input_open_example(struct input *input, const struct example *example)
{
    static const struct read_options as_it_is;
    *input = (struct input){.file = example->name, .example = example, .descriptor = -1};
    input->reader = open_example(input, &as_it_is);
    input->failed = !input->reader;
}

struct maze *input_next(struct input *input)
{
    struct maze *maze = nullptr;
    input->failed = input->failed || !reader_next(input->reader, &maze, &input->error);
    if (input->failed)
        return nullptr;
    if (maze) {
        input->number++;
        input->note = reader_note(input->reader);
    } else if (input->wanted > input->number) {
        error_set(&input->error, "there is no maze %ld: the file holds %ld", input->wanted,
                  input->number);
        input->failed = true;
    }
    return maze;
}

struct maze *input_next_wanted(struct input *input)
{
    if (ferror(stdout) || (input->wanted && input->number == input->wanted))
        return nullptr;
    struct maze *maze = input_next(input);
    while (maze && input->number < input->wanted) {
        maze_destroy(maze);
        maze = input_next(input);
    }
    if (maze && !lineup_accepts(input->lineup, maze, &input->error)) {
        input->failed = true;
        maze_destroy(maze);
        return nullptr;
    }
    if (maze && input->note && !input->noted) {
        report_note(input_name(input), input->note);
        input->noted = true;
    }
    return maze;
}

size_t input_wanted_count(const struct input *input)
{
    return input->wanted ? 1 : (size_t)reader_maze_count(input->reader);
}

bool input_is_spent(const struct input *input)
{
    return input->failed ||
           (input->wanted ? input->number == input->wanted : reader_is_spent(input->reader));
}

bool input_has_paused(const struct input *input)
{
    return input->can_pause &&
           poll(&(struct pollfd){.fd = descriptor_of(input), .events = POLLIN}, 1, 0) == 0;
}

struct maze *input_first_maze(const char *file, struct error *error)
{
    struct input input;
    input_open(&input, file, &(struct options){});
    struct maze *maze = nullptr;
    if (input.reader)
        reader_next_as_written(input.reader, &maze, &input.error);
    *error = input.error;
    input.failed = false;
    input_close(&input);
    return maze;
}

struct maze *input_one_maze(const struct options *options, long *number, enum status *status)
{
    struct input input;
    input_open(&input, options_first_file(options), options);
    struct maze *maze = input_next_wanted(&input);
    struct maze *second = maze ? input_next_wanted(&input) : nullptr;
    if (second)
        report_note(input_name(&input), "this is its first maze; --maze N picks another");
    if (number)
        *number = second ? 1 : options->maze_number;
    maze_destroy(second);
    if ((*status = input_close(&input)) == STATUS_OK)
        return maze;
    maze_destroy(maze);
    return nullptr;
}

const struct candidates *input_candidates(const struct input *input)
{
    return input->failed && input->reader ? reader_candidates(input->reader) : nullptr;
}

void input_choose(struct input *input, size_t index, struct point start, struct point exit)
{
    input->number = 0;
    input->failed = !reader_choose(input->reader, index, start, exit, &input->error);
}

enum status input_close(struct input *input)
{
    const struct candidates *candidates = input_candidates(input);
    if (candidates)
        report_candidates(input_name(input), &input->error, candidates);
    else if (input->failed)
        report(input_name(input), &input->error);
    reader_close(input->reader);
    if (input->descriptor >= 0)
        close(input->descriptor);
    return input->failed ? STATUS_ERROR : STATUS_OK;
}
