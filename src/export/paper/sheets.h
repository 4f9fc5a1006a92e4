/* What a set of worksheets, or its key, is made from. */
#pragma once

#include "base/progress.h"
#include "export/paper/paper.h"
#include "replay/timeline.h"
#include "view/words.h"

struct sheet_maze {
    struct maze *maze;
    struct words source; /* printed on its pages, so that it can be found again */
};

/* The students' sheets take the mazes in turn. */
struct worksheet_request {
    const struct sheet_maze *mazes;
    size_t maze_count, sheet_count;
    struct lineup lineup;
    struct solve_options options;
    enum paper paper;
    bool is_key;
    const struct backend *backend; /* one with pages */
    progress_listener *progress;
};

static inline const struct sheet_maze *sheet_maze_of(const struct worksheet_request *request,
                                                     size_t sheet)
{
    return &request->mazes[sheet % request->maze_count];
}

/* A sheet's runs, at their end. Returns nullptr when memory runs out. */
static inline struct timeline *sheet_solve(const struct worksheet_request *request, size_t sheet)
{
    struct timeline *timeline =
        timeline_create(sheet_maze_of(request, sheet)->maze, &request->lineup, request->options,
                        TIMELINE_MEMORY_CAP);
    if (timeline)
        timeline_arrive(timeline, TIMELINE_END);
    if (timeline && timeline_state(timeline) == RECORDING_WHOLE)
        return timeline;
    timeline_destroy(timeline);
    return nullptr;
}
