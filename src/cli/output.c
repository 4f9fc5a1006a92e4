#include "cli/output.h"

#include <string.h>

#include "cli/whole_files.h"
#include "format/writer.h"

struct writing {
    struct output output;
    struct losses losses; /* of the first maze that has any, as the rest would only repeat them */
};

static bool write_mazes(FILE *stream, void *content, struct error *error)
{
    struct writing *writing = content;
    struct output output = writing->output;
    bool written = writer_begin(stream, output.format, output.count, error);
    for (size_t i = 0; written && i < output.count && !ferror(stream); i++) {
        struct maze *maze = output.take(output.source, i, error);
        written = maze && writer_put(stream, output.format, maze, error);
        if (written && writing->losses.count == 0)
            writing->losses = writer_losses(output.format, maze);
        maze_destroy(maze);
    }
    return written;
}

enum status output_write(struct output output)
{
    struct writing writing = {.output = output};
    enum status status = whole_files_write(
        &(struct whole_file){output.path, output.format->is_binary, write_mazes, &writing}, 1);
    for (int i = 0; status == STATUS_OK && i < writing.losses.count; i++)
        report_note(strcmp(output.path, "-") ? output.path : nullptr, writing.losses.lines[i]);
    return status;
}
