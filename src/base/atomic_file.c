#include "base/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

static void release(struct atomic_file *file)
{
    free(file->target);
    free(file->temporary);
    *file = (struct atomic_file){};
}

void atomic_file_abandon(struct atomic_file *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->temporary)
        unlink(file->temporary);
    release(file);
}

static bool fail(struct atomic_file *file, struct error *error)
{
    error_set(error, "cannot write it: %s", strerror(errno));
    atomic_file_abandon(file);
    return false;
}

static mode_t mode_of_new_file(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* In the target's own folder, since a rename cannot cross file systems. */
static int create_temporary(struct atomic_file *file)
{
    static const char pattern[] = ".mazewave-XXXXXX";
    const char *slash = strrchr(file->target, '/');
    size_t folder_length = slash ? (size_t)(slash + 1 - file->target) : 0;
    char *name = malloc(folder_length + sizeof pattern);
    if (!name)
        return -1;
    memcpy(name, file->target, folder_length);
    memcpy(name + folder_length, pattern, sizeof pattern);
    int descriptor = mkstemp(name);
    if (descriptor >= 0)
        file->temporary = name;
    else
        free(name);
    return descriptor;
}

/* Takes the descriptor over, which may be -1. */
static FILE *open_stream(int descriptor)
{
    FILE *stream = descriptor >= 0 ? fdopen(descriptor, "wb") : nullptr;
    if (descriptor >= 0 && !stream)
        close(descriptor);
    return stream;
}

/* `old` is nullptr if there is no file yet. */
static FILE *open_replacement(struct atomic_file *file, const char *path, const struct stat *old)
{
    if (old && access(path, W_OK) != 0)
        return nullptr;
    file->target = strdup(path);
    int descriptor = file->target ? create_temporary(file) : -1;
    if (descriptor < 0)
        return nullptr;
    /* Where the group cannot be kept, its rights must not pass to another. Some file systems have
     * no permissions at all, which is no reason to fail. */
    mode_t mode = old ? old->st_mode & 0777 : mode_of_new_file();
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        mode = (mode_t)((mode & (S_IRWXU | S_IRWXO)) | (mode & S_IRWXO) << 3);
    fchmod(descriptor, mode);
    return open_stream(descriptor);
}

bool atomic_file_open(struct atomic_file *file, const char *path, struct error *error)
{
    *file = (struct atomic_file){};
    /* This comes first, so that a link that the system refuses to follow is not followed here. */
    struct stat old;
    bool exists = stat(path, &old) == 0;
    struct path_end end;
    if ((!exists && errno != ENOENT) || !path_follow(path, &end))
        return fail(file, error);
    if (end.descriptor >= 0)
        file->stream = open_stream(fcntl(end.descriptor, F_DUPFD_CLOEXEC, 0));
    else if (end.is_open_file || (exists && !S_ISREG(old.st_mode)))
        file->stream = fopen(path, "ab");
    else
        file->stream = open_replacement(file, end.path, exists ? &old : nullptr);
    return file->stream || fail(file, error);
}

bool atomic_file_sync(struct atomic_file *file, struct error *error)
{
    FILE *stream = file->stream;
    if (fflush(stream) != 0 || ferror(stream) || (file->temporary && fsync(fileno(stream)) != 0))
        return fail(file, error);
    return true;
}

bool atomic_file_commit(struct atomic_file *file, struct error *error)
{
    if (!atomic_file_sync(file, error))
        return false;
    FILE *stream = file->stream;
    file->stream = nullptr;
    if (fclose(stream) != 0 || (file->temporary && rename(file->temporary, file->target) != 0))
        return fail(file, error);
    release(file);
    return true;
}
