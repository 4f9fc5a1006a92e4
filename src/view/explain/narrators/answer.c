/* A student's answer gives no reasons, so this tells what it does and what has been found of it. */
#include <inttypes.h>

#include "replay/frontier.h"
#include "view/explain/narrators/phrases.h"

static bool has_failed(const struct run *run)
{
    return run_outcome(run) == OUTCOME_NO_ROUTE && run_remark(run)->is_fault;
}

static void count(const struct run *run, struct words *words)
{
    bool has_search = run_score(run).largest_frontier > 0 && run_last_search_step(run) > 0;
    if (has_failed(run))
        words_add(words, "went wrong");
    else if (run->source->walks)
        walker_count(run, words);
    else if (run_outcome(run) == OUTCOME_SOLVED || (run_outcome(run) && !has_search))
        add_route(words, run);
    if (!run->source->walks && (has_search || !run_outcome(run)))
        words_add(words, "%s%" PRIu32 " expanded", words->text[0] ? ", " : "",
                  run_search_step(run));
}

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    const struct remark *remark = run_remark(run);
    struct event event = run->detail > 0 ? run_latest_event(run) : run_event(run, 0);
    if (remark && (run_outcome(run) || remark->step == run_step(run)))
        words_add(words, "%s", remark->text);
    else if (event.kind == EVENT_MOVE)
        words_add(words, "move %" PRIu32 " goes %s, to %d,%d.", event.step,
                  direction_name(event.facing), event.at.x, event.at.y);
    else if (event.step == 0)
        words_add(words, "it starts at %d,%d.", event.at.x, event.at.y);
    else if (event.kind == EVENT_TAKE)
        words_add(words, "expansion %" PRIu32 " is of %d,%d.", event.step, event.at.x, event.at.y);
    else
        words_add(words, event.kind == EVENT_QUEUE ? "it queues %d,%d." : "%d,%d is on its route.",
                  event.at.x, event.at.y);
}

static unsigned lines(const struct run *)
{
    return 0;
}

static void add_figures(struct words *words, const struct run *run, struct point at)
{
    struct queued_cell queued = frontier_cell(run, at);
    char figure[LABEL_SIZE];
    format_cost(figure, queued.cost);
    words_add(words, queued.cost ? " g %s" : "%.0s", figure);
    format_cost(figure, queued.estimate);
    words_add(words, queued.estimate ? " h %s" : "%.0s", figure);
}

static void state(const struct run *run, struct words *rows, int row_count)
{
    if (run->source->walks) {
        words_add(&rows[0], "At %d,%d", run_latest_event(run).at.x, run_latest_event(run).at.y);
        return;
    }
    struct frontier_list frontier = frontier_of(run);
    words_add(&rows[0], "%zu queued, oldest first", frontier.size);
    for (int i = 0; (size_t)i < frontier.listed && i + 1 < row_count; i++) {
        words_add(&rows[i + 1], "%d,%d ", frontier.cells[i].x, frontier.cells[i].y);
        add_figures(&rows[i + 1], run, frontier.cells[i]);
    }
}

static void facts(const struct run *run, struct point at, struct words *words)
{
    if (run->source->walks) {
        walker_facts(run, at, words);
        return;
    }
    struct queued_cell queued = frontier_cell(run, at);
    if (queued.taken)
        words_add(words, "expansion %" PRIu32, queued.taken);
    else
        words_add(words, run_marks(run, at) & MARK_LABEL ? "queued" : "on its route");
    add_figures(words, run, at);
    words_add(words, ".");
}

const struct narrator answer_narrator = {
    .count = count,
    .sentence = sentence,
    .lines = lines,
    .state = state,
    .facts = facts,
};
