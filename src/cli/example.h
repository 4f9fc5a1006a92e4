/* The bundled mazes. The build makes the table from assets/mazes. */
#pragma once

#include <stddef.h>

struct example {
    const char *name, *about, *text;
};

extern const struct example examples[];
extern const size_t example_count;
