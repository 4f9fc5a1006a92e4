#include "cli/whole_files.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/atomic_file.h"
#include "cli/progress.h"

static const char *volatile unfinished[MAX_WHOLE_FILES];

static void remove_and_end(int number)
{
    for (size_t i = 0; i < MAX_WHOLE_FILES; i++)
        if (unfinished[i])
            unlink(unfinished[i]);
    signal(number, SIG_DFL);
    raise(number);
}

static sigset_t catch_interruptions(void)
{
    static const int interruptions[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE};
    sigset_t caught;
    sigemptyset(&caught);
    for (size_t i = 0; i < COUNT_OF(interruptions); i++) {
        sigaddset(&caught, interruptions[i]);
        if (signal(interruptions[i], remove_and_end) == SIG_IGN)
            signal(interruptions[i], SIG_IGN);
    }
    return caught;
}

static bool is_standard_output(const struct whole_file *file)
{
    return !strcmp(file->path, "-");
}

static bool begin(const struct whole_file *file, struct atomic_file *draft, struct error *error)
{
    if (!is_standard_output(file) && !atomic_file_open(draft, file->path, error))
        return false;
    return !file->is_binary || !isatty(fileno(draft->stream ? draft->stream : stdout)) ||
           error_set(error, "a picture would garble the terminal; give -o FILE");
}

/* Returns the file that failed, or nullptr. All are opened before any is written, so that a bad
 * name wastes no time. */
static const struct whole_file *write_drafts(const struct whole_file *files, size_t count,
                                             struct atomic_file *drafts, struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        if (!begin(&files[i], &drafts[i], error))
            return &files[i];
        unfinished[i] = drafts[i].temporary;
    }
    for (size_t i = 0; i < count; i++) {
        FILE *stream = drafts[i].stream ? drafts[i].stream : stdout;
        if (!files[i].write(stream, files[i].content, error))
            return &files[i];
        /* A FIFO may block, and must do so while interruptions still get through. */
        fflush(stream);
    }
    return nullptr;
}

enum status whole_files_write(const struct whole_file *files, size_t count)
{
    sigset_t interruptions = catch_interruptions();
    struct atomic_file drafts[MAX_WHOLE_FILES] = {};
    struct error error;
    const struct whole_file *failed = write_drafts(files, count, drafts, &error);
    progress_end();

    /* An interruption now waits until the temporary files are gone. */
    sigset_t before;
    sigprocmask(SIG_BLOCK, &interruptions, &before);
    for (size_t i = 0; i < count; i++) {
        unfinished[i] = nullptr;
        if (!failed && drafts[i].stream && !atomic_file_sync(&drafts[i], &error))
            failed = &files[i];
    }
    for (size_t i = 0; i < count; i++) {
        if (failed)
            atomic_file_abandon(&drafts[i]);
        else if (drafts[i].stream && !atomic_file_commit(&drafts[i], &error))
            failed = &files[i];
    }
    sigprocmask(SIG_SETMASK, &before, nullptr);
    if (failed && error.text[0])
        report(is_standard_output(failed) ? nullptr : failed->path, &error);
    return failed ? STATUS_ERROR : STATUS_OK;
}
