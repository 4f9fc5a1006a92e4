/* Puts a stream of work through all cores, and keeps its order. No more is held at once than a
 * batch for each slot. */
#pragma once

#include <stddef.h>

struct pipeline_batch {
    bool is_last;
    bool is_large; /* it waits for those before it, and no other is read until it is written */
};

/* A batch is read, worked on and written by one thread, in one slot. */
struct pipeline {
    size_t slot_count; /* at least 1, and of most use if it is that of the cores */
    struct pipeline_batch (*read)(void *context, size_t slot); /* one at a time */
    /* Many at once. If all the batches before it have been written, it may begin writing. */
    void (*work)(void *context, size_t slot, bool may_write);
    /* One at a time, in the order of reading. After false, nothing more is written. */
    bool (*write)(void *context, size_t slot);
    void *context;
};

/* Returns whether every batch was written. If the first is the last, it starts no thread. */
bool pipeline_run(const struct pipeline *pipeline);
