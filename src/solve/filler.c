/* Dead-end filling. A dead end is a cell, other than the start or an exit, with at most one open
 * side that leads to an unfilled cell. They are found in reading order, and each is followed along
 * its corridor. A breadth-first search then picks a shortest route through what is left. */
#include "solve/filler.h"

#include <stdlib.h>

#include "solve/algorithm.h"
#include "solve/explorer.h"
#include "solve/fast/scan.h"

struct filler {
    struct explorer explorer; /* a filled cell is one that it excludes */
    uint32_t start, none;     /* cells, the latter past the last */
    uint32_t dead_end;        /* the next to fill, or `none` */
    enum filler_reason reason;
    uint32_t scanned; /* the cells before this one are no dead ends */
    uint32_t filled;
    bool announced;
};

/* Of the maze as it was given. A cell that becomes a dead end later is filled at once. */
static lanes were_dead_ends(lanes cells)
{
    lanes sides = cells & CELL_SIDES;
    return lanes_equal(sides & (sides - 1), 0) & lanes_have(cells, CELL_FLOOR);
}

static bool is_dead_end(const struct filler *filler, uint32_t cell)
{
    const struct explorer *explorer = &filler->explorer;
    unsigned sides = explorer_fresh_sides(explorer, cell);
    return !(sides & (sides - 1)) && explorer_is_fresh(explorer, cell) && cell != filler->start &&
           !(explorer->maze->cells[cell] & CELL_EXIT);
}

static void find_dead_end(struct filler *filler)
{
    filler->reason = FILLER_FINDS;
    do {
        filler->dead_end = scan_cells(filler->explorer.maze, filler->scanned, were_dead_ends);
        filler->scanned = filler->dead_end + 1;
    } while (filler->dead_end != filler->none && !is_dead_end(filler, filler->dead_end));
}

/* Fills one dead end, and moves on to the next. */
static void fill(struct filler *filler)
{
    struct explorer *explorer = &filler->explorer;
    explorer_exclude(explorer, filler->dead_end);
    filler->filled++;
    unsigned way_out = explorer_fresh_sides(explorer, filler->dead_end);
    if (way_out)
        filler->dead_end += (uint32_t)explorer->offsets[__builtin_ctz(way_out)];
    if (is_dead_end(filler, filler->dead_end))
        filler->reason = FILLER_FOLLOWS;
    else
        find_dead_end(filler);
}

static bool next(void *state, struct event *event)
{
    struct filler *filler = state;
    struct explorer *explorer = &filler->explorer;
    if (!filler->announced) {
        filler->announced = true;
        *event = (struct event){
            .kind = EVENT_START, .at = explorer->maze->start, .reason = FILLER_STARTS};
    } else if (filler->dead_end != filler->none) {
        *event = (struct event){.kind = EVENT_FILL,
                                .step = filler->filled + 1,
                                .at = cell_point(explorer->maze, filler->dead_end),
                                .reason = (uint8_t)filler->reason};
        fill(filler);
    } else {
        explorer_advance(explorer, UINT32_MAX);
        *event = explorer_trace(explorer, filler->filled);
        enum filler_reason ending = explorer->traced ? FILLER_SUCCEEDS : FILLER_FAILS;
        event->reason = (uint8_t)(event->kind == EVENT_ROUTE ? FILLER_TRACES : ending);
    }
    return explorer->phase != PHASE_NO_MEMORY;
}

static bool work_ahead(void *state)
{
    struct filler *filler = state;
    if (!filler->announced || filler->dead_end != filler->none)
        return false;
    explorer_advance(&filler->explorer, EXPLORER_SLICE);
    return filler->explorer.phase < PHASE_TRACING;
}

static void destroy(void *state)
{
    explorer_finish(&((struct filler *)state)->explorer);
}

static bool begin(void *state, const struct algorithm *algorithm, const struct maze *maze,
                  struct solve_options options)
{
    (void)algorithm;
    (void)options;
    struct filler *filler = state;
    if (!explorer_begin(&filler->explorer, maze, (struct strategy){.frontier = FRONTIER_QUEUE},
                        (struct solve_options){0}))
        return false;
    filler->start = (uint32_t)maze_index(maze, maze->start);
    filler->none = cell_limit(maze);
    filler->scanned = filler->filled = 0;
    filler->announced = false;
    find_dead_end(filler);
    return true;
}

static bool run(void *state)
{
    struct filler *filler = state;
    while (filler->dead_end != filler->none)
        fill(filler);
    return explorer_complete(&filler->explorer);
}

static struct result result(const void *state)
{
    return explorer_result(&((const struct filler *)state)->explorer);
}

static uint32_t examined(const void *state)
{
    return ((const struct filler *)state)->filled;
}

static double cost(const void *state)
{
    return ((const struct filler *)state)->explorer.route.total;
}

static const struct method method = {
    .family = FAMILY_FILLER,
    .gives_reasons = true,
    .state_size = sizeof(struct filler),
    .begin = begin,
    .next = next,
    .run = run,
    .result = result,
    .examined = examined,
    .destroy = destroy,
    .cost = cost,
    .work_ahead = work_ahead,
};

const struct algorithm filler_algorithm = {
    .id = ALGORITHM_FILLER,
    .name = "dead-ends",
    .method = &method,
};
