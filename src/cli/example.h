/* The bundled mazes and lessons. The build makes the tables from assets/. */
#pragma once

#include <stddef.h>

struct example {
    const char *name, *about, *text;
};

extern const struct example examples[], lessons[];
extern const size_t example_count, lesson_count;
