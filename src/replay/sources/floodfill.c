/* The map follows from the cells that it has stood on, so it is made again from those when it is
 * read, and the recording needs only the moves. The flood fill itself keeps its old distances while
 * they lead it down, but those are never wrong on the way that it goes. */
#include "replay/sources/floodfill.h"

#include <stdlib.h>
#include <string.h>

struct mind {
    struct belief belief;
    bool *is_planned; /* laid out like the maze's cells */
    uint32_t highest_label;
    size_t events_passed;
};

static void destroy_state(void *state)
{
    struct mind *mind = state;
    belief_destroy(&mind->belief);
    free(mind->is_planned);
    free(mind);
}

static void *create_state(const struct run *run)
{
    struct mind *mind = calloc(1, sizeof *mind);
    if (mind && !(belief_begin(&mind->belief, run_maze(run)) &&
                  (mind->is_planned = malloc(cell_limit(run_maze(run)) * sizeof(bool))))) {
        destroy_state(mind);
        return nullptr;
    }
    return mind;
}

static const struct mind *mind_of(const struct run *run)
{
    struct mind *mind = run->source_state;
    if (mind->events_passed == run_events_passed(run))
        return mind;
    mind->events_passed = run_events_passed(run);
    const struct maze *maze = run_maze(run);
    belief_clear(&mind->belief);
    for (struct point at = {0, 0}; at.y < maze->height; at.y++)
        for (at.x = 0; at.x < maze->width; at.x++)
            if (run_marks(run, at))
                belief_look(&mind->belief, at);
    size_t flooded = belief_flood(&mind->belief, nullptr);
    mind->highest_label = flooded ? mind->belief.distances[mind->belief.queue[flooded - 1]] : 0;

    memset(mind->is_planned, 0, cell_limit(maze) * sizeof(bool));
    struct event walker = run_latest_event(run);
    for (unsigned sides; (sides = belief_downhill(&mind->belief, walker.at));) {
        walker.facing = belief_choose(sides, walker.facing);
        walker.at = neighbour(walker.at, walker.facing);
        mind->is_planned[cell_at(maze, walker.at)] = true;
    }
    return mind;
}

const struct belief *floodfill_belief(const struct run *run)
{
    return &mind_of(run)->belief;
}

uint32_t floodfill_highest_label(const struct run *run)
{
    return mind_of(run)->highest_label;
}

bool floodfill_plans(const struct run *run, struct point at)
{
    return mind_of(run)->is_planned[cell_at(run_maze(run), at)];
}

const struct event_source mapping_walker_source = {
    .walks = true,
    .create_state = create_state,
    .destroy_state = destroy_state,
};
