/* One answer while it is judged. Each check returns whether it is passed; if not, it has given the
 * judgement, or noted that memory ran out. */
#pragma once

#include "student/answer/answer.h"
#include "student/answer/distances.h"
#include "student/answer/judgement.h"

enum promise { PROMISE_SHORTEST, PROMISE_CHEAPEST, PROMISE_ANY, PROMISE_OWN_WALK };

struct hearing {
    struct judgement *judgement;
    const struct answer *answer;
    const struct maze *maze;
    const struct standard *standard;
    enum promise promise;
    const uint64_t
        *distances; /* to an exit: in costs if the promise is of them, or else in moves */
    bool is_out_of_memory;
};

static inline uint64_t hearing_distance(const struct hearing *hearing, struct point at)
{
    return hearing->distances[cell_at(hearing->maze, at)];
}

static inline bool hearing_has_route(const struct hearing *hearing)
{
    return hearing_distance(hearing, hearing->maze->start) != NO_DISTANCE;
}

static inline void hearing_point_at(struct hearing *hearing, size_t at, struct point cell)
{
    hearing->judgement->at = at;
    hearing->judgement->has_cell = true;
    hearing->judgement->cell = cell;
}

static inline void hearing_suggest(struct hearing *hearing, struct point better)
{
    hearing->judgement->has_better = true;
    hearing->judgement->better = better;
}

/* In judge_route.c: that it is legal, arrives, and is as good as promised. For a walker, `walk` is
 * the true one. */
bool hearing_check_route(struct hearing *hearing, const struct route *walk);

/* In judge_trace.c. */
bool hearing_check_trace(struct hearing *hearing);
