/* The search. Put the start in the frontier. Then take a cell out, stop if it is an exit, and put
 * its new neighbours in, again and again. Which cell comes out is all that differs: a queue makes
 * this breadth-first, a stack depth-first, and a heap Dijkstra's search, A* or greedy.
 *
 * To go as the recursive depth-first search does, a stack takes a cell again while it waits, and
 * takes the neighbours last first, so that the first ends up on top.
 *
 * Jump-point search is A* whose neighbours are the jump points that it can see: see jump.h. */
#include "solve/search.h"

#include "solve/fast/scan.h"
#include "solve/halves.h"

/* Each call gets a copy of the code, without the tests that its constant arguments settle. */
#define SPECIALISED [[gnu::always_inline]] static inline

/* The ways in which jump-point search goes on from a cell. */
static unsigned ways_to_scan(const struct search *search, uint32_t cell)
{
    return jump_ways(&search->jumper, cell,
                     tree_is_root(search->tree, cell)
                         ? WAY_FROM_NOWHERE
                         : way_back(tree_way_to_parent(search->tree, cell)));
}

/* The moves to the jump point along this way, or 0 if there is none that could be queued. */
static int moves_to_jump_point(struct search *search, uint32_t cell, unsigned way)
{
    struct jump jump = jump_along(&search->jumper, cell, way);
    cell += (uint32_t)(jump.length * search->offsets.of[way]);
    return jump.lands && !tree_is_settled(search->tree, cell) ? jump.length : 0;
}

/* Queues the neighbour beyond each of these ways. Without a heap, every move costs the same. */
SPECIALISED void queue_neighbours(struct search *search, struct frontier *frontier,
                                  struct frontier_entry from, unsigned ways, bool heap, bool jumps)
{
    struct tree tree = search->tree;
    bool from_exit = !heap && search->from_exit;
    struct point from_at = cell_point(search->maze, from.cell);
    struct frontier_entry *entries = frontier_new_entries(frontier, heap);
    uint32_t order = search->queued;
    unsigned count = 0;
    for (unsigned turns = turns_of(&search->order, ways); turns; turns &= turns - 1) {
        unsigned way = first_way(&search->order, turns);
        int moves = jumps ? moves_to_jump_point(search, from.cell, way) : 1;
        if (moves == 0)
            continue;
        uint32_t cell = from.cell + (uint32_t)(moves * search->offsets.of[way]);
        struct point at = jumps ? cell_point(search->maze, cell) : way_neighbour(from_at, way);
        uint64_t cost =
            from.cost +
            (heap ? way_length(way) * (uint64_t)(moves * maze_cost(search->maze, at)) : COST_UNIT);
        if (heap && tree_has(tree, cell)) { /* it is waiting already */
            if (cost >= frontier_cost_of(frontier, cell))
                continue;
            frontier_withdraw(frontier, cell);
        }
        if (heap || search->recurses)
            search->latest.requeued |= (unsigned)tree_has(tree, cell) << count;
        tree_set_parent(tree, cell, way_back(way), from_exit);
        if (jumps)
            search->jump_lengths[cell] = (uint16_t)moves;
        uint64_t estimate =
            heap ? heap_weigh(&frontier->order, estimate_from(&search->estimator, at)) : 0;
        entries[count] = (struct frontier_entry){cost, estimate, order + count, cell};
        count++;
    }
    frontier_add(frontier, count, heap);
    search->queued += count;
    search->latest.queued = entries;
    search->latest.queued_count = count;
}

/* The loop itself. Returns the phase that follows it. */
SPECIALISED enum search_phase take_cells(struct search *search, uint32_t rounds, bool heap,
                                         bool diagonal)
{
    bool from_both_ends = !heap && search->strategy.from_both_ends;
    bool recurses = !heap && search->recurses;
    struct frontier *frontier = &search->frontiers[0];
    for (; rounds > 0; rounds--) {
        if (from_both_ends)
            frontier = halves_take_turns(search);
        search->latest.queued_count = search->latest.requeued = 0;
        if (recurses)
            frontier_drop_settled(frontier, search->tree);
        if (frontier_size(frontier) == 0)
            return PHASE_ENDED; /* there is no route */
        if (!frontier_reserve(frontier))
            return PHASE_NO_MEMORY;

        struct frontier_entry taken = frontier_take(frontier, heap);
        uint32_t cell = search->latest.cell = taken.cell;
        search->taken++;
        if (heap)
            frontier_prefetch(frontier, search->maze, search->tree);
        if (heap && search->notes_ties)
            search->latest.tie = frontier_tie(frontier, &taken);
        if (cell_is_exit(search->maze, cell) && !search->from_exit) {
            search->cursor = cell;
            return PHASE_TRACING;
        }
        unsigned ways = open_ways(search->maze, &search->offsets, cell, diagonal, search->corners);
        if (from_both_ends && halves_meet(search, cell, ways, diagonal))
            return PHASE_JOINING;

        /* Where a cheaper or a deeper way can turn up, a waiting cell gets another look. */
        bool looks_again = heap ? frontier_can_lower(frontier) : recurses;
        unsigned closed = looks_again ? NODE_SETTLED : NODE_REACHED;
        ways &= ~tree_ways_to(search->tree, &search->offsets, cell, diagonal, closed);
        if (looks_again)
            tree_settle(search->tree, cell);
        if (heap && search->strategy.jumps)
            queue_neighbours(search, frontier, taken, ways_to_scan(search, cell), true, true);
        else
            queue_neighbours(search, frontier, taken, ways, heap, false);
    }
    return PHASE_TAKING;
}

