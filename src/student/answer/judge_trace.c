/* A trace passes if any correct version of the algorithm could have made it. If none could, the
 * version that follows it furthest says why. */
#include <math.h>

#include "base/array.h"
#include "solve/strategy.h"
#include "student/answer/order.h"

enum { MOST_VERSIONS = 8 };

struct search_versions {
    struct search_version items[MOST_VERSIONS];
    size_t count;
};

static bool gives_h(const struct answer *answer)
{
    for (size_t i = 0; i < answer->trace_count; i++)
        if (!answer->trace[i].is_take && !isnan(answer->trace[i].h))
            return true;
    return false;
}

/* With no heuristic named and no h in the trace, any of the usual ones that is admissible will do.
 */
static void add_heuristics(struct search_versions *versions, struct search_version version,
                           const struct answer *answer)
{
    bool is_named = version.options.settings.given & SETTING_BIT(SETTING_HEURISTIC);
    uint64_t usual = setting_of(&version.options, SETTING_HEURISTIC);
    version.uses_own_h = !is_named && gives_h(answer);
    versions->items[versions->count++] = version;
    for (uint64_t other = usual + 1; !is_named && !version.uses_own_h && other < HEURISTIC_ZERO;
         other++) {
        settings_set(&version.options.settings, SETTING_HEURISTIC, other);
        versions->items[versions->count++] = version;
    }
}

static void add_versions(struct search_versions *versions, const struct algorithm *algorithm,
                         struct solve_options options, const struct answer *answer)
{
    struct strategy strategy = search_strategy(algorithm);
    struct search_version version = {BY_DISTANCE, options, .checks_figures = true};
    bool fixes_mark = options.settings.given & SETTING_BIT(SETTING_MARK);
    if (strategy.from_both_ends ||
        (algorithm->method->family != FAMILY_SEARCH && algorithm->method->family != FAMILY_WAVE)) {
        version = (struct search_version){BY_NOTHING, options,
                                          .is_from_both_ends = strategy.from_both_ends};
    } else if (strategy.frontier == FRONTIER_STACK) {
        version.rule = search_recurses(strategy, &options) ? BY_RECURSION : BY_STACK;
        if (!fixes_mark) {
            versions->items[versions->count++] = version;
            version.rule = BY_STACK;
        }
    } else if (strategy.frontier == FRONTIER_HEAP) {
        version.rule = strategy.greedy ? BY_H : strategy.estimates ? BY_F : BY_G;
    }
    if (strategy.estimates)
        add_heuristics(versions, version, answer);
    else
        versions->items[versions->count++] = version;
}

static bool check_versions(struct hearing *hearing, const struct search_versions *versions)
{
    struct judgement furthest = {};
    for (size_t i = 0; i < versions->count && !hearing->is_out_of_memory; i++) {
        if (order_check(hearing, &versions->items[i]))
            return true;
        if (i == 0 || hearing->judgement->at > furthest.at)
            furthest = *hearing->judgement;
    }
    *hearing->judgement = furthest;
    return false;
}

/* Where the order is wrong, the whole of it may be right for another search. */
static void name_other_search(struct hearing *hearing, enum algorithm_id meant)
{
    static const struct {
        enum algorithm_id meant, made;
        enum cause cause;
        const char *remark;
        bool is_diagonal;
    } others[] = {
        {ALGORITHM_BFS, ALGORITHM_DFS, CAUSE_DEPTH_FIRST,
         "depth-first: a stack is used for the queue", false},
        {ALGORITHM_DFS, ALGORITHM_BFS, CAUSE_QUEUE_FOR_STACK,
         "breadth-first: a queue is used for the stack", false},
        {ALGORITHM_DIJKSTRA, ALGORITHM_BFS, CAUSE_IGNORES_COSTS,
         "breadth-first: the costs play no part", false},
        {ALGORITHM_DIJKSTRA, ALGORITHM_DFS, CAUSE_DEPTH_FIRST,
         "depth-first: a stack is used for the priority queue", false},
        {ALGORITHM_ASTAR, ALGORITHM_DIJKSTRA, CAUSE_IGNORES_H, "Dijkstra's: h plays no part",
         false},
        {ALGORITHM_ASTAR, ALGORITHM_GREEDY, CAUSE_IGNORES_G, "greedy: g plays no part", false},
        {ALGORITHM_ASTAR, ALGORITHM_BFS, CAUSE_IGNORES_COSTS,
         "breadth-first: the priorities play no part", false},
        {ALGORITHM_GREEDY, ALGORITHM_BFS, CAUSE_IGNORES_H, "breadth-first: h plays no part", false},
        {ALGORITHM_BFS, ALGORITHM_BFS, CAUSE_DIAGONAL, "that of a search with diagonal moves",
         true},
    };
    struct judgement judgement = *hearing->judgement;
    bool is_of_order = judgement.ruling == RULING_WRONG_ORDER && judgement.has_better &&
                       judgement.cause == CAUSE_UNKNOWN;
    for (size_t i = 0; is_of_order && i < COUNT_OF(others) && judgement.cause == CAUSE_UNKNOWN;
         i++) {
        struct search_versions versions = {};
        if (others[i].meant != meant)
            continue;
        struct solve_options options = hearing->standard->options;
        if (others[i].is_diagonal) {
            options.diagonal = true;
            settings_set(&options.settings, SETTING_CORNERS, CORNERS_BOTH);
        }
        add_versions(&versions, algorithms[others[i].made], options, hearing->answer);
        for (size_t v = 0; v < versions.count; v++)
            versions.items[v].checks_figures = false;
        if (check_versions(hearing, &versions)) {
            judgement.cause = others[i].cause;
            judgement_add(&judgement, " The whole order is %s.", others[i].remark);
        }
    }
    *hearing->judgement = judgement;
}

