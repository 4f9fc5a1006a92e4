#include "generate/favour.h"

#include "base/number.h"
#include "solve/solver.h"

/* Budgets in cells, each with the bounds of what it may buy. */
enum { CARVING_BUDGET = 1500000, MOST_LAYOUTS = 256 };
enum { SOLVING_BUDGET = 60000000, FEWEST_TRIALS = 6, MOST_TRIALS = 48 };

enum { MARGIN_BITS = 16 };

#define JUDGE_NAMES "left,right,wave"
enum { LEFT, RIGHT, WAVE, JUDGE_COUNT };

int favour_layouts(const struct recipe *recipe)
{
    return clamp_int(CARVING_BUDGET / (int)(recipe->width * recipe->height), 1, MOST_LAYOUTS);
}

static uint64_t ratio(uint32_t more, uint32_t less)
{
    return ((uint64_t)more << MARGIN_BITS) / less;
}

/* The ends in `verdict` must be open. They may come back exchanged. */
static bool judge(struct solver *const *judges, const struct maze *maze, enum favour favour,
                  struct verdict *verdict)
{
    size_t count = favour == FAVOUR_NEITHER ? JUDGE_COUNT : WAVE;
    for (size_t i = 0; i < count; i++)
        if (!solver_begin(judges[i], maze, (struct solve_options){0}))
            return false;
    solvers_finish(judges, count);

    uint32_t left = solver_result(judges[LEFT]).squares;
    uint32_t right = solver_result(judges[RIGHT]).squares;
    uint32_t winner = left < right ? left : right;
    if (favour == FAVOUR_NEITHER) {
        verdict->margin = ratio(winner, solver_result(judges[WAVE]).squares);
        return true;
    }
    verdict->margin = ratio(left + right - winner, winner);
    /* One hand's route is the other's backwards, so exchanging the ends exchanges the counts. */
    if ((left < right) != (favour == FAVOUR_LEFT))
        verdict->ends = (struct ends){verdict->ends.exit, verdict->ends.start};
    return true;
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

bool favour_choose_ends(const struct carver *carver, const struct gates *gates, enum favour favour,
                        struct verdict *best)
{
    struct maze *maze = carver->maze;
    struct carver unrecorded = {.maze = maze, .random = carver->random};
    int trials =
        clamp_int(SOLVING_BUDGET / (maze->width * maze->height), FEWEST_TRIALS, MOST_TRIALS);
    struct solver *judges[JUDGE_COUNT] = {0};
    bool has_memory = create_judges(judges);
    best->margin = 0;
    for (int trial = 0; has_memory && trial < trials; trial++) {
        struct verdict verdict = {.ends = ends_draw(gates, &unrecorded.random)};
        ends_open(&unrecorded, verdict.ends);
        has_memory = judge(judges, maze, favour, &verdict);
        ends_close(&unrecorded, verdict.ends);
        if (verdict.margin > best->margin)
            *best = verdict;
    }
    for (size_t i = 0; i < JUDGE_COUNT; i++)
        solver_destroy(judges[i]);
    return has_memory;
}
