#include "view/board/painters/flood.h"

struct point flood_head(const struct run *run)
{
    struct event latest = run_latest_event(run);
    return latest.kind == EVENT_END ? run_maze(run)->start : latest.at;
}

/* The whole run, where its length is known. Otherwise the span doubles whenever the run outgrows
 * it, so that cells seldom change colour. */
uint64_t flood_span(const struct run *run)
{
    if (run->limits.search_steps)
        return run->limits.search_steps;
    uint64_t span = (uint64_t)run_maze(run)->width + (uint64_t)run_maze(run)->height;
    while (span < run_search_step(run))
        span *= 2;
    return span;
}