/* Queues the start, and in the rounds after it each exit if the search is from both ends. */
static enum search_phase seed(struct search *search, bool heap)
{
    const struct maze *maze = search->maze;
    uint32_t cell = cell_at(maze, maze->start);
    search->from_exit = search->queued > 0;
    while (tree_has(search->tree, cell)) {
        cell = scan_cells(maze, search->cursor, are_exits);
        search->cursor = cell + 1;
    }
    struct frontier *frontier = &search->frontiers[search->from_exit];
    if (!frontier_reserve(frontier))
        return PHASE_NO_MEMORY;
    struct frontier_entry *entry = frontier_new_entries(frontier, heap);
    uint64_t estimate =
        heap_weigh(&frontier->order, estimate_from(&search->estimator, cell_point(maze, cell)));
    *entry = (struct frontier_entry){0, estimate, search->queued++, cell};
    frontier_add(frontier, 1, heap);
    tree_add_root(search->tree, cell, search->from_exit);
    search->latest = (struct search_round){.cell = cell, .queued = entry, .queued_count = 1};

    size_t other_exits = maze->exit_count - maze_is_exit(maze, maze->start);
    bool has_more = search->strategy.from_both_ends && search->queued <= other_exits;
    return has_more ? PHASE_SEEDING : PHASE_TAKING;
}

void search_advance(struct search *search, uint32_t rounds)
{
    bool heap = search->strategy.frontier == FRONTIER_HEAP;
    if (search->phase == PHASE_TAKING && search->diagonal)
        search->phase =
            heap ? take_cells(search, rounds, true, true) : take_cells(search, rounds, false, true);
    else if (search->phase == PHASE_TAKING)
        search->phase = heap ? take_cells(search, rounds, true, false)
                             : take_cells(search, rounds, false, false);
    else if (search->phase == PHASE_SEEDING)
        search->phase = seed(search, heap);
    else if (search->phase == PHASE_JOINING)
        search->phase = halves_join(search, rounds);
}

/* The route is found backwards: from the exit to its parent, to that cell's parent, and so on. */
struct event search_trace(struct search *search, uint32_t last_step)
{
    while (search->phase < PHASE_TRACING)
        search_advance(search, UINT32_MAX);
    struct event event = {.kind = EVENT_END, .at = search->maze->start};
    if (search->phase == PHASE_TRACING) {
        event.kind = EVENT_ROUTE;
        event.from = cell_point(search->maze, search->cursor);
        if (search->traced++ > 0) {
            if (search->left_in_jump == 0) {
                search->way_to_start = tree_way_to_parent(search->tree, search->cursor);
                search->left_in_jump =
                    search->strategy.jumps ? search->jump_lengths[search->cursor] : 1;
            }
            search->left_in_jump--;
            search->cursor = cell_beyond(&search->offsets, search->cursor, search->way_to_start);
            event.facing = (enum direction)(search->way_to_start % DIRECTION_COUNT);
        }
        event.at = cell_point(search->maze, search->cursor);
        route_cost_add(&search->route, search->maze, &event);
        if (tree_is_root(search->tree, search->cursor))
            search->phase = PHASE_ENDED;
    }
    event.step = last_step + (search->traced ? search->traced : 1);
    return event;
}

bool search_run(struct search *search)
{
    while (search->phase < PHASE_ENDED)
        search_trace(search, 0);
    return search->phase == PHASE_ENDED;
}

bool search_begin(struct search *search, const struct maze *maze, struct strategy strategy,
                  struct solve_options options)
{
    bool recurses = search_recurses(strategy, &options);
    free(search->jump_lengths);
    *search = (struct search){.maze = maze,
                              .jumper = jumper_in(maze, options.diagonal),
                              .offsets = offsets_in(maze),
                              .strategy = strategy,
                              .diagonal = options.diagonal,
                              .recurses = recurses,
                              .corners = (enum corners)setting_of(&options, SETTING_CORNERS),
                              .order = way_order_of(setting_of(&options, SETTING_ORDER), recurses),
                              /* These keep their memory from one maze to the next. */
                              .estimator = search->estimator,
                              .tree = search->tree,
                              .frontiers = {search->frontiers[0], search->frontiers[1]}};
    if (strategy.jumps &&
        !(search->jump_lengths = memory_for_grid(cell_limit(maze), sizeof(uint16_t))))
        return false;
    if (!strategy.estimates)
        settings_set(&options.settings, SETTING_HEURISTIC, HEURISTIC_ZERO);
    return tree_begin(&search->tree, maze) && estimator_begin(&search->estimator, maze, options) &&
           frontier_begin(&search->frontiers[0], maze, strategy, options) &&
           (!strategy.from_both_ends ||
            frontier_begin(&search->frontiers[1], maze, strategy, options));
}

void search_destroy(struct search *search)
{
    tree_destroy(&search->tree);
    free(search->jump_lengths);
    estimator_destroy(&search->estimator);
    frontier_destroy(&search->frontiers[0]);
    frontier_destroy(&search->frontiers[1]);
}
