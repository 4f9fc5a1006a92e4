#include "solve/fast/labels.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/sort.h"

bool labels_begin(struct labels *labels, struct tiling tiling)
{
    free(labels->codes);
    labels->tiling = tiling;
    labels->codes = memory_for_grid(tiling.count, sizeof *labels->codes);
    return labels->codes != nullptr;
}

static bool make_room_for_tile(struct labels *labels)
{
    size_t needed = 2 * (labels->ring_size + TILE_CELLS);
    if (needed <= labels->ring_capacity)
        return true;
    uint32_t *ring = array_reserve(labels->ring, &labels->ring_capacity, needed, sizeof *ring);
    if (ring)
        labels->ring = ring;
    return ring != nullptr;
}

bool labels_add_ring(struct labels *labels, const struct rings *rings)
{
    unsigned code = label_code(rings->label);
    labels->ring_size = 0;
    for (size_t i = 0; i < rings->latest.count; i++) {
        if (!make_room_for_tile(labels))
            return false;
        uint32_t tile = (uint32_t)(rings->latest.tiles[i] - rings->tiles);
        uint64_t cells = rings->latest_cells[i];
        labels->codes[tile][0] |= code & 1 ? cells : 0;
        labels->codes[tile][1] |= code & 2 ? cells : 0;
        struct point corner = point_of(labels->tiling, tile * TILE_CELLS);
        for (; cells; cells &= cells - 1) {
            int bit = __builtin_ctzll(cells);
            labels->ring[labels->ring_size++] =
                (uint32_t)((corner.y + bit % TILE_SIDE) << 16 | (corner.x + bit / TILE_SIDE));
        }
    }
    sort_keys(labels->ring, labels->ring + labels->ring_size, labels->ring_size);
    return true;
}

void labels_destroy(struct labels *labels)
{
    free(labels->codes);
    free(labels->ring);
}
