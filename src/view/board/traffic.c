#include "view/board/traffic.h"

#include "view/explain/explanation.h"

static bool walks(const struct run *run)
{
    return run->source->walks;
}

static struct lane lane_of(const struct run *runs, size_t count, size_t index)
{
    const struct run *run = &runs[index];
    struct lane lane = {.run = run, .company = runs, .company_count = count};
    for (size_t i = 0; walks(run) && i < count; i++) {
        if (!walks(&runs[i]))
            continue;
        lane.count++;
        lane.index += i < index;
        lane.crowded |=
            i != index && same_point(run_latest_event(&runs[i]).at, run_latest_event(run).at);
    }
    return lane;
}

/* The usual colour would be taken for a violet walker's own. */
enum role traffic_shared_role(const struct run *runs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (explanation_of(run_algorithm(&runs[i]))->hue == HUE_VIOLET)
            return ROLE_FILLED;
    return ROLE_SHARED;
}

struct traffic traffic_of(const struct run *runs, size_t count, size_t focus, bool routes_only,
                          enum role shared)
{
    struct traffic traffic = {.routes_only = routes_only, .shared = shared};
    for (int layer = 0; layer < 4; layer++)
        for (size_t i = 0; i < count; i++)
            if (2 * walks(&runs[i]) + (i == focus) == layer)
                traffic.lanes[traffic.count++] = lane_of(runs, count, i);
    /* Floods would hide each other, so all but the topmost show only their routes. */
    for (size_t i = 0; i < traffic.count; i++) {
        bool is_covered = i + 1 < traffic.count && !walks(traffic.lanes[i + 1].run);
        traffic.lanes[i].route_only = routes_only || is_covered;
    }
    return traffic;
}

bool traffic_circles(const struct traffic *traffic, struct point post)
{
    for (size_t i = 0; i < traffic->count; i++) {
        const struct run *run = traffic->lanes[i].run;
        if (run_outcome(run) == OUTCOME_LOOPS && island_holds(run_island(run), post))
            return true;
    }
    return false;
}

struct fill fill_over(const struct traffic *traffic, struct fill under, struct fill over)
{
    if (under.rank == RANK_TRAIL && over.rank == RANK_TRAIL)
        return (struct fill){traffic->shared, RANK_TRAIL};
    return over.rank > under.rank ? over : under;
}
