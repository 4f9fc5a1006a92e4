#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/parallel.h"
#include "base/pipeline.h"
#include "cli/batch.h"
#include "cli/command.h"
#include "cli/input.h"

/* Enough that threads seldom wait for each other, and few enough to stay in a core's cache. */
enum { BATCH_CELLS = 1 << 18 };

struct slot {
    struct batch batch;
    char *text; /* its answers, if they had to wait for their turn */
    size_t text_size;
    bool is_answered;
    bool is_awaited; /* the input has paused, perhaps until these answers come */
};

struct solving {
    const struct options *options;
    struct input input;
    bool has_had_mazes;
    int write_error; /* an errno, which the thread that met it would keep to itself */
    struct slot *slots;
    size_t slot_count;
};

static struct pipeline_batch read_batch(void *context, size_t index)
{
    struct solving *solving = context;
    struct input *input = &solving->input;
    struct slot *slot = &solving->slots[index];
    struct batch *batch = &slot->batch;
    size_t cells = 0;
    bool is_last = false;
    slot->is_awaited = false;
    while (!is_last && !slot->is_awaited && batch->count < BATCH_MAX_MAZES && cells < BATCH_CELLS) {
        struct maze *maze = input_next_wanted(input);
        if (maze) {
            batch->first_number = input->number - (long)batch->count;
            batch->mazes[batch->count++] = maze;
            cells += (size_t)maze->width * (size_t)maze->height;
        }
        is_last = !maze || input_is_spent(input);
        slot->is_awaited = !is_last && input_has_paused(input);
    }
    batch->opens_table = batch->count > 0 && !solving->has_had_mazes;
    solving->has_had_mazes |= batch->count > 0;
    /* So the slots together hold no more than twice the largest maze that is allowed. */
    bool is_large = cells > MAZE_MAX_CELLS / solving->slot_count;
    return (struct pipeline_batch){.is_last = is_last, .is_large = is_large};
}

static void answer_batch(void *context, size_t index, bool may_write)
{
    struct slot *slot = &((struct solving *)context)->slots[index];
    FILE *stream = may_write ? stdout : open_memstream(&slot->text, &slot->text_size);
    slot->is_answered = stream && batch_answer(&slot->batch, stream);
    if (stream && !may_write) {
        slot->is_answered &= !ferror(stream);
        slot->is_answered &= fclose(stream) == 0 && slot->text;
    }
}

static bool write_batch(void *context, size_t index)
{
    struct solving *solving = context;
    struct slot *slot = &solving->slots[index];
    if (slot->text)
        fwrite(slot->text, 1, slot->text_size, stdout);
    if (slot->is_awaited)
        fflush(stdout);
    if (ferror(stdout) && !solving->write_error)
        solving->write_error = errno;
    free(slot->text);
    slot->text = nullptr;
    return slot->is_answered;
}

static enum status solve_file(struct solving *solving, const char *file)
{
    input_open(&solving->input, file, solving->options);
    for (size_t i = 0; i < solving->slot_count; i++)
        solving->slots[i] = (struct slot){.batch = {.options = solving->options, .file = file}};
    bool answered = pipeline_run(
        &(struct pipeline){solving->slot_count, read_batch, answer_batch, write_batch, solving});
    for (size_t i = 0; i < solving->slot_count; i++) {
        batch_clear(&solving->slots[i].batch);
        free(solving->slots[i].text);
    }
    enum status status = input_close(&solving->input);
    return answered ? status : report_no_memory();
}

static enum status solve_files(const struct options *options)
{
    struct solving solving = {.options = options, .slot_count = parallel_core_count()};
    solving.slots = calloc(solving.slot_count, sizeof *solving.slots);
    if (!solving.slots)
        return report_no_memory();
    enum status status = solve_file(&solving, options_first_file(options));
    for (size_t i = 1; i < options->file_count; i++)
        if (solve_file(&solving, options->files[i]) != STATUS_OK)
            status = STATUS_ERROR;
    free(solving.slots);
    errno = solving.write_error; /* for main, which reports it */
    return status;
}

static enum status run(const struct options *options)
{
    if (options->has_route_style &&
        (options->csv || (options->route_style == STYLE_TURNS && options->solve.diagonal))) {
        struct error error;
        error_set(&error, options->csv
                              ? "--route prints routes in place of figures; leave out --csv"
                              : "turns cannot tell of diagonal moves; give --route nesw or cells");
        return report(nullptr, &error);
    }
    return solve_files(options);
}

const struct command solve_command = {
    .name = "solve",
    .operands = " [OPTIONS] [FILE...]",
    .summary = "print each route's length, a line a maze",
    .help = "Prints a line for each maze: the squares on each algorithm's route, counting the\n"
            "start, the exit and every revisit, or - for one that never arrives. With no FILE\n"
            "it reads standard input, which makes it an answer to POJ 3083.",
    .option_groups =
        OPTIONS_READING | OPTIONS_QUERY | OPTIONS_SOLVING | OPTIONS_UNIT | OPTIONS_TABLE,
    .max_files = SIZE_MAX,
    .run = run,
};
