#include "base/path.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/parse.h"
#include "base/text.h"

enum { MOST_LINKS = 40 }; /* as in Linux */

static bool is_same_node(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool stat_folder(const char *path, struct stat *status)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(file_name_of(path) - path), path);
    return stat(folder, status) == 0;
}

/* Linux shows descriptors as links to their files, in /dev/fd and for every process under /proc.
 * Following one would lose the mode and the offset that the file is open with. */
static bool note_open_file(struct path_end *end)
{
    struct stat folder;
    struct stat own;
    struct error ignored;
    uint64_t number = 0;
    end->is_open_file = parse_number(file_name_of(end->path), 0, INT_MAX, &number, &ignored) &&
                        stat_folder(end->path, &folder) && stat("/dev/fd", &own) == 0 &&
                        folder.st_dev == own.st_dev;
    end->descriptor = end->is_open_file && is_same_node(&folder, &own) ? (int)number : -1;
    return end->is_open_file;
}

/* An absolute `name` replaces the whole path, and any other its last part. */
static bool step_to(struct path_end *end, const char *name)
{
    size_t kept = *name == '/' ? 0 : (size_t)(file_name_of(end->path) - end->path);
    size_t room = sizeof end->path - kept;
    if ((size_t)snprintf(end->path + kept, room, "%s", name) < room)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool path_follow(const char *path, struct path_end *end)
{
    *end = (struct path_end){.descriptor = -1};
    char link[PATH_MAX];
    for (int links = 0; links <= MOST_LINKS; links++) {
        if (!step_to(end, links == 0 ? path : link))
            return false;
        ssize_t length = readlink(end->path, link, sizeof link - 1);
        if (note_open_file(end) || length < 0)
            return true;
        link[length] = '\0';
    }
    errno = ELOOP;
    return false;
}

bool is_same_file(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    if (stat(path, &one) == 0 && stat(other, &two) == 0)
        return is_same_node(&one, &two);
    struct path_end ends[2];
    return path_follow(path, &ends[0]) && path_follow(other, &ends[1]) &&
           !strcmp(file_name_of(ends[0].path), file_name_of(ends[1].path)) &&
           stat_folder(ends[0].path, &one) && stat_folder(ends[1].path, &two) &&
           is_same_node(&one, &two);
}

bool would_overwrite(const char *output, const char *input)
{
    struct stat written;
    struct stat source;
    return strcmp(output, "-") != 0 && stat(output, &written) == 0 && S_ISREG(written.st_mode) &&
           (strcmp(input, "-") ? stat(input, &source) : fstat(STDIN_FILENO, &source)) == 0 &&
           is_same_node(&written, &source);
}
