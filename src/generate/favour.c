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

enum { LEFT, RIGHT, WAVE, JUDGE_COUNT };
enum { HAND_COUNT = RIGHT + 1 };

struct contest {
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

static bool begin_judges(struct contest *contest, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!solver_begin(contest->judges[i], contest->carver.maze, (struct solve_options){}))
            return false;
    return true;
}

/* From the first gate to the last, the left hand makes most of the tour and the right the rest. */
static bool make_tour(struct contest *contest)
{
    const struct gate *gates = contest->gates->list;
    int count = contest->gates->count;
    struct ends ends = {&gates[0], &gates[count - 1]};
    ends_open(&contest->carver, ends);
    bool has_memory = begin_judges(contest, HAND_COUNT);
    struct event event = {};
    for (int next = 0; has_memory && next < count && event.kind != EVENT_END;) {
        has_memory = solver_next(contest->judges[LEFT], &event);
        while (has_memory && next < count && same_point(event.at, gates[next].landing))
            contest->times[next++] = event.step;
    }
    if (has_memory) {
        solvers_run(&contest->judges[RIGHT], 1);
        contest->tour_length =
            contest->times[count - 1] + solver_result(contest->judges[RIGHT]).squares;
    }
    ends_close(&contest->carver, ends);
    return has_memory;
}

static struct rated_ends estimate(const struct contest *contest, struct ends ends)
{
    uint32_t from = contest->times[ends.start - contest->gates->list];
    uint32_t to = contest->times[ends.exit - contest->gates->list];
    uint32_t clockwise = (contest->tour_length + to - from) % contest->tour_length;
    const uint32_t squares[] = {[LEFT] = clockwise + 1,
                                [RIGHT] = contest->tour_length - clockwise + 1,
                                [WAVE] = (uint32_t)gate_distance(ends.start, ends.exit) + 1};
    return weigh(contest->favour, ends, squares);
}

static void keep_better(struct rated_ends *best, struct rated_ends other)
{
    if (other.margin > best->margin)
        *best = other;
}

static struct ends find_promising(struct contest *contest, int draws)
{
    struct rated_ends best = estimate(contest, ends_draw(contest->gates, &contest->carver.random));
    for (; draws > 1; draws--)
        keep_better(&best, estimate(contest, ends_draw(contest->gates, &contest->carver.random)));
    return best.ends;
}

static bool judge(struct contest *contest, struct ends ends, struct rated_ends *best)
{
    enum favour favour = contest->favour;
    size_t count = favour == FAVOUR_NEITHER ? JUDGE_COUNT : HAND_COUNT;
    ends_open(&contest->carver, ends);
    bool has_memory = begin_judges(contest, count);
    if (has_memory) {
        uint32_t squares[JUDGE_COUNT] = {};
        solvers_run(contest->judges, count);
        for (size_t i = 0; i < count; i++)
            squares[i] = solver_result(contest->judges[i]).squares;
        keep_better(best, weigh(favour, ends, squares));
    }
    ends_close(&contest->carver, ends);
    return has_memory;
}

static bool run_trials(struct contest *contest, struct rated_ends *best)
{
    int cells = contest->carver.maze->width * contest->carver.maze->height;
    int trials = clamp_int(SOLVING_BUDGET / cells, FEWEST_TRIALS, MOST_TRIALS);
    /* A draw looks at every gate, and on a strip there are nearly as many as cells. */
    int draws = min_int(2 * cells / contest->gates->count, MOST_DRAWS);
    bool has_memory = judge(contest, best->ends, best);
    /* The estimate can only guess at the shortest route, so later trials trust it less. */
    for (int trial = 1; has_memory && trial <= trials; trial++)
        has_memory = judge(contest, find_promising(contest, draws / (trial * trial)), best);
    return has_memory;
}

static bool create_judges(struct solver **judges)
{
    static const enum algorithm_id ids[JUDGE_COUNT] = {ALGORITHM_LEFT, ALGORITHM_RIGHT,
                                                       ALGORITHM_WAVE};
    for (size_t i = 0; i < JUDGE_COUNT; i++)
        if (!(judges[i] = solver_create(algorithms[ids[i]])))
            return false;
    return true;
}

bool favour_improve_ends(const struct carver *carver, const struct gates *gates, enum favour favour,
                         struct rated_ends *best)
{
    struct contest contest = {.carver = {.maze = carver->maze, .random = carver->random},
                              .gates = gates,
                              .favour = favour,
                              .times = calloc((size_t)gates->count, sizeof *contest.times)};
    bool has_memory = contest.times && create_judges(contest.judges) && make_tour(&contest) &&
                      run_trials(&contest, best);
    for (size_t i = 0; i < JUDGE_COUNT; i++)
        solver_destroy(contest.judges[i]);
    free(contest.times);
    return has_memory;
}
