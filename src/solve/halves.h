/* What a search from both ends adds to the loop. One half grows from the start and one from the
 * exits, each with a queue of its own, until they touch. */
#pragma once

#include "solve/search_state.h"

/* Returns the frontier to take from. The halves take turns by whole rings. That is what makes their
 * first meeting a shortest route: turns of one cell each can meet on a longer one. */
static inline struct frontier *halves_take_turns(struct search *search)
{
    if (!search->left_in_ring) {
        if (search->taken == 0)
            search->from_exit = false;
        else if (frontier_size(&search->frontiers[search->from_exit]) > 0)
            search->from_exit = !search->from_exit;
        search->left_in_ring = frontier_size(&search->frontiers[search->from_exit]);
    }
    search->left_in_ring--;
    return &search->frontiers[search->from_exit];
}

/* Whether one of these ways from a cell leads to the other half. If so, the cursor is put on the
 * exit's side of the meeting. */
static inline bool halves_meet(struct search *search, uint32_t cell, unsigned ways, bool diagonal)
{
    unsigned other_half = node_of_half(!search->from_exit);
    ways &= tree_ways_to(search->tree, &search->offsets, cell, diagonal, other_half);
    if (!ways)
        return false;
    unsigned way = first_way(&search->order, turns_of(&search->order, ways));
    search->cursor = search->from_exit ? cell : cell_beyond(&search->offsets, cell, way);
    search->way_to_start = search->from_exit ? way : way_back(way);
    return true;
}

/* The exit's half of the route points back to its exit. This makes up to so many of its cells point
 * on to the start, and returns the phase that follows. */
static inline enum search_phase halves_join(struct search *search, uint32_t rounds)
{
    for (; rounds > 0; rounds--) {
        bool is_exit = tree_is_root(search->tree, search->cursor);
        unsigned way_to_exit = tree_way_to_parent(search->tree, search->cursor);
        tree_set_parent(search->tree, search->cursor, search->way_to_start, true);
        if (is_exit)
            return PHASE_TRACING;
        search->cursor = cell_beyond(&search->offsets, search->cursor, way_to_exit);
        search->way_to_start = way_back(way_to_exit);
    }
    return PHASE_JOINING;
}
