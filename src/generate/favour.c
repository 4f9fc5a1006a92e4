/* A hand on the outer wall passes every gate in turn, so one tour gives both hands' counts, near
 * enough, for any pair of ends. That picks a few pairs out of many, and the solvers judge those. */
#include "generate/favour.h"

#include <stdlib.h>

#include "base/number.h"
#include "solve/solver.h"

/* Budgets in cells, each with the bounds of what it may buy. */
enum { CARVING_BUDGET = 1500000, MOST_LAYOUTS = 256 };
enum { SOLVING_BUDGET = 40000000, FEWEST_TRIALS = 3, MOST_TRIALS = 16 };
enum { MOST_DRAWS = 512 };

enum { MARGIN_BITS = 16 };

#define JUDGE_NAMES "left,right,wave"
enum { LEFT, RIGHT, WAVE, JUDGE_COUNT };
enum { HAND_COUNT = RIGHT + 1 };

struct search {
    struct carver carver; /* with no journal */
    const struct gates *gates;
    enum favour favour;
    struct solver *judges[JUDGE_COUNT];
    uint32_t *times; /* the move at which the tour comes to each gate */
    uint32_t tour_length;
};

int favour_layouts(const struct recipe *recipe)
{
    return clamp_int(CARVING_BUDGET / (int)(recipe->width * recipe->height), 1, MOST_LAYOUTS);
}

static struct rated_ends weigh(enum favour favour, struct ends ends, const uint32_t *squares)
{
    bool left_wins = squares[LEFT] < squares[RIGHT];
    uint64_t winner = squares[left_wins ? LEFT : RIGHT];
    uint64_t loser = squares[left_wins ? RIGHT : LEFT];
    if (favour == FAVOUR_NEITHER)
        return (struct rated_ends){ends, (winner << MARGIN_BITS) / squares[WAVE]};
    /* One hand's route is the other's backwards, so exchanging the ends exchanges the counts. */
    if (left_wins != (favour == FAVOUR_LEFT))
        ends = (struct ends){ends.exit, ends.start};
    return (struct rated_ends){ends, (loser << MARGIN_BITS) / winner};
}

static bool begin_judges(struct search *search, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!solver_begin(search->judges[i], search->carver.maze, (struct solve_options){0}))
            return false;
    return true;
}

/* From the first gate to the last, the left hand makes most of the tour and the right the rest. */
static bool make_tour(struct search *search)
{
    const struct gate *gates = search->gates->list;
    int count = search->gates->count;
    struct ends ends = {&gates[0], &gates[count - 1]};
    ends_open(&search->carver, ends);
    bool has_memory = begin_judges(search, HAND_COUNT);
    struct event event = {0};
    for (int next = 0; has_memory && next < count && event.kind != EVENT_END;) {
        has_memory = solver_next(search->judges[LEFT], &event);
        while (has_memory && next < count && same_point(event.at, gates[next].landing))
            search->times[next++] = event.step;
    }
    if (has_memory) {
        solvers_run(&search->judges[RIGHT], 1);
        search->tour_length =
            search->times[count - 1] + solver_result(search->judges[RIGHT]).squares;
    }
    ends_close(&search->carver, ends);
    return has_memory;
}

static struct rated_ends estimate(const struct search *search, struct ends ends)
{
    uint32_t from = search->times[ends.start - search->gates->list];
    uint32_t to = search->times[ends.exit - search->gates->list];
    uint32_t clockwise = (search->tour_length + to - from) % search->tour_length;
    const uint32_t squares[] = {[LEFT] = clockwise + 1,
                                [RIGHT] = search->tour_length - clockwise + 1,
                                [WAVE] = (uint32_t)gate_distance(ends.start, ends.exit) + 1};
    return weigh(search->favour, ends, squares);
}

static void keep_better(struct rated_ends *best, struct rated_ends other)
{
    if (other.margin > best->margin)
        *best = other;
}

static struct ends find_promising(struct search *search, int draws)
{
    struct rated_ends best = estimate(search, ends_draw(search->gates, &search->carver.random));
    for (; draws > 1; draws--)
        keep_better(&best, estimate(search, ends_draw(search->gates, &search->carver.random)));
    return best.ends;
}

static bool judge(struct search *search, struct ends ends, struct rated_ends *best)
{
    enum favour favour = search->favour;
    size_t count = favour == FAVOUR_NEITHER ? JUDGE_COUNT : HAND_COUNT;
    ends_open(&search->carver, ends);
    bool has_memory = begin_judges(search, count);
    if (has_memory) {
        uint32_t squares[JUDGE_COUNT] = {0};
        solvers_run(search->judges, count);
        for (size_t i = 0; i < count; i++)
            squares[i] = solver_result(search->judges[i]).squares;
        keep_better(best, weigh(favour, ends, squares));
    }
    ends_close(&search->carver, ends);
    return has_memory;
}

static bool run_trials(struct search *search, struct rated_ends *best)
{
    int cells = search->carver.maze->width * search->carver.maze->height;
    int trials = clamp_int(SOLVING_BUDGET / cells, FEWEST_TRIALS, MOST_TRIALS);
    /* A draw looks at every gate, and on a strip there are nearly as many as cells. */
    int draws = min_int(2 * cells / search->gates->count, MOST_DRAWS);
    bool has_memory = judge(search, best->ends, best);
    /* The estimate can only guess at the shortest route, so later trials trust it less. */
    for (int trial = 1; has_memory && trial <= trials; trial++)
        has_memory = judge(search, find_promising(search, draws / (trial * trial)), best);
    return has_memory;
}

static bool create_judges(struct solver **judges)
{
    struct lineup lineup;
    struct error error;
    if (!lineup_parse(&lineup, JUDGE_NAMES, &error))
        return false;
    for (size_t i = 0; i < JUDGE_COUNT; i++)
        if (!(judges[i] = solver_create(lineup.members[i])))
            return false;
    return true;
}

bool favour_improve_ends(const struct carver *carver, const struct gates *gates, enum favour favour,
                         struct rated_ends *best)
{
    struct search search = {.carver = {.maze = carver->maze, .random = carver->random},
                            .gates = gates,
                            .favour = favour,
                            .times = calloc((size_t)gates->count, sizeof *search.times)};
    bool has_memory = search.times && create_judges(search.judges) && make_tour(&search) &&
                      run_trials(&search, best);
    for (size_t i = 0; i < JUDGE_COUNT; i++)
        solver_destroy(search.judges[i]);
    free(search.times);
    return has_memory;
}
