#include "app/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* Points the label at copies of its texts, in the one block that it returns. */
static char *copy_texts(struct shelf_label *label)
{
    const char **texts[] = {&label->name, &label->path, &label->about, &label->note};
    size_t size = 0;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        size += *texts[i] ? strlen(*texts[i]) + 1 : 1;
    char *block = malloc(size);
    char *next = block;
    for (size_t i = 0; block && i < COUNT_OF(texts); i++) {
        if (*texts[i]) {
            size_t length = strlen(*texts[i]) + 1;
            *texts[i] = memcpy(next, *texts[i], length);
            next += length;
        }
    }
    return block;
}

static void drop_last(struct library *library)
{
    library->count--;
    library->kind_counts[library->shelves[library->count].label.kind]--;
    maze_destroy(library->shelves[library->count].maze);
    free(library->shelves[library->count].texts);
}

bool library_add(struct library *library, struct shelf_label label, struct maze *maze)
{
    struct shelf *shelves =
        array_reserve(library->shelves, &library->capacity, library->count + 1, sizeof *shelves);
    char *texts = shelves ? copy_texts(&label) : NULL;
    if (shelves)
        library->shelves = shelves;
    if (!texts) {
        maze_destroy(maze);
        return false;
    }
    if (label.kind == SHELF_MADE && library->count > 0 &&
        shelves[library->count - 1].label.kind == SHELF_MADE)
        drop_last(library);
    shelves[library->count++] = (struct shelf){label, maze, texts};
    library->kind_counts[label.kind]++;
    return true;
}

void library_shorten(struct library *library, size_t count)
{
    while (library->count > count)
        drop_last(library);
}

void library_finish(struct library *library)
{
    library_shorten(library, 0);
    free(library->shelves);
}

struct series library_series(const struct library *library, size_t index)
{
    enum shelf_kind kind = library->shelves[index].label.kind;
    struct series series = {0, library->kind_counts[kind]};
    for (enum shelf_kind before = SHELF_OWN; before < kind; before++)
        series.first += library->kind_counts[before];
    return series;
}
