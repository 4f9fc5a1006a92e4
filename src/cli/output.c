#include "cli/output.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/atomic_file.h"
#include "format/writer.h"

/* The losses are those of the first maze that has any, as the rest would only repeat them. */
static bool write_mazes(FILE *stream, struct output output, struct losses *losses,
                        struct error *error)
{
    bool written = writer_begin(stream, output.format, output.count, error);
    for (size_t i = 0; written && i < output.count && !ferror(stream); i++) {
        struct maze *maze = output.take(output.source, i, error);
        written = maze && writer_put(stream, output.format, maze, error);
        if (written && losses->count == 0)
            *losses = writer_losses(output.format, maze);
        maze_destroy(maze);
    }
    return written;
}

static const char *volatile unfinished_file;

static void remove_and_end(int number)
{
    if (unfinished_file)
        unlink(unfinished_file);
    signal(number, SIG_DFL);
    raise(number);
}

static bool write_file(struct output output, struct losses *losses, struct error *error)
{
    static const int interruptions[] = {SIGHUP, SIGINT, SIGTERM};
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        sigaddset(&held, interruptions[i]);
        if (signal(interruptions[i], remove_and_end) == SIG_IGN)
            signal(interruptions[i], SIG_IGN);
    }
    struct atomic_file file;
    if (!atomic_file_open(&file, output.path, error))
        return false;
    unfinished_file = file.temporary;
    bool written = write_mazes(file.stream, output, losses, error);

    /* An interruption now waits until the temporary file is gone. A FIFO may block, and has none.
     */
    sigprocmask(SIG_BLOCK, file.temporary ? &held : NULL, &before);
    unfinished_file = NULL;
    if (written)
        written = atomic_file_commit(&file, error);
    else
        atomic_file_abandon(&file);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return written;
}

enum status output_write(struct output output)
{
    const char *path = strcmp(output.path, "-") ? output.path : NULL;
    struct losses losses = {0};
    struct error error;
    if (!path && output.format->is_binary && isatty(STDOUT_FILENO)) {
        error_set(&error, "a picture would garble the terminal; give -o FILE");
        return report(NULL, &error);
    }
    if (!(path ? write_file(output, &losses, &error)
               : write_mazes(stdout, output, &losses, &error)))
        return report(path, &error);
    for (int i = 0; i < losses.count; i++)
        report_note(path, losses.lines[i]);
    return STATUS_OK;
}
