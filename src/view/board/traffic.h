/* The runs that share one viewport. */
#pragma once

#include "view/presenter.h"

struct traffic {
    struct lane lanes[MAX_ALGORITHMS_AT_ONCE];
    size_t count;
    bool routes_only;
    enum role shared; /* for a cell that two walkers have trodden */
};

/* Orders them for drawing: the floods under the walkers, and `focus` on top of its kind. */
struct traffic traffic_of(const struct run *runs, size_t count, size_t focus, bool routes_only,
                          enum role shared);

/* The colour for a cell that two walkers have trodden, among all the runs on the screen. */
enum role traffic_shared_role(const struct run *runs, size_t count);

/* Whether a walker has been found to loop round the wall at this post. */
bool traffic_circles(const struct traffic *traffic, struct point post);

/* What shows where two fills meet. */
struct fill fill_over(const struct traffic *traffic, struct fill under, struct fill over);
