/* The sets of cells that the wave works with: the unlabelled ones, the latest ring, and those
 * beside it. Each is a bit a cell, in tiles of 8 x 8, so that one operation serves up to 64 cells.
 */
#pragma once

#include "maze/tile.h"

struct ring_tile {
    uint64_t east, south; /* the cells that are open on that side */
    uint64_t targets;
    uint64_t unlabelled;
    uint64_t beside[2]; /* the cells that may get the next even label, and the next odd one */
};

/* Some of the cells of one tile. */
struct patch {
    struct ring_tile *tile;
    uint64_t cells;
};

struct tile_list {
    struct ring_tile **tiles;
    size_t count;
};

/* Zero it before the first rings_begin. */
struct rings {
    uint32_t label;     /* of the latest ring */
    uint64_t on_target; /* not 0 if that ring holds a target */

    struct tiling tiling;
    struct ring_tile *tiles;
    struct tile_list latest, beside; /* where that ring lies, and where the next one may */
    uint64_t *latest_cells;          /* the ring itself, a word for each of its tiles */
    size_t done;                     /* how many of those tiles have been labelled */
    size_t capacity;                 /* in tiles */
};

/* Leaves all cells unlabelled, with the origin to come as ring 0: the start, or else every exit.
 * Returns false when memory runs out. */
bool rings_begin(struct rings *rings, const struct maze *maze, bool from_exit);
void rings_destroy(struct rings *rings);

/* How many cells have a label. */
uint32_t rings_cell_count(const struct rings *rings);

/* With several origins this can come one ring late: a tile may be listed for cells that the ring
 * before then labelled. */
static inline bool ring_is_empty(const struct rings *rings)
{
    return rings->latest.count == 0;
}

static inline bool ring_has_target(const struct rings *rings)
{
    return rings->on_target;
}

/* Starts a ring with no cells, and a label one higher. */
static inline void rings_open_next(struct rings *rings)
{
    struct tile_list emptied = {rings->latest.tiles, 0};
    rings->latest = rings->beside;
    rings->beside = emptied;
    rings->label++;
    rings->on_target = rings->done = 0;
}

/* Removes the cells that were noted for a label. */
static inline struct patch tile_take_beside(struct ring_tile *tile, uint32_t label)
{
    struct patch patch = {tile, tile->beside[label % 2]};
    tile->beside[label % 2] = 0;
    return patch;
}

/* Gives one more patch of the floor beside the ring before, or returns false. Each must be followed
 * by one rings_label. */
static inline bool rings_take_beside(struct rings *rings, struct patch *patch)
{
    if (rings->done == rings->latest.count)
        return false;
    *patch = tile_take_beside(rings->latest.tiles[rings->done], rings->label);
    return true;
}

static inline struct patch patch_unlabelled(struct patch patch)
{
    return (struct patch){patch.tile, patch.cells & patch.tile->unlabelled};
}

/* Puts unlabelled cells in the latest ring. */
static inline void rings_label(struct rings *rings, struct patch patch)
{
    patch.tile->unlabelled ^= patch.cells;
    rings->latest_cells[rings->done++] = patch.cells;
    rings->on_target |= patch.cells & patch.tile->targets;
}

/* Notes cells for a label, and lists their tile once, unless all have labels already. It has no
 * branch, since the turns of a maze cannot be predicted. */
static inline void tile_list_note(struct tile_list *list, struct patch patch, uint32_t label)
{
    uint64_t *beside = &patch.tile->beside[label % 2];
    uint64_t before = *beside;
    uint64_t after = before | patch_unlabelled(patch).cells;
    *beside = after;
    list->tiles[list->count] = patch.tile;
    list->count += after - 1 < before - 1; /* if it was 0, which wraps, and no longer is */
}

/* Notes cells as beside the latest ring. */
static inline void rings_note_beside(struct rings *rings, struct patch patch)
{
    tile_list_note(&rings->beside, patch, rings->label + 1);
}

/* Bits run down each column of a tile. So a shift by 1 is a move south or north, a shift by
 * TILE_SIDE is one east or west, and the last two lead from one edge to the opposite edge. */
#define TILE_TOP_ROW UINT64_C(0x0101010101010101)
#define TILE_BOTTOM_ROW UINT64_C(0x8080808080808080)
enum { ACROSS_TILE = TILE_CELLS - TILE_SIDE, DOWN_TILE = TILE_SIDE - 1 };

/* The cells of the same tile that a patch opens onto. */
static inline uint64_t patch_neighbours_within(struct patch patch)
{
    uint64_t east = patch.tile->east;
    uint64_t south = patch.tile->south & ~TILE_BOTTOM_ROW;
    return (patch.cells & east) << TILE_SIDE | (patch.cells >> TILE_SIDE & east) |
           (patch.cells & south) << 1 | (patch.cells >> 1 & south);
}

/* The cells that it opens onto in the tile on one side. A row has `across` tiles. */
static inline struct patch patch_beyond(struct patch patch, enum direction side, ptrdiff_t across)
{
    struct ring_tile *tile = patch.tile;
    uint64_t cells = patch.cells;
    switch (side) {
    case NORTH:
        return (struct patch){tile - across,
                              (cells & TILE_TOP_ROW) << DOWN_TILE & tile[-across].south};
    case EAST:
        return (struct patch){tile + 1, (cells & tile->east) >> ACROSS_TILE};
    case SOUTH:
        return (struct patch){tile + across, (cells & tile->south & TILE_BOTTOM_ROW) >> DOWN_TILE};
    default:
        return (struct patch){tile - 1, cells << ACROSS_TILE & tile[-1].east};
    }
}

/* Notes every cell that a patch opens onto as beside the latest ring. */
[[gnu::always_inline]]
static inline void rings_note_neighbours(struct rings *rings, struct patch patch)
{
    struct patch east = patch_unlabelled(patch_beyond(patch, EAST, rings->tiling.across));
    struct patch south = patch_unlabelled(patch_beyond(patch, SOUTH, rings->tiling.across));
    struct patch north = patch_unlabelled(patch_beyond(patch, NORTH, rings->tiling.across));
    struct patch west = patch_unlabelled(patch_beyond(patch, WEST, rings->tiling.across));
    /* In corridors most patches lead nowhere beyond their own tile. */
    if (east.cells | south.cells | north.cells | west.cells) {
        rings_note_beside(rings, east);
        rings_note_beside(rings, south);
        rings_note_beside(rings, north);
        rings_note_beside(rings, west);
    }
    rings_note_beside(rings, (struct patch){patch.tile, patch_neighbours_within(patch)});
}

/* For rings_skip_corridor. Returns the label of the latest ring. */
uint32_t tile_skip_corridor(struct ring_tile *tile, ptrdiff_t across, uint32_t label,
                            uint32_t last);

/* A short cut that changes no result. In a corridor, ring after ring lies in one tile, and needs no
 * lists. This labels such rings, but stops before one that is the last of them, holds a target or
 * would get the label `last`. */
static inline void rings_skip_corridor(struct rings *rings, uint32_t last)
{
    if (rings->beside.count == 1 && rings->label + 1 < last)
        rings->label =
            tile_skip_corridor(rings->beside.tiles[0], rings->tiling.across, rings->label, last);
}
