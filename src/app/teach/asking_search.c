/* No choice shows the key that decides. For a queue or a stack, the student works out from the
 * order of expansion when each cell joined. For a priority queue, each choice has its g and h, no
 * two tie, and another rule than the search's own would pick another of them. */
#include "app/teach/asking_search.h"

#include <inttypes.h>
#include <stdlib.h>

#include "replay/frontier.h"
#include "solve/estimate.h"
#include "solve/strategy.h"
#include "view/explain/narrators/phrases.h"

/* Keys are shown to a tenth, and must be clearly apart even so. */
static const uint64_t MARGIN = COST_UNIT / 4;

enum { FURTHEST_RIVAL = 8 }; /* in cells, so that all are in view */

struct waiting_cell {
    struct point at;
    struct queued_cell keys; /* with an h, even for a search that has no use for one */
    uint64_t priority;
};

struct asker {
    const struct run *run;
    struct strategy strategy;
    struct estimator estimator;
};

static struct waiting_cell waiting_cell(const struct asker *asker, struct point at)
{
    struct waiting_cell cell = {at, frontier_cell(asker->run, at), 0};
    cell.priority = asker->strategy.greedy ? cell.keys.estimate : frontier_f(asker->run, cell.keys);
    cell.keys.estimate = estimate_from(&asker->estimator, at);
    return cell;
}

static bool is_fair(const struct asker *asker, struct waiting_cell next, struct waiting_cell rival)
{
    if (same_point(rival.at, next.at) || abs(rival.at.x - next.at.x) > FURTHEST_RIVAL ||
        abs(rival.at.y - next.at.y) > FURTHEST_RIVAL || rival.keys.from_exit != next.keys.from_exit)
        return false;
    if (asker->strategy.frontier == FRONTIER_HEAP)
        return rival.priority > next.priority + MARGIN;
    /* The question gives the order of the sides only, and the exits join before any expansion. */
    return rival.keys.step != next.keys.step ||
           (!asker->run->options.diagonal && next.keys.step > 0);
}

/* For a queue or a stack, the other of the two would prefer it. */
static bool is_tempting(const struct asker *asker, struct waiting_cell next,
                        struct waiting_cell rival)
{
    if (asker->strategy.frontier != FRONTIER_HEAP)
        return rival.keys.step != next.keys.step;
    return rival.keys.cost + MARGIN < next.keys.cost ||
           rival.keys.estimate + MARGIN < next.keys.estimate;
}

static void add_priority(struct words *words, const struct asker *asker, struct waiting_cell cell)
{
    char text[3][LABEL_SIZE];
    format_cost(text[0], cell.keys.cost);
    format_cost(text[1], cell.keys.estimate);
    format_cost(text[2], cell.priority);
    uint64_t weight = setting_of(&asker->run->options, SETTING_WEIGHT);
    if (!asker->strategy.estimates || asker->strategy.greedy)
        words_add(words, "%s = %s", asker->strategy.greedy ? "h" : "g", text[2]);
    else if (weight == WEIGHT_UNIT)
        words_add(words, "f = %s + %s = %s", text[0], text[1], text[2]);
    else
        words_add(words, "f = %s + %s * %s = %s", text[0],
                  setting_spell(SETTING_WEIGHT, weight).text, text[1], text[2]);
}

static void explain_heap(struct words *words, const struct asker *asker, struct waiting_cell next,
                         struct waiting_cell chosen, char letter)
{
    words_add(words, "it has the lowest %s, ",
              !asker->strategy.estimates ? "path cost"
              : asker->strategy.greedy   ? "estimate"
                                         : "sum");
    add_priority(words, asker, next);
    if (!same_point(chosen.at, next.at)) {
        words_add(words, ". %c has ", letter);
        add_priority(words, asker, chosen);
    }
    words_add(words, ".");
}

static void explain_line(struct words *words, const struct asker *asker, struct waiting_cell next,
                         struct waiting_cell chosen, char letter)
{
    bool is_stack = asker->strategy.frontier == FRONTIER_STACK;
    words_add(words, "a %s gives out its %s cell, and this one joined ", frontier_name(asker->run),
              is_stack ? "newest" : "oldest");
    if (next.keys.step == 0)
        words_add(words, "at the outset.");
    else
        words_add(words, "at expansion %" PRIu32 ".", next.keys.step);
    if (chosen.keys.step != next.keys.step)
        words_add(words, " %c joined %s, at %" PRIu32 ".", letter, is_stack ? "earlier" : "later",
                  chosen.keys.step);
    else if (!same_point(chosen.at, next.at))
        words_add(words, " So did %c, but it comes %s in the order of neighbours.", letter,
                  is_stack && !search_recurses(asker->strategy, &asker->run->options) ? "earlier"
                                                                                      : "later");
}

static void write_question(struct question *question, const struct asker *asker,
                           struct waiting_cell next)
{
    bool is_heap = asker->strategy.frontier == FRONTIER_HEAP;
    question->topic = "the cell to expand";
    words_add(&question->text, "Which of these is expanded next?");
    if (!is_heap) {
        bool recurses = search_recurses(asker->strategy, &asker->run->options);
        words_add(&question->text, " Labels give the order so far. Neighbours are %s",
                  recurses ? "tried" : "added");
        for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++)
            words_add(
                &question->text, " %s%c",
                direction_name(order_side(setting_of(&asker->run->options, SETTING_ORDER), turn)),
                turn + 1 < DIRECTION_COUNT ? ',' : '.');
    }
    for (int i = 0; i < question->choice_count; i++) {
        struct waiting_cell cell = waiting_cell(asker, question->choices[i].cell);
        char cost[LABEL_SIZE];
        char estimate[LABEL_SIZE];
        format_cost(cost, cell.keys.cost);
        format_cost(estimate, cell.keys.estimate);
        if (is_heap)
            words_add(&question->choices[i].text, "  g %s  h %s", cost, estimate);
        (is_heap ? explain_heap : explain_line)(&question->reasons[i], asker, next, cell,
                                                (char)('A' + i));
    }
}

static bool ask(struct question *question, const struct asker *asker, struct random *random)
{
    struct waiting_cell next = waiting_cell(asker, upcoming_event(asker->run).at);
    struct frontier_list frontier = frontier_of(asker->run);
    question_add_cell(question, random, next.at);
    /* The tempting ones first, and there must be one. */
    for (int tempting = 1; tempting >= 0; tempting--) {
        for (size_t i = 0; i < frontier.listed && question->choice_count < MAX_CHOICES; i++) {
            struct waiting_cell rival = waiting_cell(asker, frontier.cells[i]);
            if (is_fair(asker, next, rival) && is_tempting(asker, next, rival) == tempting)
                question_add_cell(question, random, rival.at);
        }
        if (question->choice_count == 1)
            return false;
    }
    write_question(question, asker, next);
    return true;
}

bool asking_try_search(struct question *question, const struct run *run, struct random *random)
{
    struct asker asker = {.run = run, .strategy = search_strategy(run_algorithm(run))};
    bool is_asked = estimator_begin(&asker.estimator, run_maze(run), run->options) &&
                    ask(question, &asker, random);
    estimator_destroy(&asker.estimator);
    return is_asked;
}
