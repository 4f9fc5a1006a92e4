#include "format/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "library/c_locale.h"
#include "library/convert.h"
#include "library/failure.h"
#include "library/options.h"

struct mw_reader {
    struct reader *reader;
    int own_descriptor; /* or -1 */
    struct read_options options;
    char words[]; /* that the options point at */
};

void mw_reader_close(mw_reader *reader)
{
    if (!reader)
        return;
    reader_close(reader->reader);
    if (reader->own_descriptor >= 0)
        close(reader->own_descriptor);
    free(reader);
}

/* Reads the descriptor, or the bytes if that is -1. */
static mw_reader *open_input(int descriptor, const void *bytes, size_t size, const char *options,
                             mw_error *error)
{
    size_t length = options ? strlen(options) : 0;
    mw_reader *reader = calloc(1, sizeof *reader + length + 1);
    if (!reader) {
        failure_no_memory(error);
        return nullptr;
    }
    reader->own_descriptor = -1;
    if (options)
        memcpy(reader->words, options, length + 1);
    struct error cause;
    locale_t locale = c_locale_enter();
    if (options_from_text(&reader->options, reader->words, &cause))
        reader->reader = descriptor < 0 ? reader_open_bytes(bytes, size, &reader->options, &cause)
                                        : reader_open(descriptor, &reader->options, &cause);
    c_locale_leave(locale);
    if (reader->reader)
        return reader;
    failure_pass_on(error, &cause);
    mw_reader_close(reader);
    return nullptr;
}

mw_reader *mw_reader_open_bytes(const void *bytes, size_t size, const char *options,
                                mw_error *error)
{
    return open_input(-1, size ? bytes : "", size, options, error);
}

mw_reader *mw_reader_open_descriptor(int descriptor, const char *options, mw_error *error)
{
    if (descriptor >= 0)
        return open_input(descriptor, nullptr, 0, options, error);
    failure_set(error, "%d is not a file descriptor", descriptor);
    return nullptr;
}

mw_reader *mw_reader_open(const char *path, const char *options, mw_error *error)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        failure_set(error, "cannot open it: %s", strerror(errno));
        return nullptr;
    }
    mw_reader *reader = mw_reader_open_descriptor(descriptor, options, error);
    if (reader)
        reader->own_descriptor = descriptor;
    else
        close(descriptor);
    return reader;
}

/* Many callers only print the error, so it names the choices, as many as fit. */
static void add_choices(struct error *error, const struct candidates *candidates)
{
    struct error cause = *error;
    error_set_at(error, cause.line, cause.column, "%.200s%sread it with", cause.text,
                 cause.text[0] ? "; " : "it can be read in several ways; ");
    for (size_t i = 0; i < candidates->count; i++) {
        size_t used = strlen(error->text);
        size_t room = sizeof error->text - used;
        if ((size_t)snprintf(error->text + used, room, "%s `%s`", i ? " or" : "",
                             candidates->list[i].options) >= room) {
            error->text[used] = '\0';
            break;
        }
    }
}

bool mw_reader_next(mw_reader *reader, mw_maze **maze, mw_error *error)
{
    struct error cause = {};
    struct maze *next = nullptr;
    locale_t locale = c_locale_enter();
    bool is_read = reader_next(reader->reader, &next, &cause);
    c_locale_leave(locale);
    *maze = outer_maze(next);
    if (!is_read && reader_candidates(reader->reader))
        add_choices(&cause, reader_candidates(reader->reader));
    return is_read || failure_pass_on(error, &cause);
}

const char *mw_reader_note(const mw_reader *reader)
{
    return reader_note(reader->reader);
}

static const struct candidate *candidate_at(const mw_reader *reader, size_t index)
{
    const struct candidates *candidates = reader_candidates(reader->reader);
    return candidates && index < candidates->count ? &candidates->list[index] : nullptr;
}

bool mw_reader_choice(const mw_reader *reader, size_t index, mw_choice *choice)
{
    const struct candidate *candidate = candidate_at(reader, index);
    if (candidate)
        *choice = (mw_choice){candidate->options, candidate->description};
    return candidate != nullptr;
}

bool mw_reader_choose(mw_reader *reader, size_t index, mw_error *error)
{
    const struct candidate *candidate = candidate_at(reader, index);
    if (!candidate)
        return failure_set(error, "there is no choice %zu", index);
    struct error cause;
    locale_t locale = c_locale_enter();
    bool is_chosen = reader_choose(reader->reader, index, candidate->maze->start,
                                   candidate->maze->first_exit, &cause);
    c_locale_leave(locale);
    return is_chosen || failure_pass_on(error, &cause);
}

/* Closes the reader, which is nullptr if it could not be opened. */
static mw_maze *first_maze(mw_reader *reader, mw_error *error)
{
    mw_maze *maze = nullptr;
    if (reader)
        mw_reader_next(reader, &maze, error);
    mw_reader_close(reader);
    return maze;
}

mw_maze *mw_maze_load(const char *path, const char *options, mw_error *error)
{
    return first_maze(mw_reader_open(path, options, error), error);
}

mw_maze *mw_maze_parse(const void *bytes, size_t size, const char *options, mw_error *error)
{
    return first_maze(mw_reader_open_bytes(bytes, size, options, error), error);
}
