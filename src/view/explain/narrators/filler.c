#include <inttypes.h>

#include "view/explain/narrators/phrases.h"

static uint32_t cells_filled(const struct run *run)
{
    return run_search_step(run) - (run_outcome(run) == OUTCOME_NO_ROUTE);
}

static void count(const struct run *run, struct words *words)
{
    if (run_outcome(run))
        route_conclusion(run, words);
    else
        words_add(words, "%" PRIu32 " cell%s filled", cells_filled(run), plural(cells_filled(run)));
}

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    struct event event = run_latest_event(run);
    if (!run_outcome(run) && event.kind != EVENT_START)
        words_add(words, "%d,%d: ", event.at.x, event.at.y);
    add_reason(words, run, event);
}

static void state(const struct run *run, struct words *rows, int)
{
    words_add(&rows[0], "Filled so far: %" PRIu32, cells_filled(run));
}

static void facts(const struct run *run, struct point at, struct words *words)
{
    uint32_t step = run_first_visit(run, at);
    if (step == 0 || step == run_route_step(run)) {
        words_add(words, step == 0 ? "the start." : "the exit of the route.");
    } else if (run_marks(run, at) & MARK_DONE) {
        words_add(words, "filled at step %" PRIu32 ".", step);
    } else {
        struct point from = run_event_at(run, step).from;
        words_add(words,
                  "at distance %" PRIu32 " from the exit; traced from %d,%d at step %" PRIu32 ".",
                  step - run_route_step(run), from.x, from.y, step);
    }
}

const struct narrator filler_narrator = {
    .count = count,
    .sentence = sentence,
    .lines = lines_of_reasons,
    .state = state,
    .facts = facts,
};
