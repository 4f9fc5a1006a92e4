/* What the wave's events need and its rings do not keep: each cell's label, in two bits, and the
 * cells of the latest ring one by one. */
#pragma once

#include "solve/fast/rings.h"

/* Labels of neighbours differ by one at most, so their remainders tell them apart. A cell with
 * no label has the code 0. */
static inline unsigned label_code(uint32_t label)
{
    return label % 3 + 1;
}

/* Zero it before the first labels_begin. */
struct labels {
    struct tiling tiling;
    uint64_t (*codes)[2]; /* for each tile, the low bits of its cells' codes and the high bits */
    uint32_t *ring; /* y above x, so that they sort into reading order; then room for the sorting */
    size_t ring_size, ring_capacity;
};

/* These two return false when memory runs out. Every ring must be added, as soon as it is whole. */
bool labels_begin(struct labels *labels, struct tiling tiling);
bool labels_add_ring(struct labels *labels, const struct rings *rings);
void labels_destroy(struct labels *labels);

/* Whether a cell has this label. If it has one at all, that must be within two of this. */
static inline bool labels_match(const struct labels *labels, struct point at, uint32_t label)
{
    const uint64_t *bits = labels->codes[tile_of(labels->tiling, at)];
    return (bits[0] >> bit_of(at) & 1) + 2 * (bits[1] >> bit_of(at) & 1) == label_code(label);
}

/* The cells of the latest ring, in reading order. */
static inline struct point labels_ring_cell(const struct labels *labels, size_t index)
{
    return (struct point){(int)(labels->ring[index] & UINT16_MAX),
                          (int)(labels->ring[index] >> 16)};
}
