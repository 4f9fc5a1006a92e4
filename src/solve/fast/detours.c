#include "solve/fast/detours.h"

#include <stdlib.h>

/* The search gives up once it has labelled fewer than VISIT_COST cells for each visit to a tile,
 * with an allowance to set out. It ties with the wave at about 7, but giving up wastes its work. */
enum { VISIT_COST = 5, ALLOWANCE = 24 };

/* A tile's `beside` words hold the cells that may get an even count of detours, and an odd one. */
struct detour_search {
    struct ring_tile *tiles;
    uint32_t across;
    struct point target;
    uint32_t detours;
    struct tile_list now, soon;     /* the tiles to visit with that count, in two turns */
    struct tile_list later;         /* and with one more */
    struct ring_tile *first, *last; /* the visited tiles lie between these */
    ptrdiff_t credit;
};

/* The first `count` of a tile's 8 columns or rows. It may be below 0 or above 8. */
static uint64_t columns_before(int count)
{
    return count <= 0 ? 0 : count >= TILE_SIDE ? UINT64_MAX : ~(UINT64_MAX << count * TILE_SIDE);
}

static uint64_t rows_before(int count)
{
    return count <= 0 ? 0 : count >= TILE_SIDE ? UINT64_MAX : TILE_TOP_ROW * ~(~0U << count);
}

/* All that a patch leads to in its tile with no detour. `target` is from the tile's corner. */
static uint64_t patch_approach(struct patch patch, struct point target)
{
    uint64_t eastward = patch.tile->east & columns_before(target.x);
    uint64_t westward = patch.tile->east ^ eastward;
    uint64_t down = patch.tile->south & ~TILE_BOTTOM_ROW;
    uint64_t southward = down & rows_before(target.y);
    uint64_t northward = down ^ southward;
    uint64_t cells = patch.cells;
    for (uint64_t before = 0; cells != before;) {
        before = cells;
        /* The carry of a sum runs south as far as a column is open. */
        uint64_t reached = (((cells & southward) + southward) ^ southward) |
                           (cells >> 1 & northward) | (cells & eastward) << TILE_SIDE |
                           (cells >> TILE_SIDE & westward);
        cells |= reached & patch.tile->unlabelled;
    }
    return cells;
}

static inline void note(struct detour_search *search, struct patch patch, bool is_detour)
{
    if (is_detour)
        tile_list_note(&search->later, patch, search->detours + 1);
    else
        tile_list_note(&search->soon, patch, search->detours);
}

/* Returns whether it reached the target. */
static bool visit(struct detour_search *search, struct ring_tile *tile)
{
    uint32_t index = (uint32_t)(tile - search->tiles);
    struct point corner = point_of((struct tiling){.across = search->across}, index * TILE_CELLS);
    struct point target = {search->target.x - corner.x, search->target.y - corner.y};
    struct patch patch = patch_unlabelled(tile_take_beside(tile, search->detours));
    if (!patch.cells)
        return false;
    patch.cells = patch_approach(patch, target);
    tile->unlabelled ^= patch.cells;
    search->credit += __builtin_popcountll(patch.cells) - VISIT_COST;
    search->first = tile < search->first ? tile : search->first;
    search->last = tile > search->last ? tile : search->last;

    note(search, patch_beyond(patch, EAST, search->across), target.x < TILE_SIDE);
    note(search, patch_beyond(patch, SOUTH, search->across), target.y < TILE_SIDE);
    note(search, patch_beyond(patch, NORTH, search->across), target.y >= 0);
    note(search, patch_beyond(patch, WEST, search->across), target.x >= 0);
    note(search, (struct patch){tile, patch_neighbours_within(patch)}, true);
    return patch.cells & tile->targets;
}

static void take_turn(struct detour_search *search, struct tile_list *list)
{
    struct tile_list emptied = {search->now.tiles, 0};
    search->now = *list;
    *list = emptied;
}

/* Returns false if it gives up. */
static bool spread(struct detour_search *search, enum outcome *outcome)
{
    *outcome = OUTCOME_SOLVED;
    while (search->soon.count > 0 || search->later.count > 0) {
        search->detours += search->soon.count == 0;
        take_turn(search, search->soon.count > 0 ? &search->soon : &search->later);
        for (size_t i = 0; i < search->now.count; i++)
            if (visit(search, search->now.tiles[i]))
                return true;
        if (search->credit < 0)
            return false;
    }
    *outcome = OUTCOME_NO_ROUTE;
    return true;
}

static void wipe(const struct detour_search *search)
{
    for (struct ring_tile *tile = search->first - search->across;
         tile <= search->last + search->across; tile++) {
        tile->unlabelled = UINT64_MAX;
        tile->beside[0] = tile->beside[1] = 0;
    }
}

bool detours_measure(struct rings *rings, const struct maze *maze, bool from_exit,
                     struct result *result)
{
    size_t room = rings->tiling.count;
    struct ring_tile **lists = maze->exit_count == 1 ? malloc(3 * room * sizeof *lists) : nullptr;
    if (!lists)
        return false;
    struct patch origin = {rings->beside.tiles[0], rings->beside.tiles[0]->beside[0]};
    lists[0] = origin.tile;
    struct detour_search search = {.tiles = rings->tiles,
                                   .across = rings->tiling.across,
                                   .target = from_exit ? maze->start : maze->first_exit,
                                   .soon = {lists, 1},
                                   .now = {lists + room, 0},
                                   .later = {lists + 2 * room, 0},
                                   .first = origin.tile,
                                   .last = origin.tile,
                                   .credit = ALLOWANCE};
    enum outcome outcome = OUTCOME_NO_ROUTE;
    bool is_measured = spread(&search, &outcome);
    free(lists);
    if (!is_measured) {
        wipe(&search);
        origin.tile->beside[0] = origin.cells;
        return false;
    }
    int distance =
        abs(maze->start.x - maze->first_exit.x) + abs(maze->start.y - maze->first_exit.y);
    uint32_t squares = (uint32_t)distance + 2 * search.detours + 1;
    *result = (struct result){outcome, outcome == OUTCOME_SOLVED ? squares : 0};
    return true;
}
