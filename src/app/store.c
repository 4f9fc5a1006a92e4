#include "app/store.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/atomic_file.h"
#include "base/path.h"
#include "format/reader.h"
#include "format/writer.h"
#include "maze/edit.h"

struct bytes {
    char *data;
    size_t size;
};

/* A file as it is on the disk now. */
struct archive {
    struct bytes bytes;
    const struct format *format;
    struct maze **mazes;
    size_t count, capacity;
};

static bool read_bytes(const char *path, size_t size, struct bytes *bytes)
{
    FILE *file = fopen(path, "rb");
    if (file && (bytes->data = malloc(size + 1)))
        bytes->size = fread(bytes->data, 1, size + 1, file);
    if (file)
        fclose(file);
    return bytes->data && bytes->size == size;
}

static bool read_mazes(struct archive *archive)
{
    static const struct read_options no_options;
    struct error error;
    struct reader *reader =
        reader_open_bytes(archive->bytes.data, archive->bytes.size, &no_options, &error);
    bool fine = reader != nullptr;
    for (struct maze *maze; fine && (fine = reader_next(reader, &maze, &error)) && maze;) {
        struct maze **mazes = array_reserve(archive->mazes, &archive->capacity, archive->count + 1,
                                            sizeof(struct maze *));
        if ((fine = mazes != nullptr)) {
            archive->mazes = mazes;
            mazes[archive->count++] = maze;
            archive->format = reader_format(reader);
        } else {
            maze_destroy(maze);
        }
    }
    reader_close(reader);
    return fine && archive->count > 0;
}

/* Call archive_close whether or not it succeeds. */
static bool archive_open(struct archive *archive, const char *path, struct error *error)
{
    *archive = (struct archive){};
    struct stat status;
    struct path_end end;
    if (stat(path, &status) != 0 || !path_follow(path, &end))
        error_set(error, "the file is no longer there");
    else if (end.is_open_file || !S_ISREG(status.st_mode))
        error_set(error, "a stream cannot be replaced");
    else if (!read_bytes(path, (size_t)status.st_size, &archive->bytes) || !read_mazes(archive))
        error_set(error, "the file cannot be read again without options");
    else
        return true;
    return false;
}

static void archive_close(struct archive *archive)
{
    for (size_t i = 0; i < archive->count; i++)
        maze_destroy(archive->mazes[i]);
    free(archive->mazes);
    free(archive->bytes.data);
}

/* The file's mazes as its form's writer has them, with `maze` in the place of number `index`. */
static bool rewrite(const struct archive *archive, size_t index, const struct maze *maze,
                    struct bytes *bytes, struct error *error)
{
    FILE *stream = open_memstream(&bytes->data, &bytes->size);
    if (!stream)
        return error_no_memory(error);
    bool written = writer_begin(stream, archive->format, archive->count, error);
    for (size_t i = 0; written && i < archive->count; i++)
        written = writer_put(stream, archive->format, i == index ? maze : archive->mazes[i], error);
    bool failed = ferror(stream);
    return (fclose(stream) == 0 && !failed) ? written : error_no_memory(error);
}

/* Whether `file` holds nothing but `text`, whatever its line ends and however many close it. */
static bool holds_only(struct bytes file, struct bytes text)
{
    size_t matched = 0;
    for (size_t i = 0; i < file.size; i++) {
        if (matched < text.size && file.data[i] == text.data[matched])
            matched++;
        else if (file.data[i] != '\r' && (file.data[i] != '\n' || matched < text.size))
            return false;
    }
    return matched == text.size || (matched + 1 == text.size && text.data[matched] == '\n');
}

static bool check_unchanged(const struct archive *archive, size_t index, const struct maze *maze,
                            struct error *error)
{
    return (index < archive->count && maze_equal(archive->mazes[index], maze)) ||
           error_set(error, "the file has changed, or options changed how it was read");
}

/* A file holds nothing but its mazes if writing them would give it back. */
static bool check_plain(const struct archive *archive, struct error *error)
{
    if (!archive->format->write)
        return error_set(error, "the %s form can be read but not written", archive->format->name);
    struct bytes again = {};
    bool is_plain =
        rewrite(archive, 0, archive->mazes[0], &again, error) && holds_only(archive->bytes, again);
    free(again.data);
    return is_plain ||
           error_set(error, "saving would lose the file's own %s",
                     archive->format->is_binary ? "pixels" : "text, symbols or spacing");
}

static bool check_fit(const struct format *format, const struct maze *maze, struct error *error)
{
    struct losses losses = writer_losses(format, maze);
    return losses.count == 0 || error_set(error, "%s", losses.lines[0]);
}

static bool write_back(const char *path, const struct archive *archive, size_t index,
                       const struct maze *edited, struct error *error)
{
    bool uses_crlf =
        !archive->format->is_binary && memchr(archive->bytes.data, '\r', archive->bytes.size);
    struct bytes bytes = {};
    struct atomic_file file;
    bool written =
        rewrite(archive, index, edited, &bytes, error) && atomic_file_open(&file, path, error);
    for (size_t i = 0; written && i < bytes.size; i++) {
        if (uses_crlf && bytes.data[i] == '\n')
            putc_unlocked('\r', file.stream);
        putc_unlocked(bytes.data[i], file.stream);
    }
    free(bytes.data);
    return written && atomic_file_commit(&file, error);
}

enum store_outcome store_in_place(const char *path, size_t index, const struct maze *original,
                                  const struct maze *edited, struct error *error)
{
    struct archive archive;
    enum store_outcome outcome = STORE_NEEDS_NAME;
    if (archive_open(&archive, path, error) && check_unchanged(&archive, index, original, error) &&
        check_plain(&archive, error) && check_fit(archive.format, edited, error)) {
        *error = (struct error){};
        outcome = write_back(path, &archive, index, edited, error) ? STORE_DONE : STORE_FAILED;
    }
    archive_close(&archive);
    return outcome;
}

bool store_can_convert(const char *path, struct maze *const *mazes, size_t count,
                       const struct format *format, struct error *error)
{
    struct archive archive;
    bool keeps_all =
        archive_open(&archive, path, error) &&
        (count >= archive.count ||
         error_set(error, "saving would keep only %zu of its %zu mazes", count, archive.count));
    for (size_t i = 0; keeps_all && i < count; i++)
        keeps_all =
            check_unchanged(&archive, i, mazes[i], error) && check_fit(format, mazes[i], error);
    keeps_all = keeps_all && check_plain(&archive, error);
    archive_close(&archive);
    return keeps_all;
}

enum store_outcome store_as(const char *path, const struct maze *maze, struct error *error)
{
    if (!format_check_path(path, error))
        return STORE_NEEDS_NAME;
    const struct format *best = writer_default_format(maze, 1);
    const struct format *format = format_for_path(path) ? format_for_path(path) : best;
    struct losses losses = writer_losses(format, maze);
    error_set(error, "%s", losses.count ? losses.lines[0] : "");
    if (losses.count > writer_losses(best, maze).count)
        return STORE_NEEDS_NAME;
    struct atomic_file file;
    if (!atomic_file_open(&file, path, error))
        return STORE_FAILED;
    if (writer_begin(file.stream, format, 1, error) && writer_put(file.stream, format, maze, error))
        return atomic_file_commit(&file, error) ? STORE_DONE : STORE_FAILED;
    atomic_file_abandon(&file);
    return STORE_FAILED;
}
