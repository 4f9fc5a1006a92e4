#include "student/check/task.h"

#include <string.h>

#include "solve/strategy.h"

static bool heeds_costs(const struct algorithm *algorithm)
{
    return search_strategy(algorithm).frontier == FRONTIER_HEAP &&
           !search_strategy(algorithm).greedy;
}

bool task_has_costs(const struct task *task)
{
    bool is_heeded = false;
    for (size_t i = 0; i < task->lineup.count; i++)
        is_heeded |= heeds_costs(task->lineup.members[i].algorithm);
    return task->costs == COSTS_YES || (task->costs == COSTS_IF_HEEDED && is_heeded);
}

struct standard task_standard(const struct task *task)
{
    const struct entrant *entrant = task->lineup.members;
    return (struct standard){entrant->algorithm, entrant_options(entrant, task->options),
                             task->has_unit, false};
}

const char *task_part_name(const struct task *task, size_t part)
{
    static const char *const names[] = {[PART_ANY] = "the answer",
                                        [PART_YES_NO] = "YES or NO",
                                        [PART_LENGTH] = "the length",
                                        [PART_TRACE] = "the trace"};
    if (!task_wants_lengths(task))
        return names[task->parts[part]] ? names[task->parts[part]] : "the route";
    const struct algorithm *algorithm = task->lineup.members[part].algorithm;
    switch (algorithm->id) {
    case ALGORITHM_LEFT:
        return "the left hand";
    case ALGORITHM_RIGHT:
        return "the right hand";
    case ALGORITHM_WAVE:
    case ALGORITHM_BFS:
        return "the shortest route";
    default:
        return heeds_costs(algorithm) ? "the cheapest route" : algorithm->name;
    }
}

/* Otherwise right programs would differ in it. */
static bool has_one_length(const struct entrant *entrant, struct solve_options common)
{
    struct solve_options options = entrant_options(entrant, common);
    struct strategy strategy = search_strategy(entrant->algorithm);
    return strategy.frontier != FRONTIER_STACK && !strategy.greedy &&
           !search_may_overestimate(strategy, &options) &&
           !(heeds_costs(entrant->algorithm) && options.diagonal);
}

/* The ends may look like floor, where a header or a footer can say where they are. */
static bool check_symbols(const struct task *task, struct error *error)
{
    for (int other = SYMBOL_FLOOR; other <= SYMBOL_EXIT; other++)
        if (!strcmp(task->symbols[SYMBOL_WALL], task->symbols[other]))
            return error_set(error,
                             "'%s' stands for a wall and for an open cell; give `wall`, `floor`, "
                             "`start` and `exit` their own symbols",
                             task->symbols[other]);
    return true;
}

bool task_check(const struct task *task, struct error *error)
{
    if (!task_wants_lengths(task) && task->has_many_mazes)
        return error_set(error, "with `input: many` the answer must be `lengths`, so that each "
                                "maze's can be told apart");
    if (!task_wants_lengths(task) && task->lineup.count != 1)
        return error_set(error, "this task's answer is held to one algorithm, not %zu",
                         task->lineup.count);
    for (size_t i = 0; task_wants_lengths(task) && i < task->lineup.count; i++)
        if (!has_one_length(&task->lineup.members[i], task->options))
            return error_set(error,
                             "this task asks for lengths, and %s has no one whole number that is "
                             "right; try --task route",
                             entrant_name(&task->lineup.members[i]));
    return check_symbols(task, error);
}
