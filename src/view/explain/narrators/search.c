#include <inttypes.h>

#include "replay/frontier.h"
#include "solve/search_events.h"
#include "solve/strategy.h"
#include "view/explain/narrators/phrases.h"

static void count(const struct run *run, struct words *words)
{
    if (run_outcome(run)) {
        add_route(words, run);
        words_add(words, ", ");
    } else if (run_route_length(run) > 0) {
        words_add(words, "tracing back, ");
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
    format_cost(text[2], frontier_f(run, queued));
    if (search_strategy(algorithm).frontier == FRONTIER_STACK)
        words_add(words, "push #%" PRIu32, queued.order);
    else if (search_strategy(algorithm).frontier == FRONTIER_QUEUE)
        words_add(words, "distance %s", text[0]);
    else if (search_strategy(algorithm).greedy)
        words_add(words, "h %s", text[1]);
    else
        words_add(words, "g %s", text[0]);
    if (search_strategy(algorithm).estimates && !search_strategy(algorithm).greedy)
        words_add(words, ", h %s, f %s", text[1], text[2]);
}

static void add_tie(struct words *words, const struct run *run, enum tie tie)
{
    struct strategy strategy = search_strategy(run_algorithm(run));
    bool has_f = strategy.estimates && !strategy.greedy;
    uint64_t rule = setting_of(&run->options, SETTING_TIES);
    const char *key = has_f ? "f" : strategy.greedy ? "h" : "g";
    if (tie == TIE_BY_ESTIMATE)
        words_add(words, "it ties for the lowest f, and the tie rule takes the lowest h.");
    else
        words_add(words, "it ties for the lowest %s%s, and the tie rule takes the %s.", key,
                  has_f && rule == TIES_H ? " and h" : "",
                  rule == TIES_NEWEST ? "newest" : "oldest");
}

/* The ending of an A* whose estimate can be too high. */
static void add_judgement(struct words *words, const struct run *run)
{
    struct finding finding = run_finding(run);
    const char *estimate =
        setting_of(&run->options, SETTING_WEIGHT) == WEIGHT_UNIT ? "h" : "the weighted h";
    char cheapest[LABEL_SIZE];
    char guess[LABEL_SIZE];
    char truth[LABEL_SIZE];
    format_cost(cheapest, finding.cheapest);
    format_cost(guess, finding.estimate);
    format_cost(truth, finding.remaining);
    if (finding.kind == FINDING_NONE) {
        words_add(words,
                  "%s can overestimate, so there was no promise, but this is a cheapest route.",
                  estimate);
        return;
    }
    words_add(words, "it missed the cheapest route, which costs %s. ", cheapest);
    if (finding.kind == FINDING_OVERESTIMATE)
        words_add(words,
                  "At %d,%d on that route, %s overestimates: it is %s, and the true cost %s.",
                  finding.at.x, finding.at.y, estimate, guess, truth);
    else
        words_add(words,
                  "It expanded %d,%d before it found the cheapest way there: %s is inconsistent.",
                  finding.at.x, finding.at.y, estimate);
}

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    size_t queued = run_event_count(run) - 1;
    bool is_whole_step = run->detail == 0 && run_step(run) > 0;
    struct event event = is_whole_step ? run_event(run, 0) : run_latest_event(run);
    if (!run_outcome(run)) {
        words_add(words, "%s%d,%d (",
                  event.kind == EVENT_TAKE    ? "expands "
                  : event.kind == EVENT_QUEUE ? "adds "
                                              : "",
                  event.at.x, event.at.y);
        add_keys(words, run, event.at);
        words_add(words, "): ");
    }
    if (run_outcome(run) == OUTCOME_SOLVED &&
        search_may_overestimate(search_strategy(run_algorithm(run)), &run->options))
        add_judgement(words, run);
    else if (event.tie && event.reason != SEARCH_ARRIVES)
        add_tie(words, run, (enum tie)event.tie);
    else
        add_reason(words, run, event);
    if (is_whole_step && queued > 0)
        words_add(words, " It adds %zu cell%s.", queued, plural(queued));
}

static void add_entry(struct words *row, const struct run *run, struct point at)
{
    struct words place = {};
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
        words_add(rows++, "%zu in the %s, next first", frontier.size,
                  search_strategy(run_algorithm(run)).frontier == FRONTIER_HEAP
                      ? "frontier"
                      : frontier_name(run));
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
