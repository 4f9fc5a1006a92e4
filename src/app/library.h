/* The mazes that the player can turn to: those of the user's file, then the examples. */
#pragma once

#include "maze/maze.h"

struct shelf {
    const char *name;
    const char *about; /* for an example; otherwise NULL */
    char *note;        /* on how the file was read, or NULL */
    struct maze *maze;
};

struct library {
    struct shelf *shelves;
    size_t count, capacity;
    size_t own_count; /* from the user's file */
};

/* Takes over the maze and copies the note. Returns false when memory runs out. */
bool library_add(struct library *library, const char *name, const char *about, const char *note,
                 struct maze *maze);
void library_finish(struct library *library);

/* The mazes of the same source as the one at `index`. */
struct series {
    size_t first, count;
};

struct series library_series(const struct library *library, size_t index);
