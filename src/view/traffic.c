#include "view/traffic.h"

static struct lane lane_of(const struct run *runs, size_t count, size_t index, bool route_only)
{
    const struct run *run = &runs[index];
    struct lane lane = {
        .run = run, .company = runs, .company_count = count, .route_only = route_only};
    for (size_t i = 0; i < count; i++) {
        if (run_family(&runs[i]) != run_family(run))
            continue;
        lane.count++;
        lane.index += i < index;
        lane.crowded |=
            i != index && same_point(run_latest_event(&runs[i]).at, run_latest_event(run).at);
    }
    return lane;
}

struct traffic traffic_of(const struct run *runs, size_t count, size_t focus, bool routes_only)
{
    struct traffic traffic = {0};
    for (int layer = 0; layer < 4; layer++)
        for (size_t i = 0; i < count; i++)
            if (2 * (run_family(&runs[i]) == FAMILY_WALKER) + (i == focus) == layer)
                traffic.lanes[traffic.count++] = lane_of(runs, count, i, routes_only);
    return traffic;
}

bool traffic_circles(const struct traffic *traffic, struct point post)
{
    for (size_t i = 0; i < traffic->count; i++) {
        const struct run *run = traffic->lanes[i].run;
        if (run_outcome(run) == OUTCOME_LOOPS && island_holds(&run->recording.island, post))
            return true;
    }
    return false;
}

struct fill fill_over(struct fill under, struct fill over)
{
    if (under.rank == RANK_TRAIL && over.rank == RANK_TRAIL)
        return (struct fill){ROLE_SHARED, RANK_TRAIL};
    return over.rank > under.rank ? over : under;
}
