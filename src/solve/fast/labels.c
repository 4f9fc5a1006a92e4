#include "solve/fast/labels.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/sort.h"

bool labels_begin(struct labels *labels, struct tiling tiling)
{
    free(labels->remainders);
    labels->tiling = tiling;
    labels->remainders = calloc(tiling.count, sizeof *labels->remainders);
    return labels->remainders != nullptr;
}

bool labels_add_ring(struct labels *labels, const struct rings *rings)
{
    labels->ring_size = 0;
    for (size_t i = 0; i < rings->latest.count; i++) {
        uint32_t *ring = array_reserve(labels->ring, &labels->ring_capacity,
                                       2 * (labels->ring_size + TILE_CELLS), sizeof *ring);
        if (!ring)
            return false;
        labels->ring = ring;
        uint32_t tile = (uint32_t)(rings->latest.tiles[i] - rings->tiles);
        labels->remainders[tile][rings->label % LABEL_REMAINDERS] |= rings->latest_cells[i];
        for (uint64_t cells = rings->latest_cells[i]; cells; cells &= cells - 1) {
            uint32_t spot = tile * TILE_CELLS + (uint32_t)__builtin_ctzll(cells);
            struct point at = point_of(labels->tiling, spot);
            ring[labels->ring_size++] = (uint32_t)at.y << 16 | (uint32_t)at.x;
        }
    }
    sort_keys(labels->ring, labels->ring + labels->ring_size, labels->ring_size);
    return true;
}

void labels_destroy(struct labels *labels)
{
    free(labels->remainders);
    free(labels->ring);
}
