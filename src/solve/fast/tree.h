/* The search tree, in a byte a cell: whether the search has reached it, and the way to its parent.
 */
#pragma once

#include <stdlib.h>

#include "base/memory.h"
#include "solve/ways.h"

/* The bits of a cell's node, which is 0 until the search reaches it. */
enum {
    NODE_WAY_TO_PARENT = WAY_COUNT - 1,
    NODE_ROOT = 0x08,
    NODE_SETTLED = 0x10, /* it was taken, by a search that looks again at waiting cells */
    NODE_OF_START = 0x20,
    NODE_OF_EXIT = 0x40,
    NODE_REACHED = 0xff,
};

/* Zero it before the first tree_begin. */
struct tree {
    uint8_t *nodes; /* laid out like the maze's cells, with a margin all round */
    uint8_t *block;
};

static inline void tree_destroy(struct tree *tree)
{
    free(tree->block);
}

/* Empties it. Returns false when memory runs out. */
static inline bool tree_begin(struct tree *tree, const struct maze *maze)
{
    size_t margin = (size_t)maze->stride + 1;
    tree_destroy(tree);
    tree->block = memory_for_grid(cell_limit(maze) + 2 * margin, 1);
    tree->nodes = tree->block ? tree->block + margin : nullptr;
    return tree->block != nullptr;
}

static inline unsigned node_of_half(bool from_exit)
{
    return from_exit ? NODE_OF_EXIT : NODE_OF_START;
}

static inline void tree_add_root(struct tree tree, uint32_t cell, bool from_exit)
{
    tree.nodes[cell] = (uint8_t)(NODE_ROOT | node_of_half(from_exit));
}

static inline void tree_set_parent(struct tree tree, uint32_t cell, unsigned way, bool from_exit)
{
    tree.nodes[cell] = (uint8_t)(way | node_of_half(from_exit));
}

/* The search will not queue this cell from now on. */
static inline void tree_settle(struct tree tree, uint32_t cell)
{
    tree.nodes[cell] |= NODE_SETTLED;
}

static inline bool tree_is_settled(struct tree tree, uint32_t cell)
{
    return tree.nodes[cell] & NODE_SETTLED;
}

static inline bool tree_has(struct tree tree, uint32_t cell)
{
    return tree.nodes[cell];
}

static inline bool tree_is_root(struct tree tree, uint32_t cell)
{
    return tree.nodes[cell] & NODE_ROOT;
}

static inline unsigned tree_way_to_parent(struct tree tree, uint32_t cell)
{
    return tree.nodes[cell] & NODE_WAY_TO_PARENT;
}

/* The ways from a cell, open or not, to a node that has any of these bits. Looking at all of them
 * together saves a branch for each. */
static inline unsigned tree_ways_to(struct tree tree, const struct offsets *offsets, uint32_t cell,
                                    bool diagonal, unsigned bits)
{
    const uint8_t *here = tree.nodes + cell;
    unsigned ways = 0;
    unsigned count = diagonal ? WAY_COUNT : DIRECTION_COUNT;
#pragma GCC unroll 8
    for (unsigned way = 0; way < count; way++)
        ways |= (unsigned)((here[offsets->of[way]] & bits) != 0) << way;
    return ways;
}
