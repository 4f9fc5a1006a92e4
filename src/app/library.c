#include "app/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

bool library_add(struct library *library, const char *name, const char *about, const char *note,
                 struct maze *maze)
{
    struct shelf *shelves =
        array_reserve(library->shelves, &library->capacity, library->count + 1, sizeof *shelves);
    if (!shelves) {
        maze_destroy(maze);
        return false;
    }
    library->shelves = shelves;
    shelves[library->count++] = (struct shelf){name, about, note ? strdup(note) : NULL, maze};
    library->own_count += !about;
    return !note || shelves[library->count - 1].note;
}

void library_finish(struct library *library)
{
    for (size_t i = 0; i < library->count; i++) {
        maze_destroy(library->shelves[i].maze);
        free(library->shelves[i].note);
    }
    free(library->shelves);
}

struct series library_series(const struct library *library, size_t index)
{
    if (index < library->own_count)
        return (struct series){0, library->own_count};
    return (struct series){library->own_count, library->count - library->own_count};
}
