/* Lee's wave. Label the origin 0, the floor beside it 1, the floor beside that 2, and so on, until
 * a ring holds the target. Each label is then the fewest moves from the origin, and falling labels
 * lead back along a shortest route.
 *
 * Where a textbook takes one cell at a time, this takes a patch: a set of cells that lie close. */
#include "solve/wave.h"

/* The next ring is the unlabelled floor beside this ring. */
[[gnu::always_inline]]
static inline void label_next_ring(struct rings *rings)
{
    rings_open_next(rings);
    for (struct patch beside; rings_take_beside(rings, &beside);) {
        struct patch fresh = patch_unlabelled(beside);
        rings_label(rings, fresh);
        rings_note_neighbours(rings, fresh); /* they are beside the new ring */
    }
}

void wave_begin(struct rings *rings)
{
    label_next_ring(rings);
}

void wave_spread(struct rings *rings, uint32_t last)
{
    struct rings wave = *rings; /* a copy can stay in registers */
    while (!ring_has_target(&wave) && !ring_is_empty(&wave) && wave.label < last) {
        rings_skip_corridor(&wave, last);
        label_next_ring(&wave);
    }
    *rings = wave;
}

/* The trace-back: some neighbour has a label one lower, since that is how this cell got its own. */
enum direction wave_way_back(const struct maze *maze, const struct labels *labels, struct point at,
                             uint32_t label)
{
    for (enum direction way = NORTH;; way++)
        if (maze_is_open(maze, at, way) && labels_match(labels, neighbour(at, way), label - 1))
            return way;
}
