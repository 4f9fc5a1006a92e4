#include "app/edit/recovery.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "app/store.h"
#include "base/number.h"

/* Lists the files that the user has not been told of, a line each. */
#define NEWS "news"

static bool path_of(char path[PATH_MAX], const char *name)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    bool has_state = state && state[0] == '/';
    return (has_state || home) &&
           snprintf(path, PATH_MAX, "%s%s/mazewave/%s", has_state ? state : home,
                    has_state ? "" : "/.local/state", name) < PATH_MAX;
}

/* Any failure shows when the file is written. */
static void make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, S_IRWXU);
    }
}

bool recovery_keep(const struct maze *maze, const char *maze_name, struct recovery *recovery,
                   struct error *error)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    int length = min_int((int)strspn(maze_name, plain), 20);
    char moment[20];
    time_t now = time(nullptr);
    strftime(moment, sizeof moment, "%Y%m%d-%H%M%S", localtime(&now));
    char name[64];
    snprintf(name, sizeof name, "%.*s-%s-%ld.txt", length ? length : 4, length ? maze_name : "maze",
             moment, (long)getpid());
    char news[PATH_MAX];
    if (!path_of(recovery->path, name) || !path_of(news, NEWS)) {
        snprintf(recovery->path, PATH_MAX, "mazewave-%s", name);
        return store_as(recovery->path, maze, error) == STORE_DONE;
    }
    make_folders(news);
    if (store_as(recovery->path, maze, error) != STORE_DONE)
        return false;
    FILE *list = fopen(news, "a");
    if (list) {
        fprintf(list, "%s\n", name);
        fclose(list);
    }
    return true;
}

struct recovery recovery_take_news(void)
{
    struct recovery recovery = {};
    char news[PATH_MAX];
    FILE *list = path_of(news, NEWS) ? fopen(news, "r") : nullptr;
    if (!list)
        return recovery;
    for (char name[64]; fscanf(list, "%63s", name) == 1;)
        recovery.count += path_of(recovery.path, name);
    fclose(list);
    unlink(news);
    return recovery;
}
