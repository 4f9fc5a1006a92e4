#include "app/document.h"

#include <stdlib.h>

#include "base/array.h"
#include "maze/edit.h"

/* A revision holds what the maze does not, so undo and redo are the same swap. */
struct revision {
    enum { REVISION_STROKE, REVISION_CELL, REVISION_MAZE } kind;
    union {
        struct {
            struct point start, first_exit;
            size_t exit_count;
        } ends; /* as a stroke begins */
        struct {
            struct point at;
            uint8_t bits, cost;
        } cell;
        struct maze *maze;
    };
};

bool document_open(struct document *document, const struct maze *maze)
{
    *document = (struct document){.maze = maze_copy(maze)};
    return document->maze != nullptr;
}

static void forget_from(struct document *document, size_t first)
{
    for (; document->count > first; document->count--)
        if (document->revisions[document->count - 1].kind == REVISION_MAZE)
            maze_destroy(document->revisions[document->count - 1].maze);
    if (document->saved > first)
        document->saved = SIZE_MAX;
}

void document_close(struct document *document)
{
    forget_from(document, 0);
    maze_destroy(document->maze);
    free(document->revisions);
    *document = (struct document){};
}

static struct revision ends_of(const struct maze *maze)
{
    return (struct revision){REVISION_STROKE,
                             .ends = {maze->start, maze->first_exit, maze->exit_count}};
}

static struct revision cell_of(const struct maze *maze, struct point at)
{
    return (struct revision){
        REVISION_CELL, .cell = {at, (uint8_t)maze_cell(maze, at), (uint8_t)maze_cost(maze, at)}};
}

static void swap(struct document *document, struct revision *revision)
{
    struct maze *maze = document->maze;
    struct revision other = *revision;
    switch (other.kind) {
    case REVISION_STROKE:
        *revision = ends_of(maze);
        maze->start = other.ends.start;
        maze->first_exit = other.ends.first_exit;
        maze->exit_count = other.ends.exit_count;
        break;
    case REVISION_CELL:
        *revision = cell_of(maze, other.cell.at);
        maze->cells[maze_index(maze, other.cell.at)] = other.cell.bits;
        /* A cost above 1 was once set here, so its table exists and this cannot fail. */
        maze_set_cost(maze, other.cell.at, other.cell.cost);
        break;
    case REVISION_MAZE:
        revision->maze = maze;
        document->maze = other.maze;
        break;
    }
}

void document_new_stroke(struct document *document)
{
    document->stroke_has_begun = false;
}

bool document_undo(struct document *document)
{
    document_new_stroke(document);
    if (document->done == 0)
        return false;
    do
        swap(document, &document->revisions[--document->done]);
    while (document->revisions[document->done].kind != REVISION_STROKE);
    return true;
}

bool document_redo(struct document *document)
{
    document_new_stroke(document);
    if (document->done == document->count)
        return false;
    do
        swap(document, &document->revisions[document->done++]);
    while (document->done < document->count &&
           document->revisions[document->done].kind != REVISION_STROKE);
    return true;
}

static void add(struct document *document, struct revision revision)
{
    document->revisions[document->count++] = revision;
    document->done = document->count;
}

/* Makes room for a cell and its neighbours, in a stroke that has begun. */
static bool prepare(struct document *document)
{
    forget_from(document, document->done);
    struct revision *revisions =
        array_reserve(document->revisions, &document->capacity,
                      document->count + 2 + DIRECTION_COUNT, sizeof *revisions);
    document->out_of_memory |= !revisions;
    if (!revisions)
        return false;
    document->revisions = revisions;
    if (!document->stroke_has_begun)
        add(document, ends_of(document->maze));
    document->stroke_has_begun = true;
    return true;
}

bool document_remember(struct document *document, struct point cell)
{
    if (!prepare(document))
        return false;
    add(document, cell_of(document->maze, cell));
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++)
        if (maze_contains(document->maze, neighbour(cell, side)))
            add(document, cell_of(document->maze, neighbour(cell, side)));
    return true;
}

void document_replace(struct document *document, struct maze *maze)
{
    document_new_stroke(document);
    if (prepare(document)) {
        add(document, (struct revision){REVISION_MAZE, .maze = document->maze});
        document->maze = maze;
    } else {
        maze_destroy(maze);
    }
    document_new_stroke(document);
}
