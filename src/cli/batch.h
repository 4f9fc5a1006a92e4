/* Some mazes of one file, and the text that `solve` prints for them. Batches share nothing that
 * changes, so each can be answered in a thread of its own. */
#pragma once

#include <stdio.h>

#include "cli/options.h"

/* Small mazes are solved a group at a time, which lets the solvers' waits for memory overlap. */
enum { BATCH_MAX_MAZES = 256, BATCH_GROUP_SIZE = 8 };

/* Set the first two, and zero the rest. */
struct batch {
    const struct options *options;
    const char *file;
    long first_number; /* of its first maze in that file */
    bool opens_table;  /* so --csv prints its heading first */
    struct maze *mazes[BATCH_MAX_MAZES];
    size_t count;
    struct solver *solvers[MAX_ALGORITHMS_AT_ONCE][BATCH_GROUP_SIZE];
};

/* Prints the answers and destroys the mazes. Returns false when memory runs out. */
bool batch_answer(struct batch *batch, FILE *stream);

/* Frees the mazes and the solvers, and leaves it fit to be filled again. */
void batch_clear(struct batch *batch);
