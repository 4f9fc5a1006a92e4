#include <inttypes.h>

#include "replay/frontier.h"
#include "solve/strategy.h"
#include "view/explain/narrators/phrases.h"

static void count(const struct run *run, struct words *words)
{
    if (run_outcome(run)) {
        add_route(words, run);
        words_add(words, ", ");
    }
    words_add(words, "%" PRIu32 " expanded",
              run_outcome(run) ? run_score(run).examined : run_search_step(run));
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
    if (search_strategy(algorithm).frontier == FRONTIER_STACK)
        words_add(words, "push %" PRIu32, queued.order);
    else if (search_strategy(algorithm).frontier == FRONTIER_QUEUE)
        words_add(words, "distance %s", text[0]);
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

static void add_entry(struct words *row, const struct run *run, struct point at)
{
    struct words place = {0};
    words_add(&place, "%d,%d", at.x, at.y);
    words_add(row, "%-6s ", place.text);
    add_keys(row, run, at);
    if (search_strategy(run_algorithm(run)).from_both_ends)
        words_add(row, " from %s", frontier_cell(run, at).from_exit ? "exit" : "start");
}

/* A frontier that is too long to list shows both its ends. */
static void state(const struct run *run, struct words *rows, int row_count)
{
    struct frontier_list frontier = frontier_of(run);
    if (search_strategy(run_algorithm(run)).from_both_ends)
        words_add(rows++, "%zu in two queues, next first", frontier.size);
    else
        words_add(rows++, "%zu in the %s, next first", frontier.size, frontier_name(run));
    size_t room = row_count > 0 ? (size_t)row_count - 1 : 0;
    bool is_cut = frontier.size > room && room >= 3;
    size_t tail = !is_cut ? 0 : room > 2 * frontier.tail_listed ? frontier.tail_listed : 1;
    size_t head = room - tail - is_cut < frontier.listed ? room - tail - is_cut : frontier.listed;
    for (size_t i = 0; i < head; i++)
        add_entry(rows++, run, frontier.cells[i]);
    if (is_cut)
        words_add(rows++, "...    %zu more", frontier.size - head - tail);
    while (tail > 0)
        add_entry(rows++, run, frontier.tail[--tail]);
}

static void facts(const struct run *run, struct point at, struct words *words)
{
    struct queued_cell queued = frontier_cell(run, at);
    struct point from = frontier_parent(run, at);
    char cost[LABEL_SIZE];
    format_cost(cost, queued.cost);
    struct strategy strategy = search_strategy(run_algorithm(run));
    if (strategy.greedy || strategy.frontier == FRONTIER_STACK)
        words_add(words, "%s %s, ", strategy.greedy ? "cost" : "distance", cost);
    add_keys(words, run, at);
    if (same_point(from, at))
        words_add(words, "; an origin");
    else
        words_add(words, "; reached from %d,%d at step %" PRIu32, from.x, from.y, queued.step);
    words_add(words, "; %s.", marks_are_waiting(run_marks(run, at)) ? "waiting" : "expanded");
}

const struct narrator search_narrator = {
    .count = count,
    .sentence = sentence,
    .lines = lines_of_reasons,
    .state = state,
    .facts = facts,
    .conclusion = route_conclusion,
};
