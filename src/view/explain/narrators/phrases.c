#include "view/explain/narrators/phrases.h"

#include <inttypes.h>

#include "solve/strategy.h"

void add_length(struct words *words, const struct run *run, uint32_t squares)
{
    words_add_length(words, run->options.unit, squares);
}

void add_length_in_full(struct words *words, const struct run *run, uint32_t squares)
{
    add_length(words, run, squares);
    if (run->options.unit == UNIT_SQUARES)
        words_add(words, ", counting both ends");
}

/* nullptr if the algorithm's explanation has no reasons. */
static const struct reason *reason_of(const struct run *run, struct event event)
{
    const struct reason *reasons = explanation_of_run(run)->reasons;
    return reasons ? &reasons[run_outcome(run) ? run_end_event(run).reason : event.reason]
                   : nullptr;
}

static const char *what_happened(const struct run *run, struct event event)
{
    if (run_outcome(run))
        return run_outcome(run) == OUTCOME_SOLVED ? "it has found a route"
                                                  : "it has found no route";
    switch (event.kind) {
    case EVENT_MOVE:
        return "it moves on";
    case EVENT_QUEUE:
        return "it joins the frontier";
    case EVENT_TAKE:
        return "it leaves the frontier";
    case EVENT_FILL:
        return "it is filled";
    case EVENT_ROUTE:
        return "it is on the route";
    default:
        return "it sets out";
    }
}

void add_reason(struct words *words, const struct run *run, struct event event)
{
    const struct reason *reason = reason_of(run, event);
    words_add(words, "%s.", reason ? reason->sentence : what_happened(run, event));
    add_nearest(words, run, "the exit");
}

void add_nearest(struct words *words, const struct run *run, const char *goal)
{
    struct finding finding = run_finding(run);
    if (run_outcome(run) && finding.kind == FINDING_NEAREST)
        words_add(words, " The reached cell nearest %s is %d,%d.", goal, finding.at.x,
                  finding.at.y);
}

unsigned lines_of_reasons(const struct run *run)
{
    unsigned lines = 0;
    size_t count = run_event_count(run);
    /* The origins of step 0 may be many, and all have one reason. */
    for (size_t i = run->detail > 0 || run_step(run) == 0 ? count - 1 : 0; i < count; i++) {
        const struct reason *reason = reason_of(run, run_event(run, i));
        lines |= reason ? 1U << reason->line : 0;
    }
    return lines;
}

void add_route(struct words *words, const struct run *run)
{
    struct score score = run_score(run);
    if (run_outcome(run) != OUTCOME_SOLVED) {
        words_add(words, "no route");
        return;
    }
    add_length(words, run, score.result.squares);
    if (run_maze(run)->costs || run->options.diagonal) {
        words_add(words, ", cost ");
        words_add_figure(words, score.cost.total);
    }
}

void route_conclusion(const struct run *run, struct words *words)
{
    if (run_outcome(run) == OUTCOME_SOLVED && !run_maze(run)->costs && !run->options.diagonal)
        words_add(words, "route: ");
    add_route(words, run);
}

const char *frontier_name(const struct run *run)
{
    static const char *const names[] = {
        [FRONTIER_QUEUE] = "queue", [FRONTIER_STACK] = "stack", [FRONTIER_HEAP] = "priority queue"};
    return names[search_strategy(run_algorithm(run)).frontier];
}

static const struct {
    const char *wall, *open, *action;
} phrases[] = {
    [TURN_LEFT] = {"wall on the left", "the left is open", "turn left"},
    [TURN_AHEAD] = {"wall ahead", "the way ahead is open", "go straight on"},
    [TURN_RIGHT] = {"wall on the right", "the right is open", "turn right"},
    [TURN_BACK] = {"wall behind", "a dead end", "turn back"},
};

void add_walls(struct words *words, struct stride stride, int count)
{
    for (int look = 0; look < count; look++)
        words_add(words, "%s, ", phrases[hand_try(stride.hand, look)].wall);
}

void add_stride(struct words *words, struct stride stride)
{
    if (stride.seeks_wall) {
        words_add(words, "no wall to hold yet: keep walking north.");
        return;
    }
    enum turn turn = hand_try(stride.hand, stride.looks - 1);
    add_walls(words, stride, stride.looks - 1);
    words_add(words, "%s: %s.", phrases[turn].open, phrases[turn].action);
}

void add_visits(struct words *words, unsigned marks)
{
    int visits = marks_visits(marks);
    words_add(words, "%d%s visit%s", visits, marks_are_full(marks) ? " or more" : "",
              plural((unsigned long)visits));
}

void walker_count(const struct run *run, struct words *words)
{
    uint32_t squares = run_step(run) + 1;
    switch (run_outcome(run)) {
    case OUTCOME_UNKNOWN:
        add_length(words, run, squares);
        words_add(words, " so far");
        break;
    case OUTCOME_SOLVED:
        words_add(words, "out in ");
        add_length(words, run, squares);
        break;
    case OUTCOME_LOOPS:
        words_add(words, "loops for ever");
        break;
    case OUTCOME_NO_ROUTE:
        words_add(words, "no route");
        break;
    }
}

void walker_facts(const struct run *run, struct point at, struct words *words)
{
    uint32_t step = run_first_visit(run, at);
    struct point from = run_event_at(run, step).from;
    if (step == 0)
        words_add(words, "the start");
    else
        words_add(words, "first reached from %d,%d at step %" PRIu32, from.x, from.y, step);
    words_add(words, "; ");
    add_visits(words, run_marks(run, at));
    words_add(words, ".");
}
