#include <inttypes.h>

#include "replay/frontier.h"
#include "solve/strategy.h"
#include "view/explain/narrators/phrases.h"

static void count(const struct run *run, struct words *words)
{
    if (!add_route_result(words, run))
        words_add(words, "%" PRIu32 " cell%s taken", run_search_step(run),
                  plural(run_search_step(run)));
}

/* Only the keys that this search goes by. */
static void add_keys(struct words *words, const struct run *run, struct point at)
{
    const struct algorithm *algorithm = run_algorithm(run);
    struct queued_cell queued = frontier_cell(run, at);
    char text[3][LABEL_SIZE];
    format_cost(text[0], queued.cost);
    format_cost(text[1], queued.estimate);
    format_cost(text[2], queued.cost + queued.estimate);
    if (search_strategy(algorithm).frontier != FRONTIER_HEAP)
        words_add(words, "%s move%s", text[0], plural(queued.cost / COST_UNIT));
    else if (search_strategy(algorithm).greedy)
        words_add(words, "h %s", text[1]);
    else
        words_add(words, "g %s", text[0]);
    if (search_strategy(algorithm).estimates && !search_strategy(algorithm).greedy)
        words_add(words, ", h %s, f %s", text[1], text[2]);
}

static void sentence(const struct run *run, uint32_t step, struct words *words)
{
    (void)step;
    size_t queued = run_event_count(run) - 1;
    bool is_whole_step = run->detail == 0 && run_step(run) > 0;
    struct event event = is_whole_step ? run_event(run, 0) : run_latest_event(run);
    if (!run_outcome(run)) {
        words_add(words, "%d,%d (", event.at.x, event.at.y);
        add_keys(words, run, event.at);
        words_add(words, "): ");
    }
    add_reason(words, run, event);
    if (is_whole_step && queued > 0)
        words_add(words, " It puts %zu cell%s in the %s.", queued, plural(queued),
                  frontier_name(run));
}

static void state(const struct run *run, struct words *rows, int row_count)
{
    struct frontier_list frontier = frontier_of(run);
    if (search_strategy(run_algorithm(run)).from_both_ends)
        words_add(&rows[0], "%zu in two queues, next first", frontier.size);
    else
        words_add(&rows[0], "%zu in the %s, next first", frontier.size, frontier_name(run));
    for (size_t i = 0; i < frontier.listed && (int)i + 1 < row_count; i++) {
        struct point at = frontier.cells[i];
        struct words place = {0};
        words_add(&place, "%d,%d", at.x, at.y);
        words_add(&rows[i + 1], "%-6s ", place.text);
        add_keys(&rows[i + 1], run, at);
        if (search_strategy(run_algorithm(run)).from_both_ends)
            words_add(&rows[i + 1], " from %s",
                      frontier_cell(run, at).from_exit ? "an exit" : "the start");
    }
}

static void facts(const struct run *run, struct point at, struct words *words)
{
    struct queued_cell queued = frontier_cell(run, at);
    struct point from = frontier_parent(run, at);
    char cost[LABEL_SIZE];
    format_cost(cost, queued.cost);
    if (search_strategy(run_algorithm(run)).greedy)
        words_add(words, "cost %s, ", cost);
    add_keys(words, run, at);
    if (same_point(from, at))
        words_add(words, "; an origin");
    else
        words_add(words, "; reached from %d,%d at step %" PRIu32, from.x, from.y, queued.step);
    words_add(words, "; %s.", marks_are_waiting(run_marks(run, at)) ? "waiting" : "taken");
}

const struct narrator search_narrator = {
    .count = count,
    .sentence = sentence,
    .lines = lines_of_reasons,
    .state = state,
    .facts = facts,
};
