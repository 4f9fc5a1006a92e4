/* A few lines above the maze: a lesson's text, or a question and its choices. */
#pragma once

#include "view/text/text.h"
#include "view/text/viewport.h"

enum { MAX_CHOICES = 4 };

struct choice {
    struct words text;
    bool has_cell; /* its letter is shown on the maze too */
    struct point cell;
};

struct caption {
    const char *lead; /* NULL for no caption */
    struct words text;
    struct choice choices[MAX_CHOICES];
    int choice_count;
    const struct point *subject; /* a cell to mark with a question mark, or NULL */
};

/* The rows that a text of that many columns needs. Choices take the last two of the box. */
int caption_rows(int length, int width);

struct box caption_choice_box(struct box box, int index);
void caption_draw(struct canvas *canvas, struct box box, const struct caption *caption);
void caption_mark_cells(struct canvas *canvas, const struct viewport *viewport,
                        const struct caption *caption);
