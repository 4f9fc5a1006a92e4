#include "view/explain/search.h"

#define SHARED_REASONS                                                                             \
    [SEARCH_SEEDS] = {"the stack begins with the start alone", 0},                                 \
    [SEARCH_TAKES] = {"it is on top of the stack, so the newest branch goes before any older one", \
                      3},                                                                          \
    [SEARCH_ARRIVES] = {"it is an exit, so the cells still on the stack are never expanded", 4},   \
    [SEARCH_SUCCEEDS] =                                                                            \
        {"this is the first route that it came upon, which need not be the shortest", 7},          \
    SEARCH_TRACES_REASON, SEARCH_FAILS_REASON("stack")

#define PSEUDOCODE(neighbours, push)                                                               \
    {"put the start on the stack",                                                                 \
     "repeat:",                                                                                    \
     "  stack empty? no route",                                                                    \
     "  expand the newest cell",                                                                   \
     "  an exit? stop",                                                                            \
     neighbours,                                                                                   \
     push,                                                                                         \
     "trace the route back"}

static const struct reason recursive_reasons[] = {
    [SEARCH_TAKES_IN_VAIN] =
        {"it is on top but has no unvisited neighbour, so the search backtracks", 3},
    [SEARCH_QUEUES] =
        {"it is unvisited, so it goes on top; the neighbour to try first is pushed last", 6},
    [SEARCH_REQUEUES] =
        {"it is on the stack but still unvisited, so it moves to the top, with a new parent", 6},
    SHARED_REASONS,
};

static const struct reason queued_reasons[] = {
    [SEARCH_TAKES_IN_VAIN] =
        {"it is on top but has no new neighbour, so the search falls back on older cells", 3},
    [SEARCH_QUEUES] = {"it is new, so it goes on top of the stack, and will never be pushed again",
                       6},
    SHARED_REASONS,
};

extern const struct explanation dfs_explanation;

static const struct explanation marks_when_queued = {
    .pseudocode = PSEUDOCODE("  for each new neighbour:", "    mark it, and push it"),
    .reasons = queued_reasons,
};

static const struct explanation *with_options(const struct solve_options *options)
{
    return setting_of(options, SETTING_MARK) == MARK_WHEN_TAKEN ? &dfs_explanation
                                                                : &marks_when_queued;
}

const struct explanation dfs_explanation = {
    .title = "Depth-first",
    .hue = HUE_ORANGE,
    .about = "a stack, as in recursion; any route",
    .pseudocode = PSEUDOCODE("  push its unvisited neighbours", "    in reverse order"),
    .with_options = with_options,
    .reasons = recursive_reasons,
};
