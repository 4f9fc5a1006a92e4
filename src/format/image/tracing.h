/* A tracing is the maze that one lattice makes of a picture, with the evidence on whether that
 * maze, drawn back, would match the pixels. */
#pragma once

#include "format/image/lattice.h"
#include "format/image/sample.h"
#include "format/image/tally.h"
#include "maze/maze.h"

/* The cells that have one look, or one paint. */
struct sightings {
    int count;
    struct point first, last;
};

struct tracing {
    const struct picture *picture;
    struct ink ink;
    struct axis across, down;
    /* A draft with no ends. With seams it has rooms, of which some may be solid. */
    struct maze *maze;

    struct pixel_box floor_extent; /* in cells */
    int floor_count;
    struct sightings paints[TONE_COUNT];
    struct sightings figures; /* lettered or mixed */
    int mixed_count;
    struct sightings crossed;
    struct level_tally floor_depths,
        wall_depths; /* of cells; the outer wall may have its own tone */

    /* The seams between two cells of floor. Depths are those beyond the cells' own. */
    int open_count, shut_count;
    struct level_tally open_depths, shut_depths;
    struct sightings broken; /* neither open nor shut */
};

/* Fills in the rest, from the picture, the ink and the axes. Any earlier maze is destroyed. */
bool tracing_make(struct tracing *tracing, bool has_seams, struct error *error);

/* Makes each cell a block, whatever the seams are. */
void tracing_ignore_seams(struct tracing *tracing);

struct sample tracing_sample(const struct tracing *tracing, struct point cell);

enum mismatch { MISMATCH_NONE, MISMATCH_SHAPE, MISMATCH_TONE };

/* For one of shape, `*pixel` becomes a place where it shows. */
enum mismatch tracing_compare(const struct tracing *tracing, struct point *pixel);
