/* The bundled mazes, lessons and tasks. The build makes the tables from assets/. */
#pragma once

#include <stddef.h>

struct example {
    const char *name, *about, *text;
};

extern const struct example examples[], lessons[], tasks[];
extern const size_t example_count, lesson_count, task_count;
