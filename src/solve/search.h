/* One search with different frontiers. It can stop after any round and go on later. */
#pragma once

#include "solve/search_state.h"

/* So many rounds take well under a millisecond. */
enum { SEARCH_SLICE = 1 << 14 };

/* Returns false when memory runs out. */
bool search_begin(struct search *search, const struct maze *maze, struct strategy strategy,
                  struct solve_options options);
void search_destroy(struct search *search);

/* Does one round of seeding, or up to so many of taking or of joining. */
void search_advance(struct search *search, uint32_t rounds);

/* Does any rounds that are left. Then gives each EVENT_ROUTE and at last EVENT_END, one a call, in
 * the steps after `last_step`. */
struct event search_trace(struct search *search, uint32_t last_step);

/* Does all that is left. Returns false when memory runs out. */
bool search_run(struct search *search);

static inline struct result search_result(const struct search *search)
{
    return (struct result){search->traced ? OUTCOME_SOLVED : OUTCOME_NO_ROUTE, search->traced};
}
