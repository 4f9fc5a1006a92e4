#include "student/answer/judge.h"

#include <math.h>
#include <stdlib.h>

#include "solve/strategy.h"
#include "student/answer/hearing.h"

/* A cost with diagonals may have been printed to one decimal. */
static const double ROUNDING = 0.051;

static enum promise promise_of(const struct standard *standard)
{
    if (standard->is_lenient || !standard->algorithm)
        return standard->is_lenient ? PROMISE_ANY : PROMISE_SHORTEST;
    enum family family = standard->algorithm->method->family;
    struct strategy strategy = search_strategy(standard->algorithm);
    if (family == FAMILY_WALKER || family == FAMILY_MARKING_WALKER ||
        family == FAMILY_MAPPING_WALKER)
        return PROMISE_OWN_WALK;
    if (strategy.frontier == FRONTIER_STACK || strategy.greedy ||
        search_may_overestimate(strategy, &standard->options))
        return PROMISE_ANY;
    return strategy.frontier == FRONTIER_HEAP ? PROMISE_CHEAPEST : PROMISE_SHORTEST;
}

/* What a number in the answer is compared with. */
struct true_length {
    bool exists;
    bool is_least;        /* a longer one will do */
    double squares, cost; /* either is NAN if it would prove nothing */
    const char *whose;
};

static struct true_length true_length(const struct hearing *hearing, struct result walk)
{
    const struct route *route = &hearing->answer->route;
    const struct maze *maze = hearing->maze;
    bool costs_vary = maze->costs || hearing->standard->options.diagonal;
    double best = cost_figure(hearing_distance(hearing, maze->start));
    if (hearing->promise == PROMISE_OWN_WALK)
        return (struct true_length){walk.outcome == OUTCOME_SOLVED, false, walk.squares, NAN,
                                    "the walk"};
    if (route->count > 0) {
        uint64_t cost = 0;
        for (size_t move = 1; move < route->count; move++)
            cost += move_cost(maze, route->cells[move - 1], route->cells[move]);
        return (struct true_length){true, false,
                                    (double)(route->count + hearing->answer->stray_count),
                                    costs_vary ? cost_figure(cost) : (double)NAN, "its route"};
    }
    if (hearing->promise == PROMISE_CHEAPEST && costs_vary)
        return (struct true_length){hearing_has_route(hearing), false, NAN, best,
                                    "the cheapest route"};
    return (struct true_length){hearing_has_route(hearing), hearing->promise == PROMISE_ANY,
                                best + 1, NAN, "the shortest route"};
}

static bool check_length(struct hearing *hearing, struct true_length truth)
{
    const struct standard *standard = hearing->standard;
    struct judgement *judgement = hearing->judgement;
    double given = hearing->answer->length;
    enum unit unit = standard->options.unit;
    double length = truth.squares - (unit == UNIT_MOVES);
    if (!truth.exists)
        return judgement_give(judgement, RULING_WRONG_LENGTH, CAUSE_UNKNOWN,
                              "It gives a length of %.10g, but there is no route.", given);
    if (given == length || (!standard->has_unit && given == truth.squares - 1) ||
        (truth.is_least && given > length) || fabs(given - truth.cost) < ROUNDING)
        return true;
    if (isnan(length))
        return judgement_give(judgement, RULING_WRONG_LENGTH, CAUSE_UNKNOWN,
                              "It gives %.10g, but %s costs %.10g.", given, truth.whose,
                              truth.cost);
    enum cause cause = given == length + 1          ? CAUSE_ONE_TOO_MANY
                       : given == truth.squares - 1 ? CAUSE_MOVES_COUNTED
                                                    : CAUSE_UNKNOWN;
    judgement_give(judgement, RULING_WRONG_LENGTH, cause,
                   "It gives a length of %.10g, but %s has %.10g %s", given, truth.whose, length,
                   unit_name(unit));
    if (!standard->has_unit)
        judgement_add(judgement, ", or %.10g moves", truth.squares - 1);
    judgement_add(judgement, ".");
    return false;
}

/* Correct versions of jump-point search differ in which cells they expand at all. */
static bool has_order_to_judge(const struct hearing *hearing)
{
    const struct algorithm *algorithm = hearing->standard->algorithm;
    return hearing->answer->take_count > 0 && !(algorithm && search_strategy(algorithm).jumps);
}

static void give_pass(struct hearing *hearing, struct true_length truth)
{
    static const char *const kinds[] = {"a shortest route", "a cheapest route", "a route",
                                        "the walker's own route"};
    const struct answer *answer = hearing->answer;
    struct judgement *judgement = hearing->judgement;
    enum unit unit = hearing->standard->options.unit;
    judgement_give(judgement, RULING_PASS, CAUSE_UNKNOWN, "Right:");
    if (answer->take_count > 0)
        judgement_add(judgement, " %zu expansion%s %s%s", answer->take_count,
                      answer->take_count == 1 ? "" : "s",
                      has_order_to_judge(hearing) ? "in a possible order" : "that are not judged",
                      answer->route.count > 0 || !truth.exists ? ", and" : "");
    if (!truth.exists)
        judgement_add(judgement, hearing_has_route(hearing) ? " that walker never arrives"
                                                            : " there is no route");
    else if (answer->stray_count > 0 && hearing->promise == PROMISE_ANY)
        judgement_add(judgement, " marks that join the start to the exit");
    else if (answer->route.count > 0)
        judgement_add(judgement, " %s, of %.10g %s", kinds[hearing->promise],
                      truth.squares - (unit == UNIT_MOVES), unit_name(unit));
    else if (answer->take_count == 0)
        judgement_add(judgement, " %s %s", truth.is_least ? "no less than" : "the length of",
                      truth.whose);
    if (answer->route.count > 0 && !isnan(truth.cost))
        judgement_add(judgement, " and cost %.10g", truth.cost);
    judgement_add(judgement, ".");
}

static void hear(struct hearing *hearing, const struct route *walk, struct result walk_result)
{
    const struct answer *answer = hearing->answer;
    if ((has_order_to_judge(hearing) && !hearing_check_trace(hearing)) ||
        (answer->route.count > 0 && !hearing_check_route(hearing, walk)))
        return;
    struct true_length truth = true_length(hearing, walk_result);
    if (answer->says_no && answer->route.count == 0 && truth.exists)
        judgement_give(hearing->judgement, RULING_MISSES_EXIT, CAUSE_UNKNOWN,
                       "It says that there is no route, but there is one.");
    else if (!answer->has_length || (answer->says_no && !truth.exists) ||
             check_length(hearing, truth))
        give_pass(hearing, truth);
}

bool judge_answer(struct judgement *judgement, const struct answer *answer, const struct maze *maze,
                  const struct standard *given)
{
    struct standard standard = *given;
    standard.options.diagonal &=
        !standard.algorithm || algorithm_takes_diagonals(standard.algorithm);
    enum promise promise = promise_of(&standard);
    uint64_t *distances = distances_to_exit(maze, &standard.options, promise == PROMISE_CHEAPEST);
    struct hearing hearing = {judgement, answer, maze, &standard, promise, distances, !distances};
    struct route walk = {};
    struct result result = {};
    if (promise == PROMISE_OWN_WALK &&
        !route_find(&walk, standard.algorithm, maze, standard.options, &result))
        hearing.is_out_of_memory = true;
    *judgement = (struct judgement){};
    if (!hearing.is_out_of_memory)
        hear(&hearing, &walk, result);
    route_destroy(&walk);
    free(distances);
    return !hearing.is_out_of_memory;
}
