/* A program's input in a temporary file, whose path replaces {} in its command. */
#pragma once

#include <limits.h>

#include "base/span.h"

/* Zero it. */
struct input_file {
    char path[PATH_MAX];
    char **command;
};

bool input_file_is_wanted(char *const *command);

/* Call input_file_destroy either way. */
bool input_file_create(struct input_file *file, char *const *command, struct span input,
                       struct error *error);
void input_file_destroy(struct input_file *file);
