#include "solve/fast/rings.h"

#include <stdlib.h>

#include "base/memory.h"

static bool reserve(struct rings *rings, size_t tiles)
{
    if (tiles <= rings->capacity)
        return true;
    rings_destroy(rings);
    rings->tiles = memory_for_grid(tiles, sizeof *rings->tiles);
    rings->latest_cells = malloc(tiles * sizeof *rings->latest_cells);
    rings->latest.tiles = malloc(tiles * sizeof(struct ring_tile *));
    rings->beside.tiles = malloc(tiles * sizeof(struct ring_tile *));
    if (!rings->tiles || !rings->latest_cells || !rings->latest.tiles || !rings->beside.tiles)
        return false;
    rings->capacity = tiles;
    return true;
}

void rings_destroy(struct rings *rings)
{
    free(rings->tiles);
    free(rings->latest_cells);
    free(rings->latest.tiles);
    free(rings->beside.tiles);
    *rings = (struct rings){};
}

static void fill_tiles(struct rings *rings, const struct maze *maze)
{
    const struct ring_tile closed = {.unlabelled = UINT64_MAX};
    struct ring_tile *tile = rings->tiles;
    while (tile < rings->tiles + rings->tiling.across)
        *tile++ = closed;
    for (struct point corner = {0, 0}; corner.y < maze->height; corner.y += TILE_SIDE)
        for (corner.x = 0; corner.x < maze->width; corner.x += 2 * TILE_SIDE) {
            lane_words east = tile_pair_bits(maze, corner, (uint8_t)side_bit(EAST));
            lane_words south = tile_pair_bits(maze, corner, (uint8_t)side_bit(SOUTH));
            lane_words exits = tile_pair_bits(maze, corner, CELL_EXIT);
            *tile++ = (struct ring_tile){east[0], south[0], exits[0], UINT64_MAX, {0, 0}};
            *tile++ = (struct ring_tile){east[1], south[1], exits[1], UINT64_MAX, {0, 0}};
        }
    while (tile < rings->tiles + rings->tiling.count)
        *tile++ = closed;
}

bool rings_begin(struct rings *rings, const struct maze *maze, bool from_exit)
{
    struct tiling tiling = tiling_of(maze);
    if (!reserve(rings, tiling.count))
        return false;
    rings->tiling = tiling;
    rings->label = UINT32_MAX; /* one below 0 */
    rings->beside.count = 0;
    fill_tiles(rings, maze);

    struct ring_tile *start_tile = &rings->tiles[tile_of(tiling, maze->start)];
    uint64_t start = UINT64_C(1) << bit_of(maze->start);
    if (from_exit) {
        for (struct ring_tile *tile = rings->tiles; tile < rings->tiles + tiling.count; tile++) {
            rings_note_beside(rings, (struct patch){tile, tile->targets});
            tile->targets = tile == start_tile ? start : 0;
        }
    } else {
        rings_note_beside(rings, (struct patch){start_tile, start});
    }
    return true;
}

uint32_t rings_cell_count(const struct rings *rings)
{
    uint32_t total = 0;
    for (uint32_t tile = 0; tile < rings->tiling.count; tile++)
        total += (uint32_t)__builtin_popcountll(~rings->tiles[tile].unlabelled);
    return total;
}

/* The cells of a tile that open onto an unlabelled cell of another. */
static uint64_t tile_ways_out(const struct ring_tile *tile, ptrdiff_t across)
{
    return (tile->east & tile[1].unlabelled << ACROSS_TILE) |
           (tile->south & tile[across].unlabelled << DOWN_TILE & TILE_BOTTOM_ROW) |
           (tile[-across].south & tile[-across].unlabelled & TILE_BOTTOM_ROW) >> DOWN_TILE |
           (tile[-1].east & tile[-1].unlabelled) >> ACROSS_TILE;
}

uint32_t tile_skip_corridor(struct ring_tile *tile, ptrdiff_t across, uint32_t label, uint32_t last)
{
    uint64_t stops = tile->targets | tile_ways_out(tile, across);
    uint64_t unlabelled = tile->unlabelled;
    uint32_t coming = label + 1;
    struct patch ring = {tile, tile->beside[coming % 2] & unlabelled};
    tile->beside[coming % 2] = 0;
    for (; coming < last && !(ring.cells & stops); coming++) {
        uint64_t following = patch_neighbours_within(ring) & (unlabelled ^ ring.cells);
        if (!following)
            break;
        unlabelled ^= ring.cells;
        ring.cells = following;
    }
    tile->unlabelled = unlabelled;
    tile->beside[coming % 2] = ring.cells;
    return coming - 1;
}
