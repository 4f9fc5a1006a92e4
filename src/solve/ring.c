#include "solve/ring.h"

#include <stdlib.h>

#include "base/memory.h"

struct ring_tile {
    uint64_t east, south; /* the cells that are open on that side */
    uint64_t targets;
    uint64_t unlabelled;
    uint64_t reached[2]; /* the cells of a coming ring, by the parity of its distance */
};

static const uint64_t TOP_ROW = 0x0101010101010101;
static const uint64_t BOTTOM_ROW = 0x8080808080808080;
enum { ACROSS_TILE = TILE_CELLS - TILE_SIDE, DOWN_TILE = TILE_SIDE - 1 };

/* Adds the unlabelled ones among `cells` to a coming ring, and lists their tile once. It has no
 * branch, since the turns of a maze cannot be predicted. */
static inline void reach(struct tile_list *list, unsigned parity, struct ring_tile *tile,
                         uint64_t cells)
{
    uint64_t before = tile->reached[parity];
    uint64_t after = before | (cells & tile->unlabelled);
    tile->reached[parity] = after;
    list->tiles[list->count] = tile;
    list->count += after - 1 < before - 1; /* only if it was 0, which wraps, and no longer is */
}

static inline uint64_t spread_within(const struct ring_tile *tile, uint64_t cells)
{
    uint64_t south = tile->south & ~BOTTOM_ROW;
    return (cells & tile->east) << TILE_SIDE | (cells >> TILE_SIDE & tile->east) |
           (cells & south) << 1 | (cells >> 1 & south);
}

/* Labels the cells that the last ring reached, and lets them reach through every open side.
 * Inlined, so that `parity` is a constant. */
static inline __attribute__((always_inline)) void label_ring(struct ring *ring, unsigned parity)
{
    struct tile_list current = ring->next;
    struct tile_list next = {ring->current.tiles, 0};
    ptrdiff_t across = ring->tiling.across;
    uint64_t any = 0;
    uint64_t targets = 0;
    for (size_t i = 0; i < current.count; i++) {
        struct ring_tile *tile = current.tiles[i];
        uint64_t cells = tile->reached[parity] & tile->unlabelled;
        tile->reached[parity] = 0;
        tile->unlabelled ^= cells;
        ring->cells[i] = cells;
        any |= cells;
        targets |= cells & tile->targets;

        reach(&next, !parity, tile, spread_within(tile, cells));
        reach(&next, !parity, tile + 1, (cells & tile->east) >> ACROSS_TILE);
        reach(&next, !parity, tile + across, (cells & tile->south & BOTTOM_ROW) >> DOWN_TILE);
        reach(&next, !parity, tile - across, (cells & TOP_ROW) << DOWN_TILE & tile[-across].south);
        reach(&next, !parity, tile - 1, cells << ACROSS_TILE & tile[-1].east);
    }
    ring->current = current;
    ring->next = next;
    ring->empty = !any;
    ring->on_target = targets;
}

/* The cells of a tile that open onto an unlabelled cell of another. */
static inline uint64_t ways_out(const struct ring_tile *tile, ptrdiff_t across)
{
    return (tile->east & tile[1].unlabelled << ACROSS_TILE) |
           (tile->south & tile[across].unlabelled << DOWN_TILE & BOTTOM_ROW) |
           (tile[-across].south & tile[-across].unlabelled & BOTTOM_ROW) >> DOWN_TILE |
           (tile[-1].east & tile[-1].unlabelled) >> ACROSS_TILE;
}

/* In a corridor, ring after ring lies in one tile. This passes over up to `rings` of them without
 * the lists, leaves the last for label_ring, and returns how many it passed. */
static inline uint32_t pass_within_tile(struct ring *ring, uint32_t rings)
{
    struct ring_tile *tile = ring->next.tiles[0];
    uint64_t stops = tile->targets | ways_out(tile, ring->tiling.across);
    uint64_t unlabelled = tile->unlabelled;
    uint64_t cells = tile->reached[(ring->distance + 1) % 2] & unlabelled;
    tile->reached[(ring->distance + 1) % 2] = 0;
    uint32_t passed = 0;
    for (; passed < rings && !(cells & stops); passed++) {
        uint64_t following = spread_within(tile, cells) & (unlabelled ^ cells);
        if (!following)
            break;
        unlabelled ^= cells;
        cells = following;
    }
    ring->distance += passed;
    tile->unlabelled = unlabelled;
    tile->reached[(ring->distance + 1) % 2] = cells;
    return passed;
}

