/* Writes a file whole or not at all: the content goes to a new file beside it, which takes its
 * place, and its permissions, once it is safely on the disk. A symbolic link is followed, even to a
 * file that is not there yet. A device, a FIFO or an open descriptor such as /dev/stdout cannot be
 * replaced, and is written directly. */
#pragma once

#include <stdio.h>

#include "base/error.h"

struct atomic_file {
    FILE *stream;
    char *target, *temporary; /* nullptr when writing directly */
};

/* If this succeeds, end with one of the two below. */
bool atomic_file_open(struct atomic_file *file, const char *path, struct error *error);

/* Reports any error that the stream has had, and then leaves the old file as it was. */
bool atomic_file_commit(struct atomic_file *file, struct error *error);
void atomic_file_abandon(struct atomic_file *file);

/* The part of a commit that a full disk can fail, for files that must stand or fall together. A
 * failure abandons the file. */
bool atomic_file_sync(struct atomic_file *file, struct error *error);
