#include <inttypes.h>

#include "view/explain/narrators/phrases.h"

static bool has_arrived(const struct run *run)
{
    return run_route_step(run) && run_step(run) >= run_last_search_step(run);
}

/* It takes no diagonals, so where others may, its route need not be the shortest. */
static void count(const struct run *run, struct words *words)
{
    if (run_outcome(run) == OUTCOME_NO_ROUTE) {
        words_add(words, "no route");
        return;
    }
    if (run_outcome(run))
        words_add(words, run->options.diagonal ? "route: " : "shortest: ");
    else if (has_arrived(run))
        words_add(words, "there in ");
    else
        words_add(words, "front at ");
    add_length(words, run, run_search_step(run) + 1);
}

static void conclusion(const struct run *run, struct words *words)
{
    if (run_outcome(run) != OUTCOME_SOLVED) {
        count(run, words);
        return;
    }
    words_add(words, "from the %s, ",
              run->options.from_exit ? "exit to the start" : "start to the exit");
    add_length(words, run, run_score(run).result.squares);
}

static void add_ring(struct words *words, const struct run *run, const char *origin)
{
    struct event latest = run_latest_event(run);
    size_t cells = run_event_count(run);
    if (latest.step == 0)
        words_add(words, "%s gets label 0. A label is the distance from there.",
                  cells > 1 ? "every exit" : origin);
    else if (run->detail > 0 || cells == 1)
        words_add(words,
                  "%d,%d has no label yet and is next to a %" PRIu32 ", so it gets %" PRIu32 ".",
                  latest.at.x, latest.at.y, latest.step - 1, latest.step);
    else
        words_add(words,
                  "%zu cells with no label yet are next to a %" PRIu32 ", so each gets %" PRIu32
                  ".",
                  cells, latest.step - 1, latest.step);
}

static void add_trace_back(struct words *words, const struct run *run, const char *target)
{
    struct event latest = run_latest_event(run);
    uint32_t label = run_label(run, latest.at);
    if (latest.step == run_route_step(run))
        words_add(words, "the trace-back begins at %s, whose label is %" PRIu32 ".", target, label);
    else
        words_add(words,
                  "from label %" PRIu32 ", the first neighbour with a %" PRIu32
                  " is to the %s, so the route goes there.",
                  label + 1, label, direction_name(latest.facing));
}

static void sentence(const struct run *run, uint32_t, struct words *words)
{
    const char *origin = run->options.from_exit ? "the exit" : "the start";
    const char *target = run->options.from_exit ? "the start" : "the exit";
    uint32_t moves = run_search_step(run);
    if (run_outcome(run) == OUTCOME_NO_ROUTE) {
        words_add(words,
                  "no new cell is next to a %" PRIu32 ", so the wave dies out. There is no route.",
                  run_step(run) - 1);
        add_nearest(words, run, target);
    } else if (run_outcome(run) == OUTCOME_SOLVED) {
        words_add(words,
                  "the falling labels lead back to 0, at %s. No %sroute is shorter: ", origin,
                  run->options.diagonal ? "four-way " : "");
        add_length_in_full(words, run, moves + 1);
        words_add(words, ".");
    } else if (run_latest_event(run).kind == EVENT_ROUTE) {
        add_trace_back(words, run, target);
    } else {
        add_ring(words, run, origin);
        if (has_arrived(run)) {
            words_add(words, " That reaches %s: ", target);
            add_length_in_full(words, run, moves + 1);
            words_add(words, ".");
        }
    }
}

static unsigned lines(const struct run *run)
{
    enum {
        ORIGIN = 1 << 0,
        SPREAD = 1 << 2 | 1 << 3,
        NO_ROUTE = 1 << 4,
        TRACE_BACK = 1 << 5 | 1 << 6
    };
    struct event latest = run_latest_event(run);
    if (latest.kind == EVENT_LABEL)
        return latest.step == 0 ? ORIGIN : SPREAD;
    return latest.kind == EVENT_ROUTE ? TRACE_BACK : NO_ROUTE;
}

static void state(const struct run *run, struct words *rows, int row_count)
{
    enum { PER_ROW = 3 };
    struct event latest = run_latest_event(run);
    size_t cells = latest.kind == EVENT_END ? 0 : run_event_count(run);
    if (latest.kind == EVENT_ROUTE)
        words_add(&rows[0], "Tracing back, at label %" PRIu32, run_label(run, latest.at));
    else
        words_add(&rows[0], "Ring %" PRIu32 ": %zu cell%s", latest.step, cells, plural(cells));
    for (size_t i = 0; i < cells && (int)(i / PER_ROW) + 1 < row_count; i++)
        words_add(&rows[i / PER_ROW + 1], "%s%d,%d", i % PER_ROW ? "  " : "",
                  run_event(run, i).at.x, run_event(run, i).at.y);
}

static void facts(const struct run *run, struct point at, struct words *words)
{
    uint32_t label = run_label(run, at);
    struct point from = run_downhill(run, at);
    words_add(words, "distance %" PRIu32 " from the origin", label);
    if (!same_point(from, at))
        words_add(words, "; reached from %d,%d at step %" PRIu32, from.x, from.y, label);
    words_add(words, ".");
}

const struct narrator wave_narrator = {
    .count = count,
    .sentence = sentence,
    .lines = lines,
    .state = state,
    .facts = facts,
    .conclusion = conclusion,
};