/* Where the settings leave the search no freedom, the expansions must be its own. */
static bool check_exactly(struct hearing *hearing)
{
    const struct standard *standard = hearing->standard;
    const struct answer *answer = hearing->answer;
    struct solver *solver = solver_create(standard->algorithm);
    bool is_sound = solver && solver_begin(solver, hearing->maze, standard->options);
    hearing->is_out_of_memory |= !is_sound;
    struct event event = {};
    for (size_t i = 0, number = 0; is_sound && i < answer->trace_count; i++) {
        struct point at = answer->trace[i].at;
        if (!answer->trace[i].is_take)
            continue;
        do
            hearing->is_out_of_memory |= !solver_next(solver, &event);
        while (event.kind == EVENT_QUEUE && !hearing->is_out_of_memory);
        hearing_point_at(hearing, ++number, at);
        hearing_suggest(hearing, event.at);
        is_sound =
            !hearing->is_out_of_memory &&
            (same_point(event.at, at) ||
             judgement_give(
                 hearing->judgement, RULING_WRONG_ORDER, CAUSE_UNKNOWN,
                 "Expansion %zu is of %d,%d, but with order=%s it is of %d,%d.", number, at.x, at.y,
                 setting_choice(SETTING_ORDER, setting_of(&standard->options, SETTING_ORDER)),
                 event.at.x, event.at.y));
    }
    solver_destroy(solver);
    return is_sound;
}

static bool is_fixed(const struct standard *standard)
{
    unsigned needed = standard->algorithm
                          ? standard->algorithm->settings &
                                (SETTING_BIT(SETTING_ORDER) | SETTING_BIT(SETTING_TIES))
                          : 0;
    return needed && (standard->options.settings.given & needed) == needed;
}

bool hearing_check_trace(struct hearing *hearing)
{
    const struct standard *standard = hearing->standard;
    const struct algorithm *meant =
        standard->algorithm ? standard->algorithm : algorithms[ALGORITHM_BFS];
    struct search_versions versions = {};
    if (standard->is_lenient)
        versions = (struct search_versions){
            {{BY_NOTHING, standard->options, .is_from_both_ends = true, .jumps = true}}, 1};
    else
        add_versions(&versions, meant, standard->options, hearing->answer);
    bool is_sound = check_versions(hearing, &versions);
    struct judgement first = *hearing->judgement;
    /* With no algorithm named, A* will do too: it finds a shortest route where moves cost the same.
     */
    if (!is_sound && !standard->algorithm && !standard->is_lenient) {
        versions.count = 0;
        add_versions(&versions, algorithms[ALGORITHM_ASTAR], standard->options, hearing->answer);
        is_sound = check_versions(hearing, &versions);
        *hearing->judgement = first;
    }
    if (!is_sound)
        name_other_search(hearing, meant->id == ALGORITHM_WAVE ? ALGORITHM_BFS : meant->id);
    /* A wrong order of neighbours may come before the fault that has been found. */
    first = *hearing->judgement;
    if (is_fixed(standard) && !check_exactly(hearing) &&
        (is_sound || hearing->judgement->at < first.at))
        return false;
    *hearing->judgement = is_sound ? (struct judgement){} : first;
    return is_sound;
}
