/* Finds the cells in a picture from the places where dark and light meet. */
#pragma once

#include "format/image/picture.h"

/* Where each column, or row, of cells begins. In a room maze that is where its wall begins. There
 * is one more line than there are cells. */
struct lattice_axis {
    int *lines;
    int cell_count;
    int wall; /* its thickness between rooms; 0 for blocks */
};

struct lattice {
    struct lattice_axis across, down;
};

/* The lattice begins zeroed, and is to be finished whatever the outcome. */
bool lattice_find(struct lattice *lattice, const struct picture *picture, struct error *error);
void lattice_finish(struct lattice *lattice);
