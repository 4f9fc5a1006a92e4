#include "student/process/descendants.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LISTED = 1024 };

struct process_list {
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

static void add_children(struct process_list *list, pid_t parent)
{
    char text[4096];
    snprintf(text, sizeof text, "/proc/%ld/task/*/children", (long)parent);
    glob_t lists = {};
    glob(text, 0, nullptr, &lists);
    for (size_t i = 0; i < lists.gl_pathc; i++) {
        read_line(lists.gl_pathv[i], text, sizeof text);
        /* A number that the end of the buffer has cut short has no space after it. */
        for (char *next = text; list->count < MOST_LISTED;) {
            long child = strtol(next, &next, 10);
            if (child <= 0 || *next != ' ')
                break;
            list->members[list->count++] = (pid_t)child;
        }
    }
    globfree(&lists);
}

static struct process_list list_descendants(void)
{
    struct process_list list = {{getpid()}, 1};
    for (size_t i = 0; i < list.count; i++)
        add_children(&list, list.members[i]);
    return list;
}

static void add_usage(struct usage *usage, pid_t process)
{
    /* Fields of the stat file, as proc(5) numbers them. The name before them may hold spaces. */
    enum { AFTER_NAME = 3, USER_TIME = 14, SYSTEM_TIME = 15, RESIDENT_PAGES = 24 };
    uint64_t page_size = (uint64_t)sysconf(_SC_PAGESIZE);
    char text[1024];
    snprintf(text, sizeof text, "/proc/%ld/stat", (long)process);
    read_line(text, text, sizeof text);
    const char *field = strrchr(text, ')');
    for (int number = AFTER_NAME; field && (field = strchr(field + 1, ' ')); number++) {
        uint64_t value = strtoull(field, nullptr, 10);
        if (number == USER_TIME || number == SYSTEM_TIME)
            usage->ticks += value;
        if (number == RESIDENT_PAGES && value * page_size > usage->bytes)
            usage->bytes = value * page_size;
    }
}

struct usage descendants_measure(void)
{
    struct process_list list = list_descendants();
    struct usage usage = {};
    for (size_t i = 1; i < list.count; i++)
        add_usage(&usage, list.members[i]);
    return usage;
}

void descendants_kill(void)
{
    struct process_list list = list_descendants();
    for (size_t i = 1; i < list.count; i++)
        kill(list.members[i], SIGKILL);
}