void ring_spread(struct ring *ring, uint32_t rings)
{
    struct ring local = *ring; /* lets the compiler keep it in registers */
    for (; rings > 0 && !local.empty && !local.on_target; rings--) {
        if (local.next.count == 1)
            rings -= pass_within_tile(&local, rings - 1);
        if (++local.distance % 2)
            label_ring(&local, 1);
        else
            label_ring(&local, 0);
    }
    *ring = local;
}

static bool reserve(struct ring *ring, size_t tiles)
{
    if (tiles <= ring->capacity)
        return true;
    ring_finish(ring);
    ring->tiles = memory_for_grid(tiles, sizeof *ring->tiles);
    ring->cells = malloc(tiles * sizeof *ring->cells);
    ring->current.tiles = malloc(tiles * sizeof(struct ring_tile *));
    ring->next.tiles = malloc(tiles * sizeof(struct ring_tile *));
    if (!ring->tiles || !ring->cells || !ring->current.tiles || !ring->next.tiles)
        return false;
    ring->capacity = tiles;
    return true;
}

void ring_finish(struct ring *ring)
{
    free(ring->tiles);
    free(ring->cells);
    free(ring->current.tiles);
    free(ring->next.tiles);
    *ring = (struct ring){0};
}

static void fill_tiles(struct ring *ring, const struct maze *maze)
{
    const struct ring_tile closed = {.unlabelled = UINT64_MAX};
    struct ring_tile *tile = ring->tiles;
    while (tile < ring->tiles + ring->tiling.across)
        *tile++ = closed;
    for (struct point corner = {0, 0}; corner.y < maze->height; corner.y += TILE_SIDE)
        for (corner.x = 0; corner.x < maze->width; corner.x += 2 * TILE_SIDE) {
            lane_words east = tile_pair_bits(maze, corner, (uint8_t)side_bit(EAST));
            lane_words south = tile_pair_bits(maze, corner, (uint8_t)side_bit(SOUTH));
            lane_words exits = tile_pair_bits(maze, corner, CELL_EXIT);
            *tile++ = (struct ring_tile){east[0], south[0], exits[0], UINT64_MAX, {0, 0}};
            *tile++ = (struct ring_tile){east[1], south[1], exits[1], UINT64_MAX, {0, 0}};
        }
    while (tile < ring->tiles + ring->tiling.count)
        *tile++ = closed;
}

bool ring_begin(struct ring *ring, const struct maze *maze, bool from_exit)
{
    struct tiling tiling = tiling_of(maze);
    if (!reserve(ring, tiling.count))
        return false;
    ring->tiling = tiling;
    ring->distance = 0;
    ring->next.count = 0;
    fill_tiles(ring, maze);

    struct ring_tile *start_tile = &ring->tiles[tile_of(tiling, maze->start)];
    uint64_t start = UINT64_C(1) << bit_of(maze->start);
    if (from_exit) {
        for (struct ring_tile *tile = ring->tiles; tile < ring->tiles + tiling.count; tile++) {
            reach(&ring->next, 0, tile, tile->targets);
            tile->targets = tile == start_tile ? start : 0;
        }
    } else {
        reach(&ring->next, 0, start_tile, start);
    }
    label_ring(ring, 0);
    return true;
}

uint32_t ring_tile_number(const struct ring *ring, size_t index)
{
    return (uint32_t)(ring->current.tiles[index] - ring->tiles);
}

uint32_t ring_total(const struct ring *ring)
{
    uint32_t total = 0;
    for (uint32_t tile = 0; tile < ring->tiling.count; tile++)
        total += (uint32_t)__builtin_popcountll(~ring->tiles[tile].unlabelled);
    return total;
}
