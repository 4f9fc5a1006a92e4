/* A maze being edited, with undo and redo without limit. Any change may set `out_of_memory`. */
#pragma once

#include "maze/maze.h"

struct revision;

struct document {
    struct maze *maze;
    struct revision *revisions;
    size_t count, capacity;
    size_t done;  /* those after it are for redo */
    size_t saved; /* what `done` was at the last save, or SIZE_MAX if that cannot come back */
    bool stroke_has_begun, out_of_memory;
};

/* Edits a copy. Returns false when memory runs out. */
bool document_open(struct document *document, const struct maze *maze);
void document_close(struct document *document);

static inline bool document_is_changed(const struct document *document)
{
    return document->done != document->saved;
}

/* The changes from here to the next call are undone as one. */
void document_new_stroke(struct document *document);

/* Each returns whether there was anything to undo or redo. */
bool document_undo(struct document *document);
bool document_redo(struct document *document);

/* Call this before each change to a cell, its neighbours' sides or the ends. */
bool document_remember(struct document *document, struct point cell);

/* Takes over a maze in place of the present one. */
void document_replace(struct document *document, struct maze *maze);
