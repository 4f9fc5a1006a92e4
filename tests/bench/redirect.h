#pragma once

#include <fcntl.h>
#include <unistd.h>

/* For a child between fork and exec, which ends if the file cannot be opened. */
static inline void redirect(int descriptor, const char *path, int flags)
{
    int opened = open(path, flags, 0600);
    if (opened < 0 || dup2(opened, descriptor) < 0)
        _exit(127);
}
