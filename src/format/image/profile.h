/* Where dark and light meet in a picture, summed along each axis. */
#pragma once

#include "format/image/picture.h"

enum { LONGEST_RUN = 512 };

struct profile {
    int size;
    int *to_dark, *to_light; /* for each coordinate up to `size`, how many pixels change there */
    int first, end;          /* the extent of the maze, without its margins */
    /* The shortest lengths of dark and of light that are common, or 0 if there are none. */
    int wall, corridor;
    int dark_runs[LONGEST_RUN], light_runs[LONGEST_RUN]; /* how many have each length */
};

/* Passes over a caption above or below. The profiles begin zeroed, and are to be finished whatever
 * the outcome. Returns false when memory runs out. */
bool profile_picture(const struct picture *picture, struct profile *across, struct profile *down);
void profile_finish(struct profile *profile);
