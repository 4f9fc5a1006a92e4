#include "student/descendants.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LISTED = 1024 };

struct family_tree {
    pid_t members[MOST_LISTED]; /* this process first */
    size_t count;
};

static void read_line(const char *path, char *line, int size)
{
    FILE *file = fopen(path, "r");
    if (!file || !fgets(line, size, file))
        *line = '\0';
    if (file)
        fclose(file);
}

static void add_children(struct family_tree *tree, pid_t parent)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%ld/task/*/children", (long)parent);
    glob_t lists = {0};
    glob(text, 0, NULL, &lists);
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        read_line(lists.gl_pathv[i], text, sizeof text);
        /* A number that the end of the buffer has cut short has no space after it. */
        for (char *next = text; tree->count < MOST_LISTED;) {
            long child = strtol(next, &next, 10);
            if (child <= 0 || *next != ' ')
                break;
            tree->members[tree->count++] = (pid_t)child;
        }
    }
    globfree(&lists);
}

static struct family_tree list_family(void)
{
    struct family_tree tree = {{getpid()}, 1};
    for (size_t i = 0; i < tree.count; i++)
        add_children(&tree, tree.members[i]);
    return tree;
}

static void add_appetite(struct appetite *appetite, pid_t process)
{
    /* As proc(5) numbers them. The name before them may hold spaces. */
    enum { AFTER_NAME = 3, USER_TIME = 14, SYSTEM_TIME = 15, RESIDENT_PAGES = 24 };
    uint64_t page_size = (uint64_t)sysconf(_SC_PAGESIZE);
    char text[1024];
    snprintf(text, sizeof text, "/proc/%ld/stat", (long)process);
    read_line(text, text, sizeof text);
    const char *field = strrchr(text, ')');
    for (int number = AFTER_NAME; field && (field = strchr(field + 1, ' ')); number++) {
        uint64_t value = strtoull(field, NULL, 10);
        if (number == USER_TIME || number == SYSTEM_TIME)
            appetite->ticks += value;
        if (number == RESIDENT_PAGES && value * page_size > appetite->bytes)
            appetite->bytes = value * page_size;
    }
}

struct appetite descendants_measure(void)
{
    struct family_tree tree = list_family();
    struct appetite appetite = {0};
    for (size_t i = 1; i < tree.count; i++)
        add_appetite(&appetite, tree.members[i]);
    return appetite;
}

void descendants_kill(void)
{
    struct family_tree tree = list_family();
    for (size_t i = 1; i < tree.count; i++)
        kill(tree.members[i], SIGKILL);
}
