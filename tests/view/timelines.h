#pragma once

#include "replay/timeline.h"
#include "support/mazes.h"
#include "support/test.h"

/* The named algorithms on a maze, standing at that step. */
static inline struct timeline *timeline_at(const struct maze *maze, const char *names,
                                           uint32_t step)
{
    struct lineup lineup;
    struct error error;
    assert_true(lineup_parse(&lineup, names, &error));
    struct timeline *timeline =
        timeline_create(maze, &lineup, (struct solve_options){}, TIMELINE_MEMORY_CAP);
    assert_non_null(timeline);
    timeline_arrive(timeline, step);
    return timeline;
}
