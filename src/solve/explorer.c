#include "solve/explorer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solve/fast/scan.h"

/* The bits of a cell's mark, which is 0 until the search reaches it. */
enum {
    MARK_WAY_BACK = WAY_COUNT - 1,
    MARK_ORIGIN = 0x08,
    MARK_SETTLED = 0x10, /* its cost is final */
    MARK_OF_START = 0x20,
    MARK_OF_EXIT = 0x40,
    MARK_ANY = 0xff,
};

static const struct point shifts[WAY_COUNT] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                               {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

static unsigned way_back(unsigned way)
{
    return way ^ TURN_BACK;
}

static uint32_t cell_beyond(const struct explorer *explorer, uint32_t cell, unsigned way)
{
    return cell + (uint32_t)explorer->offsets[way];
}

/* A bit for each way out of a cell. A diagonal needs both ways round its corner open. */
static inline unsigned open_ways(const struct explorer *explorer, uint32_t cell, bool diagonal)
{
    const uint8_t *here = explorer->maze->cells + cell;
    unsigned ways = *here & CELL_SIDES;
#pragma GCC unroll 4
    for (enum direction side = NORTH; diagonal && side < DIRECTION_COUNT; side++) {
        enum direction other = turned(side, TURN_RIGHT);
        int open = *here >> side & here[explorer->offsets[side]] >> other & *here >> other &
                   here[explorer->offsets[other]] >> side & 1;
        ways |= (unsigned)open << (DIRECTION_COUNT + side);
    }
    return ways;
}

/* A bit for each way, open or not, to a cell that has any of `flags`. */
static inline unsigned ways_marked(const struct explorer *explorer, uint32_t cell, bool diagonal,
                                   unsigned flags)
{
    const uint8_t *here = explorer->marks + cell;
    unsigned ways = 0;
    unsigned count = diagonal ? WAY_COUNT : DIRECTION_COUNT;
#pragma GCC unroll 8
    for (unsigned way = 0; way < count; way++)
        ways |= (unsigned)((here[explorer->offsets[way]] & flags) != 0) << way;
    return ways;
}

static uint8_t mark_of_half(bool from_exit)
{
    return from_exit ? MARK_OF_EXIT : MARK_OF_START;
}

/* Queues the start, and after it each exit if the search is from both ends. */
static void seed(struct explorer *explorer)
{
    const struct maze *maze = explorer->maze;
    uint32_t cell = (uint32_t)maze_index(maze, maze->start);
    explorer->from_exit = explorer->queued > 0;
    while (explorer->marks[cell]) {
        cell = scan_cells(maze, explorer->cursor, are_exits);
        explorer->cursor = cell + 1;
    }
    struct frontier *frontier = &explorer->frontiers[explorer->from_exit];
    if (!frontier_reserve(frontier, 1)) {
        explorer->phase = PHASE_NO_MEMORY;
        return;
    }
    uint64_t estimate = estimate_from(&explorer->estimator, cell_point(maze, cell));
    explorer->arrivals = explorer->batch;
    explorer->batch[0] = (struct candidate){0, estimate, explorer->queued++, cell};
    explorer->arrival_count = 1;
    explorer->marks[cell] = MARK_ORIGIN | mark_of_half(explorer->from_exit);
    frontier_append(frontier, explorer->arrivals[0]);
    size_t other_exits = maze->exit_count - maze_is_exit(maze, maze->start);
    if (!explorer->strategy.from_both_ends || explorer->queued > other_exits)
        explorer->phase = PHASE_TAKING;
}

/* Without a heap, a neighbour is queued when it is first seen, and one move farther on. */
static inline void queue_by_moves(struct explorer *explorer, struct frontier *frontier,
                                  struct candidate from, unsigned ways)
{
    /* Copies, since writing a mark would make the compiler read the originals again. */
    struct candidate *arrivals = frontier->line.items + frontier->line.count;
    uint8_t *marks = explorer->marks;
    unsigned half = mark_of_half(explorer->from_exit);
    uint32_t order = explorer->queued;
    unsigned count = 0;
    for (; ways; ways &= ways - 1, count++) {
        unsigned way = (unsigned)__builtin_ctz(ways);
        uint32_t cell = cell_beyond(explorer, from.cell, way);
        marks[cell] = (uint8_t)(way_back(way) | half);
        arrivals[count] = (struct candidate){from.cost + COST_UNIT, 0, order + count, cell};
    }
    frontier->line.count += count;
    explorer->queued += count;
    explorer->arrivals = arrivals;
    explorer->arrival_count = count;
}

/* With one, a neighbour that is waiting is queued again if this way to it is cheaper. */
static inline void queue_by_cost(struct explorer *explorer, struct frontier *frontier,
                                 struct candidate from, unsigned ways)
{
    struct point origin = cell_point(explorer->maze, from.cell);
    explorer->marks[from.cell] |= MARK_SETTLED;
    explorer->lowered = 0;
    for (; ways; ways &= ways - 1) {
        unsigned way = (unsigned)__builtin_ctz(ways);
        uint32_t cell = cell_beyond(explorer, from.cell, way);
        struct point at = {origin.x + shifts[way].x, origin.y + shifts[way].y};
        uint64_t cost = from.cost + (uint64_t)maze_cost(explorer->maze, at) *
                                        (way < DIRECTION_COUNT ? COST_UNIT : DIAGONAL_COST);
        if (explorer->marks[cell]) {
            if (cost >= frontier_cost_of(frontier, cell))
                continue;
            frontier_withdraw(frontier, cell);
            explorer->lowered |= 1U << explorer->arrival_count;
        }
        explorer->marks[cell] = (uint8_t)(way_back(way) | MARK_OF_START);
        explorer->batch[explorer->arrival_count++] = (struct candidate){
            cost, estimate_from(&explorer->estimator, at), explorer->queued++, cell};
    }
    /* Ties leave in the order of their arrival, so a stack would rather have them last first. */
    for (unsigned i = 0, count = explorer->arrival_count; i < count; i++)
        frontier_insert(frontier, &explorer->arrivals[frontier->stacks ? count - 1 - i : i]);
}

/* The halves take turns by whole rings. That is what makes their first meeting a shortest route:
 * turns of one cell each can meet on a longer one. */
static void take_turns(struct explorer *explorer)
{
    if (!explorer->ring_left) {
        if (explorer->taken == 0)
            explorer->from_exit = false;
        else if (frontier_size(&explorer->frontiers[explorer->from_exit]) > 0)
            explorer->from_exit = !explorer->from_exit;
        explorer->ring_left = frontier_size(&explorer->frontiers[explorer->from_exit]);
    }
    explorer->ring_left--;
}

/* Whether the cell just taken opens onto the other half. */
static inline bool meet(struct explorer *explorer, unsigned ways, bool diagonal)
{
    ways &= ways_marked(explorer, explorer->cell, diagonal, mark_of_half(!explorer->from_exit));
    if (!ways)
        return false;
    unsigned way = (unsigned)__builtin_ctz(ways);
    explorer->cursor =
        explorer->from_exit ? explorer->cell : cell_beyond(explorer, explorer->cell, way);
    explorer->link = explorer->from_exit ? way : way_back(way);
    return true;
}

/* One step of any search. Returns the phase that follows it. */
static inline __attribute__((always_inline)) enum phase take(struct explorer *explorer, bool heap,
                                                             bool diagonal)
{
    bool from_both_ends = !heap && explorer->strategy.from_both_ends;
    if (from_both_ends)
        take_turns(explorer);
    struct frontier *frontier = &explorer->frontiers[explorer->from_exit];
    explorer->arrival_count = 0;
    if (frontier_size(frontier) == 0)
        return PHASE_ENDED;
    if (!frontier_reserve(frontier, WAY_COUNT))
        return PHASE_NO_MEMORY;

    struct candidate taken = heap ? frontier_take_best(frontier) : frontier_take_next(frontier);
    explorer->taken++;
    explorer->cell = taken.cell;
    if (explorer->maze->cells[taken.cell] & CELL_EXIT && !explorer->from_exit) {
        explorer->cursor = taken.cell;
        return PHASE_TRACING;
    }
    unsigned ways = open_ways(explorer, taken.cell, diagonal);
    if (from_both_ends && meet(explorer, ways, diagonal))
        return PHASE_JOINING;
    unsigned closed = heap && frontier->places ? MARK_SETTLED : MARK_ANY;
    ways &= ~ways_marked(explorer, taken.cell, diagonal, closed);
    if (heap)
        queue_by_cost(explorer, frontier, taken, ways);
    else
        queue_by_moves(explorer, frontier, taken, ways);
    return PHASE_TAKING;
}

/* The exit's half of the route points back to its exit. This makes it point on to the start. */
static void join(struct explorer *explorer)
{
    unsigned mark = explorer->marks[explorer->cursor];
    explorer->marks[explorer->cursor] = (uint8_t)(explorer->link | MARK_OF_EXIT);
    if (mark & MARK_ORIGIN) {
        explorer->phase = PHASE_TRACING;
    } else {
        explorer->cursor = cell_beyond(explorer, explorer->cursor, mark & MARK_WAY_BACK);
        explorer->link = way_back(mark & MARK_WAY_BACK);
    }
}

void explorer_advance(struct explorer *explorer, uint32_t pieces)
{
    bool heap = explorer->strategy.frontier == FRONTIER_HEAP;
    for (; pieces > 0 && explorer->phase == PHASE_SEEDING; pieces--)
        seed(explorer);
    /* The constants give the common cases a loop body without the tests that they do not need. */
    for (; pieces > 0 && explorer->phase == PHASE_TAKING; pieces--)
        explorer->phase = explorer->diagonal ? take(explorer, heap, true)
                          : heap             ? take(explorer, true, false)
                                             : take(explorer, false, false);
    for (; pieces > 0 && explorer->phase == PHASE_JOINING; pieces--)
        join(explorer);
}

struct event explorer_trace(struct explorer *explorer, uint32_t last_step)
{
    struct event event = {.kind = EVENT_END, .at = explorer->maze->start};
    if (explorer->phase == PHASE_TRACING) {
        event.kind = EVENT_ROUTE;
        event.from = cell_point(explorer->maze, explorer->cursor);
        if (explorer->traced++ > 0) {
            unsigned way = explorer->marks[explorer->cursor] & MARK_WAY_BACK;
            explorer->cursor = cell_beyond(explorer, explorer->cursor, way);
            event.facing = (enum direction)(way % DIRECTION_COUNT);
        }
        event.at = cell_point(explorer->maze, explorer->cursor);
        route_cost_add(&explorer->route, explorer->maze, &event);
        if (explorer->marks[explorer->cursor] & MARK_ORIGIN)
            explorer->phase = PHASE_ENDED;
    }
    event.step = last_step + (explorer->traced ? explorer->traced : 1);
    return event;
}

bool explorer_complete(struct explorer *explorer)
{
    explorer_advance(explorer, UINT32_MAX);
    while (explorer->phase == PHASE_TRACING)
        explorer_trace(explorer, 0);
    return explorer->phase == PHASE_ENDED;
}

struct result explorer_result(const struct explorer *explorer)
{
    return (struct result){explorer->traced ? OUTCOME_SOLVED : OUTCOME_NO_ROUTE, explorer->traced};
}

void explorer_exclude(struct explorer *explorer, uint32_t cell)
{
    explorer->marks[cell] = MARK_SETTLED;
}

bool explorer_is_fresh(const struct explorer *explorer, uint32_t cell)
{
    return !explorer->marks[cell];
}

unsigned explorer_fresh_sides(const struct explorer *explorer, uint32_t cell)
{
    return open_ways(explorer, cell, false) & ~ways_marked(explorer, cell, false, MARK_ANY);
}

bool explorer_begin(struct explorer *explorer, const struct maze *maze, struct strategy strategy,
                    struct solve_options options)
{
    free(explorer->mark_block);
    size_t margin = (size_t)maze->stride + 1;
    *explorer = (struct explorer){.maze = maze,
                                  .strategy = strategy,
                                  .diagonal = options.diagonal,
                                  .mark_block = memory_for_grid(cell_limit(maze) + 2 * margin, 1),
                                  .estimator = explorer->estimator,
                                  .frontiers = {explorer->frontiers[0], explorer->frontiers[1]}};
    if (!strategy.estimates)
        options.heuristic = HEURISTIC_ZERO;
    if (!explorer->mark_block || !estimator_begin(&explorer->estimator, maze, options))
        return false;
    explorer->marks = explorer->mark_block + margin;
    for (unsigned way = 0; way < WAY_COUNT; way++)
        explorer->offsets[way] = (int32_t)maze_index(maze, shifts[way]);

    /* An estimate makes the newest cells the best. Without one, and without diagonals, a cell is
     * first reached from its cheapest neighbour, so its cost never falls. */
    bool guided = options.heuristic != HEURISTIC_ZERO;
    bool stacks = guided || strategy.frontier == FRONTIER_STACK;
    bool lowers =
        strategy.frontier == FRONTIER_HEAP && !strategy.greedy && (guided || options.diagonal);
    return frontier_begin(&explorer->frontiers[0], stacks, strategy.greedy,
                          lowers ? cell_limit(maze) : 0) &&
           frontier_begin(&explorer->frontiers[1], false, false, 0);
}

void explorer_finish(struct explorer *explorer)
{
    free(explorer->mark_block);
    estimator_finish(&explorer->estimator);
    frontier_finish(&explorer->frontiers[0]);
    frontier_finish(&explorer->frontiers[1]);
}
