/* The mazes that the player can turn to: those of the user's file, then the examples, then the
 * latest that was generated or saved under a new name. */
#pragma once

#include "maze/maze.h"

enum shelf_kind { SHELF_OWN, SHELF_EXAMPLE, SHELF_MADE };

/* Texts other than the name may be NULL. */
struct shelf_label {
    enum shelf_kind kind;
    const char *name;
    const char *path;  /* of the file that it is saved in */
    const char *about; /* what an example shows, or what a maze was generated from */
    const char *note;  /* on how the file was read */
    bool is_new;       /* the file is yet to be made */
};

struct shelf {
    struct shelf_label label;
    struct maze *maze; /* as last saved */
    char *texts;
};

struct library {
    struct shelf *shelves;
    size_t count, capacity;
    size_t kind_counts[SHELF_MADE + 1];
};

/* Takes over the maze, copies the texts, and puts them last. Returns false when memory runs out. */
bool library_add(struct library *library, struct shelf_label label, struct maze *maze);
void library_finish(struct library *library);

/* Drops all but the first `count`. */
void library_shorten(struct library *library, size_t count);

/* The mazes of the same kind as the one at `index`. */
struct series {
    size_t first, count;
};

struct series library_series(const struct library *library, size_t index);
