/* Finds the values of a JSON document that look like a maze, under any key and at any depth. */
#pragma once

#include <jansson.h>

enum shape {
    SHAPE_NONE,
    SHAPE_TEXT,    /* one string of several lines */
    SHAPE_ROWS,    /* an array of strings, or of arrays of plain cells */
    SHAPE_FLAT,    /* an array of plain cells, beside a width */
    SHAPE_OBJECTS, /* an array of objects, or of arrays of them, that tell of walls */
};

struct found {
    json_t *value; /* the first, which belongs to the document */
    enum shape shape;
    int count;
};

/* `width` is that of any flat array, or 0. Returns false when memory runs out. */
bool search_document(json_t *root, long width, struct found *found);

/* A row may be the only member of an object. */
json_t *search_unwrap(json_t *row);
