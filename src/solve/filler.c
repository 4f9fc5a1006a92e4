/* Dead-end filling. A dead end is a cell, other than the start or an exit, with at most one open
 * side that leads to an unfilled cell. They are found in reading order, and each is followed along
 * its corridor. A breadth-first search then picks a shortest route through what is left. */
#include "solve/filler.h"

#include "solve/fast/scan.h"
#include "solve/search.h"

struct filler {
    struct search search; /* a filled cell is one that it has settled, so will not enter */
    uint32_t start, none; /* cells, the latter past the last */
    uint32_t dead_end;    /* the next to fill, or `none` */
    enum filler_reason reason;
    uint32_t scanned; /* the cells before this one are no dead ends */
    uint32_t filled;
    bool told_start;
};

static unsigned unfilled_sides(const struct search *search, uint32_t cell)
{
    return open_ways(search->maze, &search->offsets, cell, false, CORNERS_NONE) &
           ~tree_ways_to(search->tree, &search->offsets, cell, false, NODE_REACHED);
}

static bool is_dead_end(const struct filler *filler, uint32_t cell)
{
    const struct search *search = &filler->search;
    unsigned sides = unfilled_sides(search, cell);
    return !(sides & (sides - 1)) && !tree_has(search->tree, cell) && cell != filler->start &&
           !cell_is_exit(search->maze, cell);
}

/* It need only scan for the dead ends of the maze as it was given, since a cell that becomes one
 * later is filled at once. */
static void find_dead_end(struct filler *filler)
{
    filler->reason = FILLER_FINDS;
    do {
        filler->dead_end = scan_cells(filler->search.maze, filler->scanned, have_one_way_at_most);
        filler->scanned = filler->dead_end + 1;
    } while (filler->dead_end != filler->none && !is_dead_end(filler, filler->dead_end));
}

/* Fills one dead end, and moves on to the next. */
static void fill(struct filler *filler)
{
    struct search *search = &filler->search;
    tree_settle(search->tree, filler->dead_end);
    filler->filled++;
    unsigned way_out = unfilled_sides(search, filler->dead_end);
    if (way_out)
        filler->dead_end =
            cell_beyond(&search->offsets, filler->dead_end, (unsigned)__builtin_ctz(way_out));
    if (is_dead_end(filler, filler->dead_end))
        filler->reason = FILLER_FOLLOWS;
    else
        find_dead_end(filler);
}

static bool next(void *state, struct event *event)
{
    struct filler *filler = state;
    struct search *search = &filler->search;
    if (!filler->told_start) {
        filler->told_start = true;
        *event =
            (struct event){.kind = EVENT_START, .at = search->maze->start, .reason = FILLER_STARTS};
    } else if (filler->dead_end != filler->none) {
        *event = (struct event){.kind = EVENT_FILL,
                                .step = filler->filled + 1,
                                .at = cell_point(search->maze, filler->dead_end),
                                .reason = (uint8_t)filler->reason};
        fill(filler);
    } else {
        *event = search_trace(search, filler->filled);
        enum filler_reason ending = search->traced ? FILLER_SUCCEEDS : FILLER_FAILS;
        event->reason = (uint8_t)(event->kind == EVENT_ROUTE ? FILLER_TRACES : ending);
    }
    return search->phase != PHASE_NO_MEMORY;
}

static bool work_ahead(void *state)
{
    struct filler *filler = state;
    if (!filler->told_start || filler->dead_end != filler->none)
        return false;
    search_advance(&filler->search, SEARCH_SLICE);
    return filler->search.phase < PHASE_TRACING;
}

static void destroy(void *state)
{
    search_destroy(&((struct filler *)state)->search);
}

static bool begin(void *state, const struct algorithm *, const struct maze *maze,
                  struct solve_options)
{
    struct filler *filler = state;
    if (!search_begin(&filler->search, maze, (struct strategy){.frontier = FRONTIER_QUEUE},
                      (struct solve_options){}))
        return false;
    filler->start = cell_at(maze, maze->start);
    filler->none = cell_limit(maze);
    filler->scanned = filler->filled = 0;
    filler->told_start = false;
    find_dead_end(filler);
    return true;
}

static bool run(void *state)
{
    struct filler *filler = state;
    while (filler->dead_end != filler->none)
        fill(filler);
    return search_run(&filler->search);
}

static struct result result(const void *state)
{
    return search_result(&((const struct filler *)state)->search);
}

static uint32_t examined(const void *state)
{
    return ((const struct filler *)state)->filled;
}

static double cost(const void *state)
{
    return ((const struct filler *)state)->search.route.total;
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
