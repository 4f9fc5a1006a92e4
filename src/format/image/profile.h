/* Where wall and floor meet within a box, summed along each axis. */
#pragma once

#include "format/image/ink.h"

/* Going right, or down. */
enum edge { INTO_WALL, INTO_FLOOR, EDGE_COUNT };

enum { LONGEST_RUN = 512 };

/* Places count from the box's left or top. Its own sides are no edges. */
struct profile {
    int size;
    int *edges[EDGE_COUNT]; /* for each place, how many lines of pixels change just before it */
    int *walls;             /* for each place, how many pixels are wall */
    int runs[EDGE_COUNT][LONGEST_RUN]; /* how many runs of each length end in such an edge */
};

/* The profiles begin zeroed, and are to be finished whatever the outcome. Returns false when memory
 * runs out. */
bool profile_box(const struct picture *picture, const struct ink *ink, struct pixel_box box,
                 struct profile *across, struct profile *down);
void profile_finish(struct profile *profile);

double profile_count_edges(const struct profile *profile, int first, int end);

/* The shortest length that is common among the runs that end in such an edge, or 0. */
int profile_usual_run(const struct profile *profile, enum edge ending);
