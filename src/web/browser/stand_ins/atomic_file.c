/* In a browser, a file that is saved is a download. */
#include "base/atomic_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "web/browser/host.h"

/* Of the file that is open. The player saves one at a time. */
static size_t size;

/* `temporary` holds the content. */
bool atomic_file_open(struct atomic_file *file, const char *path, struct error *error)
{
    *file = (struct atomic_file){.target = strdup(file_name_of(path))};
    if (file->target && (file->stream = open_memstream(&file->temporary, &size)))
        return true;
    free(file->target);
    return error_no_memory(error);
}

void atomic_file_abandon(struct atomic_file *file)
{
    fclose(file->stream);
    free(file->temporary);
    free(file->target);
}

bool atomic_file_commit(struct atomic_file *file, struct error *error)
{
    bool is_whole = fflush(file->stream) == 0 && !ferror(file->stream);
    if (is_whole)
        host_download(file->target, file->temporary, size);
    atomic_file_abandon(file);
    return is_whole || error_no_memory(error);
}
